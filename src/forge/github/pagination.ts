import * as z from 'zod'
import { ReviewTierError } from '../../util/error.js'
import type { Purpose } from '../common.js'
import { PAGE_SIZE, type Client, type GraphqlError } from './client.js'

export interface Page<T> {
  nodes: T[]
  pageInfo: { hasNextPage: boolean; endCursor: string | null }
}

type PageReader<T> = (after: string | null) => Promise<Page<T>>

/** One of a pull request's paged lists in GraphQL. */
export interface PagedList<T> {
  field: string
  /** The field's arguments besides those for paging. */
  filter?: string
  selection: string
  /** Defaults to the maximum that GitHub allows. */
  pageSize?: number
  node: z.ZodType<T>
  isExpected?: (error: GraphqlError) => boolean
}

export function pageSchema<T>({ node }: Pick<PagedList<T>, 'node'>): z.ZodType<Page<T>> {
  return z.object({
    nodes: z.array(node),
    pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
  })
}

/** The part of a query that selects one page. `after` is the variable that holds the cursor. */
export function selectPage(
  { field, filter, selection, pageSize = PAGE_SIZE }: PagedList<unknown>,
  after?: string,
): string {
  const args = [`first: ${pageSize}`, after && `after: ${after}`, filter].filter(Boolean).join(', ')
  return `${field}(${args}) { pageInfo { hasNextPage endCursor } nodes { ${selection} } }`
}

export function readingPullRequest(client: Client, number: number): Purpose {
  const to = `read pull request ${number} of ${client.connection.repository}`
  return { to, needs: '"pull-requests: read" and "contents: read"' }
}

/** Yields the items of each page. Starts from `first` if the first page has already been read. */
export async function* followPages<T>(readPage: PageReader<T>, first?: Page<T>): AsyncGenerator<T[]> {
  let page = first ?? (await readPage(null))
  yield page.nodes
  // Remember the cursors, since a reply that repeats one would otherwise cause an endless loop.
  const cursors = new Set<string | null>()
  while (page.pageInfo.hasNextPage) {
    const { endCursor } = page.pageInfo
    if (cursors.has(endCursor)) {
      throw new ReviewTierError('GitHub repeated a page of a list. Run this again.', { code: 'unavailable' })
    }
    cursors.add(endCursor)
    page = await readPage(endCursor)
    yield page.nodes
  }
}

export async function readAllPages<T>(readPage: PageReader<T>, first?: Page<T>): Promise<T[]> {
  const items: T[] = []
  for await (const nodes of followPages(readPage, first)) items.push(...nodes)
  return items
}

export async function readList<T>(client: Client, number: number, list: PagedList<T>, first?: Page<T>): Promise<T[]> {
  const document = `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) { page: ${selectPage(list, '$after')} }
    }
  }`
  const schema = z.object({ repository: z.object({ pullRequest: z.object({ page: pageSchema(list) }) }) })
  const readPage = async (after: string | null): Promise<Page<T>> => {
    const query = { document, variables: { number, after }, schema, isExpected: list.isExpected }
    const { repository } = await client.query(readingPullRequest(client, number), query)
    return repository.pullRequest.page
  }
  return readAllPages(readPage, first)
}
