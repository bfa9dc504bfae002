/**
 * Joins regular expressions into one that ignores case. They run on lines that a pull request's author wrote, so each
 * must take linear time: bound every repetition that is not at the end, as in `\s{0,9}`.
 */
export function joinExpressions(...alternatives: RegExp[]): RegExp {
  return new RegExp(alternatives.map(({ source }) => source).join('|'), 'i')
}
