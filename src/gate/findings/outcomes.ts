// Sorts the findings into those that apply to the current revision and those that blocked an earlier one.
import type { Change } from '../../diff/change.js'
import type { Policy } from '../../policy/policy.js'
import { unique } from '../../util/lists.js'
import type { EarlierFinding, Gate } from '../model.js'
import type { Staleness } from '../staleness.js'
import { isUnanswered, type Assessment } from './assess.js'
import { isActive, isAtLeast, type Finding } from './finding.js'
import { hasReviewedSince, type LensStates } from './lenses.js'
import { haveLinesChanged } from './lines.js'
import { sortFindings } from './weigh.js'

/** Whether a finding that does not block outlives its report. It does until it is answered or its lines change. */
function isKept({ finding }: Assessment): boolean {
  return !finding.blocking && finding.counted && isActive(finding)
}

function hasCurrentReport({ occurrences }: Assessment, { staleReports }: LensStates): boolean {
  return occurrences.some(({ source }) => !staleReports.has(source))
}

/** Returns those of one finding's assessments that apply to the current revision. */
export function applyingNow(
  assessments: Assessment[],
  states: LensStates,
  change: Change,
  staleness: Staleness,
): Assessment[] {
  const last = assessments.findLast(({ finding }) => finding.counted)
  return assessments.filter((assessment) => {
    const { revision, occurrences, finding, lenses, answer } = assessment
    if (answer) return false
    if (isKept(assessment)) {
      const hasSameLines = occurrences.some(({ reported, lines }) => !haveLinesChanged(reported, lines, change.files))
      return revision.isCurrent || (assessment === last && hasSameLines)
    }
    if (!finding.blocking) return hasCurrentReport(assessment, states)
    // A finding that blocks the current diff applies even if its report is stale.
    if (revision.isCurrent) return true
    return (
      staleness.keepsBlocking(revision) && !lenses.some((lens) => hasReviewedSince(assessment, states.of(lens), change))
    )
  })
}

function asCurrentFinding(assessment: Assessment, states: LensStates): Finding {
  const { finding, last } = assessment
  return isKept(assessment) && !hasCurrentReport(assessment, states)
    ? { ...finding, keptFrom: last.report.commit }
    : finding
}

function asEarlierFinding({ finding, last, answer }: Assessment, lenses: string[]): EarlierFinding {
  const earlier = { ...finding, blocking: false, lenses, commit: last.report.commit }
  if (!answer || !finding.blocking) return earlier
  const resolution = { by: answer.by, reason: answer.reason }
  return answer.verdict === 'fixed' ? { ...earlier, fixed: resolution } : { ...earlier, refuted: resolution }
}

/** A finding is listed as an earlier one only if it blocked before, and its current entry does not already say so. */
function outcomeOf(
  assessments: Assessment[],
  applying: Set<Assessment>,
  states: LensStates,
  policy: Policy,
): { current?: Finding; earlier?: EarlierFinding } {
  const now = assessments.filter((one) => applying.has(one))
  const latest = now.findLast(isUnanswered) ?? now.at(-1)
  const current = latest && asCurrentFinding(latest, states)
  const blockedOrWasOverruled = ({ finding: { counted, severity, blocking, overruled } }: Assessment): boolean =>
    blocking || (counted && overruled !== undefined && isAtLeast(severity, policy.reports['block-on']))
  const earlier = assessments.filter((one) => blockedOrWasOverruled(one) && !applying.has(one))
  const open = earlier.filter(isUnanswered)
  const last = open.at(-1) ?? earlier.at(-1)
  if (!last || current?.blocking) return { current }

  const isReportedAgain = current?.counted && isAtLeast(current.severity, last.finding.severity)
  if (isReportedAgain && open.length === 0) return { current }
  return { current, earlier: asEarlierFinding(last, unique([last, ...open].flatMap((one) => one.lenses))) }
}

/** `applying` are the assessments that apply to the current revision. */
export function listFindings(
  assessments: Assessment[][],
  applying: Set<Assessment>,
  states: LensStates,
  policy: Policy,
): Pick<Gate, 'findings' | 'earlierFindings'> {
  const outcomes = assessments.map((ofFinding) => outcomeOf(ofFinding, applying, states, policy))
  return {
    findings: sortFindings(outcomes.flatMap(({ current }) => current ?? [])),
    earlierFindings: sortFindings(outcomes.flatMap(({ earlier }) => earlier ?? [])),
  }
}
