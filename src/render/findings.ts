import type { Finding } from '../findings/finding.js'
import type { Result } from '../gate/result.js'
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
import { explanation } from './inline-comments.js'
import { blocks, bullets, code, escapeText, firstFew, folded, table, type Room } from './markdown.js'

const MOST_FINDINGS = 200
const MOST_REVIEWERS_OF_A_FINDING = 50
const MOST_SUMMARIES = 40
const LONGEST_EXPLANATION = 50_000
const SHORTEST_EXPLANATION = 500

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

function evidenceOf(finding: Finding, index: number, room: Room): string {
  const longest = room.limit(LONGEST_EXPLANATION, SHORTEST_EXPLANATION)
  return blocks([
    `#### ${index + 1}. ${escapeText(finding.title)}`,
    [placeOf(finding, MARKDOWN), `id ${code(finding.id)}`, ...findingNotes(finding, MARKDOWN)]
      .filter(Boolean)
      .join(' · '),
    ...firstFew(finding.evidence, room.limit(MOST_REVIEWERS_OF_A_FINDING), (reported) =>
      blocks([`> ${reviewerLine(reported, finding, MARKDOWN)}`, explanation(reported, longest)]),
    ),
  ])
}

export function findingsSection(result: Result, room: Room): string {
  const { findings, reports } = result.gate
  if (reports.length === 0) return ''
  const shown = findings.slice(0, room.lastLimit(MOST_FINDINGS))
  const grid = riskGrid(findings)
  const summaries = firstFew(
    reports.filter(({ summary }) => summary),
    room.limit(MOST_SUMMARIES),
    ({ lens, summary = '' }) => `${code(lens)}: ${escapeText(summary.replace(/\s+/g, ' '), 2000)}`,
  )
  return blocks([
    `### ${findingsHeading(result.gate)}`,
    [tally(findings), ...reportNotes(result, MARKDOWN)].join(' '),
    shown.length > 0 && overview(shown),
    findings.length > shown.length &&
      `… and ${formatNumber(findings.length - shown.length)} more, all in the result file.`,
    ...shown.map((finding, index) => evidenceOf(finding, index, room)),
    grid.length > 0 && folded('Impact and probability', table(GRID_COLUMNS, grid)),
    folded('What the reviewers checked', bullets(summaries)),
  ])
}
