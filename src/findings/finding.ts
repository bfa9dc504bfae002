import type { ReviewerFinding } from './merge.js'
import { SEVERITIES, type Origin, type Severity } from './report.js'

/** Who set something aside, and why. */
export interface Ruling {
  by: string
  reason: string
}

/** What one or more reviewers found, merged. */
export interface Finding {
  id: string
  title: string
  severity: Severity
  /** The severity as reported, if commit context lowered it. */
  originalSeverity?: Severity
  origin: Origin
  path?: string
  line?: number
  side?: 'new' | 'old'
  outsideChange: boolean
  /** From a lens that is required and under `reports.lenses`. Otherwise it is advice. */
  counted: boolean
  blocking: boolean
  /** Whether a `verify` report gave a verdict on it. */
  verified: boolean
  refuted?: Ruling
  overruled?: Ruling
  evidence: ReviewerFinding[]
}

export function rankOf(severity: Severity): number {
  return SEVERITIES.indexOf(severity)
}

/** The most serious first. */
export function bySeverity<T extends { severity: Severity }>(findings: T[]): T[] {
  return findings.toSorted((a, b) => rankOf(a.severity) - rankOf(b.severity))
}

export function isSerious({ severity }: { severity: Severity }): boolean {
  return rankOf(severity) <= rankOf('major')
}

export function stands(finding: Finding): boolean {
  return !finding.refuted && !finding.overruled
}
