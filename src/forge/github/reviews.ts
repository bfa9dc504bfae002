// Posts the gate's own reviews, and requests reviews from people.
import * as z from 'zod'
import { loginOf, teamOf } from '../../policy/names.js'
import { hasCode, messageOf, ReviewTierError } from '../../util/error.js'
import { timestamp } from '../../util/validation.js'
import { isSameBody, type Purpose } from '../common.js'
import type { LineComment, RecordToPost, ReviewRequests, StaleTest } from '../interface/forge.js'
import type { Client } from './client.js'
import { REVIEWS, type GitHubReview } from './lists.js'
import { readList, type PagedList } from './pagination.js'

const RECORDING = { to: 'record the report', needs: '"pull-requests: write"' }

export function readLineComments(client: Client, number: number): Promise<LineComment[]> {
  const commentSchema = z
    .object({ path: z.string(), line: z.number().nullish(), body: z.string() })
    .transform(({ line, ...comment }) => ({ ...comment, line: line ?? undefined }))
  return client.list(RECORDING, `/pulls/${number}/comments`, z.array(commentSchema))
}

function asGitHubComment({ path, line, startLine, side, body }: LineComment): object {
  const gitHubSide = side === 'old' ? 'LEFT' : 'RIGHT'
  const range = startLine === undefined ? {} : { start_line: startLine, start_side: gitHubSide }
  return { path, line, side: gitHubSide, ...range, body }
}

export function postRecord(client: Client, number: number, { commit, body, comments }: RecordToPost): Promise<void> {
  const review = { commit_id: commit, event: 'COMMENT', body, comments: comments.map(asGitHubComment) }
  return client.retries.retryWrite(
    () => client.send(RECORDING, `POST /pulls/${number}/reviews`, review),
    async () => (await readList(client, number, REVIEWS)).some((one) => one.isOwn && isSameBody(one.body, body)),
  )
}

const APPROVING = {
  to: 'approve the pull request',
  needs: '"pull-requests: write"',
}
const APPROVAL_SETTING = 'Allow GitHub Actions to create and approve pull requests'

export async function approve(
  client: Client,
  number: number,
  commit: string,
  body: string,
  isStale?: StaleTest,
): Promise<void> {
  const isThisApproval = (review: GitHubReview): boolean =>
    review.isOwn && review.state === 'approved' && review.commit === commit && isSameBody(review.body, body)
  try {
    await client.retries.retryWrite(
      () => client.send(APPROVING, `POST /pulls/${number}/reviews`, { commit_id: commit, event: 'APPROVE', body }),
      async () => (await readList(client, number, REVIEWS)).some(isThisApproval),
      isStale,
    )
  } catch (error) {
    if (!hasCode(error, 'rejected', 'forbidden')) throw error
    const remedy = `For the default token, turn on "${APPROVAL_SETTING}" under Settings, Actions, General.`
    throw new ReviewTierError(`${error.message} ${remedy}`, { code: error.code })
  }
}

export async function dismissReview(client: Client, number: number, id: string, message: string): Promise<void> {
  const purpose = {
    to: 'withdraw its approval',
    needs:
      '"pull-requests: write", and leave to dismiss reviews if the branch restricts that. Dismiss it by hand meanwhile',
  }
  const isDismissed = async (): Promise<boolean> =>
    (await readList(client, number, REVIEWS)).some((review) => review.id === id && review.state === 'dismissed')
  try {
    const dismiss = (): Promise<unknown> =>
      client.send(purpose, `PUT /pulls/${number}/reviews/{id}/dismissals`, { id, message })
    await client.retries.retryWrite(dismiss, isDismissed)
  } catch (error) {
    // GitHub refuses to dismiss a review that another run has already dismissed.
    if (!hasCode(error, 'rejected') || !(await isDismissed())) throw error
  }
}

function requesting(people: string[]): Purpose {
  const to = people.length === 1 ? `request a review from ${people.join('')}` : 'request reviews'
  return { to, needs: '"pull-requests: write", and for a team a token that can see it (members: read, or read:org)' }
}

const pastRequestSchema = z.object({
  createdAt: timestamp,
  requestedReviewer: z.object({ login: z.string().optional(), slug: z.string().optional() }).nullable(),
})
type PastRequest = z.output<typeof pastRequestSchema>

function pastRequests(ofTeam: string): PagedList<PastRequest> {
  return {
    field: 'timelineItems',
    filter: 'itemTypes: [REVIEW_REQUESTED_EVENT]',
    selection: `... on ReviewRequestedEvent { createdAt requestedReviewer { ... on User { login } ${ofTeam} } }`,
    node: pastRequestSchema,
    // If the default token may not see a team, GitHub returns null for it, along with an error.
    isExpected: ({ path }) => path?.includes('requestedReviewer') === true,
  }
}

/** A classic token without `read:org` may not even ask for a team's name. The teams are then read as unknown. */
async function readPastRequests(client: Client, number: number): Promise<PastRequest[]> {
  try {
    return await readList(client, number, pastRequests('... on Team { slug }'))
  } catch (error) {
    if (!hasCode(error, 'forbidden')) throw error
    return readList(client, number, pastRequests(''))
  }
}

/** Returns `@user` or `@org/team`. GitHub names a team only by its slug, as it must be in the repository's own org. */
function asPerson(client: Client, { login, slug }: { login?: string; slug?: string }): string {
  const [organization = ''] = client.connection.repository.split('/')
  return (slug === undefined ? `@${login ?? ''}` : `@${organization}/${slug}`).toLowerCase()
}

async function readPending(client: Client, number: number): Promise<string[]> {
  const schema = z.object({
    users: z.array(z.object({ login: z.string() })),
    teams: z.array(z.object({ slug: z.string() })),
  })
  const { users, teams } = await client.get(requesting([]), `/pulls/${number}/requested_reviewers`, {}, schema)
  return [...users, ...teams].map((reviewer) => asPerson(client, reviewer))
}

export async function readReviewRequests(client: Client, number: number): Promise<ReviewRequests> {
  const [pending, events] = await Promise.all([readPending(client, number), readPastRequests(client, number)])
  const past = events.map(({ createdAt, requestedReviewer }) => ({
    reviewer:
      (requestedReviewer?.login ?? requestedReviewer?.slug) === undefined
        ? undefined
        : asPerson(client, { ...requestedReviewer }),
    requestedAt: createdAt,
  }))
  return { pending, past }
}

function sendRequest(client: Client, number: number, people: string[]): Promise<void> {
  const logins = people.flatMap((person) => loginOf(person) ?? [])
  const slugs = people.flatMap((person) => teamOf(person)?.split('/')[1] ?? [])
  const reviewers = logins.length > 0 ? { reviewers: logins } : { team_reviewers: slugs }
  return client.retries.retryWrite(
    () => client.send(requesting(people), `POST /pulls/${number}/requested_reviewers`, reviewers),
    async () => {
      const pending = await readPending(client, number)
      return people.every((person) => pending.includes(person))
    },
  )
}

/** Returns the refusals. GitHub rejects the whole request if one reviewer is invalid, so then each is asked alone. */
async function askEach(client: Client, number: number, people: string[]): Promise<string[]> {
  if (people.length === 0) return []
  try {
    await sendRequest(client, number, people)
    return []
  } catch (error) {
    if (!hasCode(error, 'rejected')) throw error
    if (people.length === 1) return [messageOf(error)]
  }
  const refusals: string[] = []
  for (const person of people) refusals.push(...(await askEach(client, number, [person])))
  return refusals
}

/** Asks users first, in a separate request, so that they are asked even if the token cannot ask teams. */
export async function requestReviews(client: Client, number: number, people: string[]): Promise<void> {
  const teams = people.filter((person) => teamOf(person) !== undefined)
  const users = people.filter((person) => !teams.includes(person))
  const refusals = [...(await askEach(client, number, users)), ...(await askEach(client, number, teams))]
  if (refusals.length > 0) throw new ReviewTierError(refusals.join(' '), { code: 'rejected' })
}
