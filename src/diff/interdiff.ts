// The interdiff is the difference between a pull request's diff when it was reviewed and its diff now. It is computed
// by diffing the two patches of each file. A changed line counts as the same in both only if it is also in the same
// place. A rebase changes line numbers, so the place is identified by the surrounding lines of the base.
import { diffArrays } from 'diff'
import { groupBy } from '../util/lists.js'
import type { ChangedFile } from './change.js'
import { fileFingerprint, isRenameOnly, isSameFileDiff, isUnsized } from './file.js'
import { patchOf, withLineCounts, type HunkBody } from './patch.js'

/** The lines of context that git and the forges show on each side of a change. */
const CONTEXT_LINES = 3

/** Diffing is quadratic in the number of differences. Above this limit, every changed line of the file counts. */
const MAX_DIFFERENCES = 1000

/** Marks the start or end of the file. It cannot equal a real line, because a patch is split at line breaks. */
const FILE_EDGE = '\n'

type Sign = '@' | ' ' | '+' | '-'

/** Where a run of changed lines sits in the base's version of the file. */
interface Place {
  before: string
  after: string
  /** The base's lines in and around the run: the context before, the removed lines and the context after. */
  excerpt: string
  /** The function that the hunk's header names. Only the first run of a hunk is sure to lie in it. */
  heading?: string
}

interface Line {
  sign: Sign
  /** The line's text, including its ending. For a hunk header, this is the heading. */
  text: string
  place?: Place
}

/** Joins lines with a line break on both sides of each, so that a substring search matches only whole lines. */
function asText(lines: string[]): string {
  return lines.map((line) => `\n${JSON.stringify(line)}\n`).join('')
}

function placeOfRun(base: string[], start: number, end: number, heading: string | undefined): Place {
  const before = asText(base.slice(Math.max(0, start - CONTEXT_LINES), start))
  const after = asText(base.slice(end, end + CONTEXT_LINES))
  return { before, after, excerpt: before + asText(base.slice(start, end)) + after, heading }
}

/** Returns a hunk's header and lines, and gives each changed line the place of the run that it belongs to. */
function placedLines({ heading, lines: hunkLines }: HunkBody): Line[] {
  const lines: Line[] = heading === undefined ? [] : [{ sign: '@', text: heading }]
  const base = [FILE_EDGE]
  const runs: { start: number; end: number; lines: Line[] }[] = []
  let run: (typeof runs)[number] | undefined
  for (const { sign, text, ending } of hunkLines) {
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
  return one.excerpt.includes(other.excerpt) || other.excerpt.includes(one.excerpt)
}

function lineComparator(): (one: Line, other: Line) => boolean {
  // All lines of a run share one `Place`, so caching the last comparison avoids nearly all the others.
  let last: { one: Place; other: Place; isSame: boolean } | undefined
  return ({ sign, text, place: one }, { sign: otherSign, text: otherText, place: other }) => {
    if (sign !== otherSign || text !== otherText) return false
    if (!one || !other) return true
    if (last?.one !== one || last.other !== other) last = { one, other, isSame: isSamePlace(one, other) }
    return last.isSame
  }
}

/** A line's sign in the interdiff, by which patches contain it. A line that both patches remove is dropped. */
const SIGN_IN_INTERDIFF: Record<'both' | 'earlier' | 'current', Record<Sign, Sign | undefined>> = {
  both: { '@': '@', ' ': ' ', '+': ' ', '-': undefined },
  earlier: { '@': '@', ' ': ' ', '+': '-', '-': '+' },
  current: { '@': '@', ' ': ' ', '+': '+', '-': '-' },
}

function linesAlsoIn(lines: Line[], others: Line[]): Line[] {
  const texts = new Set(others.map(({ text }) => text))
  return lines.filter(({ text }) => texts.has(text))
}

/** Returns the lines of both patches that the other has too. Dropping unique lines first keeps a rewrite linear. */
function commonLines(allEarlier: Line[], allCurrent: Line[]): Set<Line> {
  const [earlier, current] = [linesAlsoIn(allEarlier, allCurrent), linesAlsoIn(allCurrent, allEarlier)]
  const parts = diffArrays(earlier, current, { comparator: lineComparator(), maxEditLength: MAX_DIFFERENCES })
  if (!parts) return new Set()
  const different = new Set(parts.flatMap(({ value, added, removed }) => (added || removed ? value : [])))
  return new Set([...earlier, ...current].filter((line) => !different.has(line)))
}

function inInterdiff({ sign, text }: Line, side: keyof typeof SIGN_IN_INTERDIFF): string[] {
  const newSign = SIGN_IN_INTERDIFF[side][sign]
  if (newSign === undefined) return []
  return [newSign === '@' ? `@@ -1 +1 @@${text}` : newSign + text]
}

/** Returns one file's interdiff as a patch. Its line numbers are placeholders, since it mixes two revisions. */
function patchBetween(earlierFile: ChangedFile, currentFile: ChangedFile): string {
  const earlier = patchOf(earlierFile).sides.flatMap(placedLines)
  const current = patchOf(currentFile).sides.flatMap(placedLines)
  const common = commonLines(earlier, current)
  const lines: string[] = []
  let next = 0
  const addCurrentUpToCommon = (): void => {
    for (let line = current[next++]; line && !common.has(line); line = current[next++]) {
      lines.push(...inInterdiff(line, 'current'))
    }
  }
  for (const line of earlier) {
    if (common.has(line)) addCurrentUpToCommon()
    lines.push(...inInterdiff(line, common.has(line) ? 'both' : 'earlier'))
  }
  addCurrentUpToCommon()
  return lines.join('\n')
}

function statusBetween(earlier: ChangedFile, current: ChangedFile): ChangedFile['status'] {
  if (current.status === 'removed') return earlier.status === 'removed' ? 'modified' : 'removed'
  if (earlier.status === 'removed') return 'added'
  if (earlier.path !== current.path) return 'renamed'
  // A file that is not on the target branch counts as added, even if the earlier revision already had it.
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
  // Without both patches, assume the worst case: every changed line of either one differs.
  const additions = current.additions + earlier.deletions
  const deletions = current.deletions + earlier.additions
  const sizeWithheld = current.sizeWithheld ?? earlier.sizeWithheld
  return { ...names, additions, deletions, patchWithheld: true, sizeWithheld }
}

/** Returns an empty diff, which represents a file that the current revision no longer changes. */
function untouched({ path, previousPath, status }: ChangedFile): ChangedFile {
  const unchanged = { additions: 0, deletions: 0, patch: '' }
  return { path: previousPath ?? path, status: status === 'added' ? 'removed' : 'modified', ...unchanged }
}

/** Keys that pair a file across two diffs, most reliable first. The last finds an added file that was renamed. */
const PAIRING_KEYS: ((file: ChangedFile) => string | undefined)[] = [
  ({ path, previousPath }) => JSON.stringify([path, previousPath]),
  ({ path, previousPath }) => previousPath ?? path,
  (file) => (file.status === 'added' ? fileFingerprint(file) : undefined),
]

/** Maps each current file to the same file in the earlier diff, if there is one. */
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

/** Removes the context lines from a patch, so that an interdiff does not depend on them. */
export function withoutContext(file: ChangedFile): ChangedFile {
  if (!file.patch || file.patchWithheld) return file
  const lines = patchOf(file).lines.map(({ sign, text }) => sign + text)
  return { ...file, patch: ['@@ -1 +1 @@', ...lines].join('\n') }
}

/** Returns the files of the interdiff. The list is empty exactly when the two diffs have the same fingerprint. */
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
