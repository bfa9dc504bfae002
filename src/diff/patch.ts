import { memoize } from '../util/lists.js'

export interface HunkLine {
  /** A space marks a line of context. */
  sign: '+' | '-' | ' '
  /** The line's text, without its sign and line ending. */
  text: string
}

/** A line that is added or removed. */
export interface PatchLine extends HunkLine {
  sign: '+' | '-'
  /** The line number: in the new file for an added line, and in the old file for a removed line. */
  number: number
}

/** The lines of a hunk before and after the change, including context. */
export interface HunkSides {
  before: HunkLine[]
  after: HunkLine[]
}

export interface HunkBody extends HunkSides {
  /** What follows the numbers in the header, which is where git names the function. */
  heading?: string
  /** All lines, in patch order. `ending` holds any carriage return and git's "No newline at end of file" marker. */
  lines: (HunkLine & { ending: string })[]
}

export interface Hunk extends HunkBody {
  oldStart: number
  oldCount: number
  newStart: number
  newCount: number
}

export interface Patch {
  hunks: Hunk[]
  /** The hunks, plus any lines that a caller supplied without a valid hunk header. */
  sides: HunkBody[]
  lines: PatchLine[]
}

const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/

/** Matches the file header that git prints before the hunks. Patches from forges have none. */
const FILE_HEADER = /^(diff |--- .*\n\+\+\+ )/

export function isChanged({ sign }: HunkLine): boolean {
  return sign !== ' '
}

function emptyBody(heading?: string): HunkBody {
  return { heading, lines: [], before: [], after: [] }
}

function parseHunkHeader(line: string): Hunk | undefined {
  const header = HUNK_HEADER.exec(line)
  if (!header) return undefined
  const [numbers, oldStart, oldCount = 1, newStart, newCount = 1] = header
  return {
    heading: line.slice(numbers.length),
    lines: [],
    before: [],
    after: [],
    oldStart: Number(oldStart),
    oldCount: Number(oldCount),
    newStart: Number(newStart),
    newCount: Number(newCount),
  }
}

function parsePatch(patch: string): Patch {
  const parsed: Patch = { hunks: [], sides: [], lines: [] }
  const hasFileHeader = FILE_HEADER.test(patch)
  let body = emptyBody()
  let [oldNumber, newNumber] = [1, 1]
  if (!hasFileHeader && !patch.startsWith('@')) parsed.sides.push(body)

  for (const rawLine of patch === '' ? [] : patch.replace(/\n$/, '').split('\n')) {
    const ending = rawLine.endsWith('\r') ? '\r' : ''
    // Some tools strip the leading space from a blank line of context.
    const sign = rawLine === ending ? ' ' : rawLine[0]
    const text = rawLine.slice(1, rawLine.length - ending.length)
    if (sign === '@') {
      const hunk = parseHunkHeader(rawLine)
      body = hunk ?? emptyBody(rawLine)
      parsed.sides.push(body)
      if (!hunk) continue
      parsed.hunks.push(hunk)
      oldNumber = hunk.oldStart
      newNumber = hunk.newStart
    } else if (hasFileHeader && parsed.hunks.length === 0) {
      continue
    } else if (sign === '+' || sign === '-') {
      const line = { sign, text, ending, number: sign === '+' ? newNumber++ : oldNumber++ } as const
      parsed.lines.push(line)
      body.lines.push(line)
      body[sign === '+' ? 'after' : 'before'].push(line)
    } else if (sign === ' ') {
      const line = { sign, text, ending } as const
      oldNumber++
      newNumber++
      for (const list of [body.lines, body.before, body.after]) list.push(line)
    } else if (sign === '\\') {
      const last = body.lines.at(-1)
      if (last) last.ending += `\n${rawLine}`
    }
  }
  return parsed
}

/** Parses one file's unified diff. The result is cached for each file object. */
export const patchOf: (file: { patch?: string }) => Patch = memoize(({ patch = '' }) => parsePatch(patch))

export interface LineCounts {
  additions: number
  deletions: number
}

/** Fills in missing line counts from the patch. It mutates the file, because `patchOf` caches by object identity. */
export function withLineCounts<File extends { patch?: string } & Partial<LineCounts>>(file: File): File & LineCounts {
  const count = (sign: PatchLine['sign']): number => patchOf(file).lines.filter((line) => line.sign === sign).length
  return Object.assign(file, { additions: file.additions ?? count('+'), deletions: file.deletions ?? count('-') })
}

/** Removes the line numbers from hunk headers. Stored fingerprints depend on this output, so it must not change. */
export function withoutLineNumbers(patch: string): string {
  return patch
    .split('\n')
    .map((line) => line.replace(HUNK_HEADER, '@@'))
    .join('\n')
}
