// People write several patterns in one text, or leave a space in one. Any such text could also be a file's real name,
// so it keeps its literal reading, and gains the one that was plainly meant.

/** Braces, parentheses and classes, whose commas and spaces separate no patterns, and escaped characters. */
const ENCLOSED = /\\.|\{[^{}]*\}|\([^()]*\)|\[[^[\]]*\]/gs

/** Splits at a separator wherever it stands outside brackets. */
function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  let masked = text
  for (let previous = ''; masked !== previous;) {
    previous = masked
    masked = masked.replace(ENCLOSED, (enclosed) => '_'.repeat(enclosed.length))
  }
  const parts: string[] = []
  let start = 0
  for (const { index, 0: found } of masked.matchAll(separator)) {
    parts.push(text.slice(start, index))
    start = index + found.length
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter((part) => part !== '')
}

/** Whether a pattern ends as a whole one does: in a slash, in `/*` or `**`, or in a file extension. */
function looksComplete(pattern: string): boolean {
  return /(\/|[/*]\*|\.[a-z]\w*|\.\{.*\})$/i.test(pattern)
}

function splitAtLineBreaks(text: string): string[] {
  return splitOutsideBrackets(text, /\n/g)
}

/** Splits a text into its lines, unless they could be one name with spaces that was wrapped. */
export function splitPatternLines(text: string): string[] {
  if (!text.includes('\n')) return [text]
  const lines = splitAtLineBreaks(text)
  const couldBeOneName = !text.endsWith('\n') && !lines.slice(0, -1).every(looksComplete)
  return couldBeOneName ? [text] : lines
}

/** `a, b`, `a/,b/` and `src/a,src/b` are two patterns each, but `a,b.ts` is one name. */
function splitAtCommas(text: string): string[] {
  return splitOutsideBrackets(text, /,(\s|$)/g).flatMap((part) => {
    const pieces = splitOutsideBrackets(part, /,/g)
    const isList = pieces.slice(0, -1).every(looksComplete) || pieces.every((piece) => piece.includes('/'))
    return isList ? pieces : [part]
  })
}

/** `src/ lib/` and `*.js *.ts` are two patterns each, but `docs/my file.md` is one name. */
function splitAtSpaces(text: string): string[] {
  const pieces = splitOutsideBrackets(text, /\s/g)
  const isList = pieces.slice(0, -1).every(looksComplete) && pieces.every((piece) => /\/|\*\./.test(piece))
  return isList ? pieces : [text]
}

/** In `!a, b` nobody can tell whether `b` is to be subtracted or added. That `a` is subtracted is certain. */
function certainParts(line: string, parts: string[]): string[] {
  const subtracting = parts.filter((part) => part.startsWith('!'))
  const isAmbiguous = line.startsWith('!') && subtracting.length < parts.length
  return isAmbiguous ? [line, ...subtracting] : parts
}

function splitLine(line: string): string[] {
  return certainParts(line, splitAtCommas(line).flatMap(splitAtSpaces))
}

/** Removes the spaces from `! a`, `*.{js, ts}` and `@(a | b)`, and takes a no-break space for a plain one. */
function withoutStraySpaces(pattern: string): string {
  return pattern
    .replaceAll('\u00a0', ' ')
    .replace(/^!\s+/, '!')
    .replace(/\{.*\}/s, (braces) => braces.replace(/\s*([{,])\s*|\s+(?=\})/g, '$1'))
    .replace(/\s*\|\s*/g, '|')
}

/** Writes `(a|b)` and `@(a/b|c)` with braces, since an extglob needs its sign and cannot hold a slash. */
function withBraces(pattern: string): string {
  return pattern.replace(/([@+?*!\\]?)\(([^()|]*\|[^()]*)\)/g, (group, sign: string, choices: string) => {
    const needsBraces = sign === '' || (sign === '@' && choices.includes('/'))
    return needsBraces ? `{${choices.replaceAll('|', ',')}}` : group
  })
}

/** The patterns that a text plainly means. For nearly every text, that is the text itself. */
export function meantPatterns(text: string): string[] {
  if (!/[\s,|]/.test(text)) return [text]
  const meant = splitAtLineBreaks(text).flatMap(splitLine).map(withoutStraySpaces).map(withBraces)
  return meant.length > 0 ? meant : [text]
}

/** Whether a part of the text could be meant to add or to subtract, and so does neither. */
export function hasUncertainPart(text: string): boolean {
  const meant = meantPatterns(text)
  return meant.length > 1 && meant.includes(text)
}

/** The text as one pattern, with its lines joined as YAML folds them, and then the patterns that it plainly means. */
export function readingsOf(text: string): string[] {
  const literal = text.replaceAll('\n', ' ')
  const meant = meantPatterns(text).filter((pattern) => pattern !== '!')
  return meant.includes(literal) ? meant : [literal, ...meant]
}

/** The name of a branch has no spaces and hardly ever a comma, so either separates two patterns. */
export function branchReadingsOf(text: string): string[] {
  const meant = meantPatterns(text).flatMap((line) => certainParts(line, splitOutsideBrackets(line, /[\s,]/g)))
  const shortNames = meant.map((pattern) => pattern.replace(/^(!?)refs\/heads\//, '$1'))
  return /\s/.test(text) || shortNames.includes(text) ? shortNames : [text, ...shortNames]
}
