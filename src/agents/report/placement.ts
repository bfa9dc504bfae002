// Parses the many ways in which reviewers write a finding's path and lines, and locates the finding in the diff.
import type { ChangedFile } from '../../diff/change.js'
import { baseNameOf, namesOf } from '../../diff/file.js'
import { patchOf, type Hunk } from '../../diff/patch.js'
import { groupBy, memoize } from '../../util/lists.js'
import { isMapping } from '../../util/validation.js'

interface Lines {
  line?: number
  endLine?: number
}

interface Place extends Lines {
  path?: string
  side?: 'new' | 'old'
}

const SIDES = new Map<string, Place['side']>([
  ['new', 'new'],
  ['right', 'new'],
  ['old', 'old'],
  ['left', 'old'],
])

/** As in `L3`, `3-9`, `L3-L9`, `3..9` and `lines 3 to 9`. */
const LINE_RANGE = /^(?:lines? ?|L)?(\d{1,9})(?: ?(?:[-–—]|\.\.|to) ?L?(\d{1,9}))?$/i

/** As in `a.ts:3`, `a.ts:3-9`, `a.ts#L3-L9`, and `a.ts:3:14` with a column. */
const LINES_AFTER_PATH = /[:#](L?\d{1,9}(?:[-–]L?\d{1,9})?)(?::\d{1,9})?$/

const ABSOLUTE_PATH = /^(\/|[a-z]:\/|file:\/)/i

function lineNumber(written: unknown): number | undefined {
  const number = typeof written === 'string' ? Number(written) : written
  return typeof number === 'number' && Number.isSafeInteger(number) && number >= 0 ? number : undefined
}

/** Returns the first and last line of a range, given as a number, a string, a pair or `{ start, end }`. */
function rangeBounds(written: unknown): unknown[] {
  if (Array.isArray(written)) return written.length <= 2 ? written : []
  if (isMapping(written)) return [written.start, written.end]
  const range = typeof written === 'string' && LINE_RANGE.exec(written.trim())
  return range ? range.slice(1) : [written]
}

/** An invalid range is reduced to its first line, or dropped if a suggestion would then replace too few lines. */
function readLines(written: unknown, writtenEnd: unknown, hasSuggestion: boolean): Lines {
  const [first, last = writtenEnd] = rangeBounds(written)
  const line = lineNumber(first)
  if (!line || !last) return { line }
  const endLine = lineNumber(last)
  if (endLine !== undefined && endLine > line) return { line, endLine }
  return endLine === line || !hasSuggestion ? { line } : {}
}

function readSide(written: unknown): Place['side'] {
  return typeof written === 'string' ? SIDES.get(written.trim().toLowerCase()) : undefined
}

/** Normalises a finding's path, lines and side, and drops any that cannot be parsed. Keys must be in lower case. */
export function withReadablePlace(finding: Record<string, unknown>): Record<string, unknown> {
  const { path, line, side, ...others } = finding
  const name = path ?? others.file ?? others.file_path ?? others.filepath ?? others.filename
  const start = line ?? others.lines ?? others.startline ?? others.start_line
  const end = others.endline ?? others.end_line
  const isSideUnknown = side !== undefined && readSide(side) === undefined
  const place: Place = {
    path: typeof name === 'string' ? name : undefined,
    ...(!isSideUnknown && readLines(start, end, others.suggestion !== undefined)),
    side: readSide(side),
  }
  return { ...others, ...Object.fromEntries(Object.entries(place).filter(([, value]) => value !== undefined)) }
}

const byName = memoize(
  (files: ChangedFile[]) => new Map(files.flatMap((file) => namesOf(file).map((name) => [name, file] as const))),
)

/** Finds a changed file by its new or its old path. */
export function changedFileAt(files: ChangedFile[], path: string | undefined): ChangedFile | undefined {
  return path === undefined ? undefined : byName(files).get(path)
}

const changedLines = memoize(
  (file: ChangedFile) => new Set(patchOf(file).lines.map(({ sign, number }) => sign + String(number))),
)

const namesByBaseName = memoize((files: ChangedFile[]) => groupBy(byName(files).keys(), baseNameOf))

/** Resolves a path to a changed file's. It may be absolute, start with git's `a/` or `b/`, or be a bare file name. */
function resolveChangedPath(files: ChangedFile[], written: string): string | undefined {
  const path = written.replaceAll('\\', '/').replace(/^\.\//, '')
  const names: string[] = namesByBaseName(files).get(baseNameOf(path)) ?? []
  if (names.includes(path)) return path
  if (ABSOLUTE_PATH.test(path)) {
    const endings = names.filter((name) => path.endsWith(`/${name}`))
    return endings.sort((a, b) => b.length - a.length)[0]
  }
  if (/^[ab]\//.test(path)) return names.find((name) => name === path.slice('a/'.length))
  if (path.includes('/')) return undefined
  // A bare name must match exactly one file. The old and new paths of a moved file count as one.
  const [file, another] = new Set(names.map((name) => byName(files).get(name)))
  return another ? undefined : (names.find((name) => name === file?.path) ?? names[0])
}

/** Rewrites a finding's path to that of the changed file. A path that matches no changed file is left as it is. */
export function withChangedPath<Found extends Place & { suggestion?: string }>(
  files: ChangedFile[],
  finding: Found,
): Found {
  if (finding.path === undefined || byName(files).has(finding.path)) return finding
  const written = finding.path.trim().replace(/^`|`$/g, '')
  const suffix = LINES_AFTER_PATH.exec(written)
  const path = resolveChangedPath(files, written.slice(0, suffix?.index))
  if (path === undefined) return finding
  if (!suffix || finding.line) return { ...finding, path }
  return { ...finding, path, ...readLines(suffix[1], undefined, finding.suggestion !== undefined) }
}

/** Returns the hunk that contains all the given lines, if there is one. */
export function hunkAround(file: ChangedFile, { line = 0, endLine = line, side }: Place): Hunk | undefined {
  return patchOf(file).hunks.find((hunk) => {
    const [start, count] = side === 'old' ? [hunk.oldStart, hunk.oldCount] : [hunk.newStart, hunk.newCount]
    return line >= start && endLine < start + count
  })
}

/** Whether the change adds or removes any of the given lines. */
function hasChangedLine(file: ChangedFile, { line = 0, endLine = line, side }: Place): boolean {
  const sign = side === 'old' ? '-' : '+'
  if (endLine === line) return changedLines(file).has(`${sign}${line}`)
  return patchOf(file).lines.some(
    (changed) => changed.sign === sign && changed.number >= line && changed.number <= endLine,
  )
}

/** Whether a finding points outside the diff. One with no path is about the whole change, so it is not outside. */
export function isOutsideChange(files: ChangedFile[], place: Place): boolean {
  const { path, line, side } = place
  if (path === undefined) return false
  const file = byName(files).get(path)
  if (!file) return true
  if (!line || !file.patch) return false
  return !hunkAround(file, { line, side }) && !hasChangedLine(file, place)
}

/** Returns the file at `place.path` if the change adds or removes any of the given lines. */
export function fileWithChangedLine(files: ChangedFile[], place: Place): ChangedFile | undefined {
  const file = changedFileAt(files, place.path)
  return file && hasChangedLine(file, place) ? file : undefined
}
