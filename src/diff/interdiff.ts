// The delta is what differs between a pull request's own diff when it was reviewed and that diff now.
//
// It is found by diffing the two patches of each file. A changed line is the same in both only if it also sits in
// the same place, which is known by the base's lines around it, since a rebase changes every line number.
import { diffArrays } from 'diff'
import { groupBy } from '../util/lists.js'
import type { ChangedFile } from './change.js'
import { contentOf, isRenameOnly, isSameFileDiff, isUnsized } from './file.js'
import { patchOf, withLineCounts, type HunkBody } from './patch.js'

/** The lines of context that git and the forges show on each side of a change. */
const CONTEXT_LINES = 3

/** Diffing takes time with the square of the differences. Past this many, every changed line of the file counts. */
const MAX_DIFFERENCES = 1000

/** Stands for the start or the end of the file. No line of a patch can hold a line break. */
const FILE_EDGE = '\n'

type Sign = '@' | ' ' | '+' | '-'

/** Where a run of changed lines sits in the base's version of the file. */
interface Place {
  before: string
  after: string
  /** All of the base that the run shows: the lines before it, those that it removes, and those after it. */
  stretch: string
  /** The function that the hunk's header names. Only the first run of a hunk is sure to lie in it. */
  heading?: string
}

interface Line {
  sign: Sign
  /** With its ending. For a hunk's header, its heading. */
  text: string
  place?: Place
}

/** Each line is set off by line breaks on both sides, so that one text can be searched for the other. */
function asText(lines: string[]): string {
  return lines.map((line) => `\n${JSON.stringify(line)}\n`).join('')
}

function placeOfRun(base: string[], start: number, end: number, heading: string | undefined): Place {
  const before = asText(base.slice(Math.max(0, start - CONTEXT_LINES), start))
  const after = asText(base.slice(end, end + CONTEXT_LINES))
  return { before, after, stretch: before + asText(base.slice(start, end)) + after, heading }
}

/** A hunk's header and lines. Each changed line has the place of its run. */
function placedLines({ heading, lines: written }: HunkBody): Line[] {
  const lines: Line[] = heading === undefined ? [] : [{ sign: '@', text: heading }]
  const base = [FILE_EDGE]
  const runs: { start: number; end: number; lines: Line[] }[] = []
  let run: (typeof runs)[number] | undefined
  for (const { sign, text, ending } of written) {
    const line: Line = { sign, text: text + ending }
    lines.push(line)
    if (sign === ' ') run = undefined
    else if (!run) runs.push((run = { start: base.length, end: base.length, lines: [] }))
    if (sign !== '+') base.push(line.text)
    if (!run) continue
    run.lines.push(line)
    run.end = base.length
  }
  base.push(FILE_EDGE)

  for (const [index, { start, end, lines: changed }] of runs.entries()) {
    const place = placeOfRun(base, start, end, index === 0 ? heading : undefined)
    for (const line of changed) line.place = place
  }
  return lines
}

/** A run keeps its place when it removes more or fewer of the base's lines, or is joined with the next run. */
function isSamePlace(one: Place, other: Place): boolean {
  const startsAlike = one.before === other.before
  const headingsDiffer = one.heading !== undefined && other.heading !== undefined && one.heading !== other.heading
  if (startsAlike && headingsDiffer) return false
  if (startsAlike && one.after === other.after) return true
  return one.stretch.includes(other.stretch) || other.stretch.includes(one.stretch)
}

function lineComparator(): (one: Line, other: Line) => boolean {
  // The lines of a run share their place, so the last answer nearly always holds for the next line too.
  let last: { one: Place; other: Place; isSame: boolean } | undefined
  return ({ sign, text, place: one }, { sign: otherSign, text: otherText, place: other }) => {
    if (sign !== otherSign || text !== otherText) return false
    if (!one || !other) return true
    if (last?.one !== one || last.other !== other) last = { one, other, isSame: isSamePlace(one, other) }
    return last.isSame
  }
}

/** What a line becomes in the delta, by which of the two patches have it. A removal in both leaves no trace. */
const SIGN_IN_INTERDIFF: Record<'both' | 'earlier' | 'current', Record<Sign, Sign | undefined>> = {
  both: { '@': '@', ' ': ' ', '+': ' ', '-': undefined },
  earlier: { '@': '@', ' ': ' ', '+': '-', '-': '+' },
  current: { '@': '@', ' ': ' ', '+': '+', '-': '-' },
}

/** The hunks have no true line numbers, since they join two versions of the file. */
function patchBetween(earlierFile: ChangedFile, currentFile: ChangedFile): string {
  const earlier = patchOf(earlierFile).sides.flatMap(placedLines)
  const current = patchOf(currentFile).sides.flatMap(placedLines)
  const whollyReplaced = [
    { value: earlier, removed: true, added: false },
    { value: current, removed: false, added: true },
  ]
  const options = { comparator: lineComparator(), maxEditLength: MAX_DIFFERENCES }
  const parts = diffArrays(earlier, current, options) ?? whollyReplaced
  const lines = parts.flatMap(({ value, added, removed }) => {
    const signs = SIGN_IN_INTERDIFF[added ? 'current' : removed ? 'earlier' : 'both']
    return value.flatMap(({ sign, text }) => {
      const newSign = signs[sign]
      if (newSign === undefined) return []
      return newSign === '@' ? `@@ -1 +1 @@${text}` : newSign + text
    })
  })
  return lines.join('\n')
}

function statusBetween(earlier: ChangedFile, current: ChangedFile): ChangedFile['status'] {
  if (current.status === 'removed') return earlier.status === 'removed' ? 'modified' : 'removed'
  if (earlier.status === 'removed') return 'added'
  if (earlier.path !== current.path) return 'renamed'
  // However often it is edited, a file that the target branch lacks is a new one.
  return current.status === 'added' ? 'added' : 'modified'
}

function hasKnownLines(file: ChangedFile): boolean {
  return isRenameOnly(file) || (!file.patchWithheld && file.patch !== undefined)
}

function isBinary(file: ChangedFile): boolean {
  return !file.patchWithheld && (isUnsized(file) || isRenameOnly(file) || file.patch === '')
}

function fileBetween(earlier: ChangedFile, current: ChangedFile): ChangedFile {
  const status = statusBetween(earlier, current)
  const names = { path: current.path, previousPath: earlier.path === current.path ? undefined : earlier.path, status }
  if (hasKnownLines(earlier) && hasKnownLines(current)) {
    return withLineCounts({ ...names, patch: patchBetween(earlier, current) })
  }
  if (isBinary(earlier) && isBinary(current)) return { ...names, additions: 0, deletions: 0 }
  // Any of the lines of either patch may be the ones that differ.
  const additions = current.additions + earlier.deletions
  const deletions = current.deletions + earlier.additions
  const sizeWithheld = current.sizeWithheld ?? earlier.sizeWithheld
  return { ...names, additions, deletions, patchWithheld: true, sizeWithheld }
}

/** The state of a file that the diff no longer touches. */
function untouched({ path, previousPath, status }: ChangedFile): ChangedFile {
  const unchanged = { additions: 0, deletions: 0, patch: '' }
  return { path: previousPath ?? path, status: status === 'added' ? 'removed' : 'modified', ...unchanged }
}

/** The keys that match a file across two diffs, the surest first. The last finds a new file that was since renamed. */
const PAIRING_KEYS: ((file: ChangedFile) => string | undefined)[] = [
  ({ path, previousPath }) => JSON.stringify([path, previousPath]),
  ({ path, previousPath }) => previousPath ?? path,
  (file) => (file.status === 'added' ? contentOf(file) : undefined),
]

/** For each current file, the same file in the earlier diff, if that has it. */
function pairFiles(earlier: readonly ChangedFile[], current: readonly ChangedFile[]): Map<ChangedFile, ChangedFile> {
  const pairs = new Map<ChangedFile, ChangedFile>()
  const unpaired = new Set(earlier)
  for (const keyOf of PAIRING_KEYS) {
    const candidates = groupBy(unpaired, keyOf)
    candidates.delete(undefined)
    for (const file of current.filter((one) => !pairs.has(one))) {
      const match = candidates.get(keyOf(file))?.shift()
      if (!match) continue
      pairs.set(file, match)
      unpaired.delete(match)
    }
  }
  return pairs
}

/** Keeps only the changed lines of a patch, so that a delta does not depend on the lines around them. */
export function withoutContext(file: ChangedFile): ChangedFile {
  if (!file.patch || file.patchWithheld) return file
  const lines = patchOf(file).lines.map(({ sign, text }) => sign + text)
  return { ...file, patch: ['@@ -1 +1 @@', ...lines].join('\n') }
}

/** The files of the delta. It is empty exactly when the two diffs have the same fingerprint. */
export function interdiffOf(earlier: readonly ChangedFile[], current: readonly ChangedFile[]): ChangedFile[] {
  const pairs = pairFiles(earlier, current)
  const changed = current.flatMap((file) => {
    const before = pairs.get(file)
    if (!before) return file
    return isSameFileDiff(before, file) ? [] : fileBetween(before, file)
  })
  const paired = new Set(pairs.values())
  const withdrawn = earlier.filter((file) => !paired.has(file)).map((file) => fileBetween(file, untouched(file)))
  return [...changed, ...withdrawn]
}
