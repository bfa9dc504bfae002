// Lists the pull requests that were merged since a date. The search API would stop at 1,000 of them.
import * as z from 'zod'
import { ReviewTierError } from '../../../util/error.js'
import { compareText } from '../../../util/text.js'
import { timestamp } from '../../../util/validation.js'
import type { Client } from '../client.js'
import { ACTOR, actorSchema } from '../lists.js'
import { followPages, pageSchema, type Page } from '../pagination.js'

/** A merged pull request, as far as the list tells of it. */
export interface Merge {
  number: number
  url: string
  title: string
  author?: string
  base: string
  mergedAt: string
  mergedBy?: string
}

export interface MergeRange {
  since: Date
  /** Any branch, if absent. */
  base?: string
}

const listedSchema = z
  .object({
    number: z.int(),
    url: z.string(),
    title: z.string(),
    author: actorSchema,
    baseRefName: z.string(),
    mergedAt: timestamp,
    mergedBy: actorSchema,
    updatedAt: timestamp,
  })
  .transform(({ baseRefName, updatedAt, ...merge }) => ({ merge: { ...merge, base: baseRefName }, updatedAt }))
type Listed = z.output<typeof listedSchema>

const LIST = `query($owner: String!, $repo: String!, $base: String, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(
      states: [MERGED], baseRefName: $base, orderBy: { field: UPDATED_AT, direction: DESC }, first: 100, after: $after
    ) {
      pageInfo { hasNextPage endCursor }
      nodes { number url title author ${ACTOR} baseRefName mergedAt mergedBy ${ACTOR} updatedAt }
    }
  }
}`

/** A slip in the name would otherwise give an audit that finds nothing wrong. */
async function refuseUnknownBranch(client: Client, name: string): Promise<void> {
  const document = `query($owner: String!, $repo: String!, $ref: String!) {
    repository(owner: $owner, name: $repo) { ref(qualifiedName: $ref) { name } }
  }`
  const schema = z.object({ repository: z.object({ ref: z.object({}).nullable() }) })
  const purpose = { to: `read the branch ${name}`, needs: '"contents: read"' }
  const { repository } = await client.query(purpose, { document, variables: { ref: `refs/heads/${name}` }, schema })
  if (repository.ref) return
  const message = `${client.connection.repository} has no branch "${name}", and nothing was merged into one. Check --base.`
  throw new ReviewTierError(message, { code: 'not-found' })
}

/** Oldest first. */
export async function listMerges(client: Client, { since, base }: MergeRange): Promise<Merge[]> {
  const start = since.toISOString()
  const schema = z.object({ repository: z.object({ pullRequests: pageSchema({ node: listedSchema }) }) })
  const purpose = { to: `list the pull requests of ${client.connection.repository}`, needs: '"pull-requests: read"' }
  const readPage = async (after: string | null): Promise<Page<Listed>> => {
    const { repository } = await client.query(purpose, { document: LIST, variables: { base, after }, schema })
    return repository.pullRequests
  }

  // GitHub cannot order by the time of the merge. But a merge is an update, so the reading can stop at the first pull
  // request that was last updated before the start.
  const pages: Listed[][] = []
  for await (const page of followPages(readPage)) {
    pages.push(page)
    if (page.some(({ updatedAt }) => updatedAt < start)) break
  }
  // A pull request that is updated meanwhile moves to the front, from a page that may not have been read yet.
  if (pages.length > 1) pages.push((await readPage(null)).nodes)

  const merges = new Map(pages.flat().map(({ merge }) => [merge.number, merge]))
  if (merges.size === 0 && base !== undefined) await refuseUnknownBranch(client, base)
  return [...merges.values()]
    .filter(({ mergedAt }) => mergedAt >= start)
    .sort((a, b) => compareText(a.mergedAt, b.mergedAt) || a.number - b.number)
}
