// Fills the awaited lenses: with reports where agents may, and with approvals for the rest.
import { ANY_WRITER } from '../../diff/ownership.js'
import { fewestPeople } from '../../plan/people.js'
import { isAgentLens, isScreening, takesCodeOwners } from '../../policy/policy.js'
import { isBot } from '../../util/logins.js'
import { awaitedLenses, lastReviews, type Approval } from '../approvals/approvals.js'
import { coverFiles } from '../approvals/owners.js'
import { completeReportOf, stateOfLens } from '../findings/lenses.js'
import { takesPerson } from '../findings/risk.js'
import { waitingFiles, type Gate, type GateInput, type Seat } from '../model.js'
import { approversOf } from '../people.js'
import { whyLapsed } from '../staleness.js'
import { withCandidates } from './candidates.js'
import { matchSeats } from './matching.js'

/** People go first to the seats that agents cannot fill, and among those to the ones that not every writer can. */
function byPriority(a: Seat, b: Seat): number {
  const isOpenToWriters = ({ approvers }: Seat): number => Number(approvers.includes(ANY_WRITER))
  return Number(a.agents) - Number(b.agents) || isOpenToWriters(a) - isOpenToWriters(b)
}

function seatWithReport(lens: string, input: GateInput): Seat {
  const agents =
    isAgentLens(input.policy, lens) && !input.plan.peopleOnly && !takesPerson(stateOfLens(lens, input), input)
  const seat = { lens, approvers: approversOf(lens, input), agents }
  const report = agents ? completeReportOf(lens, input)?.report : undefined
  return report ? { ...seat, filledBy: { kind: 'report', name: report.reviewer ?? 'an agent' } } : seat
}

/** A review that was given elsewhere is no answer to what a lens has said of this change. */
function fillWithCredit(seat: Seat, input: GateInput): Seat {
  const { credit } = input
  if (seat.filledBy || !credit?.lenses.includes(seat.lens)) return seat
  const state = stateOfLens(seat.lens, input)
  if (state.block || state.voidedAt !== undefined || takesPerson(state, input)) return seat
  const [first, ...others] = credit.credited.map(({ number }) => `#${number}`)
  const name = others.length === 0 ? `${first}` : `${first} and ${others.length} more`
  return { ...seat, filledBy: { kind: 'credit', name } }
}

/** Code owners fill a lens together, and keep their approvals for other lenses. */
function fillWithOwners(seat: Seat, input: GateInput): Seat {
  if (seat.filledBy || !takesCodeOwners(input.policy, seat.lens)) return seat
  const coverage = coverFiles(lastReviews('approved', input), stateOfLens(seat.lens, input), input)
  if (!coverage) return seat
  const [name, ...others] = coverage.approvedBy
  if (name === undefined || coverage.waiting.length > 0) return { ...seat, waitingFiles: coverage.waiting }
  return { ...seat, filledBy: { kind: 'approval', name, ...(others.length > 0 && { others }) } }
}

export function fillSeats(approvals: Approval[], input: GateInput): Pick<Gate, 'seats' | 'missing' | 'peopleNeeded'> {
  const { policy } = input
  const { 'lenses-per-person': lensesPerPerson, 'max-people': maxPeople = Infinity } = policy.approvals
  const beforeMatching = awaitedLenses(input).map((lens) =>
    fillWithOwners(fillWithCredit(seatWithReport(lens, input), input), input),
  )

  const open = beforeMatching.filter(({ filledBy }) => !filledBy).sort(byPriority)
  const candidates = open.map(({ lens }) => {
    const state = stateOfLens(lens, input)
    const standing = approvals.filter((approval) => whyLapsed(approval, state, input) === undefined)
    const people = standing.filter(({ lenses }) => lenses.has(lens)).map(({ review }) => review.author)
    return { lens, people, approved: standing.filter(({ review }) => !isBot(review.author)).length }
  })
  // Once enough people have approved, a lens no longer uses up the approval that fills it. `risk` never does.
  const free = candidates.filter(({ lens, approved }) => approved >= maxPeople || isScreening(policy, lens))
  const others = candidates.filter((candidate) => !free.includes(candidate))
  const holders = new Map([...matchSeats(free, Infinity), ...matchSeats(others, lensesPerPerson)])

  const seats = beforeMatching.map((seat): Seat => {
    const { lens, approvers, agents, filledBy } = seat
    const name = holders.get(lens)
    if (name !== undefined) return { lens, approvers, agents, filledBy: { kind: 'approval', name } }
    const { voidedAt } = stateOfLens(lens, input)
    return filledBy || voidedAt === undefined ? seat : { ...seat, voidedAt }
  })
  const missing = seats.filter(({ filledBy }) => !filledBy).map(({ lens }) => lens)
  const approved = Math.min(...candidates.filter(({ lens }) => !holders.has(lens)).map((seat) => seat.approved))
  const needOwnPerson = missing.length > 1 ? missing.filter((lens) => !isScreening(policy, lens)) : missing
  const approvedFor = new Map(candidates.map(({ lens, people }) => [lens, people]))
  const peopleNeeded = fewestPeople(needOwnPerson, policy, waitingFiles({ seats }), approved)
  return { seats: withCandidates(seats, approvedFor, input), missing, peopleNeeded }
}
