// Reads a regular expression of a policy. It is what JavaScript makes of it, without regard to letter case.
import type * as z from 'zod'
import { messageOf } from '../util/error.js'
import { clip } from '../util/text.js'
import { quoted } from './errors.js'

/** As JavaScript writes an expression. A comment or a division starts otherwise, and `img` is a directory's name. */
const BETWEEN_SLASHES = /^\/(?!\s|\\\*|\[\*)((?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\[])+)\/(?!img$)([gimsuv]{0,4})$/s

/** No path has anchors, spaces, word boundaries or a call, and a `|` outside parentheses would part its slashes. */
const NO_PATH = /^\^|(?<!\\)\$$|\s|\\[sb]|\w\\\(|^[^(]*\|/

/** Refuses the spellings that JavaScript would accept, and that would silently never match. */
function errorIn(text: string): string | undefined {
  if (text === '') return 'must not be empty'
  if (text.includes('\n')) {
    const anyLine = text.split('\n').flatMap((line) => line.trim().replace(/^\||\|$/g, '') || [])
    return `an expression has one line. For any of these lines, write ${quoted(anyLine.join('|'))}.`
  }
  const [, source, flags] = BETWEEN_SLASHES.exec(text) ?? []
  if (source === undefined || (flags === '' && !NO_PATH.test(source))) return undefined
  return `an expression has no slashes around it. Write ${quoted(source)}, or ${quoted(`\\${text}`)} if they are part of it.`
}

/** An escape, a class or the name of a group, which stay as they are, or else a character that has look-alikes. */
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
