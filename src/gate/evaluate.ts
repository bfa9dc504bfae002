// Draws the verdict from a change's reviews. Read `evaluateReviews` from top to bottom to see how.
import type { Policy } from '../policy/policy.js'
import { checkApprovals } from './approvals/approvals.js'
import type { BarTest } from './approvals/contributors.js'
import { checkChangeRequests, possibleObjectors } from './approvals/objections.js'
import { checkOverrides } from './approvals/override.js'
import { checkAgentReviews, earlierReports, lensesToDispatch, type AgentReviews } from './findings/findings.js'
import { ignoredRecords } from './findings/reports.js'
import type { History } from './history.js'
import { awaitedFindings, isScoreTooLow, type GateInput, type GateOutcome, type Verdict } from './model.js'
import { awaitedLenses, fillSeats } from './seats/seats.js'
import { Staleness } from './staleness.js'

/** The gate, and what was worked out on the way that publishing and `run` need too. */
export interface EvaluatedReviews {
  gate: GateOutcome
  agents: AgentReviews
  whyBarred: BarTest
}

export function verdictOf(gate: Omit<GateOutcome, 'verdict'>, policy: Policy): Verdict {
  if (gate.brokenPolicy !== undefined) return 'blocked'
  if (gate.override) return 'pass'
  const hasBlockers = gate.changesRequestedBy.length > 0 || gate.findings.some(({ blocking }) => blocking)
  if (hasBlockers || isScoreTooLow(gate.score, policy)) return 'blocked'
  return gate.missing.length > 0 || awaitedFindings(gate, policy).length > 0 ? 'waiting' : 'pass'
}

export function evaluateReviews(input: GateInput, history: History): EvaluatedReviews {
  const { change, policy, plan, evidence, brokenPolicy, credit } = input
  const { people, eligibility } = history
  const { directory } = eligibility
  const planned = { change, policy, plan }
  const staleness = new Staleness(planned)

  // Agents come first, since a lens that blocked or lost its record makes older approvals stale.
  const agents = checkAgentReviews(history.agents, people.overrules, planned, eligibility, staleness)
  const awaited = awaitedLenses(plan.lenses, agents.lenses, people.approved, eligibility)

  const { approvals, ...approved } = checkApprovals(people.approved, awaited, eligibility, staleness)
  const requests = checkChangeRequests(people.changesRequested, possibleObjectors(planned, directory), directory)
  const overrides = checkOverrides(people.overrides, policy, directory, staleness)

  const seats = fillSeats(awaited, { approved: people.approved, approvals, credit, eligibility, staleness })
  const dispatch = lensesToDispatch(seats.missing, agents, planned)

  const gate = {
    ...seats,
    dispatch,
    changesRequestedBy: requests.changesRequestedBy,
    brokenPolicy,
    override: overrides.override,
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
