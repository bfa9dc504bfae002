import { groupBy, sum, unique } from '../change/lists.js'
import type { ChangedFile } from '../change/model.js'
import { compareText } from '../change/text.js'
import { isAgentLens, type Policy } from '../policy/policy.js'
import { groupFindings, type Group, type Sighting } from './merge.js'
import { isOutsideChange } from './placement.js'
import { ORIGINS, SEVERITIES, type Origin, type Report, type Severity } from './report.js'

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
  evidence: Sighting[]
}

export interface Assessment {
  files: ChangedFile[]
  policy: Policy
  countedLenses: string[]
  /** By lens. */
  overrulings: Map<string, Ruling>
}

export function rankOf(severity: Severity): number {
  return SEVERITIES.indexOf(severity)
}

export function isSerious({ severity }: { severity: Severity }): boolean {
  return rankOf(severity) <= rankOf('major')
}

export function stands(finding: Finding): boolean {
  return !finding.refuted && !finding.overruled
}

const ONE_LOWER: Partial<Record<Severity, Severity>> = { critical: 'major', major: 'minor', minor: 'nit' }

function inContext({ severity, context }: Sighting): Severity {
  if (context === 'justified-suppression') return isSerious({ severity }) ? 'minor' : severity
  return context ? (ONE_LOWER[severity] ?? severity) : severity
}

/** Advice and overruled evidence stay visible, but lend no weight to evidence that gates. */
function weigh({ id, sightings }: Group, { files, policy, countedLenses, overrulings }: Assessment): Finding[] {
  const counted = sightings.filter(({ lens }) => countedLenses.includes(lens))
  const standing = counted.filter(({ lens }) => !overrulings.has(lens))
  const weighed = [standing, counted].find((some) => some.length > 0) ?? sightings
  const severityOf = policy.reports['commit-context'] ? inContext : ({ severity }: Sighting) => severity
  const [lead] = weighed.toSorted(
    (a, b) => rankOf(severityOf(a)) - rankOf(severityOf(b)) || compareText(a.title, b.title),
  )
  if (!lead) return []
  const severity = severityOf(lead)
  const reported = SEVERITIES.find((level) => weighed.some((one) => one.severity === level))
  const origin = ORIGINS.find((one) => weighed.some(({ origin = 'introduced' }) => origin === one)) ?? 'introduced'
  const threshold = origin === 'pre-existing' ? 'critical' : policy.reports['block-on']
  const { title, path, line, side } = lead
  return [
    {
      id,
      title,
      severity,
      originalSeverity: reported === severity ? undefined : reported,
      origin,
      path,
      line,
      side,
      outsideChange: isOutsideChange(files, lead),
      counted: counted.length > 0,
      blocking: standing.length > 0 && rankOf(severity) <= rankOf(threshold),
      verified: false,
      overruled: overrulings.get(lead.lens),
      evidence: sightings,
    },
  ]
}

/** Merges current reports into findings, sorted by severity and then origin. */
export function assessFindings(reports: Report[], assessment: Assessment): Finding[] {
  const verdicts = groupBy(
    reports
      .filter(({ lens, status }) => lens === 'verify' && status === 'complete')
      .flatMap(({ reviewer, verdicts = [] }) => verdicts.map((verdict) => ({ ...verdict, by: reviewer ?? 'verify' }))),
    ({ finding }) => finding,
  )
  const mayRefute = isAgentLens(assessment.policy, 'verify')
  return groupFindings(reports)
    .flatMap((group) => weigh(group, assessment))
    .map((finding): Finding => {
      const given = verdicts.get(finding.id) ?? []
      const [first] = given
      // Where verifiers disagree the finding stands: a second try erases nothing.
      if (!first || !mayRefute || given.some(({ verdict }) => verdict === 'confirmed')) {
        return { ...finding, verified: first !== undefined }
      }
      const reason = unique(given.map((verdict) => verdict.reason)).join(' ')
      return { ...finding, verified: true, blocking: false, refuted: { by: first.by, reason } }
    })
    .sort(
      (a, b) =>
        rankOf(a.severity) - rankOf(b.severity) ||
        ORIGINS.indexOf(a.origin) - ORIGINS.indexOf(b.origin) ||
        compareText(a.path ?? '', b.path ?? '') ||
        (a.line ?? 0) - (b.line ?? 0) ||
        compareText(a.id, b.id),
    )
}

const COSTS: Partial<Record<Severity, number>> = { major: 10, minor: 3 }

export function scoreOf(findings: Finding[]): number {
  const scored = findings.filter((finding) => finding.counted && stands(finding))
  if (scored.some(({ severity }) => severity === 'critical')) return 0
  return Math.max(
    0,
    100 - sum(scored, ({ severity, origin }) => (origin === 'pre-existing' ? 0 : (COSTS[severity] ?? 0))),
  )
}
