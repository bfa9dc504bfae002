// Reads a regular expression of a policy. It is what JavaScript makes of it, without regard to letter case.
import { messageOf } from '../util/error.js'
import { clip } from '../util/text.js'
import { FOLD, quoted, type Reading } from './reading.js'

/** A line break beside a `|` or inside a parenthesis only lays a long expression out. */
const LAYOUT_BREAK = /(?<=(?<!\\)(?:\||\((?:\?:)?))[\n\0]|[\n\0](?=[|)])/g

/** A line that starts and ends with a word, and so hardly goes on from the line before or into the next. */
const WORDS = /^(\\b)?[\p{L}\d_](.*((?<!\\)[\p{L}\d_]|\\[b(]))?$/u

function joinLines(text: string, matchesLines: boolean): Reading<string> {
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '')
  const unfolded = (text.includes('\n') ? lines.join('\n') : text).replace(LAYOUT_BREAK, '').replaceAll(FOLD, ' ')
  const pieces = unfolded.split('\n')
  if (pieces.length === 1) return { meaning: unfolded }

  const anyOne = pieces.join('|')
  const remedy = `Write it on one line: ${quoted(anyOne)} for any of them, or ${quoted(pieces.join(matchesLines ? '\\n' : ''))} for all in a row.`
  if (!matchesLines && pieces.every((line) => line.startsWith('^'))) return { meaning: anyOne }
  if (!matchesLines && pieces.every((line) => WORDS.test(line))) return { meaning: anyOne, doubt: remedy }
  return { mistake: `its lines could be alternatives or pieces of one expression. ${remedy}` }
}

/** As JavaScript writes an expression. A comment or a division starts otherwise, and `img` is a directory's name. */
const BETWEEN_SLASHES = /^\/(?!\s|\\\*|\[\*)((?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\[])+)\/(?!img$)([gimsuv]{0,4})$/s

/** No path has anchors, spaces, word boundaries or a call, and a `|` outside parentheses would part its slashes. */
const NO_PATH = /^\^|(?<!\\)\$$|\s|\\[sb]|\w\\\(|^[^(]*\|/

function withoutSlashes(text: string): Reading<{ source: string; flags: string }> {
  const [, source, flags = ''] = BETWEEN_SLASHES.exec(text) ?? []
  if (source !== undefined && NO_PATH.test(source)) return { meaning: { source, flags } }
  if (source === undefined || flags === '') return { meaning: { source: text, flags: '' } }

  const remedy = `Write ${quoted(source)} for what is between the slashes, or ${quoted(`\\${text}`)} for the path.`
  if (/^g?i$/.test(flags)) return { meaning: { source, flags }, doubt: remedy }
  return { mistake: `could be a path, or an expression with flags. ${remedy}` }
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

/** `matchesLines` is for an expression that is tried on a text of several lines. */
export function readExpression(text: string, matchesLines: boolean): Reading<RegExp> {
  // In double quotes, YAML reads `\b` as a backspace.
  const line = joinLines(text.replaceAll('\b', '\\b'), matchesLines)
  if ('mistake' in line) return line
  if (line.meaning === '') return { mistake: 'must not be empty' }
  const bare = withoutSlashes(line.meaning)
  if ('mistake' in bare) return bare
  const { source, flags } = bare.meaning
  try {
    // `g` would make each test start where the last one ended.
    const meaning = new RegExp(withLookAlikes(source), `i${flags.replace(/[gi]/g, '')}`)
    return { meaning, doubt: line.doubt ?? bare.doubt }
  } catch (error) {
    const reason = messageOf(error).split(': ').at(-1) ?? ''
    return { mistake: `"${clip(line.meaning, 60)}" is not a JavaScript regular expression (${reason})` }
  }
}
