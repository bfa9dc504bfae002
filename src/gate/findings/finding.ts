import { SEVERITIES, type Origin, type ReportedFinding, type Severity } from '../../agents/report/report.js'
import { sum } from '../../util/lists.js'
import type { Resolution } from '../evidence.js'

/** One reviewer's own words on a finding. */
export interface ReviewerFinding extends ReportedFinding {
  lens: string
  reviewer?: string
}

/** What one or more reviewers found, merged. */
export interface Finding {
  /** Verdicts and overrulings name it by this. */
  id: string
  title: string
  severity: Severity
  /** The severity as reported, if commit context lowered it or the verifier corrected it. */
  originalSeverity?: Severity
  origin: Origin
  path?: string
  line?: number
  endLine?: number
  side?: 'new' | 'old'
  /** Its place lies outside the change. It counts all the same. */
  outsideChange: boolean
  /** From a lens under `reports.lenses`. Any other finding is advice. */
  counted: boolean
  blocking: boolean
  /** Whether a `verify` report gave a verdict on it. */
  verified: boolean
  /** A round on an earlier version of the change found it too. */
  reportedEarlier?: true
  /** The verifier confirmed it with another severity. */
  corrected?: Resolution
  refuted?: Resolution
  overruled?: Resolution
  /** The finding as each reviewer reported it. */
  evidence: ReviewerFinding[]
}

/** The most serious is 0. */
export function rankOf(severity: Severity): number {
  return SEVERITIES.indexOf(severity)
}

export function isAtLeast(severity: Severity, threshold: Severity): boolean {
  return rankOf(severity) <= rankOf(threshold)
}

/** The most serious first. */
export function bySeverity<T extends { severity: Severity }>(findings: T[]): T[] {
  return findings.toSorted((a, b) => rankOf(a.severity) - rankOf(b.severity))
}

export function isSerious({ severity }: { severity: Severity }): boolean {
  return isAtLeast(severity, 'major')
}

/** Whether nobody has set the finding aside. */
export function isActive(finding: Finding): boolean {
  return !finding.refuted && !finding.overruled
}

/** Whether a second opinion could still settle the finding. */
export function awaitsVerdict(finding: Finding): boolean {
  const isVerifiersOwn = finding.evidence.every(({ lens }) => lens === 'verify')
  return (isSerious(finding) || finding.blocking) && isActive(finding) && !finding.verified && !isVerifiersOwn
}

const FULL_SCORE = 100
const COSTS: Partial<Record<Severity, number>> = { major: 10, minor: 3 }

/** The points that a finding takes off the score. */
export function costOf(finding: Finding): number {
  if (!finding.counted || !isActive(finding)) return 0
  if (finding.severity === 'critical') return FULL_SCORE
  return finding.origin === 'pre-existing' ? 0 : (COSTS[finding.severity] ?? 0)
}

export function scoreOf(findings: Finding[]): number {
  return Math.max(0, FULL_SCORE - sum(findings, costOf))
}
