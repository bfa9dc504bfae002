// Decides which lenses are worth an agent's time.
import { awaitsVerdict } from '../../findings/finding.js'
import type { Report } from '../../findings/report.js'
import { isOpen, type Gate } from '../../gate/model.js'
import type { Judgement } from '../../pipeline/review.js'
import { isAgentLens } from '../../policy/policy.js'
import { ReviewTierError } from '../../util/error.js'
import { unique } from '../../util/lists.js'
import { unknownName } from '../../util/text.js'

export function checkLenses(named: string[], { input }: Judgement): void {
  const known = [...input.policy.lenses.keys()]
  const unknown = named.find((lens) => !known.includes(lens))
  if (unknown !== undefined) throw new ReviewTierError(unknownName('lens', unknown, known))
}

function hasReported(lens: string, { reports }: Gate): boolean {
  return reports.some((report) => report.lens === lens && report.status === 'complete')
}

/** All but `verify`, which comes after them. A lens that the user names is reviewed even if the plan does not ask for it. */
export function lensesToReview(judgement: Judgement, named: string[] | undefined): string[] {
  const { gate } = judgement.result
  const { policy } = judgement.input
  // Where agents fill no lens at all, their advice is what the user runs this for.
  const isAllAdvice = policy.reports.lenses.length === 0
  const open = gate.dispatch.filter((lens) => isAllAdvice || isAgentLens(policy, lens))
  const wanted = named?.filter((lens) => open.includes(lens) || !hasReported(lens, gate)) ?? open
  return unique(wanted).filter((lens) => lens !== 'verify')
}

/** `gate` is the gate with the reports of this run, which are `fresh`. */
export function isVerifierDue(before: Judgement, gate: Gate, fresh: Report[], named: string[] | undefined): boolean {
  if (named && !named.includes('verify')) return false
  const isDispatched = gate.dispatch.includes('verify')
  if (named) return isDispatched || gate.findings.some(awaitsVerdict)
  // A verifier that has seen every report, and left a finding without a verdict, is asked again only by name.
  const last = before.result.gate.reports.at(-1)
  const hasSeenAll = fresh.length === 0 && last?.lens === 'verify' && last.status === 'complete'
  const owesAnswer =
    gate.missing.includes('verify') || gate.earlierFindings.some((one) => isOpen(one) && one.lenses.includes('verify'))
  return isDispatched && (owesAnswer || !hasSeenAll)
}
