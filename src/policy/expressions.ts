// Compiles a policy's regular expression, with JavaScript's syntax and ignoring letter case.
import type * as z from 'zod'
import { messageOf } from '../util/error.js'
import { clip } from '../util/text.js'
import { quoted } from './errors.js'

/** Matches a literal such as `/a+/i`. It excludes comments, divisions and `/x/img`, where `img` is a folder and not flags. */
const BETWEEN_SLASHES = /^\/(?!\s|\\\*|\[\*)((?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\[])+)\/(?!img$)([gimsuv]{0,4})$/s

/** Tells a literal from a path such as `/admin/`: paths have no anchors, spaces, word boundaries, calls or bare `|`. */
const NO_PATH = /^\^|(?<!\\)\$$|\s|\\[sb]|\w\\\(|^[^(]*\|/

/** Refuses the spellings that JavaScript would accept, and that would silently never match. */
function errorIn(text: string): string | undefined {
  if (text === '') return 'must not be empty'
  if (text.includes('\n')) {
    const anyLine = text.split('\n').flatMap((line) => line.trim().replace(/^\||\|$/g, '') || [])
    return `an expression has one line. Write ${quoted(anyLine.join('|'))} for any of them, or ${quoted(anyLine.join(' '))} for all in a row.`
  }
  const [, source, flags] = BETWEEN_SLASHES.exec(text) ?? []
  if (source === undefined || (flags === '' && !NO_PATH.test(source))) return undefined
  return `an expression has no slashes around it. Write ${quoted(source)}, or ${quoted(`\\${text}`)} if they are part of it.`
}

/** Captures a letter or a no-break space. Escapes, classes and group names are matched only so that they are skipped. */
const CHARACTER_OR_SYNTAX = /\\k<[^>]*>|\\.|\[(?:\\.|[^\]\\])*\]|\(\?<\p{L}[^>]*>|(\p{L}\p{M}*|\u00a0)/gsu

/** An accent may be composed with its letter or follow it, and pasting may turn a space into a no-break one. */
function withLookAlikes(source: string): string {
  return source.replace(CHARACTER_OR_SYNTAX, (text, character: string | undefined) => {
    const forms = new Set([text, text.normalize('NFC'), text.normalize('NFD'), text.replace('\u00a0', ' ')])
    return character === undefined || forms.size === 1 ? text : `(?:${[...forms].join('|')})`
  })
}

export function readExpression(written: string, context: z.RefinementCtx): RegExp | undefined {
  // A block ends in a line break, and in double quotes YAML reads `\b` as a backspace.
  const text = (written.includes('\n') ? written.trim() : written).replaceAll('\b', '\\b')
  let problem = errorIn(text)
  try {
    if (problem === undefined) return new RegExp(withLookAlikes(text), 'i')
  } catch (error) {
    const reason = messageOf(error).split(': ').at(-1) ?? ''
    problem = `"${clip(text, 60)}" is not a JavaScript regular expression (${reason})`
  }
  context.addIssue(problem)
  return undefined
}
