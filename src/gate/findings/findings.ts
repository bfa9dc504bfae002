// This folder handles agents' reviews: their reports, the findings in them, and people's overrules of those.
// `checkAgentReviews` runs its steps in order.
import { hasOwnAgentIfSuggested, isAgentLens, isScreening } from '../../policy/policy.js'
import { unique } from '../../util/lists.js'
import type { Eligibility } from '../approvals/eligibility.js'
import type { Overrule } from '../approvals/reviews.js'
import type { Resolution } from '../evidence.js'
import { awaitedFindings, isOpen, type EarlierReview, type Gate, type Ignored, type PlannedChange } from '../model.js'
import type { Reason } from '../reasons.js'
import type { Staleness } from '../staleness.js'
import { assessFindings, type Assessment } from './assess.js'
import { awaitsVerdict, scoreOf } from './finding.js'
import { lensStatesOf, type LensStates } from './lenses.js'
import { applyingNow, listFindings } from './outcomes.js'
import { applyOverrules } from './overrules.js'
import type { DatedReport, VoidReport } from './reports.js'
import type { ReportedOccurrence, TrackedFindings } from './tracking.js'

export interface AgentHistory {
  /** Oldest first. */
  reports: DatedReport[]
  voids: VoidReport[]
  findings: TrackedFindings
  highRisk?: DatedReport
}

export interface AgentReviews {
  history: AgentHistory
  /** For each finding, its assessment on each revision. */
  assessments: Assessment[][]
  /** The assessments that apply to the current revision. */
  applying: Set<Assessment>
  lenses: LensStates
  overruled: Map<ReportedOccurrence, Resolution>
  /** The part of the gate's result that agents decide. */
  shown: Pick<Gate, 'reports' | 'findings' | 'earlierFindings' | 'score' | 'highRisk'>
  ignoredOverrules: Ignored<Reason>[]
  ignoredReports: Ignored<Reason>[]
}

/** Each push leaves stale records behind. So only a lens's last one is listed, and none if it has a current report. */
function listStaleReports({ currentReports, staleReports }: LensStates): Ignored<Reason>[] {
  const renewed = new Set(currentReports.map(({ report }) => report.lens))
  const stale = [...staleReports].map(([{ report, origin }, reason]) => ({ from: report.lens, origin, reason }))
  const dated = stale.filter(({ from, origin }) => origin !== 'handed in' && !renewed.has(from))
  const lastOfEach = new Map(dated.map((entry) => [entry.from, entry])).values()
  const shown = [...lastOfEach, ...stale.filter(({ origin }) => origin === 'handed in')]
  return shown.map(({ from, reason }) => ({ kind: 'report', from, reason }))
}

export function checkAgentReviews(
  history: AgentHistory,
  overrules: Overrule[],
  planned: PlannedChange,
  eligibility: Eligibility,
  staleness: Staleness,
): AgentReviews {
  const { change, policy, plan } = planned
  const { overruled, ignored } = applyOverrules(overrules, {
    ...history,
    requiredLenses: plan.lenses,
    eligibility,
    staleness,
  })
  const assessments = assessFindings(history.findings.byId.values(), { change, policy, overruled })
  const lenses = lensStatesOf(history, assessments.flat(), planned, staleness)
  const applying = new Set(assessments.flatMap((ofFinding) => applyingNow(ofFinding, lenses, change, staleness)))
  const { findings, earlierFindings } = listFindings(assessments, applying, lenses, policy)

  const reports = lenses.currentReports.map(({ id, report, origin }) => {
    const { lens, reviewer, status, summary, risk, part } = report
    const counted = plan.lenses.includes(lens) && isAgentLens(policy, lens)
    return { id, lens, reviewer, status, summary, risk, part, counted, recorded: origin === 'record' }
  })
  const isScored =
    reports.some(({ lens, counted, status }) => counted && status === 'complete' && !isScreening(policy, lens)) ||
    findings.some(({ counted, keptFrom }) => counted && keptFrom === undefined)
  const rated = history.highRisk?.report
  const highRisk = rated && { risk: rated.risk, summary: rated.summary }
  const shown = { highRisk, reports, findings, earlierFindings, score: isScored ? scoreOf(findings) : null }
  return {
    history,
    assessments,
    applying,
    lenses,
    overruled,
    shown,
    ignoredOverrules: ignored,
    ignoredReports: listStaleReports(lenses),
  }
}

/** Returns the lenses that an agent should review next. `missing` are the required lenses that are open. */
export function lensesToDispatch(
  missing: string[],
  { lenses, shown }: AgentReviews,
  { plan, policy }: PlannedChange,
): string[] {
  const suggested = plan.suggested.filter((lens) => hasOwnAgentIfSuggested(policy, lens))
  const withOpenFinding = [
    ...shown.earlierFindings.filter(isOpen).flatMap((finding) => finding.lenses),
    // Under `stale: never`, a finding on an earlier revision still blocks.
    ...shown.findings.flatMap(({ blocking, evidence }) => (blocking ? evidence.map(({ lens }) => lens) : [])),
  ]
  const blockedEarlier = lenses.reporting.flatMap(({ lens, block }) => (block ? lens : []))
  const toReviewAgain = blockedEarlier.filter((lens) => plan.lenses.includes(lens) || withOpenFinding.includes(lens))
  // No agent is paid for a change that only a person can pass.
  const isWasted = (lens: string): boolean =>
    lenses.of(lens).takesPerson || (plan.peopleOnly && isAgentLens(policy, lens))
  const unreported = [...missing, ...suggested, ...toReviewAgain].filter(
    (lens) => !lenses.of(lens).filledBy && !isWasted(lens),
  )

  const owingAnswers = awaitedFindings(shown, policy).flatMap((finding) => finding.lenses)
  const needsSecondOpinion = shown.findings
    .filter(awaitsVerdict)
    .some(({ blocking }) => plan.secondOpinion || (blocking && isAgentLens(policy, 'verify')))
  return unique([...unreported, ...owingAnswers, ...(needsSecondOpinion ? ['verify'] : [])])
}

/** Returns each lens's last report on an earlier revision, if it still counts or the lens is to be dispatched again. */
export function earlierReports(
  lenses: LensStates,
  dispatch: string[],
  required: string[],
  staleness: Staleness,
): EarlierReview[] {
  return lenses.reporting.flatMap(({ lens, reports, whole, filledBy, voidedAt }) => {
    const last = reports.findLast(({ revision }) => !revision.isCurrent && revision.id !== 'unknown')
    const isKept = last !== undefined && filledBy !== undefined && !lenses.staleReports.has(last)
    if (!last || (!isKept && !dispatch.includes(lens))) return []
    const kept = required.includes(lens) && isKept ? [lens] : []
    const reopened = required.includes(lens) && !filledBy ? [lens] : []
    const revision = last.recordedOn?.wasCurrent ? last.recordedOn.head : last.revision
    const changedFiles = staleness.pathsChangedSince(revision)
    const isWhole = voidedAt === undefined && whole.some((one) => one.revision.id === last.revision.id)
    const commit = revision.commit ?? last.report.commit
    return {
      kind: 'report',
      from: lens,
      commit,
      kept,
      reopened,
      changedFiles,
      isWhole: isWhole && revision === last.revision,
    }
  })
}
