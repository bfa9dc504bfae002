export interface HunkLine {
  /** A space for a line of context. */
  sign: '+' | '-' | ' '
  /** Without its sign and its line ending. */
  text: string
}

/** A line that is added or removed. */
export interface PatchLine extends HunkLine {
  sign: '+' | '-'
  /** In the new file for an added line, in the old one for a removed line. */
  number: number
}

export interface Hunk {
  oldStart: number
  oldCount: number
  newStart: number
  newCount: number
}

/** A stretch of a file as it read before the change and as it reads after, context included. */
export interface HunkSides {
  before: HunkLine[]
  after: HunkLine[]
}

export interface Patch {
  hunks: Hunk[]
  /** These also cover lines that a caller gave without a hunk's header. */
  sides: HunkSides[]
  lines: PatchLine[]
}

export const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/

/** Whether a patch starts with the lines that name its file, as git prints it and forges do not. */
function hasFileHeader(patch: string): boolean {
  return /^(diff |--- .*\n\+\+\+ )/.test(patch)
}

/** A line of a patch without its sign and its carriage return. */
function textAfterSign(line: string): string {
  return line.slice(1, line.endsWith('\r') ? -1 : undefined)
}

export function isChanged({ sign }: HunkLine): boolean {
  return sign !== ' '
}

function parseHunkHeader(line: string): Hunk | undefined {
  const header = HUNK_HEADER.exec(line)
  if (!header) return undefined
  const [, oldStart, oldCount = 1, newStart, newCount = 1] = header
  return {
    oldStart: Number(oldStart),
    oldCount: Number(oldCount),
    newStart: Number(newStart),
    newCount: Number(newCount),
  }
}

/** Reads the hunks of one file's unified diff. File headers before the first hunk are skipped. */
export function parsePatch(patch: string): Patch {
  const parsed: Patch = { hunks: [], sides: [], lines: [] }
  let sides: HunkSides = { before: [], after: [] }
  let [oldNumber, newNumber] = [1, 1]
  const startsWithFileHeader = hasFileHeader(patch)
  if (!startsWithFileHeader && !patch.startsWith('@')) parsed.sides.push(sides)
  for (const written of patch.split('\n')) {
    const sign = written[0]
    const text = textAfterSign(written)
    if (sign === '@') {
      sides = { before: [], after: [] }
      parsed.sides.push(sides)
    }
    const hunk = sign === '@' && parseHunkHeader(written)
    if (hunk) {
      parsed.hunks.push(hunk)
      oldNumber = hunk.oldStart
      newNumber = hunk.newStart
    } else if (sign === '+' || sign === '-') {
      if (startsWithFileHeader && parsed.hunks.length === 0) continue
      const line: PatchLine = { sign, text, number: sign === '+' ? newNumber++ : oldNumber++ }
      parsed.lines.push(line)
      sides[sign === '+' ? 'after' : 'before'].push(line)
    } else if (sign !== '\\') {
      oldNumber++
      newNumber++
      if (sign !== ' ') continue
      sides.before.push({ sign, text })
      sides.after.push({ sign, text })
    }
  }
  return parsed
}

export function countLines(patch: string): { additions: number; deletions: number } {
  const { lines } = parsePatch(patch)
  const additions = lines.filter(({ sign }) => sign === '+').length
  return { additions, deletions: lines.length - additions }
}

export function withoutLineNumbers(patch: string): string {
  return patch
    .split('\n')
    .map((line) => line.replace(HUNK_HEADER, '@@'))
    .join('\n')
}
