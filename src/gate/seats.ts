// Fills the required lenses: with reports where agents may, and with approvals for the rest.
import { isBot } from '../change/evidence.js'
import { fewestPeople } from '../plan/people.js'
import { isAgentLens } from '../policy/policy.js'
import { groupBy, sum } from '../util/lists.js'
import { approversOf, type Approval, type Approvals } from './approvals.js'
import type { Facts } from './facts.js'
import { countsFor, currentDiffId, diffIdOf } from './freshness.js'
import { matchSeats, type OpenSeat, type Pool } from './matching.js'
import type { Seat } from './model.js'
import type { LensReview } from './rounds.js'

/** Whether an approval is fresh for a lens. */
export function approvalCounts(
  approval: Approval,
  lens: string,
  lensReview: LensReview | undefined,
  facts: Facts,
): boolean {
  if (!countsFor(lens, approval.freshness)) return false
  const block = lensReview?.earlierBlock
  if (!block) return true
  // A trivial push must not shed a finding, so the approval has to be of code that came after it.
  const diffId = diffIdOf(approval.review, facts)
  if (diffId === currentDiffId(facts.input)) return true
  return diffId !== block.diffId && approval.review.submittedAt > (block.submittedAt ?? '')
}

/** The approvals that are fresh for a lens. Lenses for which the same ones are fresh share one of these. */
class FreshApprovals {
  /** How many people count towards `max-people`. */
  readonly people: number
  private readonly pools = new Map<string, Pool>()

  constructor(
    private readonly all: Approvals,
    private readonly isFresh: (approval: Approval) => boolean,
  ) {
    this.people = sum(all.approvals, (approval) => Number(isFresh(approval) && !isBot(approval.review.author)))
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
  const byLens = new Map<string, FreshApprovals>()
  for (const group of alike.values()) {
    const [first = ''] = group
    const fresh = new FreshApprovals(approvals, (one) => approvalCounts(one, first, lensReviews.get(first), facts))
    for (const lens of group) byLens.set(lens, fresh)
  }
  return byLens
}

/** People go first to the seats that agents cannot fill, and among those to the ones that not every writer can. */
function byPriority(a: Seat, b: Seat): number {
  const isOpenToWriters = ({ approvers }: Seat): number => Number(approvers.includes('writers'))
  return Number(a.agents) - Number(b.agents) || isOpenToWriters(a) - isOpenToWriters(b)
}

function seatReport(lens: string, lensReview: LensReview | undefined, { input }: Facts): Seat {
  const agents = isAgentLens(input.policy, lens) && !input.plan.peopleOnly
  const seat = { lens, approvers: approversOf(lens, input), agents }
  const report = agents ? lensReview?.completeReport : undefined
  return report ? { ...seat, filledBy: { kind: 'report', name: report.reviewer ?? 'an agent' } } : seat
}

export function fillSeats(
  approvals: Approvals,
  lensReviews: Map<string, LensReview>,
  facts: Facts,
): { seats: Seat[]; missing: string[]; peopleNeeded: number } {
  const { plan, policy } = facts.input
  const { 'lenses-per-person': lensesPerPerson, 'max-people': maxPeople = Infinity } = policy.approvals
  const withReports = plan.lenses.map((lens) => seatReport(lens, lensReviews.get(lens), facts))
  const open = withReports.filter(({ filledBy }) => !filledBy).sort(byPriority)
  const fresh = freshApprovalsByLens(plan.lenses, approvals, lensReviews, facts)
  const peopleFor = (lens: string): number => fresh.get(lens)?.people ?? 0

  const candidates = open.map(({ lens, approvers }): OpenSeat => {
    return { lens, pools: approvers.map((entry) => fresh.get(lens)?.poolFor(entry) ?? []) }
  })
  // Once enough people have approved, a lens no longer uses up the approval that fills it.
  const withEnoughPeople = candidates.filter(({ lens }) => peopleFor(lens) >= maxPeople)
  const others = candidates.filter(({ lens }) => peopleFor(lens) < maxPeople)
  const holders = new Map([...matchSeats(withEnoughPeople, Infinity), ...matchSeats(others, lensesPerPerson)])

  const seats = withReports.map((seat): Seat => {
    const name = holders.get(seat.lens)
    return name === undefined ? seat : { ...seat, filledBy: { kind: 'approval', name } }
  })
  const missing = seats.filter(({ filledBy }) => !filledBy).map(({ lens }) => lens)
  const approvedAlready = missing.reduce((fewest, lens) => Math.min(fewest, peopleFor(lens)), Infinity)
  return { seats, missing, peopleNeeded: fewestPeople(missing, policy, approvedAlready) }
}
