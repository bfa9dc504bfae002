import type { Verdict } from '../change/forge.js'
import { assessFindings } from '../findings/assess.js'
import { isSerious, stands, type Finding } from '../findings/finding.js'
import { scoreOf } from '../findings/score.js'
import { isAgentLens, lensOf, type Policy } from '../policy/policy.js'
import { unique } from '../util/lists.js'
import { readApprovals, signedReviews, standingVerdicts } from './approvals.js'
import type { Facts } from './facts.js'
import type { CurrentReport, Gate, GateInput, Seat } from './model.js'
import { gatherReports } from './reports.js'
import { readRulings } from './rulings.js'
import { seatPeople } from './seats.js'

export function awaitsVerdict(finding: Finding): boolean {
  const isVerifiersOwn = finding.evidence.every(({ lens }) => lens === 'verify')
  return isSerious(finding) && stands(finding) && !finding.verified && !isVerifiersOwn
}

export function isScoreTooLow(score: number | null, policy: Pick<Policy, 'reports'>): boolean {
  return score !== null && score < policy.reports['min-score']
}

function seatReports(reports: CurrentReport[], { plan, policy }: GateInput): Seat[] {
  return plan.lenses.map((lens) => {
    const seat = {
      lens,
      approvers: lensOf(policy, lens).approvers,
      agents: isAgentLens(policy, lens) && !plan.peopleOnly,
    }
    const report = seat.agents && reports.find((one) => one.lens === lens && one.status === 'complete')
    return report ? { ...seat, filledBy: { kind: 'report', name: report.reviewer ?? 'an agent' } } : seat
  })
}

function lensesToDispatch(
  missing: string[],
  reports: CurrentReport[],
  findings: Finding[],
  { plan, policy }: GateInput,
): string[] {
  const wanted = [...missing, ...plan.suggested.filter((lens) => isAgentLens(policy, lens))]
  const unreported = wanted.filter((lens) => !reports.some((one) => one.lens === lens && one.status === 'complete'))
  return unique([...unreported, ...(plan.secondOpinion && findings.some(awaitsVerdict) ? ['verify'] : [])])
}

function verdictOf(gate: Omit<Gate, 'verdict'>, policy: Policy): Verdict {
  if (gate.brokenPolicy !== undefined) return 'blocked'
  if (gate.override) return 'pass'
  const hasBlockers = gate.changesRequestedBy.length > 0 || gate.findings.some(({ blocking }) => blocking)
  if (hasBlockers || isScoreTooLow(gate.score, policy)) return 'blocked'
  return gate.missing.length > 0 ? 'waiting' : 'pass'
}

/** The gate under one reading of the facts that are not known. */
export function judge(given: GateInput, facts: Facts): Gate {
  const { change, plan, policy, brokenPolicy } = given
  const reviews = signedReviews(given.evidence.reviews)
  const approvals = readApprovals(standingVerdicts(reviews), given, facts)
  const { override, overrulings, ignored: voidRulings } = readRulings(reviews, given, facts)
  const { current, ignored: staleReports } = gatherReports(reviews, given, facts)

  const countedLenses = plan.lenses.filter((lens) => isAgentLens(policy, lens))
  const reports = [...current].map(([id, { report, recorded }]): CurrentReport => {
    const { lens, reviewer, status, summary } = report
    return { id, lens, reviewer, status, summary, counted: countedLenses.includes(lens), recorded }
  })
  const whole = [...current.values()].map(({ report }) => report)
  const findings = assessFindings(whole, { files: change.files, policy, countedLenses, overrulings })
  const isScored =
    reports.some((one) => one.counted && one.status === 'complete') || findings.some((one) => one.counted)

  const seats = seatPeople(seatReports(reports, given), approvals.candidates, policy.approvals['lenses-per-person'])
  const missing = seats.filter(({ filledBy }) => !filledBy).map(({ lens }) => lens)
  const ignored = [...approvals.ignored, ...voidRulings, ...staleReports]
  const gate = {
    seats,
    missing,
    dispatch: lensesToDispatch(missing, reports, findings, given),
    changesRequestedBy: approvals.changesRequestedBy,
    brokenPolicy,
    override,
    ignored: [...new Map(ignored.map((entry) => [JSON.stringify(entry), entry])).values()],
    reports,
    findings,
    score: isScored ? scoreOf(findings) : null,
  }
  return { verdict: verdictOf(gate, policy), ...gate }
}
