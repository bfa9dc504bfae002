// Assesses each finding on each revision that has it: how severe it is, whether it blocks, and whether it was answered.
import type { Change } from '../../diff/change.js'
import { isAgentLens, type Policy } from '../../policy/policy.js'
import { groupBy, unique } from '../../util/lists.js'
import type { Resolution } from '../evidence.js'
import type { Revision } from '../revisions.js'
import { bySeverity, isAtLeast, type Finding } from './finding.js'
import { fixBetween, isTakenBack, type Fix } from './fixes.js'
import { isOfLaterRevision, type DatedReport } from './reports.js'
import { mayAnswer, type Answer, type OnRevision, type ReportedOccurrence, type TrackedFinding } from './tracking.js'
import { isSevereEnough, weigh } from './weigh.js'

/** A finding as it was on one revision. */
export interface Assessment extends OnRevision {
  finding: Finding
  /** The lenses that reported it, and whose reports count. */
  lenses: string[]
  /** The report that last made or confirmed it. */
  last: DatedReport
  /** How a review of a later revision ended it. */
  answer?: Answer
}

interface Context {
  change: Change
  policy: Policy
  overruled: Map<ReportedOccurrence, Resolution>
}

/** Applies the verdicts on the revision that has the finding. Nothing can be fixed there, and only `verify` may refute. */
function withSecondOpinion(finding: Finding, answers: Answer[], { id }: Revision, policy: Policy): Finding {
  const opinions = answers.filter(
    ({ verdict, source }) => source.report.lens === 'verify' && verdict !== 'fixed' && source.revision.id === id,
  )
  const [first] = opinions
  if (!first) return finding

  // All verifiers must agree, so that running the verifier again cannot erase a confirmation.
  const isRefuted = isAgentLens(policy, 'verify') && opinions.every(({ verdict }) => verdict === 'refuted')
  if (!isRefuted) return { ...finding, verified: true }
  const reason = unique(opinions.map((opinion) => opinion.reason)).join(' ')
  return { ...finding, verified: true, blocking: false, refuted: { by: first.by, reason } }
}

/**
 * Applies a verifier's correction of the severity. If verifiers disagree, the most severe wins. A finding that was not
 * verified before a push takes its correction from after the push, since it could otherwise never be downgraded.
 */
function withCorrectedSeverity(finding: Finding, answers: Answer[], first: DatedReport, context: Context): Finding {
  const { change, policy } = context
  const confirmations = answers.filter(
    ({ verdict, source }) => source.report.lens === 'verify' && verdict === 'confirmed',
  )
  const opinions = confirmations.filter(({ source }) =>
    finding.verified ? source.revision.id === first.revision.id : isOfLaterRevision(source, first, change),
  )
  const [worst] = bySeverity(opinions.map((one) => ({ ...one, severity: one.severity ?? finding.severity })))
  if (!worst || worst.severity === finding.severity || !isAgentLens(policy, 'verify')) return finding
  const { severity, by, reason } = worst
  return {
    ...finding,
    severity,
    originalSeverity: finding.originalSeverity ?? finding.severity,
    blocking: finding.counted && !finding.overruled && isSevereEnough(severity, finding.origin, policy),
    corrected: { by, reason },
  }
}

/** Returns the fix that an answer confirmed, and a revision that has it. A record of unpushed work holds the fix itself. */
export function fixOf({ beforeFix, source }: Answer, id: string): { fix: Fix; on: Revision } | undefined {
  const { recordedOn, revision, fixes } = source
  const recorded = fixes?.[id]
  if (recorded) return { fix: recorded, on: revision.files ? revision : (recordedOn?.head ?? revision) }
  return revision.files && { fix: fixBetween(beforeFix?.files, revision.files), on: revision }
}

/** A refutation is final. A fix holds until a push undoes it, and one that cannot be read is assumed to be undone. */
function endsFinding(answer: Answer, id: string, change: Change): boolean {
  if (answer.verdict !== 'fixed') return answer.verdict === 'refuted'
  if (answer.source.revision.isCurrent) return true
  const { fix = [], on } = fixOf(answer, id) ?? {}
  return on?.files !== undefined && !isTakenBack(fix, on.files, change)
}

/** Returns one assessment, or several if the lenses that reported the finding have answered it differently. */
function assess(tracked: TrackedFinding, onRevision: OnRevision, context: Context): Assessment[] {
  const { change, policy, overruled } = context
  const { revision, occurrences } = onRevision
  const weighed = weigh(tracked.id, occurrences, change.files, policy, (occurrence) => overruled.get(occurrence))
  if (!weighed) return []

  // A verdict does not apply to a more severe occurrence that was reported after it.
  const reportedSeverity = weighed.originalSeverity ?? weighed.severity
  const first = occurrences.find(({ reported }) => isAtLeast(reported.severity, reportedSeverity))?.source
  if (!first) return []
  const answers = tracked.answers.filter(({ source }) => source.number >= first.number)

  const verified = withSecondOpinion(weighed, answers, revision, policy)
  const finding = verified.refuted ? verified : withCorrectedSeverity(verified, answers, first, context)
  if (revision !== tracked.revisions[0]?.revision) finding.reportedEarlier = true

  // Lenses that name one cause may mean different bugs, such as a wrong sign and its missing test. Each answers for its own.
  const endings = answers.filter(
    (one) => isOfLaterRevision(one.source, first, change) && endsFinding(one, finding.id, change),
  )
  const answerTo = (occurrence: ReportedOccurrence): Answer | undefined =>
    endings.findLast(({ source }) => mayAnswer(source.report.lens, occurrence, policy))
  const counted = occurrences.filter(({ reported }) => isAgentLens(policy, reported.lens))
  const answer = endings.findLast(({ source }) => occurrences.some((one) => mayAnswer(source.report.lens, one, policy)))
  const needsAnswer = (one: ReportedOccurrence): boolean =>
    isAgentLens(policy, one.reported.lens) && !overruled.has(one)
  const byAnswer = groupBy(occurrences, (one) => (needsAnswer(one) ? answerTo(one) : answer))
  if (byAnswer.size > 1) {
    const openLast = [...byAnswer].sort(([a], [b]) => Number(a === undefined) - Number(b === undefined))
    return openLast.flatMap(([, part]) => assess(tracked, { revision, occurrences: part }, context))
  }

  const lenses = unique(counted.map(({ reported }) => reported.lens))
  return [{ ...onRevision, finding, lenses, last: occurrences.at(-1)?.source ?? first, answer }]
}

/** A finding that the verifier has confirmed needs no second confirmation after a push, unless it comes back more severe. */
function keepVerified(assessments: Assessment[]): Assessment[] {
  for (const [index, { finding, lenses }] of assessments.entries()) {
    const before = assessments[index - 1]
    if (!before?.finding.verified || before.finding.refuted || before.answer) continue
    const isSame =
      isAtLeast(before.finding.severity, finding.severity) && lenses.every((one) => before.lenses.includes(one))
    finding.verified ||= isSame
  }
  return assessments
}

/** Returns one list for each finding, with its assessment on each revision, oldest first. */
export function assessFindings(findings: Iterable<TrackedFinding>, context: Context): Assessment[][] {
  return [...findings].map((tracked) => keepVerified(tracked.revisions.flatMap((one) => assess(tracked, one, context))))
}

export function isUnanswered({ finding, answer }: Assessment): boolean {
  return finding.blocking && !answer
}
