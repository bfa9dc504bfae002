// Reads the files that configure the evaluation of a pull request: the policy, attributes and instructions.
import pMap from 'p-map'
import * as z from 'zod'
import { ReviewTierError } from '../../util/error.js'
import { chunk } from '../../util/lists.js'
import { checkFileSize } from '../common.js'
import type { BothSides, Files } from '../interface/source.js'
import type { Client, GraphqlError } from './client.js'
import { readingPullRequest } from './pagination.js'
import { GITHUB_TRAITS } from './traits.js'

export const MAX_FILES_PER_QUERY = 200
/** Past this many paths, it is cheaper to list the whole tree and ask only for those that exist. */
export const MAX_PATHS_TO_TRY = 3 * MAX_FILES_PER_QUERY
const NEEDS = '"contents: read"'

export const BLOB = '{ __typename ... on Blob { oid byteSize isTruncated text } }'

const blobSchema = z.object({
  oid: z.string(),
  byteSize: z.number(),
  isTruncated: z.boolean(),
  text: z.string().nullable(),
})
type Blob = z.output<typeof blobSchema>

/** Parses to null if the path is not a file: it does not exist, or is a directory or a submodule. */
export const objectSchema: z.ZodType<Blob | null> = z.union([
  blobSchema,
  z.null(),
  z.object({ __typename: z.enum(['Tree', 'Commit']) }).transform(() => null),
])

export interface BranchTip {
  commit: string
  /** The file at each of the policy's possible paths on this branch, or null if there is none. */
  policies: Map<string, Blob | null>
}

/** Declares a query's string variables. The result goes after the query's other declarations. */
export function declareStrings(names: string[]): string {
  return names.map((name) => `, $${name}: String!`).join('')
}

/** Selects one git object for each name. The variable of the same name holds an expression such as `commit:path`. */
export function selectObjects(names: string[], selection: string): string {
  return names.map((name) => `${name}: object(expression: $${name}) ${selection}`).join(' ')
}

/** The parts of a query that select a branch's tip together with the policy. */
export function policyQuery(paths: string[]): { declarations: string; selection: string; variables: object } {
  const aliases = paths.map((_, index) => `policy${index}`)
  const files = aliases.map((alias) => `${alias}: file(path: $${alias}) { object ${BLOB} }`)
  return {
    declarations: declareStrings(aliases),
    selection: `{ target { ... on Commit { oid ${files.join(' ')} } } }`,
    variables: Object.fromEntries(paths.map((path, index) => [`policy${index}`, path])),
  }
}

export function isAbsentPolicy({ type, path }: GraphqlError): boolean {
  return type === 'NOT_FOUND' && /^policy\d$/.test(String(path?.at(-1)))
}

export const branchSchema = z.object({ target: z.looseObject({ oid: z.string().min(1) }) }).nullable()

/** Parses the reply to `policyQuery`. A path that the reply omits gets no entry, and is requested again later. */
export function readBranch(branch: z.output<typeof branchSchema>, name: string, policyPaths: string[]): BranchTip {
  if (!branch) {
    throw new ReviewTierError(`The branch ${name} is gone. Give the pull request another base.`, { code: 'not-found' })
  }
  const entrySchema = z.object({ object: objectSchema }).nullable()
  const policies = new Map<string, Blob | null>()
  for (const [index, path] of policyPaths.entries()) {
    const entry = entrySchema.safeParse(branch.target[`policy${index}`])
    if (entry.success) policies.set(path, entry.data?.object ?? null)
  }
  return { commit: branch.target.oid, policies }
}

export async function readBranchTip(client: Client, name: string, policyPaths: string[]): Promise<BranchTip> {
  const policy = policyQuery(policyPaths)
  const document = `query($owner: String!, $repo: String!, $ref: String!${policy.declarations}) {
    repository(owner: $owner, name: $repo) { ref(qualifiedName: $ref) ${policy.selection} }
  }`
  const variables = { ref: `refs/heads/${name}`, ...policy.variables }
  const schema = z.object({ repository: z.object({ ref: branchSchema }) })
  const purpose = { to: `read the branch ${name}`, needs: NEEDS }
  const { repository } = await client.query(purpose, { document, variables, schema, isExpected: isAbsentPolicy })
  return readBranch(repository.ref, name, policyPaths)
}

/** Returns a file's content. GraphQL truncates long text and treats UTF-16 as binary, so REST fetches those files. */
export async function readBlob(client: Client, path: string, blob: Blob): Promise<Uint8Array> {
  if (blob.text !== null && !blob.isTruncated && !blob.text.includes('\0')) return Buffer.from(blob.text)
  checkFileSize(path, blob.byteSize)
  const schema = z.object({ encoding: z.literal('base64'), content: z.string() })
  const purpose = { to: `read ${path}`, needs: NEEDS }
  const { content } = await client.get(purpose, '/git/blobs/{oid}', { oid: blob.oid }, schema)
  return Buffer.from(content, 'base64')
}

/** Returns the paths that exist at the commit, or all of them if the repository is too large to list. */
export async function existingPaths(client: Client, commit: string, paths: string[]): Promise<string[]> {
  const schema = z.object({ truncated: z.boolean(), tree: z.array(z.object({ path: z.string() })) })
  const purpose = { to: "list the target branch's files", needs: NEEDS }
  const { truncated, tree } = await client.get(purpose, '/git/trees/{commit}', { commit, recursive: 1 }, schema)
  const present = new Set(tree.map(({ path }) => path))
  return truncated ? paths : paths.filter((path) => present.has(path))
}

/** The head and branches of a pull request at the time that it was read. */
interface Position {
  number: number
  head: string
  baseBranch: string
  target: BranchTip
  /** The paths of the renamed files that `findRenamedBinaries` checks. */
  renamed?: string[]
}

interface WantedFile {
  side: 'target' | 'proposed'
  path: string
}

/**
 * Reads files for one snapshot. GitHub cannot list a pull request's files at a given commit, so the head must be
 * checked again after that listing. Each query for files also checks the head, which saves a request.
 */
export class FileReader {
  private hasMoved?: boolean
  private readonly renamedToAsk: string[]
  private readonly renamedBinaries: string[] = []

  constructor(
    private readonly client: Client,
    private readonly position: Position,
  ) {
    this.renamedToAsk = [...(position.renamed ?? [])]
  }

  async read(paths: BothSides<string[]>): Promise<BothSides<Files>> {
    const { commit, policies } = this.position.target
    const files: BothSides<Files> = { target: new Map(), proposed: new Map() }
    for (const path of paths.target) {
      const blob = policies.get(path)
      if (blob) files.target.set(path, await readBlob(this.client, path, blob))
    }

    let unread = paths.target.filter((path) => !policies.has(path))
    if (unread.length > MAX_PATHS_TO_TRY) unread = await existingPaths(this.client, commit, unread)
    const wanted = [
      ...unread.map((path): WantedFile => ({ side: 'target', path })),
      ...paths.proposed.map((path): WantedFile => ({ side: 'proposed', path })),
    ]
    await pMap(chunk(wanted, MAX_FILES_PER_QUERY), (batch) => this.readBatch(batch, files), {
      concurrency: GITHUB_TRAITS.maxConcurrentRequests,
    })
    return files
  }

  async hasHeadMoved(): Promise<boolean> {
    if (this.hasMoved === undefined) await this.readBatch([], { target: new Map(), proposed: new Map() })
    return this.hasMoved === true
  }

  /** Each query for files also checks some of the renamed files, so this usually needs no request of its own. */
  async findRenamedBinaries(): Promise<string[]> {
    while (this.renamedToAsk.length > 0) await this.readBatch([], { target: new Map(), proposed: new Map() })
    return this.renamedBinaries
  }

  private async readBatch(batch: WantedFile[], into: BothSides<Files>): Promise<void> {
    const { number, head, baseBranch, target } = this.position
    const commits = { target: target.commit, proposed: head }
    const aliased = batch.map((file, index) => ({ ...file, alias: `f${index}` }))
    const aliases = aliased.map(({ alias }) => alias)
    const renamed = this.renamedToAsk
      .splice(0, MAX_FILES_PER_QUERY - batch.length)
      .map((path, index) => ({ side: 'proposed' as const, path, alias: `r${index}` }))
    const renamedAliases = renamed.map(({ alias }) => alias)
    const document = `query($owner: String!, $repo: String!, $number: Int!${declareStrings([...aliases, ...renamedAliases])}) {
      renamed: repository(owner: $owner, name: $repo) { name ${selectObjects(renamedAliases, '{ ... on Blob { isBinary } }')} }
      state: repository(owner: $owner, name: $repo) { pullRequest(number: $number) { headRefOid baseRefName } }
      files: repository(owner: $owner, name: $repo) { name ${selectObjects(aliases, BLOB)} }
    }`
    const expressions = Object.fromEntries(
      [...aliased, ...renamed].map(({ alias, side, path }) => [alias, `${commits[side]}:${path}`]),
    )
    const schema = z.object({
      state: z.object({ pullRequest: z.object({ headRefOid: z.string(), baseRefName: z.string() }) }),
      files: z.looseRecord(z.enum(aliases), objectSchema),
      renamed: z.looseRecord(z.enum(renamedAliases), z.object({ isBinary: z.boolean().nullish() }).nullable()),
    })
    const query = { document, variables: { number, ...expressions }, schema }
    const { state, files, renamed: kinds } = await this.client.query(readingPullRequest(this.client, number), query)

    // `isBinary` is null if GitHub cannot tell, and such a file is treated as binary.
    const binaries = renamed.filter(({ alias }) => kinds[alias]?.isBinary === true || kinds[alias]?.isBinary === null)
    this.renamedBinaries.push(...binaries.map(({ path }) => path))
    this.hasMoved ||= state.pullRequest.headRefOid !== head || state.pullRequest.baseRefName !== baseBranch
    for (const { alias, side, path } of aliased) {
      const blob = files[alias]
      if (blob) into[side].set(path, await readBlob(this.client, path, blob))
    }
  }
}
