// Decides which lenses agents still have to review.
import { isDeepStrictEqual } from 'node:util'
import { awaitsVerdict } from '../../gate/findings/finding.js'
import { wholeReviews, type DatedReport } from '../../gate/findings/reports.js'
import { isOpen, type Gate } from '../../gate/model.js'
import type { Evaluation } from '../../load/evaluate.js'
import { isAgentLens, isScreening } from '../../policy/policy.js'
import type { Result } from '../../render/result.js'
import { ReviewTierError } from '../../util/error.js'
import { present, unique } from '../../util/lists.js'
import { unknownName } from '../../util/text.js'
import { assignmentsOf, findingsToAnswer, type Assignment } from '../brief/assignment.js'

export function checkLenses(named: string[], { settings }: Result): void {
  const known = settings.lenses.map(({ name }) => name)
  const unknown = named.find((lens) => !known.includes(lens))
  if (unknown !== undefined) throw new ReviewTierError(unknownName('lens', unknown, known))
}

export function completeReports(lens: string, { agents }: Evaluation): DatedReport[] {
  return agents.lenses.currentReports.filter(({ report }) => report.lens === lens && report.status === 'complete')
}

/** Whether `review:hard` asks for `dynamic` in slices, but an unsliced report has already satisfied the gate. */
function mayLackSlices(evaluation: Evaluation): boolean {
  const isSliced = assignmentsOf('dynamic', evaluation.result).length > 1
  return isSliced && completeReports('dynamic', evaluation).some(({ report }) => !report.part)
}

/** Returns the parts that lack a report or have findings to answer, or all parts if the lens is dispatched anyway. */
function partsToReview(lens: string, isDispatched: boolean, evaluation: Evaluation): Assignment[] {
  const { result } = evaluation
  // To fill a lens, all parts must review the same revision. So a dispatched lens cannot reuse earlier reports.
  const reports = completeReports(lens, evaluation).filter(({ revision }) => revision.isCurrent || !isDispatched)
  // A whole review covers every segment. It does not cover `dynamic` slices, which need exhaustive lists.
  const isCovered = lens !== 'dynamic' && wholeReviews(reports).length > 0
  const hasReported = ({ part }: Assignment): boolean =>
    isCovered || reports.some(({ report }) => isDeepStrictEqual(report.part, part))
  const all = assignmentsOf(lens, result)
  const due = all.filter((one) => !hasReported(one) || (isDispatched && findingsToAnswer(result, one).length > 0))
  return isDispatched && due.length === 0 ? all : due
}

/** Returns the reviews to run before `verify`. A lens that the user names runs even if the plan does not need it. */
export function reviewsDue(evaluation: Evaluation, named: string[] | undefined, isSpecStale: boolean): Assignment[] {
  const { gate, plan, settings } = evaluation.result
  // If the policy lets agents fill no lens, the user must want their advice, so run every dispatched lens.
  const isAllAdvice = settings.reports.lenses.length === 0 && !isScreening(settings, 'risk')
  const open = gate.dispatch.filter((lens) => isAllAdvice || isAgentLens(settings, lens))
  return unique(
    named ?? [...open, ...present([isSpecStale && 'spec', !plan.peopleOnly && mayLackSlices(evaluation) && 'dynamic'])],
  )
    .filter((lens) => lens !== 'verify')
    .flatMap((lens) =>
      lens === 'spec' && isSpecStale ? [{ lens }] : partsToReview(lens, open.includes(lens), evaluation),
    )
}

/** Whether `spec` has a decision to compare the change with. Only then is it worth making the other lenses wait. */
export function hasDecision({ plan, change }: Result): boolean {
  return plan.designDoc !== undefined || change.intent !== undefined || (change.closedIssues ?? []).length > 0
}

/** Whether the change contradicts a recorded decision, the only case for which `spec` reports `critical`. */
export function conflictsWithDecision({ findings }: Gate): boolean {
  return findings.some(
    ({ blocking, evidence }) =>
      blocking && evidence.some(({ lens, severity }) => lens === 'spec' && severity === 'critical'),
  )
}

/** `hasOwnAgent` means that the user chose an agent for `verify`. It then runs even if its verdicts are only advice. */
export function isVerifierDue(
  gate: Gate,
  named: string[] | undefined,
  hasOwnAgent: boolean,
  hasNewReports: boolean,
): boolean {
  if (named && !named.includes('verify')) return false
  const isWanted =
    gate.dispatch.includes('verify') || ((named !== undefined || hasOwnAgent) && gate.findings.some(awaitsVerdict))
  // If the verifier has seen every report but skipped a finding, run it again only if the user names it.
  const last = gate.reports.at(-1)
  const hasSeenAll = !named && !hasNewReports && last?.lens === 'verify' && last.status === 'complete'
  const mustAnswer =
    gate.missing.includes('verify') || gate.earlierFindings.some((one) => isOpen(one) && one.lenses.includes('verify'))
  return isWanted && (mustAnswer || !hasSeenAll)
}
