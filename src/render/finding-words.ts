import { stands, type Finding } from '../findings/finding.js'
import type { ReviewerFinding } from '../findings/merge.js'
import { LEVELS, ORIGINS, SEVERITIES } from '../findings/report.js'
import type { CurrentReport, Gate } from '../gate/model.js'
import type { Result } from '../gate/result.js'
import { isAgentLens } from '../policy/policy.js'
import { unique } from '../util/lists.js'
import { formatList, plural } from '../util/text.js'
import type { Format } from './format.js'
import { account } from './gate-words.js'
import { firstFew } from './markdown.js'

const READINGS: [number, string][] = [
  [95, 'excellent'],
  [90, 'fit to merge'],
  [80, 'fit to commit'],
]

export const OVERVIEW_COLUMNS: string[] = ['No.', 'Severity', 'Origin', 'Place', 'Consequence', 'Direction']
export const GRID_COLUMNS: string[] = ['', ...LEVELS.map((level) => `${level} probability`)]

export function findingsHeading({ score, findings }: Gate): string {
  if (score === null) return 'Findings'
  const reading = READINGS.find(([least]) => score >= least)?.[1]
  const caveat = findings.some(({ blocking }) => blocking) ? ', once nothing blocks' : ''
  return `Findings: score ${score} (${reading ? reading + caveat : 'needs work'})`
}

/** As in "Introduced: 1 critical, 2 minor. Pre-existing: 1 major." */
export function tally(findings: Finding[]): string {
  const byOrigin = ORIGINS.flatMap((origin) => {
    const counts = SEVERITIES.flatMap((severity) => {
      const { length } = findings.filter((one) => stands(one) && one.origin === origin && one.severity === severity)
      return length > 0 ? [`${length} ${severity}`] : []
    })
    return counts.length > 0 ? [`${origin.charAt(0).toUpperCase()}${origin.slice(1)}: ${counts.join(', ')}.`] : []
  })
  const setAside = findings.filter((finding) => !stands(finding)).length
  return [...byOrigin, ...(setAside > 0 ? [`Set aside: ${setAside}.`] : [])].join(' ') || 'No findings.'
}

export function placeOf({ path, line, side }: Pick<Finding, 'path' | 'line' | 'side'>, format: Format): string {
  if (path === undefined) return ''
  return format.code(line ? `${path}:${line}` : path) + (side === 'old' ? ' (old)' : '')
}

/** The first line of the first fix that a reviewer gave. */
export function directionOf({ evidence }: Finding): string {
  const fix = evidence.find((reported) => reported.fix)?.fix ?? ''
  return (fix.trim().split('\n', 1)[0] ?? '').replaceAll('`', '')
}

export function standingOf({ blocking, refuted, overruled, counted }: Finding): string | undefined {
  if (refuted) return 'refuted'
  if (overruled) return 'overruled'
  if (blocking) return 'blocks'
  return counted ? undefined : 'advice'
}

/** What happened to a finding between the reports and the gate. */
export function findingNotes(finding: Finding, format: Format): string[] {
  const { evidence, originalSeverity, outsideChange, refuted, overruled } = finding
  const contexts = unique(evidence.flatMap(({ context }) => context ?? [])).join(', ')
  return [
    evidence.length > 1 && `Merged from ${plural(evidence.length, 'finding')}.`,
    originalSeverity && `Lowered from ${originalSeverity} by commit context (${contexts}).`,
    outsideChange && 'Its place is outside the diff, not part of the change.',
    refuted && `Refuted by ${format.text(refuted.by)}: ${format.text(refuted.reason, 2000)}`,
    overruled && `Overruled by ${account(overruled.by, format)}: ${format.text(overruled.reason)}`,
  ].flatMap((note) => note || [])
}

/** Who saw it, and what they said that the merged finding's heading does not. */
export function reviewerLine(reported: ReviewerFinding, finding: Finding, format: Format): string {
  const { lens, reviewer, severity, title, category, impact, probability } = reported
  return [
    `From ${format.code(lens)}${reviewer ? ` by ${format.text(reviewer)}` : ''}`,
    finding.evidence.length > 1 && `${severity}: ${format.text(title)} ${placeOf(reported, format)}`.trim(),
    category && format.text(category, 60),
    impact && probability && `${impact} impact, ${probability} probability`,
  ]
    .filter(Boolean)
    .join(' · ')
}

/** Rows of impact, highest first, by columns of probability, holding the findings' numbers. Empty if none has both. */
export function riskGrid(findings: Finding[]): string[][] {
  const rated = findings.flatMap((finding, index) => {
    const rating = stands(finding) && finding.evidence.find(({ impact, probability }) => impact && probability)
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

/** One line for each report that did less than fill its lens, with the remedy. */
export function reportNotes({ gate, plan, settings }: Result, format: Format): string[] {
  const lensesWhere = (test: (report: CurrentReport) => boolean): string =>
    formatList(unique(gate.reports.filter(test).map(({ lens }) => format.code(lens))), 'and')
  const unfinished = lensesWhere(({ status }) => status === 'incomplete')
  const unlisted = lensesWhere(({ lens }) => !isAgentLens(settings, lens))
  const unrequired = lensesWhere(({ lens }) => lens !== 'verify' && !plan.lenses.includes(lens))
  return [
    unfinished && `The reviewer of ${unfinished} could not finish, and an incomplete report fills nothing.`,
    unlisted &&
      `Reports for ${unlisted} are advice. To make them count, list the lens under ${format.code('reports.lenses')} in the policy.`,
    unrequired &&
      `This change does not require ${unrequired}, so those findings do not gate. A rule's ${format.code('require')} would make them.`,
    gate.dispatch.includes('verify') &&
      `A second opinion is advised and there is none yet: dispatch the ${format.code('verify')} lens.`,
  ].flatMap((note) => note || [])
}
