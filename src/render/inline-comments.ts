// Turns a report's findings into comments on the lines of a pull request.
import type { LineComment } from '../change/forge.js'
import type { Terms } from '../change/source.js'
import { bySeverity } from '../findings/finding.js'
import { fileWithChangedLine, hunkAround } from '../findings/placement.js'
import type { Report, ReportedFinding } from '../findings/report.js'
import { isSuggestionUsable } from '../findings/suggestions.js'
import type { Result } from '../gate/result.js'
import { blocks, escapeText, fenced, safeMarkdown, shrinkToFit } from './markdown.js'
import { linesOf } from './plain.js'

export const LONGEST_EXPLANATION = 20_000

export interface InlineComment extends LineComment {
  line: number
  finding: ReportedFinding
  /** The tag of the fence with which the forge offers to commit the suggestion. Absent if it must not offer that. */
  suggestionTag?: string
}

export function findingHeading({ severity, title }: ReportedFinding): string {
  return `**${severity}:** ${escapeText(title)}`
}

function suggestionBlock({ suggestion = '', line, endLine }: ReportedFinding, suggestionTag = ''): string {
  const replacement = linesOf(suggestion.replace(/\r?\n$/, '')).join('\n')
  if (suggestionTag) return fenced(replacement, suggestionTag)
  const label = line && endLine ? `Suggestion for lines ${line} to ${endLine}:` : 'Suggestion:'
  return blocks([label, fenced(replacement, '')])
}

/** A reviewer's own words on a finding. A suggestion is left out rather than cut. */
export function explanation(finding: ReportedFinding, longest: number, suggestionTag?: string): string {
  const { detail, fix, suggestion } = finding
  return blocks([
    detail && safeMarkdown(detail, longest),
    fix && safeMarkdown(`**Fix:**${fix.includes('\n') ? '\n\n' : ' '}${fix}`, longest),
    suggestion !== undefined && suggestion.length <= longest && suggestionBlock(finding, suggestionTag),
  ])
}

export function inlineBody(finding: ReportedFinding, terms: Terms, suggestionTag?: string): string {
  return shrinkToFit(terms.largestComment, (room) =>
    blocks([findingHeading(finding), explanation(finding, room.limit(LONGEST_EXPLANATION), suggestionTag)]),
  )
}

/** Whether an existing comment says the same on any of the lines of a new one, or on a line that has since changed. */
function repeats({ path, line, body }: LineComment, comment: InlineComment): boolean {
  const { title } = comment.finding
  const isThere = line === undefined || (line >= (comment.startLine ?? comment.line) && line <= comment.line)
  const says = (words: string): boolean => body.toLowerCase().includes(words.toLowerCase())
  return path === comment.path && isThere && (says(title) || says(escapeText(title)))
}

function place(finding: ReportedFinding, { change, terms }: Result): InlineComment | undefined {
  const { path, line, endLine, side } = finding
  const file = fileWithChangedLine(change.files, finding)
  if (!file || !line) return undefined
  // A forge refuses a range that does not lie in one hunk. The comment then goes on its first line, if that changed.
  const isRange = endLine !== undefined && hunkAround(file, finding) !== undefined
  if (!isRange && !fileWithChangedLine(change.files, { path, line, side })) return undefined
  const lines = isRange ? { startLine: line, line: endLine } : { line }
  const suggestionTag = isSuggestionUsable(file, finding)
    ? terms.suggestionTag.replace('{above}', String(lines.line - line))
    : undefined
  return { path: file.path, ...lines, side, body: inlineBody(finding, terms, suggestionTag), finding, suggestionTag }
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
