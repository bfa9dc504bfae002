import type { ChangedFile } from '../change/model.js'
import { isAgentLens, type Policy } from '../policy/policy.js'
import { groupBy, unique } from '../util/lists.js'
import { compareText } from '../util/text.js'
import { isSerious, rankOf, type Finding, type Ruling } from './finding.js'
import { groupFindings, type Member, type ReviewerFinding } from './merge.js'
import { isOutsideChange } from './placement.js'
import { ORIGINS, SEVERITIES, type Report, type Severity } from './report.js'

export interface Assessment {
  files: ChangedFile[]
  policy: Policy
  countedLenses: string[]
  /** By lens. */
  overrulings: Map<string, Ruling>
}

const ONE_LOWER: Partial<Record<Severity, Severity>> = { critical: 'major', major: 'minor', minor: 'nit' }

function inContext({ severity, context }: ReviewerFinding): Severity {
  if (context === 'justified-suppression') return isSerious({ severity }) ? 'minor' : severity
  return context ? (ONE_LOWER[severity] ?? severity) : severity
}

/** Advice and overruled evidence stay visible, but lend no weight to evidence that gates. */
function weigh(members: Member[], { files, policy, countedLenses, overrulings }: Assessment): Finding[] {
  const allReported = members.map(({ reported }) => reported)
  // The first member's, so that later reports do not change it.
  const id = members[0]?.ids[0]
  const counted = allReported.filter(({ lens }) => countedLenses.includes(lens))
  const standing = counted.filter(({ lens }) => !overrulings.has(lens))
  const weighed = [standing, counted].find((some) => some.length > 0) ?? allReported
  const severityOf = policy.reports['commit-context'] ? inContext : ({ severity }: ReviewerFinding) => severity
  const [lead] = weighed.toSorted(
    (a, b) => rankOf(severityOf(a)) - rankOf(severityOf(b)) || compareText(a.title, b.title),
  )
  if (!lead || id === undefined) return []
  const severity = severityOf(lead)
  const gravest = SEVERITIES.find((level) => weighed.some((one) => one.severity === level))
  const origin = ORIGINS.find((one) => weighed.some(({ origin = 'introduced' }) => origin === one)) ?? 'introduced'
  const threshold = origin === 'pre-existing' ? 'critical' : policy.reports['block-on']
  const { title, path, line, side } = lead
  return [
    {
      id,
      title,
      severity,
      originalSeverity: gravest === severity ? undefined : gravest,
      origin,
      path,
      line,
      side,
      outsideChange: isOutsideChange(files, lead),
      counted: counted.length > 0,
      blocking: standing.length > 0 && rankOf(severity) <= rankOf(threshold),
      verified: false,
      overruled: overrulings.get(lead.lens),
      evidence: allReported,
    },
  ]
}

interface FindingVerdict extends Ruling {
  confirms: boolean
  turn: number
}

function verdictsIn(reports: Report[]): Map<string, FindingVerdict[]> {
  const all = reports.flatMap(({ lens, status, reviewer: by = 'verify', verdicts = [] }, turn) =>
    lens === 'verify' && status === 'complete'
      ? verdicts.map(({ finding, verdict, reason = '' }) => ({
          finding,
          by,
          reason,
          confirms: verdict === 'confirmed',
          turn,
        }))
      : [],
  )
  return groupBy(all, ({ finding }) => finding)
}

function withVerdicts(
  finding: Finding,
  members: Member[],
  verdicts: Map<string, FindingVerdict[]>,
  mayRefute: boolean,
): Finding {
  // A verdict says nothing of a graver finding that was merged in after it.
  const gravest = rankOf(finding.originalSeverity ?? finding.severity)
  const since = members.reduce(
    (first, { reported, turn }) => (rankOf(reported.severity) <= gravest ? Math.min(first, turn) : first),
    Infinity,
  )
  const given = unique(members.flatMap(({ ids }) => ids))
    .flatMap((id) => verdicts.get(id) ?? [])
    .filter(({ turn }) => turn >= since)
  const [first] = given
  // Where verifiers disagree the finding stands: a second try erases nothing.
  if (!first || !mayRefute || given.some(({ confirms }) => confirms))
    return { ...finding, verified: first !== undefined }
  const reason = unique(given.map((verdict) => verdict.reason)).join(' ')
  return { ...finding, verified: true, blocking: false, refuted: { by: first.by, reason } }
}

/** Merges current reports, oldest first, into findings sorted by severity and then origin. */
export function assessFindings(reports: Report[], assessment: Assessment): Finding[] {
  const verdicts = verdictsIn(reports)
  const mayRefute = isAgentLens(assessment.policy, 'verify')
  return groupFindings(reports, assessment.countedLenses)
    .flatMap((members) =>
      weigh(members, assessment).map((finding) => withVerdicts(finding, members, verdicts, mayRefute)),
    )
    .sort(
      (a, b) =>
        rankOf(a.severity) - rankOf(b.severity) ||
        ORIGINS.indexOf(a.origin) - ORIGINS.indexOf(b.origin) ||
        compareText(a.path ?? '', b.path ?? '') ||
        (a.line ?? 0) - (b.line ?? 0) ||
        compareText(a.id, b.id),
    )
}
