// Draws the verdict from a change's reviews. Read `evaluateReviews` from top to bottom to see how.
import type { Policy } from '../policy/policy.js'
import { checkApprovals, type CheckedApprovals } from './approvals/approvals.js'
import type { BarTest } from './approvals/contributors.js'
import { checkChangeRequests } from './approvals/change-requests.js'
import { checkOverrides } from './approvals/override.js'
import { checkAgentReviews, earlierReports, lensesToDispatch, type AgentReviews } from './findings/findings.js'
import type { LensState } from './findings/lenses.js'
import { ignoredRecords } from './findings/reports.js'
import type { History } from './history.js'
import {
  awaitedFindings,
  isScoreTooLow,
  type GateInput,
  type GateOutcome,
  type Screening,
  type Seat,
  type Verdict,
} from './model.js'
import { screeningNeeded } from './screening/screening.js'
import { awaitedLenses, fillSeats } from './seats/seats.js'
import { Staleness } from './staleness.js'

/** The gate, and what was worked out on the way that publishing and `run` need too. */
export interface EvaluatedReviews {
  gate: GateOutcome
  agents: AgentReviews
  whyBarred: BarTest
}

interface FilledSeats {
  approved: CheckedApprovals
  seats: Pick<GateOutcome, 'seats' | 'missing' | 'peopleNeeded'>
}

export function verdictOf(gate: Omit<GateOutcome, 'verdict'>, policy: Policy): Verdict {
  if (gate.brokenPolicy !== undefined) return 'blocked'
  if (gate.override) return 'pass'
  const hasBlockers =
    gate.failedCheck !== undefined ||
    gate.changesRequestedBy.length > 0 ||
    gate.findings.some(({ blocking }) => blocking)
  if (hasBlockers || isScoreTooLow(gate.score, policy)) return 'blocked'
  return gate.missing.length > 0 || awaitedFindings(gate, policy).length > 0 ? 'waiting' : 'pass'
}

export function evaluateReviews(input: GateInput, history: History): EvaluatedReviews {
  const { change, policy, plan, evidence, brokenPolicy, credit, local } = input
  const { people, eligibility } = history
  const { directory } = eligibility
  const planned = { change, policy, plan }
  const staleness = new Staleness(planned)

  // Agents come first, since a lens that blocked or lost its record makes older approvals stale.
  const agents = checkAgentReviews(history.agents, people.overrules, planned, eligibility, staleness)
  const fill = (awaited: LensState[], screening?: Screening): FilledSeats => {
    const checked = checkApprovals(people.approved, awaited, eligibility, staleness)
    const reviews = {
      approved: people.approved,
      approvals: checked.approvals,
      credit,
      screening,
      eligibility,
      staleness,
    }
    return { approved: checked, seats: fillSeats(awaited, reviews) }
  }

  // Whether the change needs screening, or a person for an objection, depends on how its other lenses are filled.
  const awaited = awaitedLenses(plan.lenses, agents.lenses, people.approved, eligibility)
  const first = fill(awaited)
  const others = first.seats.seats.filter(({ lens }) => lens !== 'risk')
  const reviews = { approvals: first.approved.approvals, lenses: agents.lenses, credit, staleness }
  const screening = screeningNeeded(history.screening, others, planned, reviews)
  const second = screening
    ? fill([...awaited.filter(({ lens }) => lens !== 'risk'), agents.lenses.of('risk')], screening)
    : first
  const { seats } = second
  // Once a push has been screened, it would only confuse to list the approvals as stale for `risk`.
  const { approved } = screening?.isForPush && seats.missing.length === 0 ? first : second

  const requests = checkChangeRequests(people.changesRequested, planned, directory, screening)
  const overrides = checkOverrides(people.overrides, policy, directory, staleness)
  const isForAgent = ({ lens, agents: mayFill }: Seat): boolean => lens !== 'risk' || !screening || mayFill
  const toDispatch = seats.seats.filter((seat) => !seat.filledBy && isForAgent(seat)).map(({ lens }) => lens)
  const dispatch = lensesToDispatch(toDispatch, agents, planned)

  const gate = {
    ...seats,
    dispatch,
    changesRequestedBy: requests.changesRequestedBy,
    brokenPolicy,
    failedCheck: Object.keys(policy.checks ?? {}).find((name) => name === local?.failedCheck),
    override: overrides.override,
    ...(screening && { screening }),
    ignored: [
      ...requests.ignored,
      ...approved.ignored,
      ...overrides.ignored,
      ...agents.ignoredOverrules,
      ...ignoredRecords(evidence, policy.reports['recorded-by'], directory),
      ...agents.ignoredReports,
    ],
    ...(credit && { credited: credit.credited, notCredited: credit.notCredited, newWork: credit.newWork }),
    ...agents.shown,
    earlierReviews: [...approved.earlier, ...earlierReports(agents.lenses, dispatch, plan.lenses, staleness)],
  }
  return { gate: { verdict: verdictOf(gate, policy), ...gate }, agents, whyBarred: eligibility.whyBarred }
}
