import { sum } from '../util/lists.js'
import { stands, type Finding } from './finding.js'
import type { Severity } from './report.js'

const COSTS: Partial<Record<Severity, number>> = { major: 10, minor: 3 }

export function scoreOf(findings: Finding[]): number {
  const scored = findings.filter((finding) => finding.counted && stands(finding))
  if (scored.some(({ severity }) => severity === 'critical')) return 0
  return Math.max(
    0,
    100 - sum(scored, ({ severity, origin }) => (origin === 'pre-existing' ? 0 : (COSTS[severity] ?? 0))),
  )
}
