import type { Finding } from '../findings/finding.js'
import type { ReportedFinding } from '../findings/report.js'
import type { Result } from '../gate/model.js'
import { formatNumber } from '../util/text.js'
import {
  directionOf,
  findingNotes,
  findingsHeading,
  GRID_COLUMNS,
  OVERVIEW_COLUMNS,
  placeOf,
  reportNotes,
  reviewerLine,
  riskGrid,
  standingOf,
  tally,
} from './finding-words.js'
import { MARKDOWN } from './format.js'
import { blocks, bullets, code, escapeText, fenced, firstFew, folded, safeMarkdown, table } from './markdown.js'
import { linesOf } from './plain.js'

const MOST_FINDINGS = 200

/** A reviewer's own words on a finding. A suggestion is left out rather than cut. */
export function explanation({ detail, fix, suggestion }: ReportedFinding, longest: number, language = ''): string {
  const replacement = suggestion !== undefined && suggestion.length <= longest && suggestion.replace(/\r?\n$/, '')
  return blocks([
    detail && safeMarkdown(detail, longest),
    fix && safeMarkdown(`**Fix:**${fix.includes('\n') ? '\n\n' : ' '}${fix}`, longest),
    replacement !== false && language === '' && 'Suggested line:',
    replacement !== false && fenced(linesOf(replacement).join('\n'), language),
  ])
}

function overview(findings: Finding[]): string {
  const rows = findings.map((finding, index) => {
    const { severity, origin, title } = finding
    const standing = standingOf(finding)
    const label = standing ? `${severity} (${standing})` : severity
    const shown = finding.blocking ? `**${label}**` : label
    return [
      String(index + 1),
      shown,
      origin,
      placeOf(finding, MARKDOWN),
      escapeText(title, 120),
      escapeText(directionOf(finding), 80),
    ]
  })
  return table(OVERVIEW_COLUMNS, rows)
}

function evidenceOf(finding: Finding, index: number, scale: number): string {
  const longest = Math.max(500, 50_000 * scale)
  return blocks([
    `#### ${index + 1}. ${escapeText(finding.title)}`,
    [placeOf(finding, MARKDOWN), `id ${code(finding.id)}`, ...findingNotes(finding, MARKDOWN)]
      .filter(Boolean)
      .join(' · '),
    ...firstFew(finding.evidence, 50 * scale, (reported) =>
      blocks([`> ${reviewerLine(reported, finding, MARKDOWN)}`, explanation(reported, longest)]),
    ),
  ])
}

export function findingsSection(result: Result, scale: number): string {
  const { findings, reports } = result.gate
  if (reports.length === 0) return ''
  const shown = findings.slice(0, Math.ceil(Math.min(1, 4 * scale) * MOST_FINDINGS))
  const grid = riskGrid(findings)
  const summaries = firstFew(
    reports.filter(({ summary }) => summary),
    40 * scale,
    ({ lens, summary = '' }) => `${code(lens)}: ${escapeText(summary.replace(/\s+/g, ' '), 2000)}`,
  )
  return blocks([
    `### ${findingsHeading(result.gate)}`,
    [tally(findings), ...reportNotes(result, MARKDOWN)].join(' '),
    shown.length > 0 && overview(shown),
    findings.length > shown.length &&
      `… and ${formatNumber(findings.length - shown.length)} more, all in the result file.`,
    ...shown.map((finding, index) => evidenceOf(finding, index, scale)),
    grid.length > 0 && folded('Impact and probability', table(GRID_COLUMNS, grid)),
    folded('What the reviewers checked', bullets(summaries)),
  ])
}
