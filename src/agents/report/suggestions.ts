// Whether a reviewer's suggestion can be put in place of its lines as it is. A wrong yes breaks someone's code with
// one click, while a wrong no only means that the suggestion is shown and not offered.
import type { ChangedFile } from '../../diff/change.js'
import { sum } from '../../util/lists.js'
import { hunkAround } from './placement.js'
import type { ReportedFinding } from './report.js'

/** Each is tried on the first line of a text, up to its first string or comment. */
const SIGNS_OF_PROSE = [
  // A sentence, such as "Add a guard". A declaration such as "String name;" ends otherwise.
  /^[A-Z][a-z']*,? [\w`](?!.*[;{([,]$)/,
  /(^|\s)(the|instead|should|here|please|rather|maybe)([\s,.]|$)/i,
  // Advice, which is no replacement even for a line of prose.
  /^(consider|perhaps|reword|rephrase|replace .+ with|(remove|delete|drop) (this|these))\b/i,
  /^(n\/a|none|null)\.?$/i,
]

const STRING_OR_COMMENT = /"|(?<!\w)'|\/\/|\/\*|#|--|^\s*\*/
const MAX_READ_LINE_LENGTH = 500

function hasWords(line: string): boolean {
  return /[\p{L}\d]/u.test(line)
}

/** The replaced lines may be prose too, or code that looks like it, so a sign counts only if they do not have it. */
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

/** Takes the lines on one side of a place, nearest first, and keeps them up to the first that has any words. */
function nearest(lines: string[]): string[] {
  const firstWithWords = lines.findIndex(hasWords)
  return (firstWithWords < 0 ? lines : lines.slice(0, firstWithWords + 1)).filter((line) => line.trim() !== '')
}

/** Models often write out the whole block, although they name only one line of it. */
function repeatsNeighbour(suggested: string[], replaced: string[], neighbours: string[]): boolean {
  const timesIn = (lines: string[], wanted: string): number => lines.filter((line) => line.trim() === wanted).length
  // A new block rightly ends with the same bracket as the one around it.
  const keepsBrackets = openBrackets(suggested) === openBrackets(replaced)
  return [...new Set(neighbours.map((line) => line.trim()))]
    .filter((line) => hasWords(line) || !keepsBrackets)
    .some((line) => timesIn(suggested, line) > timesIn(replaced, line))
}

/** False also where the diff does not show all the lines that the suggestion is for. */
export function isSuggestionUsable(file: ChangedFile, finding: ReportedFinding): boolean {
  const { suggestion, side, line = 0, endLine = line } = finding
  const hunk = hunkAround(file, finding)
  if (suggestion === undefined || side === 'old' || !hunk) return false
  const shown = hunk.after.map(({ text }) => text)
  const [start, end] = [line - hunk.newStart, endLine - hunk.newStart + 1]
  const replaced = shown.slice(start, end)
  const neighbours = [...nearest(shown.slice(0, start).reverse()), ...nearest(shown.slice(end))]
  const suggested = suggestion.split(/\r?\n/)
  return !isProse(suggested, replaced) && !repeatsNeighbour(suggested, replaced, neighbours)
}
