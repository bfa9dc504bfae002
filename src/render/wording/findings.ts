import { LEVELS, ORIGINS, SEVERITIES } from '../../agents/report/report.js'
import { isActive, type Finding, type ReviewerFinding } from '../../gate/findings/finding.js'
import type { CurrentReport, Gate } from '../../gate/model.js'
import { isAgentLens } from '../../policy/policy.js'
import { present, unique } from '../../util/lists.js'
import { plural } from '../../util/text.js'
import type { Format } from '../format.js'
import { firstFew } from '../markdown.js'
import type { Result } from '../result.js'
import { formatLogin, lensList, letsAgentsReview } from './people.js'

/** The name of each band of scores, with the lowest score in the band. */
const SCORE_NAMES: [number, string][] = [
  [95, 'excellent'],
  [90, 'fit to merge'],
  [80, 'fit to commit'],
]

const MAX_DECISIONS = 10

export const GRID_COLUMNS: string[] = ['', ...LEVELS.map((level) => `${level} probability`)]

export function findingsHeading({ score, verdict, findings }: Gate): string {
  if (score === null) return 'Findings'
  const kept = findings.filter(({ keptFrom }) => keptFrom !== undefined).length
  if (kept > 0) return `Findings: score ${score}, not counting ${kept} still open from earlier reviews`
  const praise = SCORE_NAMES.find(([least]) => score >= least)?.[1]
  if (praise && verdict !== 'pass') return `Findings: score ${score} so far`
  return `Findings: score ${score} (${praise ?? 'needs work'})`
}

/** As in "Introduced: 1 critical, 2 minor. Pre-existing: 1 major." */
export function tally(findings: Finding[]): string {
  const byOrigin = ORIGINS.flatMap((origin) => {
    const counts = SEVERITIES.flatMap((severity) => {
      const { length } = findings.filter((one) => isActive(one) && one.origin === origin && one.severity === severity)
      return length > 0 ? [`${length} ${severity}`] : []
    })
    return counts.length > 0 ? [`${origin.charAt(0).toUpperCase()}${origin.slice(1)}: ${counts.join(', ')}.`] : []
  })
  const setAside = findings.filter((finding) => !isActive(finding)).length
  return [...byOrigin, ...(setAside > 0 ? [`Set aside: ${setAside}.`] : [])].join(' ') || 'No findings.'
}

export function placeOf(
  { path, line, endLine, side }: Pick<Finding, 'path' | 'line' | 'endLine' | 'side'>,
  format: Format,
): string {
  if (path === undefined) return ''
  const lines = line ? `:${line}${endLine ? `-${endLine}` : ''}` : ''
  return format.code(path + lines) + (side === 'old' ? ' (old)' : '')
}

function statusOf({ blocking, refuted, overruled, counted }: Finding): string | undefined {
  if (refuted) return 'refuted'
  if (overruled) return 'overruled'
  if (blocking) return 'blocks'
  return counted ? undefined : 'advice'
}

/** As in "major (pre-existing, advice)". */
export function labelOf(finding: Finding): string {
  const remarks = present([finding.origin !== 'introduced' && finding.origin, statusOf(finding)])
  return remarks.length > 0 ? `${finding.severity} (${remarks.join(', ')})` : finding.severity
}

/** Says who reported a finding, with any details of their report that the merged finding's heading lacks. */
export function reviewerLine(reported: ReviewerFinding, finding: Finding, format: Format): string {
  const { lens, reviewer, severity, title, category, impact, probability } = reported
  const place = placeOf(reported, format)
  return present([
    `From ${format.code(lens)}${reviewer ? ` by ${format.text(reviewer)}` : ''}`,
    severity !== finding.severity && severity,
    title !== finding.title && format.text(title),
    place !== placeOf(finding, format) && place,
    category && format.text(category, 60),
    impact && probability && `${impact} impact, ${probability} probability`,
  ]).join(' · ')
}

/** Lists a finding's location, id and reporter, and whether it was corrected, lowered, refuted or overruled. */
export function findingFacts(finding: Finding, format: Format): string[] {
  const { id, evidence, originalSeverity, outsideChange, reportedEarlier, corrected, refuted, overruled } = finding
  const { keptFrom, verified } = finding
  const [only] = evidence.length === 1 ? evidence : []
  const contexts = unique(evidence.flatMap(({ context }) => context ?? [])).join(', ')
  return present([
    placeOf(finding, format),
    `id ${format.code(id)}`,
    only ? reviewerLine(only, finding, format) : `Merged from ${plural(evidence.length, 'finding')}.`,
    keptFrom === undefined
      ? reportedEarlier && 'An earlier review found it too.'
      : 'Still open from an earlier review.',
    verified && !refuted && !corrected && 'Confirmed by the verifier.',
    corrected
      ? `Corrected from ${originalSeverity ?? ''} by ${format.text(corrected.by)}. ${format.text(corrected.reason, 2000)}`
      : originalSeverity && `Lowered from ${originalSeverity} by commit context (${contexts}).`,
    outsideChange && 'Its place is outside the diff, not part of the change.',
    refuted && `Refuted by ${format.text(refuted.by)}: ${format.text(refuted.reason, 2000)}`,
    overruled && `Overruled by ${formatLogin(overruled.by, format)}: ${format.text(overruled.reason)}`,
  ])
}

/** Returns a table of finding numbers by impact (rows, highest first) and probability. Empty if no finding has both. */
export function riskGrid(findings: Finding[]): string[][] {
  const rated = findings.flatMap((finding, index) => {
    const rating = isActive(finding) && finding.evidence.find(({ impact, probability }) => impact && probability)
    return rating ? [{ ...rating, number: index + 1 }] : []
  })
  const cell = (impact: string, probability: string): string => {
    const inCell = rated.filter((one) => one.impact === impact && one.probability === probability)
    return firstFew(inCell, 8, ({ number }) => String(number)).join(', ')
  }
  if (rated.length === 0) return []
  return LEVELS.toReversed().map((impact) => [
    `${impact} impact`,
    ...LEVELS.map((probability) => cell(impact, probability)),
  ])
}

/** Lists the `spec` reviewer's open questions. Only a person can settle them, so even a pass does not approve them. */
function openDecisionLines({ gate }: Result, format: Format): string[] {
  const open = gate.findings.filter(
    (finding) =>
      isActive(finding) && finding.evidence.some(({ lens, severity }) => lens === 'spec' && severity === 'question'),
  )
  return firstFew(
    open,
    MAX_DECISIONS,
    ({ title }) => `Not approved, and for a person to decide: "${format.text(title)}".`,
  )
}

/** Returns notes on what the reports leave unresolved, and what to do about it. */
export function reportNotes(result: Result, format: Format): string[] {
  const { gate, settings } = result
  const lensesWhere = (test: (report: CurrentReport) => boolean): string =>
    lensList(unique(gate.reports.filter(test).map(({ lens }) => lens)), format)
  const unfinished = lensesWhere(({ status }) => status === 'incomplete')
  const unlisted = lensesWhere(({ lens }) => !isAgentLens(settings, lens))
  const wantsVerifier = letsAgentsReview(result) && gate.dispatch.includes('verify')
  return present([
    ...openDecisionLines(result, format),
    unfinished && `The reviewer of ${unfinished} could not finish, and an incomplete report fills nothing.`,
    unlisted &&
      `Reports for ${unlisted} are advice. To make them count, list the lens under ${format.code('reports.lenses')} in the policy.`,
    wantsVerifier && `A second opinion is advised and there is none yet: dispatch the ${format.code('verify')} lens.`,
  ])
}
