// Combines a finding's occurrences on one revision, and decides how severe it is and whether it blocks.
import { isOutsideChange } from '../../agents/report/placement.js'
import { ORIGINS, SEVERITIES, type Origin, type Severity } from '../../agents/report/report.js'
import type { ChangedFile } from '../../diff/change.js'
import { isAgentLens, type Policy } from '../../policy/policy.js'
import { compareText } from '../../util/text.js'
import type { Resolution } from '../evidence.js'
import { isAtLeast, isSerious, rankOf, type Finding, type ReviewerFinding } from './finding.js'
import type { Occurrence } from './merge.js'

const ONE_LOWER: Partial<Record<Severity, Severity>> = { critical: 'major', major: 'minor', minor: 'nit' }

/** Returns the severity, lowered by the finding's commit context if the policy allows that. */
function effectiveSeverity({ severity, context }: ReviewerFinding, policy: Policy): Severity {
  if (context === undefined || !policy.reports['commit-context']) return severity
  if (context === 'justified-suppression') return isSerious({ severity }) ? 'minor' : severity
  return ONE_LOWER[severity] ?? severity
}

export function isSevereEnough(severity: Severity, origin: Origin, policy: Policy): boolean {
  return isAtLeast(severity, origin === 'pre-existing' ? 'critical' : policy.reports['block-on'])
}

/**
 * Merges occurrences into one finding, or returns undefined if there are none. Advisory and overruled occurrences stay
 * visible, but cannot raise the severity of those that count.
 */
export function weigh<T extends Occurrence>(
  id: string,
  occurrences: T[],
  files: ChangedFile[],
  policy: Policy,
  overruleOf: (occurrence: T) => Resolution | undefined,
): Finding | undefined {
  const counted = occurrences.filter(({ reported }) => isAgentLens(policy, reported.lens))
  const active = counted.filter((occurrence) => !overruleOf(occurrence))
  const weighed = [active, counted].find((some) => some.length > 0) ?? occurrences

  const rank = ({ reported }: Occurrence): number => rankOf(effectiveSeverity(reported, policy))
  const [lead] = weighed.toSorted((a, b) => rank(a) - rank(b) || compareText(a.reported.title, b.reported.title))
  if (!lead) return undefined

  const severity = effectiveSeverity(lead.reported, policy)
  const mostSevere = SEVERITIES.find((level) => weighed.some(({ reported }) => reported.severity === level))
  const origins = new Set(weighed.map(({ reported }) => reported.origin ?? 'introduced'))
  const origin = ORIGINS.find((one) => origins.has(one)) ?? 'introduced'
  const { title, path, line, endLine, side } = lead.reported
  return {
    id,
    title,
    severity,
    originalSeverity: mostSevere === severity ? undefined : mostSevere,
    origin,
    path,
    line,
    endLine,
    side,
    outsideChange: isOutsideChange(files, lead.reported),
    counted: counted.length > 0,
    blocking: active.length > 0 && isSevereEnough(severity, origin, policy),
    verified: false,
    overruled: overruleOf(lead),
    evidence: occurrences.map(({ reported }) => reported),
  }
}

/** Whether these occurrences would block if none were refuted or overruled. */
export function wouldBlock(occurrences: Occurrence[], policy: Policy): boolean {
  return weigh('', occurrences, [], policy, () => undefined)?.blocking === true
}

/** Sorts by severity, then origin, then location. */
export function sortFindings<T extends Finding>(findings: T[]): T[] {
  return findings.toSorted(
    (a, b) =>
      rankOf(a.severity) - rankOf(b.severity) ||
      ORIGINS.indexOf(a.origin) - ORIGINS.indexOf(b.origin) ||
      compareText(a.path ?? '', b.path ?? '') ||
      (a.line ?? 0) - (b.line ?? 0) ||
      compareText(a.id, b.id),
  )
}
