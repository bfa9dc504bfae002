// Lists the pull requests that were merged since a date. The search API would stop at 1,000 of them.
import * as z from 'zod'
import { ReviewTierError } from '../../../util/error.js'
import { compareText } from '../../../util/text.js'
import { timestamp } from '../../../util/validation.js'
import type { Client } from '../client.js'
import { ACTOR, actorSchema } from '../lists.js'
import { followPages, pageSchema, type Page } from '../pagination.js'
import { stackSchema, targetOf, withStackIfKnown } from '../stacks.js'

/** A merged pull request, with only the fields that the listing returns. */
export interface Merge {
  number: number
  url: string
  title: string
  author?: string
  /** The branch that it was merged into. For a layer of a stack, this is the branch that the stack targets. */
  base: string
  mergedAt: string
  mergeCommit?: string
  mergedBy?: string
}

export interface MergeRange {
  since: Date
  /** Limits the list to merges into this branch. */
  base?: string
}

const listedSchema = z
  .object({
    number: z.int(),
    url: z.string(),
    title: z.string(),
    author: actorSchema,
    baseRefName: z.string(),
    stack: stackSchema,
    mergedAt: timestamp,
    mergeCommit: z.object({ oid: z.string() }).nullable(),
    mergedBy: actorSchema,
    updatedAt: timestamp,
  })
  .transform(({ baseRefName, stack, mergeCommit, updatedAt, ...merge }) => ({
    merge: { ...merge, base: targetOf({ baseRefName, stack }), mergeCommit: mergeCommit?.oid },
    updatedAt,
  }))
type Listed = z.output<typeof listedSchema>

/** The query does not filter by base, since GitHub's filter would leave out the upper layers of a stack. */
function listQuery(stack: string): string {
  return `query($owner: String!, $repo: String!, $after: String) {
    repository(owner: $owner, name: $repo) {
      pullRequests(states: [MERGED], orderBy: { field: UPDATED_AT, direction: DESC }, first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes {
          number url title author ${ACTOR} baseRefName ${stack} mergedAt mergeCommit { oid } mergedBy ${ACTOR} updatedAt
        }
      }
    }
  }`
}

/** Throws if the branch does not exist. Otherwise a typo in its name would make an audit find nothing wrong. */
async function refuseUnknownBranch(client: Client, name: string): Promise<void> {
  const document = `query($owner: String!, $repo: String!, $ref: String!) {
    repository(owner: $owner, name: $repo) { ref(qualifiedName: $ref) { name } }
  }`
  const schema = z.object({ repository: z.object({ ref: z.object({}).nullable() }) })
  const purpose = { to: `read the branch ${name}`, needs: '"contents: read"' }
  const { repository } = await client.query(purpose, { document, variables: { ref: `refs/heads/${name}` }, schema })
  if (repository.ref) return
  const message = `${client.connection.repository} has no branch "${name}", and nothing was merged into one in that time. Check --base.`
  throw new ReviewTierError(message, { code: 'not-found' })
}

/** Lists the merges in the range, oldest first. */
export async function listMerges(client: Client, { since, base }: MergeRange): Promise<Merge[]> {
  const start = since.toISOString()
  const schema = z.object({ repository: z.object({ pullRequests: pageSchema({ node: listedSchema }) }) })
  const purpose = { to: `list the pull requests of ${client.connection.repository}`, needs: '"pull-requests: read"' }
  const readPage = async (after: string | null): Promise<Page<Listed>> => {
    const { repository } = await withStackIfKnown((stack) =>
      client.query(purpose, { document: listQuery(stack), variables: { after }, schema }),
    )
    return repository.pullRequests
  }

  // GitHub cannot sort by the time of the merge. But a merge is an update, so paging can stop at the first pull request
  // that was last updated before the start.
  const pages: Listed[][] = []
  for await (const page of followPages(readPage)) {
    pages.push(page)
    if (page.some(({ updatedAt }) => updatedAt < start)) break
  }
  // Read the first page again: a pull request that was updated during paging has moved there, and may have been missed.
  if (pages.length > 1) pages.push((await readPage(null)).nodes)

  const all = new Map(pages.flat().map(({ merge }) => [merge.number, merge]))
  const merges = [...all.values()].filter((merge) => base === undefined || merge.base === base)
  if (merges.length === 0 && base !== undefined) await refuseUnknownBranch(client, base)
  return merges
    .filter(({ mergedAt }) => mergedAt >= start)
    .sort((a, b) => compareText(a.mergedAt, b.mergedAt) || a.number - b.number)
}
