// Asks the named approvers of open lenses for their review.
import { isBot, sameLogin, type Review } from '../change/evidence.js'
import type { Forge, ForgeSnapshot, ReviewRequests } from '../change/forge.js'
import { disqualification } from '../gate/approvals.js'
import { loginOf, teamOf } from '../policy/names.js'
import { unique } from '../util/lists.js'
import type { Judgement } from './review.js'

/** The reviews that can be the answer to a request. Anyone but the author may answer for a team. */
function reviewsFrom(person: string, { input: { evidence, change } }: Judgement): Review[] {
  const login = loginOf(person)
  if (login !== undefined) return evidence.reviews.filter(({ author }) => sameLogin(author, login))
  return evidence.reviews.filter(({ author }) => author && !isBot(author) && !sameLogin(author, change.author))
}

function isWorthAsking(person: string, judgement: Judgement): boolean {
  const login = loginOf(person)
  if (login === undefined) return teamOf(person) !== undefined
  if (isBot(login) || disqualification(login, judgement.input) !== undefined) return false

  const { gate, change } = judgement.result
  const hasSeenHead = reviewsFrom(person, judgement).some(({ commit }) => commit === change.headCommit)
  const hasSeat = gate.seats.some(({ filledBy }) => filledBy?.kind === 'approval' && sameLogin(filledBy.name, login))
  return !hasSeenHead && !hasSeat
}

/** Someone is asked again only if they answered the last request, and the change has moved on since. */
function isDue(person: string, { pending, past }: ReviewRequests, judgement: Judgement): boolean {
  if (pending.includes(person)) return false
  const isTeam = teamOf(person) !== undefined
  const lastRequest = past.findLast(({ reviewer }) => reviewer === person || (isTeam && reviewer === undefined))
  if (!lastRequest) return true
  const answers = reviewsFrom(person, judgement).filter(({ submittedAt }) => submittedAt >= lastRequest.requestedAt)
  return answers.length > 0 && answers.every(({ commit }) => commit !== judgement.result.change.headCommit)
}

export async function publishRequests(forge: Forge, judgement: Judgement<ForgeSnapshot>): Promise<void> {
  const { gate } = judgement.result
  const { isOpen, isDraft } = judgement.snapshot.state
  if (!isOpen || isDraft || gate.verdict === 'pass') return

  const approvers = unique(gate.seats.filter(({ filledBy }) => !filledBy).flatMap((seat) => seat.approvers))
  const wanted = approvers.filter((person) => isWorthAsking(person, judgement))
  if (wanted.length === 0) return

  const requests = await forge.readReviewRequests()
  const due = wanted.filter((person) => isDue(person, requests, judgement))
  if (due.length > 0) await forge.requestReviews(due)
}
