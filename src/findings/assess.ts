// Weighs all that one round of review said about a finding: how serious it is, and whether it blocks.
import type { ChangedFile } from '../change/model.js'
import { isAgentLens, type Policy } from '../policy/policy.js'
import { unique } from '../util/lists.js'
import { compareText } from '../util/text.js'
import { isAtLeast, isSerious, rankOf, type Finding, type ReviewerFinding, type Ruling } from './finding.js'
import type { Mention } from './merge.js'
import { isOutsideChange } from './placement.js'
import { ORIGINS, SEVERITIES, type Report, type Severity } from './report.js'

/** What a complete report says of a finding that its brief listed. */
export interface FindingVerdict extends Ruling {
  findingId: string
  verdict: 'confirmed' | 'refuted' | 'fixed'
  lens: string
  reportIndex: number
}

export function verdictsIn({ lens, status, reviewer, verdicts = [] }: Report, reportIndex: number): FindingVerdict[] {
  if (status !== 'complete') return []
  return verdicts.map(({ finding, verdict, reason = '' }) => {
    return { findingId: finding.toLowerCase(), verdict, reason, by: reviewer ?? lens, lens, reportIndex }
  })
}

export interface AssessmentInput {
  files: ChangedFile[]
  policy: Policy
  isCounted: (reported: ReviewerFinding) => boolean
  overrulingOf: (mention: Mention) => Ruling | undefined
  /** The round's verdicts on this finding. */
  verdicts: FindingVerdict[]
}

const ONE_LOWER: Partial<Record<Severity, Severity>> = { critical: 'major', major: 'minor', minor: 'nit' }

/** The severity once commit context has lowered it, where the policy allows that. */
export function effectiveSeverity({ severity, context }: ReviewerFinding, policy: Policy): Severity {
  if (context === undefined || !policy.reports['commit-context']) return severity
  if (context === 'justified-suppression') return isSerious({ severity }) ? 'minor' : severity
  return ONE_LOWER[severity] ?? severity
}

/** Advice and overruled mentions stay visible, but cannot raise the severity of the mentions that count. */
function weigh(id: string, mentions: Mention[], input: AssessmentInput): Finding | undefined {
  const { files, policy, isCounted, overrulingOf } = input
  const counted = mentions.filter(({ reported }) => isCounted(reported))
  const standing = counted.filter((mention) => !overrulingOf(mention))
  const weighed = [standing, counted].find((some) => some.length > 0) ?? mentions

  const rank = ({ reported }: Mention): number => rankOf(effectiveSeverity(reported, policy))
  const [lead] = weighed.toSorted((a, b) => rank(a) - rank(b) || compareText(a.reported.title, b.reported.title))
  if (!lead) return undefined

  const severity = effectiveSeverity(lead.reported, policy)
  const gravest = SEVERITIES.find((level) => weighed.some(({ reported }) => reported.severity === level))
  const origins = new Set(weighed.map(({ reported }) => reported.origin ?? 'introduced'))
  const origin = ORIGINS.find((one) => origins.has(one)) ?? 'introduced'
  const threshold = origin === 'pre-existing' ? 'critical' : policy.reports['block-on']
  const { title, path, line, endLine, side } = lead.reported
  return {
    id,
    title,
    severity,
    originalSeverity: gravest === severity ? undefined : gravest,
    origin,
    path,
    line,
    endLine,
    side,
    outsideChange: isOutsideChange(files, lead.reported),
    counted: counted.length > 0,
    blocking: standing.length > 0 && isAtLeast(severity, threshold),
    verified: false,
    overruled: overrulingOf(lead),
    evidence: mentions.map(({ reported }) => reported),
  }
}

/** Within one round the code is as it was reported, so only `verify` has a say, and nothing can have been fixed. */
function withSecondOpinion(finding: Finding, mentions: Mention[], { verdicts, policy }: AssessmentInput): Finding {
  // A verdict says nothing of a graver mention that came after it.
  const gravest = finding.originalSeverity ?? finding.severity
  const firstAsGrave = mentions
    .filter(({ reported }) => isAtLeast(reported.severity, gravest))
    .reduce((first, { reportIndex }) => Math.min(first, reportIndex), Infinity)
  const opinions = verdicts.filter(
    ({ lens, verdict, reportIndex }) => lens === 'verify' && verdict !== 'fixed' && reportIndex >= firstAsGrave,
  )
  const [first] = opinions
  if (!first) return finding

  // Where verifiers disagree the finding stands: a second try erases nothing.
  const isRefuted = isAgentLens(policy, 'verify') && opinions.every(({ verdict }) => verdict === 'refuted')
  if (!isRefuted) return { ...finding, verified: true }
  const reason = unique(opinions.map((opinion) => opinion.reason)).join(' ')
  return { ...finding, verified: true, blocking: false, refuted: { by: first.by, reason } }
}

/** Undefined if there are no mentions. */
export function assessFinding(id: string, mentions: Mention[], input: AssessmentInput): Finding | undefined {
  const finding = weigh(id, mentions, input)
  return finding && withSecondOpinion(finding, mentions, input)
}

/** By severity, then origin, then place. */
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
