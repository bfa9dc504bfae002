// Reads a statement that is wrapped over lines as if it stood on one.
import type { CommentSyntax } from '../../classify/comment-syntax.js'
import { withoutTrailingComment } from '../../classify/comments.js'
import { indentOf } from '../../classify/sections.js'
import type { HunkLine } from '../../diff/patch.js'

/** What follows is the body of a function or a branch, and no longer a list of arguments. */
const OPENS_BODY = /([^(,\s] ?\{|:|=>)$/

/** This much of a line is read again with each line that continues it. */
const MAX_OPENING_LENGTH = 200

interface Opening {
  indentation: number
  text: string
  isWanted: boolean
}

function goesOn(code: string): boolean {
  return /[,{]$/.test(code) || code.split(/[([]/).length > code.split(/[)\]]/).length
}

/** The lines that continue a wanted statement, or that make one together with the line that they continue. */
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
    else if (goesOn(code))
      openings.push({ indentation, text: code.slice(0, MAX_OPENING_LENGTH), isWanted: continues || isWanted(code) })
  }
  return found
}
