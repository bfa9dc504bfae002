// Finds the parts of a hunk that belong to one definition, such as a module of tests, by their indentation.
import type { HunkLine } from '../diff/patch.js'

export function indentOf(text: string): number {
  return text.length - text.trimStart().length
}

/** At the indentation of a definition, these lines are still part of it. */
const BRACKET = /^[{})\]]/
const ENDS_DEFINITION = /[};]$/

/**
 * The lines that start a section, and those that are indented under them. The hunk's heading counts as a line of
 * context above it, since git names there the definition that the hunk lies in.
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
    const goesOn = ownIndent === indent ? followsAttribute || BRACKET.test(text) : ownIndent > (indent ?? Infinity)
    if (!goesOn) indent = startsSection(line) ? ownIndent : undefined
    if (indent !== undefined) found.add(line)
    if (ownIndent === indent && ENDS_DEFINITION.test(text)) indent = undefined
    followsAttribute = text.startsWith('#[')
  }
  return found
}
