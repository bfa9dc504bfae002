// Reads the regular expressions of a policy as they were meant. An expression still matches all that it would if it
// were taken literally.

/** A body without bare slashes between two slashes, and then flags, as JavaScript writes an expression. */
const BETWEEN_SLASHES = /^\/((?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\[])+)\/([dgimsuvy]*)$/s

/** Flags as people write them. Other runs of these letters, such as `img` and `ui`, are words. */
const USUAL_FLAGS = /^(g|g?[imsu]|g?i[msu]|ig|gmi)$/

/** An escape, a class or the name of a group, which stay as they are, or else a character that has look-alikes. */
const CHARACTER_OR_SYNTAX = /\\k<[^>]*>|\\.|\[(?:\\.|[^\]\\])*\]|\(\?<\p{L}[^>]*>|(\p{L}\p{M}*|\u00a0)/gsu

/** Bounded, so that a long run of spaces in a changed line takes linear time. */
const OPTIONAL_SPACE = '\\s{0,80}'

function tryToCompile(source: string, flags = 'i'): RegExp | undefined {
  try {
    return new RegExp(source, flags)
  } catch {
    return undefined
  }
}

/** Tells `/drop/i` and `/^fix/` from `/admin/`, `/assets/img` and a C comment, whose slashes are text. */
function slashesAreDelimiters(body: string, flags: string): boolean {
  // No path has anchors, spaces, word boundaries or a call, and a `|` outside parentheses would part its slashes.
  const couldBePath = !/^\^|(?<!\\)\$$|\s|\\[sb]|\w\\\(|^[^(]*\|/.test(body)
  if (flags !== '') return !couldBePath || USUAL_FLAGS.test(flags)
  const isCommentOrDivision = /^(\s|\\\*|\[\*)/.test(body)
  return !couldBePath && !isCommentOrDivision
}

/** An accent may be composed with its letter or follow it, and pasting may turn a space into a no-break one. */
function withLookAlikes(source: string): string {
  return source.replace(CHARACTER_OR_SYNTAX, (text, character: string | undefined) => {
    const forms = new Set([text, text.normalize('NFC'), text.normalize('NFD'), text.replace('\u00a0', ' ')])
    return character === undefined || forms.size === 1 ? text : `(?:${[...forms].join('|')})`
  })
}

/** What stands between an expression's delimiters, and its flags. Undefined if it has no delimiters. */
function betweenDelimiters(text: string): { body: string; flags: string } | undefined {
  const [, body, flags = ''] = BETWEEN_SLASHES.exec(text.trim()) ?? []
  return body !== undefined && slashesAreDelimiters(body, flags) ? { body, flags } : undefined
}

/** Throws a `SyntaxError` if the text is no regular expression. Letter case never counts. */
export function compileExpression(text: string): RegExp {
  const literal = new RegExp(text, 'i')
  const delimited = betweenDelimiters(text)
  if (delimited) {
    const { body, flags } = delimited
    // `g` and `y` would make each test start where the last one ended.
    const expression = tryToCompile(withLookAlikes(body), `i${flags.replace(/[dgiy]/g, '')}`)
    if (expression) return expression
  }
  return tryToCompile(withLookAlikes(text)) ?? literal
}

/** Whether each line is a whole expression, and not a piece of a long one that was broken over lines. */
export function areAlternatives(lines: string[]): boolean {
  const isWhole = (line: string): boolean => {
    const expression = tryToCompile(line)
    return expression !== undefined && (!expression.test('') || /^\^.*\$$/.test(line))
  }
  const [first = '', last = ''] = [lines[0], lines.at(-1)]
  const anchorsSpanLines = /^\^.*[^$]$/.test(first) && /^[^^].*\$$/.test(last)
  return lines.every(isWhole) && !anchorsSpanLines
}

/** An expression that matches what any of the lines does. */
export function joinAlternatives(lines: string[]): string {
  return lines.map((line) => betweenDelimiters(line)?.body ?? line).join('|')
}

/** Joins lines with what YAML puts between them. Beside a `|` or a parenthesis that was only layout, so it is optional. */
export function joinExpressionLines(lines: string[], separator: string): string {
  const pieces = lines.map((line, index) => {
    const previous = lines[index - 1]
    if (previous === undefined) return line
    const isLayout = /(?<!\\)(\||\((\?:)?)$/.test(previous) || /^\s*[|)]/.test(line)
    return isLayout ? OPTIONAL_SPACE + line.trimStart() : separator + line
  })
  return pieces.join('')
}
