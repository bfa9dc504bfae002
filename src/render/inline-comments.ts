// Turns open findings into comments on the lines of a pull request.
import { fileWithChangedLine, hunkAround } from '../agents/report/placement.js'
import type { ReportedFinding } from '../agents/report/report.js'
import { isSuggestionUsable } from '../agents/report/suggestions.js'
import type { LineComment } from '../forge/interface/forge.js'
import type { ForgeTraits } from '../forge/interface/traits.js'
import { bySeverity, type Finding } from '../gate/findings/finding.js'
import type { OpenFinding } from '../gate/findings/open.js'
import { blocks, code, escapeText, fenced, safeMarkdown, shrinkToFit } from './markdown.js'
import { linesOf } from './plain.js'
import type { Result } from './result.js'

export const MAX_EXPLANATION_LENGTH = 20_000

export interface ShownFinding {
  finding: ReportedFinding
  /** The id of the merged finding in the gate's result. */
  id: string
}

export interface InlineComment extends LineComment, ShownFinding {
  line: number
  /** The code fence tag that makes the forge offer to commit the suggestion. Absent if the suggestion is not usable. */
  suggestionTag?: string
}

export interface ShownFindings {
  inline: InlineComment[]
  /** Those that go in the review's body. */
  listed: ShownFinding[]
}

export function findingHeading({ severity, title }: ReportedFinding, id: string): string {
  return `**${severity}:** ${escapeText(title)} (id ${code(id)})`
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
function repeats({ path, line, body }: LineComment, comment: InlineComment, merged: Finding): boolean {
  const { title } = comment.finding
  const says = (words: string): boolean => body.toLowerCase().includes(words.toLowerCase())
  const hasTitle = path === comment.path && (says(title) || says(escapeText(title)))
  if (merged.reportedEarlier) return hasTitle || says(code(merged.id))
  const isOnSameLines = line === undefined || (line >= (comment.startLine ?? comment.line) && line <= comment.line)
  return hasTitle && isOnSameLines
}

function commentOnLines(
  { finding, id }: ShownFinding,
  isExact: boolean,
  { change, terms }: Result,
): InlineComment | undefined {
  const { path, line, endLine, side } = finding
  const file = fileWithChangedLine(change.files, finding)
  if (!file || !line) return undefined
  // A forge refuses a range that does not lie in one hunk. The comment then goes on its first line, if that changed.
  const isRange = endLine !== undefined && hunkAround(file, finding) !== undefined
  if (!isRange && !fileWithChangedLine(change.files, { path, line, side })) return undefined
  const lines = isRange ? { startLine: line, line: endLine } : { line }
  const suggestionTag =
    isExact && isSuggestionUsable(file, finding)
      ? terms.suggestionTag.replace('{above}', String(lines.line - line))
      : undefined
  const content = { finding, id, suggestionTag }
  return { path: file.path, ...lines, side, ...content, body: inlineBody(content, terms) }
}

/** Puts each finding on its lines if it can. `existing` are the comments that are there, or undefined if that is not known. */
export function placeFindings(open: OpenFinding[], result: Result, existing: LineComment[] | undefined): ShownFindings {
  const { plan, terms } = result
  const shown: ShownFindings = { inline: [], listed: [] }
  const all = open.map((one) => ({ ...one, severity: (one.merged.corrected ? one.merged : one.finding).severity }))
  for (const { finding, merged, placed, severity } of bySeverity(all)) {
    const one = { finding: { ...finding, severity }, id: merged.id }
    const isWanted = shown.inline.length < terms.mostInlineComments && (severity !== 'nit' || plan.depth === 'thorough')
    const comment = isWanted && placed && commentOnLines(one, placed === 'exactly', result)
    if (comment && existing?.every((other) => !repeats(other, comment, merged))) shown.inline.push(comment)
    else shown.listed.push(one)
  }
  return shown
}
