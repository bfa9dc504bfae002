// Lists open pull requests, for runs that must evaluate more than the one that an event names.
import * as z from 'zod'
import type { Client } from './client.js'
import { pageSchema, readAllPages, type Page } from './pagination.js'

const statusSchema = z.object({ contexts: z.array(z.object({ context: z.string(), state: z.string() })) })

const pullSchema = z.object({
  number: z.int(),
  commits: z.object({ nodes: z.array(z.object({ commit: z.object({ status: statusSchema.nullable() }) })) }),
})
type Pull = z.output<typeof pullSchema>

const DOCUMENT = `query($owner: String!, $repo: String!, $base: String, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(states: [OPEN], baseRefName: $base, first: 100, after: $after) {
      pageInfo { hasNextPage endCursor }
      nodes { number commits(last: 1) { nodes { commit { status { contexts { context state } } } } } }
    }
  }
}`

export interface OpenPullRequest {
  number: number
  /** The names of the statuses that are green on its head. */
  passedStatuses: string[]
}

/** Lists the open pull requests, newest first. With `base`, lists only those whose base is that branch. */
export async function listOpenPullRequests(client: Client, base?: string): Promise<OpenPullRequest[]> {
  const schema = z.object({ repository: z.object({ pullRequests: pageSchema({ node: pullSchema }) }) })
  const purpose = { to: 'list the open pull requests', needs: '"pull-requests: read" and "statuses: read"' }
  const readPage = async (after: string | null): Promise<Page<Pull>> => {
    const { repository } = await client.query(purpose, { document: DOCUMENT, variables: { base, after }, schema })
    return repository.pullRequests
  }
  const pulls = await readAllPages(readPage)
  return pulls.toReversed().map(({ number, commits }) => {
    const statuses = commits.nodes[0]?.commit.status?.contexts ?? []
    return { number, passedStatuses: statuses.filter(({ state }) => state === 'SUCCESS').map(({ context }) => context) }
  })
}
