import { kindOf, type FileKind } from '../change/file-kinds.js'
import { directoryOf, isRenameOnly, isUnsized, sizeOf } from '../change/file.js'
import type { ChangedFile } from '../change/model.js'
import { groupBy, sum } from '../util/lists.js'
import { compareText } from '../util/text.js'
import type { Size } from './size.js'

const LONGEST_SEGMENT = 3000

type Group = FileKind | 'generated' | 'unsized' | 'renameOnly' | 'deleted'

/** Every listed file's path, in exactly one group. Reviewers read the kinds and skip the rest. */
export type Triage = Record<Group, string[]>

/** Files to read in one sitting. */
export interface Segment {
  files: string[]
  lines: number
}

function unreadGroupOf(file: ChangedFile): Group | undefined {
  if (file.status === 'removed') return 'deleted'
  if (isRenameOnly(file)) return 'renameOnly'
  return isUnsized(file) ? 'unsized' : undefined
}

export function triage({ counted, generated }: Size): Triage {
  const groups: Triage = {
    source: [],
    style: [],
    test: [],
    config: [],
    docs: [],
    generated: generated.map(({ path }) => path),
    unsized: [],
    renameOnly: [],
    deleted: [],
  }
  for (const file of counted) groups[unreadGroupOf(file) ?? kindOf(file.path)].push(file.path)
  return groups
}

/** Keeps a directory together unless it is too large for one segment. */
export function segment({ counted }: Size): Segment[] {
  const toRead = counted.filter((file) => !unreadGroupOf(file))
  const directories = [...groupBy(toRead, ({ path }) => directoryOf(path))].sort(([a], [b]) => compareText(a, b))
  const units = directories.flatMap(([, files]) =>
    sum(files, sizeOf) <= LONGEST_SEGMENT ? [files] : files.map((file) => [file]),
  )
  const segments: Segment[] = []
  for (const unit of units) {
    const lines = sum(unit, sizeOf)
    let last = segments.at(-1)
    if (!last || last.lines + lines > LONGEST_SEGMENT) segments.push((last = { files: [], lines: 0 }))
    for (const { path } of unit) last.files.push(path)
    last.lines += lines
  }
  return segments
}
