// Checks whether a reviewer's suggestion is safe to apply as written. A false positive breaks someone's code with
// one click, while a false negative only means that the suggestion is shown without the button to commit it.
import type { ChangedFile } from '../../diff/change.js'
import { sum } from '../../util/lists.js'
import { hunkAround } from './placement.js'
import type { ReportedFinding } from './report.js'

/** These detect prose. Each is tested on the first line that has words, up to its first string or comment. */
const SIGNS_OF_PROSE = [
  // A sentence, such as "Add a guard". A declaration such as "String name;" is excluded by its last character.
  /^[A-Z][a-z']*,? [\w`](?!.*[;{([,]$)/,
  /(^|\s)(the|instead|should|here|please|rather|maybe)([\s,.]|$)/i,
  // Advice such as "Consider rewording", which is not a replacement even for a line of prose.
  /^(consider|perhaps|reword|rephrase|replace .+ with|(remove|delete|drop) (this|these))\b/i,
  /^(n\/a|none|null)\.?$/i,
]

const STRING_OR_COMMENT = /"|(?<!\w)'|\/\/|\/\*|#|--|^\s*\*/
const MAX_READ_LINE_LENGTH = 500

function hasWords(line: string): boolean {
  return /[\p{L}\d]/u.test(line)
}

/** Whether a suggestion is prose. A sign of prose is ignored if the lines that it replaces have that sign too. */
function isProse(suggested: string[], replaced: string[]): boolean {
  const hasFence = (lines: string[]): boolean => lines.some((line) => line.trimStart().startsWith('```'))
  if (hasFence(suggested) && !hasFence(replaced)) return true
  const openingOf = (lines: string[]): string => {
    const first = lines.find(hasWords)?.slice(0, MAX_READ_LINE_LENGTH) ?? ''
    return (first.split(STRING_OR_COMMENT, 1)[0] ?? '').trimEnd()
  }
  const [opening, formerOpening] = [openingOf(suggested), openingOf(replaced)]
  return SIGNS_OF_PROSE.some((sign) => sign.test(opening) && !sign.test(formerOpening))
}

function openBrackets(lines: string[]): number {
  return sum(lines, (line) => (line.match(/[{([]/g)?.length ?? 0) - (line.match(/[})\]]/g)?.length ?? 0))
}

/** Takes the lines above or below a range, nearest first. Returns the non-blank ones up to the first with words. */
function adjacentLines(lines: string[]): string[] {
  const firstWithWords = lines.findIndex(hasWords)
  return (firstWithWords < 0 ? lines : lines.slice(0, firstWithWords + 1)).filter((line) => line.trim() !== '')
}

/** Whether a suggestion duplicates an adjacent line. Models often write a whole block but name only one line of it. */
function repeatsNeighbour(suggested: string[], replaced: string[], neighbours: string[]): boolean {
  const timesIn = (lines: string[], wanted: string): number => lines.filter((line) => line.trim() === wanted).length
  // A repeated bracket is fine if the balance is kept, since a new block may end like the one around it.
  const keepsBrackets = openBrackets(suggested) === openBrackets(replaced)
  return [...new Set(neighbours.map((line) => line.trim()))]
    .filter((line) => hasWords(line) || !keepsBrackets)
    .some((line) => timesIn(suggested, line) > timesIn(replaced, line))
}

/** Returns false if the suggestion looks unsafe to apply, or if the diff does not show all the lines it replaces. */
export function isSuggestionUsable(file: ChangedFile, finding: ReportedFinding): boolean {
  const { suggestion, side, line = 0, endLine = line } = finding
  const hunk = hunkAround(file, finding)
  if (suggestion === undefined || side === 'old' || !hunk) return false
  const shown = hunk.after.map(({ text }) => text)
  const [start, end] = [line - hunk.newStart, endLine - hunk.newStart + 1]
  const replaced = shown.slice(start, end)
  const neighbours = [...adjacentLines(shown.slice(0, start).reverse()), ...adjacentLines(shown.slice(end))]
  const suggested = suggestion.split(/\r?\n/)
  return !isProse(suggested, replaced) && !repeatsNeighbour(suggested, replaced, neighbours)
}
