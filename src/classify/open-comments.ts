// Finds a hunk that opens or closes a block comment without its other end. That turns lines outside the patch into a
// comment, or back into code, so the patch no longer shows what the change does.
import type { ChangedFile } from '../diff/change.js'
import { patchOf, type HunkLine } from '../diff/patch.js'
import { joinExpressions } from '../util/expressions.js'
import { memoize } from '../util/lists.js'
import { C_BLOCK, commentSyntaxOf, type CommentSyntax } from './comment-syntax.js'
import { startsInComment } from './comments.js'

/** Matches what can hold the marks of a comment without being one. */
const LITERAL = new RegExp(
  joinExpressions(
    // A string or an escape.
    /"(?:[^"\\]|\\.){0,200}"|'(?:[^'\\]|\\.){0,200}'|`[^`]{0,200}`|\\./,
    // A regular expression.
    /\/(?<=([(=,:] ?|\breturn )\/)(?![*/])(?:[^/\\]|\\.){1,200}\//,
    // `a[b[1]]`, which ends like a comment in Lua.
    /\[(?<=[\w\]]\[)(?:[\w.#[ +]|- ){1,200}\]\]/,
    // `stop=end_date`. Ruby's marks count only at the start of a line.
    /=(?<=.=)(begin|end)/,
  ),
  'y',
)

/** Returns how many more comments the lines open than they close. */
function balanceOf(
  side: HunkLine[],
  [open, close]: [string, string],
  syntax: CommentSyntax,
  startsInside: boolean,
): number {
  let isInside = startsInside
  let balance = 0
  for (const { text } of side.filter((line) => line.text.includes(open) || line.text.includes(close))) {
    let index = 0
    while (index < text.length) {
      const isAt = (mark: string): boolean => text.startsWith(mark, index)
      LITERAL.lastIndex = index
      const literal = isInside ? undefined : LITERAL.exec(text)?.[0]
      const mark = literal ? undefined : [isInside ? close : open, close].find(isAt)
      if (mark !== undefined) {
        isInside = mark === open
        balance += isInside ? 1 : -1
      } else if (!isInside && syntax.line.some(isAt)) break
      index += (mark ?? literal)?.length ?? 1
    }
  }
  return balance
}

/** Python has no block comments, but a string in triple quotes hides code in the same way. */
function hasOddTripleQuotes(lines: HunkLine[]): boolean {
  const text = lines.flatMap((line) => (line.sign === ' ' ? [] : line.text)).join('\n')
  return ['"""', "'''"].some((quote) => text.split(quote).length % 2 === 0)
}

export const leavesCommentOpen: (file: ChangedFile) => boolean = memoize((file) => {
  // The patch of a new or removed file shows all of it.
  if (file.status === 'added' || file.status === 'removed') return false
  const syntax = commentSyntaxOf(file.path)
  return patchOf(file).sides.some(({ lines, before, after }) => {
    if (syntax.hasDocstrings) return hasOddTripleQuotes(lines)
    return syntax.blocks.some((block) => {
      const startsInside = block === C_BLOCK && (startsInComment(before) || startsInComment(after))
      return balanceOf(before, block, syntax, startsInside) !== balanceOf(after, block, syntax, startsInside)
    })
  })
})
