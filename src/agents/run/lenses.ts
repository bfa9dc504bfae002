// Decides which reviews are worth an agent's time.
import { isDeepStrictEqual } from 'node:util'
import { awaitsVerdict } from '../../gate/findings/finding.js'
import type { DatedReport } from '../../gate/findings/reports.js'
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

/** The gate takes one `dynamic` report for the whole lens, even where the hard review asks for slices. */
function mayLackSlices(evaluation: Evaluation): boolean {
  const isSliced = assignmentsOf('dynamic', evaluation.result.plan).length > 1
  return isSliced && completeReports('dynamic', evaluation).some(({ report }) => !report.part)
}

/** The parts of a lens that have not reported, or owe an answer. If the gate wants more than that, all go again. */
function partsToReview(lens: string, isDispatched: boolean, evaluation: Evaluation): Assignment[] {
  const { result } = evaluation
  // Parts fill a lens only together and on one diff, so those that a push has left standing cannot be topped up.
  const reports = completeReports(lens, evaluation).filter(({ revision }) => revision.isCurrent || !isDispatched)
  // A report on the whole has read every segment, but has not listed every instance of each slice.
  const hasReported = ({ part }: Assignment): boolean =>
    reports.some(({ report }) => (!report.part && lens !== 'dynamic') || isDeepStrictEqual(report.part, part))
  const all = assignmentsOf(lens, result.plan)
  const due = all.filter((one) => !hasReported(one) || (isDispatched && findingsToAnswer(result, one).length > 0))
  return isDispatched && due.length === 0 ? all : due
}

/** All but `verify`, which comes after them. A lens that the user names is reviewed even if the plan does not ask for it. */
export function reviewsDue(evaluation: Evaluation, named: string[] | undefined, isSpecStale: boolean): Assignment[] {
  const { gate, settings } = evaluation.result
  // Where agents fill no lens at all, their advice is what the user runs this for.
  const isAllAdvice = settings.reports.lenses.length === 0 && !isScreening(settings, 'risk')
  const open = gate.dispatch.filter((lens) => isAllAdvice || isAgentLens(settings, lens))
  return unique(named ?? [...open, ...present([isSpecStale && 'spec', mayLackSlices(evaluation) && 'dynamic'])])
    .filter((lens) => lens !== 'verify')
    .flatMap((lens) =>
      lens === 'spec' && isSpecStale ? [{ lens }] : partsToReview(lens, open.includes(lens), evaluation),
    )
}

/** The `spec` reviewer keeps `critical` for a change that goes against a recorded decision. */
export function conflictsWithDecision({ findings }: Gate): boolean {
  return findings.some(
    ({ blocking, evidence }) =>
      blocking && evidence.some(({ lens, severity }) => lens === 'spec' && severity === 'critical'),
  )
}

/** `hasOwnAgent` says that the user chose a verifier, who then has a say even where the policy takes it for advice. */
export function isVerifierDue(
  gate: Gate,
  named: string[] | undefined,
  hasOwnAgent: boolean,
  hasNews: boolean,
): boolean {
  if (named && !named.includes('verify')) return false
  const isWanted =
    gate.dispatch.includes('verify') || ((named !== undefined || hasOwnAgent) && gate.findings.some(awaitsVerdict))
  // A verifier that has seen every report, and left a finding without a verdict, is asked again only by name.
  const last = gate.reports.at(-1)
  const hasSeenAll = !named && !hasNews && last?.lens === 'verify' && last.status === 'complete'
  const owesAnswer =
    gate.missing.includes('verify') || gate.earlierFindings.some((one) => isOpen(one) && one.lenses.includes('verify'))
  return isWanted && (owesAnswer || !hasSeenAll)
}
