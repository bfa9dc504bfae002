// Reads merged pull requests, many to a query, and undoes what happened to each after its merge.
import * as z from 'zod'
import { unique } from '../../../util/lists.js'
import { sameLogin } from '../../../util/logins.js'
import { compareText } from '../../../util/text.js'
import { timestamp } from '../../../util/validation.js'
import type { Client } from '../client.js'
import { ACTOR, actorSchema, reviewStateSchema, type GitHubReview } from '../lists.js'
import { pageSchema, readList, selectPage, type PagedList } from '../pagination.js'
import { detailsSchema, readDetails, selectDetails, type PullRequestDetails } from '../pull-request.js'
import type { Merge } from './list.js'
import { PAST_COMMIT, pastCommitSchema, type PastCommit } from './objects.js'

/** A larger batch would risk GitHub's 10 s timeout. */
export const MAX_MERGES_PER_QUERY = 20

/** The first page of commits is small, since GitHub charges for each that a query could return, and most have few. */
const COMMITS_AT_FIRST = 30

export type MergeKey = Pick<Merge, 'number' | 'base' | 'mergedAt'>

export interface MergedPullRequest extends PullRequestDetails {
  mergeCommit: PastCommit | null
  defaultBranch: string
  /** The reviews from after the merge, which `reviews` leaves out. */
  laterReviews: GitHubReview[]
  /** Warnings about anything that could not be restored to its state at the merge. */
  warnings: string[]
}

const eventSchema = z.discriminatedUnion('__typename', [
  z.object({
    __typename: z.enum(['LabeledEvent', 'UnlabeledEvent']),
    createdAt: timestamp,
    label: z.object({ name: z.string() }).nullable(),
  }),
  z.object({ __typename: z.literal('RenamedTitleEvent'), createdAt: timestamp, previousTitle: z.string() }),
  z.object({
    __typename: z.literal('ReviewDismissedEvent'),
    createdAt: timestamp,
    previousReviewState: reviewStateSchema,
    review: z.object({ fullDatabaseId: z.string() }).nullable(),
  }),
])
type TimelineEvent = z.output<typeof eventSchema>

const EVENTS: PagedList<TimelineEvent> = {
  field: 'timelineItems',
  filter: 'itemTypes: [LABELED_EVENT, UNLABELED_EVENT, RENAMED_TITLE_EVENT, REVIEW_DISMISSED_EVENT]',
  selection: `__typename
    ... on LabeledEvent { createdAt label { name } }
    ... on UnlabeledEvent { createdAt label { name } }
    ... on RenamedTitleEvent { createdAt previousTitle }
    ... on ReviewDismissedEvent { createdAt previousReviewState review { fullDatabaseId } }`,
  node: eventSchema,
}

function undoEvent(pull: PullRequestDetails, event: TimelineEvent): PullRequestDetails {
  if (event.__typename === 'RenamedTitleEvent') return { ...pull, title: event.previousTitle }
  if (event.__typename === 'ReviewDismissedEvent') {
    const restore = (review: GitHubReview): GitHubReview =>
      review.id === event.review?.fullDatabaseId ? { ...review, state: event.previousReviewState } : review
    return { ...pull, reviews: pull.reviews.map(restore) }
  }
  if (!event.label) return pull
  const { name } = event.label
  const others = pull.labels.filter((label) => label !== name)
  return { ...pull, labels: event.__typename === 'LabeledEvent' ? others : [...others, name] }
}

/** One version of a review's text. Despite its name, `diff` holds the whole text. It is null if that was deleted. */
const reviewTextSchema = z.object({ editedAt: timestamp, editor: actorSchema, diff: z.string().nullable() })
type ReviewText = z.output<typeof reviewTextSchema>

const REVIEW_TEXTS: PagedList<[reviewId: string, versions: ReviewText[]]> = {
  field: 'reviews',
  selection: `fullDatabaseId userContentEdits(first: 100) { nodes { editedAt editor ${ACTOR} diff } }`,
  node: z
    .object({ fullDatabaseId: z.string(), userContentEdits: z.object({ nodes: z.array(reviewTextSchema) }).nullable() })
    .transform(({ fullDatabaseId, userContentEdits }) => [fullDatabaseId, userContentEdits?.nodes ?? []]),
  isExpected: ({ path }) => path?.includes('userContentEdits') === true,
}

/** Restores each review's text as of the merge, so that a later edit cannot count as an override or a record. */
async function withoutLaterEdits(
  client: Client,
  { number, mergedAt }: MergeKey,
  reviews: GitHubReview[],
): Promise<Pick<MergedPullRequest, 'reviews' | 'warnings'>> {
  const wasEditedLater = ({ editedAt = '' }: GitHubReview): boolean => editedAt > mergedAt
  if (!reviews.some(wasEditedLater)) return { reviews, warnings: [] }

  const versionsById = new Map(await readList(client, number, REVIEW_TEXTS))
  const warnings: string[] = []
  const restore = (review: GitHubReview): GitHubReview => {
    const versions = (versionsById.get(review.id) ?? []).toSorted((a, b) => compareText(a.editedAt, b.editedAt))
    const atMerge = versions.findLast(({ editedAt }) => editedAt <= mergedAt)
    if (atMerge && atMerge.diff !== null) {
      return { ...review, body: atMerge.diff, editedByOther: !sameLogin(atMerge.editor, review.author) }
    }
    const author = review.author ?? 'a deleted account'
    warnings.push(`A review by ${author} was edited after the merge. Its earlier text is gone, so no text counts.`)
    return { ...review, body: '', editedByOther: true }
  }
  const restored = reviews.map((review) => (wasEditedLater(review) ? restore(review) : review))
  return { reviews: restored, warnings: unique(warnings) }
}

const replySchema = detailsSchema.extend({
  mergeCommit: pastCommitSchema,
  events: pageSchema(EVENTS),
})
type Reply = z.output<typeof replySchema>

async function asAtMerge(
  client: Client,
  merge: MergeKey,
  reply: Reply,
  defaultBranch: string,
): Promise<MergedPullRequest> {
  const { number, mergedAt } = merge
  const current = await readDetails(client, number, reply)
  const events = await readList(client, number, EVENTS, reply.events)
  const laterEvents = events.filter(({ createdAt }) => createdAt > mergedAt)
  const restored = laterEvents.reduceRight(undoEvent, current)
  const reviews = restored.reviews.filter(({ submittedAt }) => submittedAt <= mergedAt)
  return {
    ...restored,
    ...(await withoutLaterEdits(client, merge, reviews)),
    laterReviews: current.reviews.filter(({ submittedAt }) => submittedAt > mergedAt),
    mergeCommit: reply.mergeCommit,
    defaultBranch,
  }
}

/** Returns the pull requests in the order of `merges`. */
export async function readMergedPullRequests(
  client: Client,
  merges: readonly MergeKey[],
  canSplit: boolean,
): Promise<MergedPullRequest[]> {
  const pulls = merges.map(({ number }) => `p${number}: pullRequest(number: ${number}) { ...merged }`)
  const document = `query($owner: String!, $repo: String!) {
    own: repository(owner: $owner, name: $repo) { defaultBranchRef { name } }
    repository(owner: $owner, name: $repo) { ${pulls.join(' ')} }
  }
  fragment merged on PullRequest {
    ${selectDetails(COMMITS_AT_FIRST)}
    mergeCommit ${PAST_COMMIT}
    events: ${selectPage(EVENTS)}
  }`
  const replies = merges.map(
    (merge) => [`p${merge.number}`, replySchema.transform((reply) => ({ merge, reply }))] as const,
  )
  const schema = z.object({
    own: z.object({ defaultBranchRef: z.object({ name: z.string() }) }),
    repository: z.object(Object.fromEntries(replies)),
  })
  const purpose = { to: 'read the pull request', needs: '"pull-requests: read" and "contents: read"' }
  const { own, repository } = await client.query(purpose, { document, schema, canSplit })
  return Promise.all(
    Object.values(repository).map(({ merge, reply }) => asAtMerge(client, merge, reply, own.defaultBranchRef.name)),
  )
}
