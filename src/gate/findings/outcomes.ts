// Sorts the findings into those that stand against today's diff and those that blocked an earlier one.
import { unique } from '../../util/lists.js'
import type { EarlierFinding, Gate, GateInput } from '../model.js'
import { assessmentsOf, type Assessment } from './assess.js'
import { isAtLeast, type Finding } from './finding.js'
import { currentReports, hasReviewedSince, stateOfLens } from './lenses.js'
import { sortFindings } from './weigh.js'

/** A finding that blocks today's very diff does so even if its report is stale. A lesser one goes with its report. */
export function standsToday(assessment: Assessment, input: GateInput): boolean {
  const { sighting, finding, lenses, answer } = assessment
  if (answer) return false
  if (!finding.blocking) return sighting.mentions.some(({ source }) => currentReports(input).includes(source))
  if (sighting.version.isCurrent) return true
  const goesOnBlocking = input.policy.approvals.stale === 'never' && sighting.version.otherBase === undefined
  return goesOnBlocking && !lenses.some((lens) => hasReviewedSince(assessment, stateOfLens(lens, input), input))
}

export function isUnanswered({ finding, answer }: Assessment): boolean {
  return finding.blocking && !answer
}

function asEarlierFinding({ finding, last, answer }: Assessment, lenses: string[]): EarlierFinding {
  const earlier = { ...finding, blocking: false, lenses, commit: last.report.commit }
  if (!answer || !finding.blocking) return earlier
  const ruling = { by: answer.by, reason: answer.reason }
  return answer.verdict === 'fixed' ? { ...earlier, fixed: ruling } : { ...earlier, refuted: ruling }
}

/** Each finding is shown once for today, and once as an earlier one if today's entry does not say all that matters. */
function outcomeOf(assessments: Assessment[], input: GateInput): { today?: Finding; earlier?: EarlierFinding } {
  const standing = assessments.filter((one) => standsToday(one, input))
  const today = standing.findLast(isUnanswered) ?? standing.at(-1)
  const wouldBlock = ({ finding: { counted, severity, blocking, overruled } }: Assessment): boolean =>
    blocking || (counted && overruled !== undefined && isAtLeast(severity, input.policy.reports['block-on']))
  const grave = assessments.filter((one) => wouldBlock(one) && !standing.includes(one))
  const open = grave.filter(isUnanswered)
  const last = open.at(-1) ?? grave.at(-1)
  if (!last) return { today: today?.finding }

  const isRestated = today?.finding.counted && isAtLeast(today.finding.severity, last.finding.severity)
  if (today && (today.finding.blocking || (isRestated && open.length === 0))) return { today: today.finding }
  const lenses = unique([last, ...open].flatMap((one) => one.lenses))
  return { today: today?.finding, earlier: asEarlierFinding(last, lenses) }
}

export function findingsOf(input: GateInput): Pick<Gate, 'findings' | 'earlierFindings'> {
  const outcomes = assessmentsOf(input).map((assessments) => outcomeOf(assessments, input))
  return {
    findings: sortFindings(outcomes.flatMap(({ today }) => today ?? [])),
    earlierFindings: sortFindings(outcomes.flatMap(({ earlier }) => earlier ?? [])),
  }
}
