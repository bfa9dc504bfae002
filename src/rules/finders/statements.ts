// Matches a statement that is wrapped over several lines as if it were on one.
import type { CommentSyntax } from '../../classify/comment-syntax.js'
import { withoutTrailingComment } from '../../classify/comments.js'
import { indentOf } from '../../classify/sections.js'
import type { HunkLine } from '../../diff/patch.js'

/** Matches a line that opens the body of a function or a branch, so the next lines are not arguments. */
const OPENS_BODY = /([^(,\s] ?\{|:|=>)$/

/** Limits how much of an opening line is kept, since it is searched again with each continuation line. */
const MAX_OPENING_LENGTH = 200

interface Opening {
  indentation: number
  text: string
  isWanted: boolean
}

function isUnfinished(code: string): boolean {
  return /[,{]$/.test(code) || code.split(/[([]/).length > code.split(/[)\]]/).length
}

/** Returns the continuation lines of a statement that matches `isWanted`, alone or joined with the continuation. */
export function continuationsIn(
  side: HunkLine[],
  syntax: CommentSyntax,
  isWanted: (text: string) => boolean,
): HunkLine[] {
  const found: HunkLine[] = []
  let openings: Opening[] = []
  for (const line of side) {
    const code = withoutTrailingComment(line.text, syntax).trim()
    if (code === '') continue
    const indentation = indentOf(line.text)
    while ((openings.at(-1)?.indentation ?? -1) >= indentation) openings.pop()
    const opening = openings.at(-1)
    const continues = opening !== undefined && (opening.isWanted || isWanted(opening.text + code))
    if (continues) found.push(line)
    if (OPENS_BODY.test(code)) openings = []
    else if (isUnfinished(code))
      openings.push({ indentation, text: code.slice(0, MAX_OPENING_LENGTH), isWanted: continues || isWanted(code) })
  }
  return found
}
