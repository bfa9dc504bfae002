import * as z from 'zod'
import type { Client, GraphqlFault } from './client.js'
import { GitHubError, type Purpose } from './faults.js'

export interface Page<T> {
  nodes: T[]
  pageInfo: { hasNextPage: boolean; endCursor: string | null }
}

/** One of a pull request's paged lists in GraphQL. */
export interface List<T> {
  field: string
  /** Arguments besides the paging, each with a leading comma. */
  filter?: string
  selection: string
  node: z.ZodType<T>
  tolerates?: (fault: GraphqlFault) => boolean
}

export const actorSchema: z.ZodType<string | undefined> = z
  .object({ __typename: z.string(), login: z.string() })
  .nullable()
  // GraphQL drops the suffix that tells a bot from the person of the same name.
  .transform((actor) => (actor?.__typename === 'Bot' ? `${actor.login.replace(/\[bot\]$/, '')}[bot]` : actor?.login))

export const ACTOR = '{ __typename login }'

export function pageSchema<T>({ node }: List<T>): z.ZodType<Page<T>> {
  return z.object({
    nodes: z.array(node),
    pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
  })
}

export function selectPage({ field, filter = '', selection }: List<unknown>, paging = ''): string {
  return `${field}(first: 100${paging}${filter}) { pageInfo { hasNextPage endCursor } nodes { ${selection} } }`
}

export function readingPull(client: Client, number: number): Purpose {
  const to = `read pull request ${number} of ${client.connection.repository}`
  return { to, needs: '"pull-requests: read" and "contents: read"' }
}

/** The whole list, going on from its first page if that is at hand. */
export async function readList<T>(client: Client, number: number, list: List<T>, first?: Page<T>): Promise<T[]> {
  const document = `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
    repository(owner: $owner, name: $repo) { pullRequest(number: $number) { page: ${selectPage(list, ', after: $after')} } }
  }`
  const schema = z.object({ repository: z.object({ pullRequest: z.object({ page: pageSchema(list) }) }) })
  const read = async (after: string | null): Promise<Page<T>> => {
    const { repository } = await client.query(
      readingPull(client, number),
      document,
      { number, after },
      schema,
      list.tolerates,
    )
    return repository.pullRequest.page
  }
  let page = first ?? (await read(null))
  const nodes = [...page.nodes]
  // A reply that repeats its cursor would otherwise be followed for ever.
  const cursors = new Set<string | null>()
  while (page.pageInfo.hasNextPage) {
    if (cursors.has(page.pageInfo.endCursor))
      throw new GitHubError('outage', `GitHub repeated a page of ${list.field}. Run this again.`)
    cursors.add(page.pageInfo.endCursor)
    page = await read(page.pageInfo.endCursor)
    nodes.push(...page.nodes)
  }
  return nodes
}
