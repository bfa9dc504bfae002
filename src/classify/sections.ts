// Finds the parts of a hunk that belong to one definition, such as a module of tests, by their indentation.
import type { HunkLine } from '../diff/patch.js'

export function indentOf(text: string): number {
  return text.length - text.trimStart().length
}

/** A line that starts with a bracket still belongs to the definition at the same indentation. */
const BRACKET = /^[{})\]]/
const ENDS_DEFINITION = /[};]$/

/**
 * Returns the lines that start a section, and the lines indented under them. The hunk's heading is treated as a line of
 * context above the hunk, because git uses it to name the enclosing definition.
 */
export function linesInSections(
  side: HunkLine[],
  heading: string | undefined,
  startsSection: (line: HunkLine) => boolean,
): Set<HunkLine> {
  const found = new Set<HunkLine>()
  let indent = heading !== undefined && startsSection({ sign: ' ', text: heading.trim() }) ? 0 : undefined
  let followsAttribute = false
  for (const line of side) {
    const text = line.text.trim()
    if (text === '') continue
    const ownIndent = indentOf(line.text)
    const continuesSection =
      ownIndent === indent ? followsAttribute || BRACKET.test(text) : ownIndent > (indent ?? Infinity)
    if (!continuesSection) indent = startsSection(line) ? ownIndent : undefined
    if (indent !== undefined) found.add(line)
    if (ownIndent === indent && ENDS_DEFINITION.test(text)) indent = undefined
    followsAttribute = text.startsWith('#[')
  }
  return found
}
