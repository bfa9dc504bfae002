import * as z from 'zod'
import type { Change, ChangedFile, Commit } from '../../diff/change.js'
import type { Evidence } from '../../gate/evidence.js'
import { diffCommands } from '../common.js'
import type { PullRequestState } from '../interface/forge.js'
import { BASE_EVENTS, readBaseChanges } from './base-changes.js'
import type { Client } from './client.js'
import { withUnlisted } from './diff.js'
import { branchSchema, isAbsentPolicy, policyQuery, readBranch, type BranchTip } from './files.js'
import {
  ACTOR,
  actorSchema,
  COMMITS,
  FORCE_PUSHES,
  LABELS,
  onReviewedCommit,
  REVIEWS,
  type GitHubReview,
} from './lists.js'
import { pageSchema, readingPullRequest, readList, selectPage } from './pagination.js'
import { stackSchema, targetOf, withStackIfKnown } from './stacks.js'

/** The details that are read for every pull request, whether open or merged. */
export interface PullRequestDetails extends Pick<Evidence, 'retargetedAt' | 'baseChanges'> {
  url: string
  title: string
  description: string
  author?: string
  lines: number
  fileCount: number
  commitCount: number
  head: string
  branch: string
  fork: boolean
  /** In a stack, this differs from the target. */
  baseBranch: string
  labels: string[]
  commits: Commit[]
  reviews: GitHubReview[]
}

/** A pull request as it is now, without its files. */
export interface PullRequest extends PullRequestDetails {
  state: PullRequestState
  /** The current tip of the base branch. The `base.sha` in an event can be months old. */
  baseTip: BranchTip
  defaultTip: BranchTip
}

/** Returns the GraphQL selection for the details. Commits cost the most, so a batch may ask for fewer at first. */
export function selectDetails(commitsAtFirst = COMMITS.pageSize): string {
  return `url title body author ${ACTOR} additions deletions changedFiles headRefName headRefOid baseRefName
    isCrossRepository
    allCommits: commits(first: 1) { totalCount }
    ${selectPage(LABELS)}
    ${selectPage({ ...COMMITS, pageSize: commitsAtFirst })}
    ${selectPage(REVIEWS)}
    forcePushes: ${selectPage(FORCE_PUSHES)}
    baseEvents: ${selectPage(BASE_EVENTS)}`
}

const countSchema = z.int().nonnegative()

export const detailsSchema = z.object({
  url: z.string(),
  title: z.string(),
  body: z.string(),
  author: actorSchema,
  additions: countSchema,
  deletions: countSchema,
  changedFiles: countSchema,
  headRefName: z.string(),
  headRefOid: z.string().min(1),
  baseRefName: z.string(),
  isCrossRepository: z.boolean(),
  allCommits: z.object({ totalCount: countSchema }),
  labels: pageSchema(LABELS),
  commits: pageSchema(COMMITS),
  reviews: pageSchema(REVIEWS),
  forcePushes: pageSchema(FORCE_PUSHES),
  baseEvents: pageSchema(BASE_EVENTS),
})

/** Parses the reply to `selectDetails`, and fetches the remaining pages of each list. */
export async function readDetails(
  client: Client,
  number: number,
  pull: z.output<typeof detailsSchema>,
): Promise<PullRequestDetails> {
  const [labels, commits, reviews, forcePushes, baseEvents] = await Promise.all([
    readList(client, number, LABELS, pull.labels),
    readList(client, number, COMMITS, pull.commits),
    readList(client, number, REVIEWS, pull.reviews),
    readList(client, number, FORCE_PUSHES, pull.forcePushes),
    readList(client, number, BASE_EVENTS, pull.baseEvents),
  ])
  return {
    url: pull.url,
    title: pull.title,
    description: pull.body,
    author: pull.author,
    lines: pull.additions + pull.deletions,
    fileCount: pull.changedFiles,
    commitCount: pull.allCommits.totalCount,
    head: pull.headRefOid,
    branch: pull.headRefName,
    fork: pull.isCrossRepository,
    baseBranch: pull.baseRefName,
    labels,
    commits,
    reviews: reviews.map((review) => onReviewedCommit(review, forcePushes, pull.headRefOid)),
    ...(await readBaseChanges(client, number, baseEvents, reviews)),
  }
}

type ChangeLocation = Required<Pick<Change, 'repository' | 'number' | 'base' | 'targetCommit' | 'baseCommit'>> &
  Pick<Change, 'outside'>

export function describeChange(pull: PullRequestDetails, files: ChangedFile[], location: ChangeLocation): Change {
  const { url, title, description, author, labels, head, branch, fork, commits } = pull
  return {
    ...withUnlisted(files, pull),
    ...location,
    commits,
    title,
    description,
    author,
    labels,
    branch,
    fork,
    attributes: {},
    url,
    headCommit: head,
    ...diffCommands(location.baseCommit, head),
  }
}

const replySchema = z.object({
  repository: z.object({
    defaultBranchRef: z.object({ name: z.string() }),
    defaultTip: branchSchema,
    pullRequest: detailsSchema.extend({
      state: z.string(),
      isDraft: z.boolean(),
      baseRef: branchSchema,
      stack: stackSchema,
    }),
  }),
})
type Reply = z.output<typeof replySchema>

function queryPullRequest(
  client: Client,
  number: number,
  policyPaths: string[],
  stack: string,
  commits?: number,
): Promise<Reply> {
  const policy = policyQuery(policyPaths)
  const document = `query($owner: String!, $repo: String!, $number: Int!${policy.declarations}) {
    repository(owner: $owner, name: $repo) {
      defaultBranchRef { name }
      defaultTip: defaultBranchRef ${policy.selection}
      pullRequest(number: $number) {
        ${selectDetails(commits)}
        state isDraft
        baseRef ${policy.selection}
        ${stack}
      }
    }
  }`
  const variables = { number, ...policy.variables }
  const query = { document, variables, schema: replySchema, isExpected: isAbsentPolicy }
  return client.query(readingPullRequest(client, number), query)
}

/**
 * Also fetches the files at `policyPaths` from the base branch and the default branch, which saves a request.
 * Commits cost the most, so a caller that only looks for a change leaves them out.
 */
export async function readPullRequest(
  client: Client,
  number: number,
  policyPaths: string[],
  { withCommits = true } = {},
): Promise<PullRequest> {
  const { repository } = await withStackIfKnown((stack) =>
    queryPullRequest(client, number, policyPaths, stack, withCommits ? undefined : 1),
  )
  const readAt = client.serverTime
  const pull = repository.pullRequest
  if (!withCommits) pull.commits = { nodes: [], pageInfo: { hasNextPage: false, endCursor: null } }
  const baseTip = readBranch(pull.baseRef, pull.baseRefName, policyPaths)
  return {
    ...(await readDetails(client, number, pull)),
    state: {
      url: pull.url,
      head: pull.headRefOid,
      target: targetOf(pull),
      defaultBranch: repository.defaultBranchRef.name,
      isOpen: pull.state === 'OPEN',
      isDraft: pull.isDraft,
      isInStack: Boolean(pull.stack),
      readAt,
    },
    baseTip,
    defaultTip: readBranch(repository.defaultTip, repository.defaultBranchRef.name, policyPaths),
  }
}
