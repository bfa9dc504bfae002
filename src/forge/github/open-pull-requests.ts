// Lists open pull requests, for events that name none and for runs that evaluate several.
import * as z from 'zod'
import { ReviewTierError } from '../../util/error.js'
import { sameLogin } from '../../util/logins.js'
import type { Purpose } from '../common.js'
import type { Client } from './client.js'
import { pageSchema, readAllPages, type PagedList } from './pagination.js'

/** Returns them oldest first. `branch` and `base` keep only those from that branch, or into that one. */
function readOpen<T>(
  client: Client,
  purpose: Purpose,
  list: Pick<PagedList<T>, 'selection' | 'node'>,
  filter: { branch?: string; base?: string },
): Promise<T[]> {
  const document = `query($owner: String!, $repo: String!, $branch: String, $base: String, $after: String) {
    repository(owner: $owner, name: $repo) {
      pullRequests(states: [OPEN], headRefName: $branch, baseRefName: $base, first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes { ${list.selection} }
      }
    }
  }`
  const schema = z.object({ repository: z.object({ pullRequests: pageSchema(list) }) })
  return readAllPages(async (after) => {
    const { repository } = await client.query(purpose, { document, variables: { ...filter, after }, schema })
    return repository.pullRequests
  })
}

export interface OpenPullRequest {
  number: number
  /** The names of the statuses that are green on its head. */
  passedStatuses: string[]
}

const statusSchema = z.object({ contexts: z.array(z.object({ context: z.string(), state: z.string() })) })

const WITH_STATUSES = {
  selection: 'number commits(last: 1) { nodes { commit { status { contexts { context state } } } } }',
  node: z.object({
    number: z.int(),
    commits: z.object({ nodes: z.array(z.object({ commit: z.object({ status: statusSchema.nullable() }) })) }),
  }),
}

/** Lists the open pull requests, newest first. With `base`, lists only those whose base is that branch. */
export async function listOpenPullRequests(client: Client, base?: string): Promise<OpenPullRequest[]> {
  const purpose = { to: 'list the open pull requests', needs: '"pull-requests: read" and "statuses: read"' }
  const pulls = await readOpen(client, purpose, WITH_STATUSES, { base })
  return pulls.toReversed().map(({ number, commits }) => {
    const statuses = commits.nodes[0]?.commit.status?.contexts ?? []
    return { number, passedStatuses: statuses.filter(({ state }) => state === 'SUCCESS').map(({ context }) => context) }
  })
}

const WITH_HEADS = {
  selection: 'number headRefOid headRepositoryOwner { login }',
  node: z.object({
    number: z.int(),
    headRefOid: z.string(),
    headRepositoryOwner: z.object({ login: z.string() }).nullable(),
  }),
}

/** Where a `workflow_run` event says that its run came from. */
interface RunOrigin {
  branch: string
  commit: string
  /** The account that owns the branch. After a review on a fork, the event has the base repository's owner instead. */
  owner?: string
}

/** Finds the open pull requests from a branch. For a fork, events have no number and commits cannot be searched. */
export async function findPullRequests(client: Client, { branch, commit, owner }: RunOrigin): Promise<number[]> {
  const purpose = { to: `find the pull request from ${branch}`, needs: '"pull-requests: read"' }
  const candidates = await readOpen(client, purpose, WITH_HEADS, { branch })

  const atCommit = candidates.filter(({ headRefOid }) => headRefOid === commit)
  const ofOwner = candidates.filter(({ headRepositoryOwner }) => sameLogin(headRepositoryOwner?.login, owner))
  const found = atCommit.length > 0 ? atCommit : ofOwner
  if (found.length > 0) return found.map(({ number }) => number)
  throw new ReviewTierError(
    `No open pull request comes from ${branch}. If it is closed, nothing is needed. Otherwise set the pull-request input.`,
    { code: 'not-found' },
  )
}

/** Finds the open pull requests whose head is a commit. An event about a fork's commit does not even name its branch. */
export async function findPullRequestsAt(client: Client, commit: string): Promise<number[]> {
  const purpose = { to: `find the pull request at ${commit}`, needs: '"pull-requests: read"' }
  const candidates = await readOpen(client, purpose, WITH_HEADS, {})
  return candidates.filter(({ headRefOid }) => headRefOid === commit).map(({ number }) => number)
}
