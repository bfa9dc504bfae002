// Screening: an agent rates the risk of a change that the rules would waive.
import { isScreening } from '../../policy/policy.js'
import type { GateInput } from '../model.js'
import { historyOf, type NumberedReport } from './tracking.js'

/** The first report that put the risk above `reports.max-risk`. No later push or report takes that back. */
export function highRiskReport(input: GateInput): NumberedReport | undefined {
  const { 'max-risk': most = Infinity } = input.policy.reports
  return historyOf(input).reports.find(({ report }) => (report.risk ?? 0) > most)
}

/** Whether screening is past what a report can settle. A void record may have held a high risk. */
export function takesPerson({ lens, voidedAt }: { lens: string; voidedAt?: string }, input: GateInput): boolean {
  return isScreening(input.policy, lens) && (voidedAt !== undefined || highRiskReport(input) !== undefined)
}

/** Whether an approval may have to take the place of screening: it is all that is required, or it takes a person. */
export function mayRestOnApproval(input: GateInput): boolean {
  return input.plan.lenses.includes('risk') || highRiskReport(input) !== undefined || historyOf(input).voids.length > 0
}
