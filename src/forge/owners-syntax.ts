// What the dialects of CODEOWNERS share.

/** No file path is longer than this, so no pattern needs to be. */
export const MAX_PATTERN_LENGTH = 4096
export const TOO_LONG = `its pattern has over ${MAX_PATTERN_LENGTH} characters. Shorten it`

interface Line {
  number: number
  text: string
}

export function meaningfulLines(text: string): Line[] {
  // Trimming also removes a byte order mark and a carriage return.
  const lines = text.split('\n').map((line, index) => ({ number: index + 1, text: line.trim() }))
  return lines.filter((line) => line.text !== '' && !line.text.startsWith('#'))
}

/** Splits a line after its pattern, which ends at the first white space that is not escaped with a backslash. */
export function splitAtPattern(text: string): { pattern: string; rest: string } {
  const escapesHidden = text.replace(/\\./g, '__')
  const end = `${escapesHidden} `.search(/\s/)
  return { pattern: text.slice(0, end), rest: text.slice(end) }
}

/** Keeps only the backslashes that minimatch needs, which are those before its wildcards. */
export function withoutNeedlessEscapes(pattern: string): string {
  return pattern.replace(/\\(.)/g, (escape, character: string) => ('*?[]\\'.includes(character) ? escape : character))
}

export function skipped(path: string, line: Line, problem: string): string {
  return `${path}:${line.number}: this line is skipped, since ${problem}.`
}
