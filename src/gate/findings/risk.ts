// Screening: an agent rates the risk of a change that the rules would let pass with no review.
import type { Policy } from '../../policy/policy.js'
import type { DatedReport } from './reports.js'

/** Returns the first report that put the risk above `reports.max-risk`. No later push or report takes that back. */
export function highRiskReport(reports: DatedReport[], policy: Policy): DatedReport | undefined {
  const { 'max-risk': maxRisk = Infinity } = policy.reports
  return reports.find(({ report }) => (report.risk ?? 0) > maxRisk)
}
