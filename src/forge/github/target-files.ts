import pMap from 'p-map'
import * as z from 'zod'
import { attributePaths } from '../../change/attributes.js'
import { touches } from '../../change/file.js'
import type { ChangedFile } from '../../change/model.js'
import { MOST_AT_ONCE, type FileRequest, type Texts } from '../../change/source.js'
import { ReviewTierError } from '../../util/error.js'
import { unique } from '../../util/lists.js'
import { BLOB, existingPaths, objectSchema, textOf, type GitObject } from './blobs.js'
import type { Client } from './client.js'
import { readingPull } from './connections.js'
import type { Pull } from './pull.js'

const MOST_FILES_PER_QUERY = 200

interface Wanted {
  commit: string
  path: string
  into: Texts
}

export interface JudgingFiles {
  targetFiles: Texts
  proposedFiles: Texts
  targetCommit: string
}

interface Look {
  hasMoved: boolean
  targetCommit: string
}

async function store(
  client: Client,
  { path, into }: Omit<Wanted, 'commit'>,
  found: GitObject | undefined,
): Promise<void> {
  if (found) into.set(path, await textOf(client, path, found))
}

/** Reads files and, in the same request, looks whether the pull request is still where it was. */
async function readBatch(client: Client, number: number, pull: Pull, batch: Wanted[]): Promise<Look> {
  const aliased = batch.map((wanted, index) => ({ ...wanted, alias: `f${index}` }))
  const document = `query($owner: String!, $repo: String!, $number: Int!, $target: String!${aliased.map(({ alias }) => `, $${alias}: String!`).join('')}) {
    state: repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) { headRefOid baseRefName }
      ref(qualifiedName: $target) { target { oid } }
    }
    files: repository(owner: $owner, name: $repo) {
      name ${aliased.map(({ alias }) => `${alias}: object(expression: $${alias}) ${BLOB}`).join(' ')}
    }
  }`
  const schema = z.object({
    state: z.object({
      pullRequest: z.object({ headRefOid: z.string(), baseRefName: z.string() }),
      ref: z.object({ target: z.object({ oid: z.string() }) }).nullable(),
    }),
    files: z.object(Object.fromEntries(aliased.map(({ alias }) => [alias, objectSchema]))),
  })
  const expressions = Object.fromEntries(aliased.map(({ alias, commit, path }) => [alias, `${commit}:${path}`]))
  const variables = { number, target: `refs/heads/${pull.target}`, ...expressions }
  const { state, files } = await client.query(readingPull(client, number), document, variables, schema)
  if (!state.ref)
    throw new ReviewTierError(`The target branch, ${pull.target}, is gone. Give the pull request another base.`)
  for (const wanted of aliased) await store(client, wanted, files[wanted.alias])
  const { headRefOid, baseRefName } = state.pullRequest
  return { hasMoved: headRefOid !== pull.head || baseRefName !== pull.baseBranch, targetCommit: state.ref.target.oid }
}

/**
 * Reads the policy, attributes and instructions. GitHub cannot list a pull request's files as of a commit,
 * so this must run after that listing: it gives undefined if the head or the base has moved meanwhile.
 */
export async function readJudgingFiles(
  client: Client,
  number: number,
  pull: Pull,
  files: ChangedFile[],
  { policyPaths, further }: FileRequest,
): Promise<JudgingFiles | undefined> {
  const isStacked = pull.target !== pull.baseBranch
  const found: JudgingFiles = {
    targetFiles: new Map(),
    proposedFiles: new Map(),
    targetCommit: isStacked ? `refs/heads/${pull.target}` : pull.baseTip,
  }
  const asked = new Set<string>()
  for (const [path, object] of isStacked ? [] : pull.policies) {
    asked.add(path)
    await store(client, { path, into: found.targetFiles }, object)
  }
  const fromTarget = async (paths: string[]): Promise<Wanted[]> =>
    unique([...paths, ...(await further(found.targetFiles))])
      .filter((path) => !asked.has(path) && asked.add(path))
      .map((path) => ({ commit: found.targetCommit, path, into: found.targetFiles }))

  let attributes = attributePaths(files)
  if (attributes.length > 3 * MOST_FILES_PER_QUERY)
    attributes = await existingPaths(client, isStacked ? pull.target : pull.baseTip, attributes)
  const touched = policyPaths.filter((path) => touches(files, path))
  let wanted = [
    ...(await fromTarget([...policyPaths, ...attributes])),
    ...touched.map((path) => ({ commit: pull.head, path, into: found.proposedFiles })),
  ]
  do {
    const batches = Array.from({ length: Math.max(1, Math.ceil(wanted.length / MOST_FILES_PER_QUERY)) }, (_, index) =>
      wanted.slice(index * MOST_FILES_PER_QUERY, (index + 1) * MOST_FILES_PER_QUERY),
    )
    for (const look of await pMap(batches, (batch) => readBatch(client, number, pull, batch), {
      concurrency: MOST_AT_ONCE,
    })) {
      if (look.hasMoved) return undefined
      if (isStacked) found.targetCommit = look.targetCommit
    }
    wanted = await fromTarget([])
  } while (wanted.length > 0)
  return found
}
