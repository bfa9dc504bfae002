// Turns a report's findings into comments on the lines of a pull request.
import { fileWithChangedLine, hunkAround } from '../agents/report/placement.js'
import type { Report, ReportedFinding } from '../agents/report/report.js'
import { isSuggestionUsable } from '../agents/report/suggestions.js'
import type { LineComment } from '../forge/interface/forge.js'
import type { ForgeTraits } from '../forge/interface/traits.js'
import { bySeverity, type Finding } from '../gate/findings/finding.js'
import { idsOf } from '../gate/findings/merge.js'
import type { Gate } from '../gate/model.js'
import { memoize } from '../util/lists.js'
import { blocks, code, escapeText, fenced, safeMarkdown, shrinkToFit } from './markdown.js'
import { linesOf } from './plain.js'
import type { Result } from './result.js'

export const MAX_EXPLANATION_LENGTH = 20_000

export interface InlineComment extends LineComment {
  line: number
  finding: ReportedFinding
  /** The id of the merged finding in the gate's result. */
  id?: string
  /** The code fence tag that makes the forge offer to commit the suggestion. Absent if the suggestion is not usable. */
  suggestionTag?: string
}

export function findingHeading({ severity, title }: ReportedFinding, id: string | undefined): string {
  return `**${severity}:** ${escapeText(title)}${id === undefined ? '' : ` (id ${code(id)})`}`
}

const findingsByOwnId = memoize(({ findings, earlierFindings }: Gate) => {
  const all = [...earlierFindings, ...findings]
  return new Map(all.flatMap((merged) => merged.evidence.map((reported) => [idsOf(reported)[0], merged] as const)))
})

/** Returns the gate's merged finding that includes this reported one. */
export function mergedFinding(finding: ReportedFinding, { gate }: Result): Finding | undefined {
  return findingsByOwnId(gate).get(idsOf(finding)[0])
}

function suggestionBlock({ suggestion = '', line, endLine }: ReportedFinding, suggestionTag = ''): string {
  const replacement = linesOf(suggestion.replace(/\r?\n$/, '')).join('\n')
  if (suggestionTag) return fenced(replacement, suggestionTag)
  const label = line && endLine ? `Suggestion for lines ${line} to ${endLine}:` : 'Suggestion:'
  return blocks([label, fenced(replacement, '')])
}

/** Renders a finding's detail, fix and suggestion. A suggestion that is too long is omitted, never truncated. */
export function explanation(finding: ReportedFinding, maxLength: number, suggestionTag?: string): string {
  const { detail, fix, suggestion } = finding
  return blocks([
    detail && safeMarkdown(detail, maxLength),
    fix && safeMarkdown(`**Fix:**${fix.includes('\n') ? '\n\n' : ' '}${fix}`, maxLength),
    suggestion !== undefined && suggestion.length <= maxLength && suggestionBlock(finding, suggestionTag),
  ])
}

export function inlineBody(
  { finding, id, suggestionTag }: Pick<InlineComment, 'finding' | 'id' | 'suggestionTag'>,
  traits: ForgeTraits,
): string {
  return shrinkToFit(traits.largestComment, (room) =>
    blocks([findingHeading(finding, id), explanation(finding, room.limit(MAX_EXPLANATION_LENGTH), suggestionTag)]),
  )
}

/** Whether an existing comment makes the same point. A finding from an earlier revision may have moved lines. */
function repeats({ path, line, body }: LineComment, comment: InlineComment, merged: Finding | undefined): boolean {
  const { title } = comment.finding
  const says = (words: string): boolean => body.toLowerCase().includes(words.toLowerCase())
  const hasTitle = path === comment.path && (says(title) || says(escapeText(title)))
  if (merged?.reportedEarlier) return hasTitle || says(code(merged.id))
  const isOnSameLines = line === undefined || (line >= (comment.startLine ?? comment.line) && line <= comment.line)
  return hasTitle && isOnSameLines
}

function commentOnLines(
  finding: ReportedFinding,
  id: string | undefined,
  { change, terms }: Result,
): InlineComment | undefined {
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
  const content = { finding, id, suggestionTag }
  return { path: file.path, ...lines, side, ...content, body: inlineBody(content, terms) }
}

export function inlineComments(report: Report, result: Result, existing: LineComment[]): InlineComment[] {
  const { plan, terms } = result
  const comments: InlineComment[] = []
  for (const finding of bySeverity(report.findings)) {
    if (comments.length === terms.mostInlineComments) break
    if (finding.severity === 'nit' && plan.depth !== 'thorough') continue
    const merged = mergedFinding(finding, result)
    const comment = commentOnLines(finding, merged?.id, result)
    if (!comment) continue
    const isRepeat =
      existing.some((other) => repeats(other, comment, merged)) ||
      comments.some((other) => repeats(other, comment, undefined))
    if (!isRepeat) comments.push(comment)
  }
  return comments
}
