import { memoize } from '../util/lists.js'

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

/** A stretch of a file as it read before the change and as it reads after, context included. */
export interface HunkSides {
  before: HunkLine[]
  after: HunkLine[]
}

export interface HunkBody extends HunkSides {
  /** What follows the numbers in the header, which is where git names the function. */
  heading?: string
  /** In the patch's order. An `ending` holds a carriage return, and git's remark that the file ends without a newline. */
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
  /** The hunks, and also lines that a caller gave without a hunk's header. */
  sides: HunkBody[]
  lines: PatchLine[]
}

const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/

/** The lines that name a patch's file, as git prints them and forges do not. */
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

  for (const written of patch === '' ? [] : patch.replace(/\n$/, '').split('\n')) {
    const ending = written.endsWith('\r') ? '\r' : ''
    // Some tools take the space off a blank line of context.
    const sign = written === ending ? ' ' : written[0]
    const text = written.slice(1, written.length - ending.length)
    if (sign === '@') {
      const hunk = parseHunkHeader(written)
      body = hunk ?? emptyBody(written)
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
      if (last) last.ending += `\n${written}`
    }
  }
  return parsed
}

/** The hunks of one file's unified diff. They are parsed once for each object. */
export const patchOf: (file: { patch?: string }) => Patch = memoize(({ patch = '' }) => parsePatch(patch))

export interface LineCounts {
  additions: number
  deletions: number
}

/** Takes the counts that a file lacks from its patch. The file is changed in place, so that its patch stays parsed. */
export function withLineCounts<File extends { patch?: string } & Partial<LineCounts>>(file: File): File & LineCounts {
  const count = (sign: PatchLine['sign']): number => patchOf(file).lines.filter((line) => line.sign === sign).length
  return Object.assign(file, { additions: file.additions ?? count('+'), deletions: file.deletions ?? count('-') })
}

/** Fingerprints are made of this, so it must stay as it is. */
export function withoutLineNumbers(patch: string): string {
  return patch
    .split('\n')
    .map((line) => line.replace(HUNK_HEADER, '@@'))
    .join('\n')
}
