import { namesOf, patchOf } from '../change/file.js'
import type { ChangedFile } from '../change/model.js'
import { memoize } from '../util/lists.js'
import type { ReportedFinding } from './report.js'

type Place = Pick<ReportedFinding, 'path' | 'line' | 'side'>

const byName = memoize(
  (files: ChangedFile[]) => new Map(files.flatMap((file) => namesOf(file).map((name) => [name, file] as const))),
)

const changedLines = memoize(
  (file: ChangedFile) => new Set(patchOf(file).lines.map(({ sign, number }) => sign + String(number))),
)

/** A finding about the change as a whole names no file, and is not outside it. */
export function isOutsideChange(files: ChangedFile[], { path, line, side }: Place): boolean {
  if (path === undefined) return false
  const file = byName(files).get(path)
  if (!file) return true
  if (!line || !file.patch) return false
  return !patchOf(file).hunks.some((hunk) => {
    const [start, count] = side === 'old' ? [hunk.oldStart, hunk.oldCount] : [hunk.newStart, hunk.newCount]
    return line >= start && line < start + count
  })
}

/** The file, if the place is a line that the change adds or removes. */
export function fileWithChangedLine(files: ChangedFile[], { path, line, side }: Place): ChangedFile | undefined {
  const file = path === undefined ? undefined : byName(files).get(path)
  return file && changedLines(file).has(`${side === 'old' ? '-' : '+'}${line ?? 0}`) ? file : undefined
}
