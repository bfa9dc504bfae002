// Turns a report's findings into comments on the lines of a pull request.
import type { LineComment } from '../change/forge.js'
import type { Terms } from '../change/source.js'
import { bySeverity } from '../findings/finding.js'
import { fileWithChangedLine } from '../findings/placement.js'
import type { Report, ReportedFinding } from '../findings/report.js'
import type { Result } from '../gate/result.js'
import { blocks, escapeText, fenced, safeMarkdown, shrinkToFit } from './markdown.js'
import { linesOf } from './plain.js'

export const LONGEST_EXPLANATION = 20_000

export interface InlineComment extends LineComment {
  line: number
  finding: ReportedFinding
}

export function findingHeading({ severity, title }: ReportedFinding): string {
  return `**${severity}:** ${escapeText(title)}`
}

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

export function inlineBody(finding: ReportedFinding, terms: Terms): string {
  const language = finding.side === 'old' ? '' : terms.suggestionTag.replace('{above}', '0')
  return shrinkToFit(terms.largestComment, (room) =>
    blocks([findingHeading(finding), explanation(finding, room.limit(LONGEST_EXPLANATION), language)]),
  )
}

function repeats({ path, line, body }: LineComment, comment: InlineComment): boolean {
  const { title } = comment.finding
  const says = (words: string): boolean => body.toLowerCase().includes(words.toLowerCase())
  return path === comment.path && (line ?? comment.line) === comment.line && (says(title) || says(escapeText(title)))
}

function place(finding: ReportedFinding, { change, terms }: Result): InlineComment | undefined {
  const file = fileWithChangedLine(change.files, finding)
  if (!file || !finding.line) return undefined
  return { path: file.path, line: finding.line, side: finding.side, body: inlineBody(finding, terms), finding }
}

export function inlineComments(report: Report, result: Result, existing: LineComment[]): InlineComment[] {
  const { change, plan, terms } = result
  // The lines of a report on an earlier commit may have moved, even if the diff is the same.
  if (report.commit !== change.headCommit) return []
  const comments: InlineComment[] = []
  for (const finding of bySeverity(report.findings)) {
    if (comments.length === terms.mostInlineComments) break
    const comment = finding.severity === 'nit' && plan.depth !== 'thorough' ? undefined : place(finding, result)
    if (comment && ![...existing, ...comments].some((other) => repeats(other, comment))) comments.push(comment)
  }
  return comments
}
