// This folder fills the seats. A seat is a lens that the change waits for. A report fills it if agents may, and
// otherwise credit, the code owners or an approval.
import { ANY_WRITER } from '../../diff/ownership.js'
import { fewestPeople } from '../../plan/people.js'
import { isAgentLens, isScreening, takesCodeOwners } from '../../policy/policy.js'
import { unique } from '../../util/lists.js'
import { isBot } from '../../util/logins.js'
import type { Approval } from '../approvals/approvals.js'
import { approversOf, mayFill, type Eligibility } from '../approvals/eligibility.js'
import { coverFiles } from '../approvals/owners.js'
import type { PersonReview } from '../approvals/reviews.js'
import type { LensState, LensStates } from '../findings/lenses.js'
import { waitingFiles, type BotResult, type Credit, type Gate, type Screening, type Seat } from '../model.js'
import { needsApproval } from '../screening/screening.js'
import { whyTooOld, type Staleness } from '../staleness.js'
import { withCandidates } from './candidates.js'
import { matchSeats } from './matching.js'

interface Reviews {
  /** Every person whose last review is an approval, and those of them who may fill a lens. */
  approved: PersonReview[]
  approvals: Approval[]
  credit?: Credit
  /** Applies to the seat of `risk`. */
  screening?: Screening
  eligibility: Eligibility
  staleness: Staleness
}

/** Returns the required lenses, `risk` once it takes a person, and any lens that had no review since its record became void. */
export function awaitedLenses(
  required: string[],
  lenses: LensStates,
  approved: PersonReview[],
  eligibility: Eligibility,
): LensState[] {
  const lacksReview = (state: LensState): boolean => {
    if (state.takesPerson) return true
    if (state.voidedAt === undefined || state.filledBy) return false
    const approvals = approved.filter(
      ({ review }) => !eligibility.whyBarred(review.author) && mayFill(review, state.lens, eligibility),
    )
    const sinceVoid = { lens: state.lens, voidedAt: state.voidedAt }
    return [...state.whole, ...approvals].every((review) => whyTooOld(review, sinceVoid) !== undefined)
  }
  return unique([...required, ...lenses.reporting.filter(lacksReview).map(({ lens }) => lens)]).map(lenses.of)
}

/** Returns the bots and the agent that fill a seat together. It is empty unless all that the policy asks for are done. */
function readersOf({ filledBy }: LensState, needsAgent: boolean, bots: BotResult[]): string[] {
  if ((needsAgent && !filledBy) || bots.some(({ outcome }) => outcome !== 'clean')) return []
  return [...bots.map(({ name }) => name), ...(needsAgent ? [filledBy?.report.reviewer ?? 'an agent'] : [])]
}

/** Fills a seat in any way that does not use up an approval. */
function fillWithoutMatching(state: LensState, reviews: Reviews): Seat {
  const { approved, credit, eligibility, staleness } = reviews
  const { lens, block, voidedAt } = state
  const { policy, peopleOnly } = eligibility
  const screening = lens === 'risk' ? reviews.screening : undefined
  const takesPerson = state.takesPerson || (screening !== undefined && needsApproval(screening))
  const agents = isAgentLens(policy, lens) && !peopleOnly && !takesPerson
  const seat = { lens, approvers: approversOf(lens, eligibility), agents }
  const readers = peopleOnly || takesPerson || block ? [] : readersOf(state, agents, screening?.bots ?? [])
  if (readers.length > 0) return { ...seat, filledBy: { kind: 'report', name: readers.join(', ') } }

  // A review of another pull request does not answer what this lens has found in this one.
  const usableCredit = block || voidedAt !== undefined ? undefined : credit
  if (usableCredit?.lenses.includes(lens) && !takesPerson) {
    const [first, ...others] = usableCredit.credited.map(({ number }) => `#${number}`)
    const name = others.length === 0 ? `${first}` : `${first} and ${others.length} more`
    return { ...seat, filledBy: { kind: 'credit', name } }
  }

  if (!takesCodeOwners(policy, lens)) return seat
  const byPath = approved.map((one) => ({ review: one.review, isCurrentFor: staleness.currentPathTest(one, state) }))
  const coverage = coverFiles(byPath, eligibility, usableCredit?.newWork)
  if (!coverage) return seat
  const [name, ...others] = coverage.approvedBy
  if (name === undefined || coverage.waiting.length > 0) return { ...seat, waitingFiles: coverage.waiting }
  return { ...seat, filledBy: { kind: 'approval', name, ...(others.length > 0 && { others }) } }
}

/** Approvals go first to the seats that agents cannot fill, and among those to the ones that not every writer can. */
function byPriority({ seat: a }: { seat: Seat }, { seat: b }: { seat: Seat }): number {
  const isOpenToWriters = ({ approvers }: Seat): number => Number(approvers.includes(ANY_WRITER))
  return Number(a.agents) - Number(b.agents) || isOpenToWriters(a) - isOpenToWriters(b)
}

export function fillSeats(awaited: LensState[], reviews: Reviews): Pick<Gate, 'seats' | 'missing' | 'peopleNeeded'> {
  const { approvals, screening, eligibility, staleness } = reviews
  const { policy } = eligibility
  const isForScreening = (lens: string): boolean =>
    isScreening(policy, lens) || (lens === 'risk' && screening !== undefined)
  const { 'lenses-per-person': lensesPerPerson, 'max-people': maxPeople = Infinity } = policy.approvals
  const beforeMatching = awaited.map((state) => ({ state, seat: fillWithoutMatching(state, reviews) }))

  const open = beforeMatching.filter(({ seat }) => !seat.filledBy).sort(byPriority)
  const candidates = open.map(({ state }) => {
    const current = approvals.filter((approval) => staleness.whyStale(approval, state) === undefined)
    const people = current.filter(({ lenses }) => lenses.has(state.lens)).map(({ review }) => review.author)
    return { lens: state.lens, people, approved: current.filter(({ review }) => !isBot(review.author)).length }
  })
  // Once `max-people` have approved, a lens no longer uses up the approval that fills it. `risk` never does.
  const free = candidates.filter(({ lens, approved }) => approved >= maxPeople || isForScreening(lens))
  const others = candidates.filter((candidate) => !free.includes(candidate))
  const holders = new Map([...matchSeats(free, Infinity), ...matchSeats(others, lensesPerPerson)])

  const seats = beforeMatching.map(({ seat, state: { voidedAt } }): Seat => {
    const { lens, approvers, agents, filledBy } = seat
    const name = holders.get(lens)
    if (name !== undefined) return { lens, approvers, agents, filledBy: { kind: 'approval', name } }
    return filledBy || voidedAt === undefined ? seat : { ...seat, voidedAt }
  })
  const missing = seats.filter(({ filledBy }) => !filledBy).map(({ lens }) => lens)
  const approved = Math.min(...candidates.filter(({ lens }) => !holders.has(lens)).map((seat) => seat.approved))
  const needOwnPerson = missing.length > 1 ? missing.filter((lens) => !isForScreening(lens)) : missing
  const approvedFor = new Map(candidates.map(({ lens, people }) => [lens, people]))
  const peopleNeeded = fewestPeople(needOwnPerson, policy, waitingFiles({ seats }), approved)
  return { seats: withCandidates(seats, approvedFor, eligibility), missing, peopleNeeded }
}
