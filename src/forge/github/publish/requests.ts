import * as z from 'zod'
import { isBot, sameLogin, type Review } from '../../../change/evidence.js'
import { disqualification } from '../../../gate/approvals.js'
import type { Result } from '../../../gate/model.js'
import { loginOf, teamOf } from '../../../policy/names.js'
import { unique } from '../../../util/lists.js'
import { readList, type List } from '../connections.js'
import type { PullRequest } from '../source.js'

const pendingSchema = z.object({
  users: z.array(z.object({ login: z.string() })),
  teams: z.array(z.object({ slug: z.string() })),
})

const requestSchema = z.object({
  createdAt: z.string(),
  requestedReviewer: z.object({ login: z.string().optional(), slug: z.string().optional() }).nullable(),
})
type PastRequest = z.output<typeof requestSchema>

const PAST_REQUESTS: List<PastRequest> = {
  field: 'timelineItems',
  filter: ', itemTypes: [REVIEW_REQUESTED_EVENT]',
  selection:
    '... on ReviewRequestedEvent { createdAt requestedReviewer { ... on User { login } ... on Team { slug } } }',
  node: requestSchema,
  // The default token may not see a team, which then comes as null.
  tolerates: ({ path }) => path?.includes('requestedReviewer') === true,
}

/** Someone is asked again only if they answered the last request, and the change has moved on since. */
function isDue(lastRequest: PastRequest | undefined, reviews: Review[], head: string | undefined): boolean {
  const answers = reviews.filter(({ submittedAt }) => !lastRequest || submittedAt >= lastRequest.createdAt)
  return !lastRequest || (answers.length > 0 && answers.every(({ commit }) => commit !== head))
}

export async function publishRequests({ client, number, last }: PullRequest, result: Result): Promise<void> {
  const { gate, change, basis } = result
  if (!last?.pull.isOpen || last.pull.isDraft || gate.verdict === 'pass') return
  const { reviews } = basis.evidence
  const reviewsBy = (login: string): Review[] => reviews.filter(({ author }) => sameLogin(author, login))
  const named = unique(gate.seats.filter(({ filledBy }) => !filledBy).flatMap(({ approvers }) => approvers))
  const slugs = named.flatMap((entry) => teamOf(entry)?.split('/')[1] ?? [])
  const logins = named
    .flatMap((entry) => loginOf(entry) ?? [])
    .filter((login) => !isBot(login) && !disqualification(login, { change, policy: basis.policy }))
    .filter((login) => !reviewsBy(login).some(({ commit }) => commit === change.headCommit))
    .filter(
      (login) => !gate.seats.some(({ filledBy }) => filledBy?.kind === 'approval' && sameLogin(filledBy.name, login)),
    )
  if (logins.length + slugs.length === 0) return

  const path = `/pulls/${number}/requested_reviewers`
  const purpose = {
    to: 'request reviews',
    needs: '"pull-requests: write", and for a team an App token that can see it',
  }
  const byPeople = reviews.filter(({ author }) => author && !isBot(author) && !sameLogin(author, change.author))
  await client.persist(async () => {
    const [pending, past] = await Promise.all([
      client.get(purpose, path, {}, pendingSchema),
      readList(client, number, PAST_REQUESTS),
    ])
    const reviewers = logins.filter((login) => {
      const request = past.findLast(({ requestedReviewer }) => sameLogin(requestedReviewer?.login, login))
      return (
        !pending.users.some((user) => sameLogin(user.login, login)) &&
        isDue(request, reviewsBy(login), change.headCommit)
      )
    })
    const teams = slugs.filter((slug) => {
      const request = past.findLast(
        ({ requestedReviewer }) => !requestedReviewer || sameLogin(requestedReviewer.slug, slug),
      )
      return !pending.teams.some((team) => sameLogin(team.slug, slug)) && isDue(request, byPeople, change.headCommit)
    })
    // Apart, so that a token that cannot ask teams still asks people.
    if (reviewers.length > 0) await client.send(purpose, `POST ${path}`, { reviewers })
    if (teams.length > 0) await client.send(purpose, `POST ${path}`, { team_reviewers: teams })
  })
}
