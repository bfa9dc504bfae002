import { memoize } from './lists.js'

/**
 * Joins regular expressions into one that ignores case. They run on lines that a pull request's author wrote, so each
 * must take linear time: bound every repetition that is not at the end, as in `\s{0,9}`.
 */
export function joinExpressions(...alternatives: RegExp[]): RegExp {
  return new RegExp(alternatives.map(({ source }) => source).join('|'), 'i')
}

const withGlobalFlag = memoize((expression: RegExp) => new RegExp(expression.source, `${expression.flags}g`))

/**
 * Tests a line of code. A match that starts inside one word of a name and runs into the next is a coincidence, as
 * `popen(` is in `setIsTooltipOpen(`, and does not count.
 */
export function matchesWords(expression: RegExp, text: string): boolean {
  if (!expression.test(text)) return false
  for (const { index, 0: match } of text.matchAll(withGlobalFlag(expression))) {
    if (!/[a-z]/i.test(text.charAt(index - 1)) || !/^[a-z]+[A-Z_]/.test(match)) return true
  }
  return false
}
