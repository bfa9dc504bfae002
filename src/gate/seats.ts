// Fills the required lenses: with reports where agents may, and with approvals for the rest.
import { isBot } from '../change/evidence.js'
import { ANY_WRITER } from '../change/ownership.js'
import { fewestPeople } from '../plan/people.js'
import { isAgentLens, takesCodeOwners } from '../policy/policy.js'
import { groupBy } from '../util/lists.js'
import { approvalCounts, approversOf, type Approval, type Approvals } from './approvals.js'
import type { Facts } from './facts.js'
import { matchSeats, type OpenSeat, type Pool } from './matching.js'
import { waitingFiles, type Seat } from './model.js'
import { coverFiles, isCodeOwner } from './owners.js'
import type { LensReview } from './rounds.js'

/** The approvals that are fresh for a lens. Lenses for which the same ones are fresh share one of these. */
class FreshApprovals {
  /** How many people count towards `max-people`. */
  readonly people: number
  private readonly pools = new Map<string, Pool>()

  constructor(
    private readonly all: Approvals,
    byPeople: Approval[],
    private readonly isFresh: (approval: Approval) => boolean,
  ) {
    this.people = byPeople.filter(isFresh).length
  }

  /** Those whom one entry of a lens's `approvers` names. */
  poolFor(entry: string): Pool {
    const known = this.pools.get(entry)
    if (known) return known
    const pool = (this.all.byApprover.get(entry) ?? []).filter(this.isFresh).map(({ review }) => review.author)
    this.pools.set(entry, pool)
    return pool
  }
}

/** The approvals that count towards `max-people`. Without that setting, no team is read to tell. */
function approvalsByPeople({ approvals }: Approvals, facts: Facts): Approval[] {
  if (facts.input.policy.approvals['max-people'] === undefined) return []
  return approvals.filter(({ review, onlyAsOwner }) =>
    onlyAsOwner ? isCodeOwner(review, facts) : !isBot(review.author),
  )
}

function freshApprovalsByLens(
  lenses: string[],
  approvals: Approvals,
  lensReviews: Map<string, LensReview>,
  facts: Facts,
): Map<string, FreshApprovals> {
  // Approvals of one commit have one set of reopened lenses, so there are few distinct ones.
  const reopenedSets = [...new Set(approvals.approvals.map(({ freshness }) => freshness.reopened))]
  const alike = groupBy(lenses, (lens) =>
    lensReviews.get(lens)?.earlierBlock ? lens : JSON.stringify(reopenedSets.map((reopened) => reopened?.has(lens))),
  )
  const byPeople = approvalsByPeople(approvals, facts)
  const byLens = new Map<string, FreshApprovals>()
  for (const group of alike.values()) {
    const [first] = group
    const isFresh = (one: Approval): boolean => approvalCounts(one, first, lensReviews.get(first), facts)
    const fresh = new FreshApprovals(approvals, byPeople, isFresh)
    for (const lens of group) byLens.set(lens, fresh)
  }
  return byLens
}

/** People go first to the seats that agents cannot fill, and among those to the ones that not every writer can. */
function byPriority(a: Seat, b: Seat): number {
  const isOpenToWriters = ({ approvers }: Seat): number => Number(approvers.includes(ANY_WRITER))
  return Number(a.agents) - Number(b.agents) || isOpenToWriters(a) - isOpenToWriters(b)
}

function seatWithReport(lens: string, lensReview: LensReview | undefined, { input }: Facts): Seat {
  const agents = isAgentLens(input.policy, lens) && !input.plan.peopleOnly
  const seat = { lens, approvers: approversOf(lens, input), agents }
  const report = agents ? lensReview?.completeReport : undefined
  return report ? { ...seat, filledBy: { kind: 'report', name: report.reviewer ?? 'an agent' } } : seat
}

/** Code owners fill a lens together, and keep their approvals for other lenses. */
function fillWithOwners(seat: Seat, { approvals }: Approvals, lensReview: LensReview | undefined, facts: Facts): Seat {
  if (seat.filledBy || !takesCodeOwners(facts.input.policy, seat.lens)) return seat
  const coverage = coverFiles(approvals, seat.lens, lensReview, facts)
  if (!coverage) return seat
  const [name, ...others] = coverage.approvedBy
  if (name === undefined || coverage.waiting.length > 0) return { ...seat, waitingFiles: coverage.waiting }
  return { ...seat, filledBy: { kind: 'approval', name, ...(others.length > 0 && { others }) } }
}

export function fillSeats(
  approvals: Approvals,
  lensReviews: Map<string, LensReview>,
  facts: Facts,
): { seats: Seat[]; missing: string[]; peopleNeeded: number } {
  const { plan, policy } = facts.input
  const { 'lenses-per-person': lensesPerPerson, 'max-people': maxPeople = Infinity } = policy.approvals
  const beforeMatching = plan.lenses.map((lens) => {
    const lensReview = lensReviews.get(lens)
    return fillWithOwners(seatWithReport(lens, lensReview, facts), approvals, lensReview, facts)
  })
  const open = beforeMatching.filter(({ filledBy }) => !filledBy).sort(byPriority)
  const fresh = freshApprovalsByLens(plan.lenses, approvals, lensReviews, facts)
  const peopleFor = (lens: string): number => fresh.get(lens)?.people ?? 0

  const candidates = open.map(({ lens, approvers }): OpenSeat => {
    return { lens, pools: approvers.map((entry) => fresh.get(lens)?.poolFor(entry) ?? []) }
  })
  // Once enough people have approved, a lens no longer uses up the approval that fills it.
  const withEnoughPeople = candidates.filter(({ lens }) => peopleFor(lens) >= maxPeople)
  const others = candidates.filter(({ lens }) => peopleFor(lens) < maxPeople)
  const holders = new Map([...matchSeats(withEnoughPeople, Infinity), ...matchSeats(others, lensesPerPerson)])

  const seats = beforeMatching.map((seat): Seat => {
    const name = holders.get(seat.lens)
    if (name === undefined) return seat
    const { lens, approvers, agents } = seat
    return { lens, approvers, agents, filledBy: { kind: 'approval', name } }
  })
  const missing = seats.filter(({ filledBy }) => !filledBy).map(({ lens }) => lens)
  const approvedAlready = missing.reduce((fewest, lens) => Math.min(fewest, peopleFor(lens)), Infinity)
  return { seats, missing, peopleNeeded: fewestPeople(missing, policy, waitingFiles({ seats }), approvedAlready) }
}
