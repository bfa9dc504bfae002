import type { ChangedFile } from '../change/model.js'
import { rankOf } from '../findings/finding.js'
import { fileWithChangedLine } from '../findings/placement.js'
import { encodeRecord } from '../findings/record.js'
import type { Report, ReportedFinding } from '../findings/report.js'
import { fingerprintOf } from '../gate/facts.js'
import type { Result } from '../gate/model.js'
import { plural } from '../util/text.js'
import { placeOf } from './finding-words.js'
import { explanation } from './findings.js'
import { MARKDOWN } from './format.js'
import { blocks, code, escapeText, firstFew, shrinkToFit } from './markdown.js'
import { LARGEST_COMMENT } from './summary.js'

/** GitHub times out on a review with very many. */
const MOST_INLINE_COMMENTS = 50
const LEAST_READABLE_TEXT = 5000

export interface ExistingComment {
  path: string
  /** Absent once the line has changed. */
  line?: number
  body: string
}

export interface InlineComment {
  path: string
  line: number
  body: string
  finding: ReportedFinding
}

function bySeverity(findings: ReportedFinding[]): ReportedFinding[] {
  return findings.toSorted((a, b) => rankOf(a.severity) - rankOf(b.severity))
}

function heading({ severity, title }: ReportedFinding): string {
  return `**${severity}:** ${escapeText(title)}`
}

export function inlineBody(finding: ReportedFinding): string {
  return shrinkToFit(LARGEST_COMMENT, (scale) =>
    blocks([heading(finding), explanation(finding, 20_000 * scale, finding.side === 'old' ? '' : 'suggestion')]),
  )
}

function repeats({ path, line, body }: ExistingComment, comment: InlineComment): boolean {
  const { title } = comment.finding
  const says = (words: string): boolean => body.toLowerCase().includes(words.toLowerCase())
  return path === comment.path && (line ?? comment.line) === comment.line && (says(title) || says(escapeText(title)))
}

function place(finding: ReportedFinding, files: ChangedFile[]): InlineComment | undefined {
  const file = fileWithChangedLine(files, finding)
  return file && finding.line ? { path: file.path, line: finding.line, body: inlineBody(finding), finding } : undefined
}

export function inlineComments(report: Report, { change, plan }: Result, existing: ExistingComment[]): InlineComment[] {
  // The lines of a report on an earlier commit may have moved, even if the diff is the same.
  if (report.commit !== change.headCommit) return []
  const comments: InlineComment[] = []
  for (const finding of bySeverity(report.findings)) {
    if (comments.length === MOST_INLINE_COMMENTS) break
    const comment = finding.severity === 'nit' && plan.depth !== 'thorough' ? undefined : place(finding, change.files)
    if (comment && ![...existing, ...comments].some((other) => repeats(other, comment))) comments.push(comment)
  }
  return comments
}

/** The body of the review that records a report. Undefined if its findings are too many for one. */
export function recordBody(report: Report, { change }: Result, inline: InlineComment[]): string | undefined {
  const { lens, reviewer, status, summary, findings, verdicts = [], commit } = report
  const diff = commit === change.headCommit ? fingerprintOf(change) : undefined
  const marker = encodeRecord(report, diff, LARGEST_COMMENT - LEAST_READABLE_TEXT)
  if (marker === undefined) return undefined
  const unplaced = bySeverity(findings).filter((finding) => !inline.some((comment) => comment.finding === finding))
  const count = plural(findings.length, 'finding') + (inline.length > 0 ? `, ${inline.length} inline` : '')
  return shrinkToFit(LARGEST_COMMENT, (scale) =>
    blocks([
      marker,
      `### ${code(lens)} review${reviewer ? ` by ${escapeText(reviewer)}` : ''}: ${count}`,
      status === 'incomplete' && 'The reviewer could not finish, so this fills no lens.',
      summary && escapeText(summary.replace(/\s+/g, ' '), 8000 * scale),
      ...firstFew(unplaced, 2000 * scale, (finding) =>
        blocks([`${heading(finding)} ${placeOf(finding, MARKDOWN)}`, explanation(finding, 20_000 * scale)]),
      ),
      ...firstFew(
        verdicts,
        200 * scale,
        ({ finding, verdict, reason = '' }) => `${code(finding)} is **${verdict}**. ${escapeText(reason)}`,
      ),
    ]),
  )
}
