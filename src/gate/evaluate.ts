// Draws the verdict from the history of a change's reviews.
import { isAgentLens, isScreening, type Policy } from '../policy/policy.js'
import { unique } from '../util/lists.js'
import { readApprovals, readObjections } from './approvals/approvals.js'
import { earlierApprovals, earlierReports, ignoredReports } from './earlier-reviews.js'
import { awaitsVerdict, scoreOf } from './findings/finding.js'
import { completeReportOf, currentReports, reportingLenses, stateOfLens } from './findings/lenses.js'
import { findingsOf } from './findings/outcomes.js'
import { ignoredRulings, overrideOf } from './findings/overrules.js'
import { ignoredRecords } from './findings/reports.js'
import { highRiskReport, takesPerson } from './findings/risk.js'
import {
  awaitedFindings,
  isOpen,
  isScoreTooLow,
  type CurrentReport,
  type Gate,
  type GateInput,
  type Verdict,
} from './model.js'
import { fillSeats } from './seats/seats.js'

function lensesToDispatch(gate: Pick<Gate, 'missing' | 'findings' | 'earlierFindings'>, input: GateInput): string[] {
  const { plan, policy } = input
  const suggested = plan.suggested.filter((lens) => isAgentLens(policy, lens))
  const withOpenFinding = gate.earlierFindings.filter(isOpen).flatMap(({ lenses }) => lenses)
  const blockedEarlier = reportingLenses(input).flatMap(({ lens, block }) => (block ? lens : []))
  const toReviewAgain = blockedEarlier.filter((lens) => plan.lenses.includes(lens) || withOpenFinding.includes(lens))
  const unreported = [...gate.missing, ...suggested, ...toReviewAgain].filter(
    (lens) => !completeReportOf(lens, input) && !takesPerson(stateOfLens(lens, input), input),
  )

  const owingAnswers = awaitedFindings(gate, policy).flatMap(({ lenses }) => lenses)
  const needsSecondOpinion = gate.findings
    .filter(awaitsVerdict)
    .some(({ blocking }) => plan.secondOpinion || (blocking && isAgentLens(policy, 'verify')))
  return unique([...unreported, ...owingAnswers, ...(needsSecondOpinion ? ['verify'] : [])])
}

export function verdictOf(gate: Omit<Gate, 'verdict'>, policy: Policy): Verdict {
  if (gate.brokenPolicy !== undefined) return 'blocked'
  if (gate.override) return 'pass'
  const hasBlockers = gate.changesRequestedBy.length > 0 || gate.findings.some(({ blocking }) => blocking)
  if (hasBlockers || isScoreTooLow(gate.score, policy)) return 'blocked'
  return gate.missing.length > 0 || awaitedFindings(gate, policy).length > 0 ? 'waiting' : 'pass'
}

export function evaluate(input: GateInput): Gate {
  const { plan, policy, brokenPolicy, credit } = input
  const { findings, earlierFindings } = findingsOf(input)
  const reports = currentReports(input).map(({ id, report, origin }): CurrentReport => {
    const { lens, reviewer, status, summary, risk, part } = report
    const counted = plan.lenses.includes(lens) && isAgentLens(policy, lens)
    return { id, lens, reviewer, status, summary, risk, part, counted, recorded: origin === 'record' }
  })
  const hasCountedReport = reports.some(
    ({ lens, counted, status }) => counted && status === 'complete' && !isScreening(policy, lens),
  )
  const isScored = hasCountedReport || findings.some(({ counted }) => counted)

  const objections = readObjections(input)
  const { approvals, ignored: ignoredApprovals } = readApprovals(input)
  const { seats, missing, peopleNeeded } = fillSeats(approvals, input)
  const dispatch = lensesToDispatch({ missing, findings, earlierFindings }, input)
  const earlier = earlierApprovals(approvals, input)
  const ignored = [
    ...objections.ignored,
    ...ignoredApprovals,
    ...earlier.ignored,
    ...ignoredRulings(input),
    ...ignoredRecords(input),
    ...ignoredReports(input),
  ]
  const highRisk = highRiskReport(input)?.report
  const gate = {
    seats,
    missing,
    peopleNeeded,
    dispatch,
    changesRequestedBy: objections.changesRequestedBy,
    brokenPolicy,
    override: overrideOf(input),
    highRisk: highRisk && { risk: highRisk.risk, summary: highRisk.summary },
    ignored: [...new Map(ignored.map((entry) => [JSON.stringify(entry), entry])).values()],
    ...(credit && { credited: credit.credited, notCredited: credit.notCredited, newWork: credit.newWork }),
    reports,
    findings,
    earlierFindings,
    earlierReviews: [...earlier.reviews, ...earlierReports(dispatch, input)],
    score: isScored ? scoreOf(findings) : null,
  }
  return { verdict: verdictOf(gate, policy), ...gate }
}
