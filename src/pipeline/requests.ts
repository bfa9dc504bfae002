// Requests reviews from the named approvers of open lenses, and from as few code owners as the waiting files need.
import { isBot, sameLogin, type Review } from '../change/evidence.js'
import type { Forge, ForgeSnapshot, ReviewRequests } from '../change/forge.js'
import { ANY_WRITER, fewOwners, isEmail, isGroup } from '../change/ownership.js'
import { whyBarred } from '../gate/contributors.js'
import { waitingFiles } from '../gate/model.js'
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
  if (isBot(login) || whyBarred(login, judgement.input) !== undefined) return false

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

/** A forge takes a request for an account or a team, but not for a role or an address. */
function canBeAsked(owner: string): boolean {
  return owner !== ANY_WRITER && !isEmail(owner) && !owner.startsWith('@@')
}

/** Picks few owners to cover the waiting files. An owner who has been asked, or has reviewed the head, covers theirs. */
function ownersToAsk(askedAnyway: string[], requests: ReviewRequests, judgement: Judgement): string[] {
  const { gate, change } = judgement.result
  const reviewsBy = (owner: string): Review[] => (isGroup(owner) ? [] : reviewsFrom(owner, judgement))
  const cannotPush = (owner: string): boolean => reviewsBy(owner).some(({ canPush }) => !canPush)
  const isAskedOrHasReviewed = (owner: string): boolean =>
    askedAnyway.includes(owner) ||
    requests.pending.includes(owner) ||
    reviewsBy(owner).some(({ commit, state }) => commit === change.headCommit && state !== 'dismissed')

  const stillNeeded = waitingFiles(gate).map(({ owners, approvals, paths }) => {
    const able = owners.filter((owner) => canBeAsked(owner) && !cannotPush(owner))
    const due = able.filter((owner) => !isAskedOrHasReviewed(owner) && isDue(owner, requests, judgement))
    const expectedApprovals = able.filter(isAskedOrHasReviewed).length
    return { owners: due, approvals: approvals - expectedApprovals, paths }
  })
  const groups = stillNeeded.filter(({ approvals }) => approvals > 0)
  const earlierReviewers = groups.flatMap(({ owners }) => owners).filter((owner) => reviewsBy(owner).length > 0)
  return unique(fewOwners(groups, earlierReviewers).filter(canBeAsked))
}

export async function publishRequests(forge: Forge, judgement: Judgement<ForgeSnapshot>): Promise<void> {
  const { gate } = judgement.result
  const { isOpen, isDraft } = judgement.snapshot.state
  if (!isOpen || isDraft || gate.verdict === 'pass') return

  const approvers = unique(gate.seats.filter(({ filledBy }) => !filledBy).flatMap((seat) => seat.approvers))
  const wanted = approvers.filter((person) => isWorthAsking(person, judgement))
  const waitsForOwners = waitingFiles(gate).some(({ owners }) => owners.some(canBeAsked))
  if (wanted.length === 0 && !waitsForOwners) return

  const requests = await forge.readReviewRequests()
  const due = wanted.filter((person) => isDue(person, requests, judgement))
  const people = [...due, ...ownersToAsk(due, requests, judgement)]
  if (people.length > 0) await forge.requestReviews(people)
}
