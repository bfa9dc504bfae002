// Advice on how to read a change. None of it gates.
import { kindOf, type FileKind } from '../change/file-kinds.js'
import { directoryOf, isRenameOnly, isUnsized, sizeOf } from '../change/file.js'
import type { ChangedFile } from '../change/model.js'
import { groupBy, sum } from '../util/lists.js'
import { compareText } from '../util/text.js'
import type { Size } from '../account/size.js'

export interface Advice {
  scope: 'normal' | 'large' | 'excessive'
  depth: 'thorough' | 'focused' | 'essential'
  /** A second reviewer should verify the findings. */
  secondOpinion: boolean
}

function scopeOf({ lines, files }: Size): Advice['scope'] {
  if (lines > 5000 || files > 50) return 'excessive'
  return lines > 1000 || files > 15 ? 'large' : 'normal'
}

function depthOf({ lines, files }: Size): Advice['depth'] {
  if (lines >= 500 || files >= 15) return 'essential'
  return lines < 200 && files <= 5 ? 'thorough' : 'focused'
}

export function advise(size: Size): Advice {
  const hasUnsizedFile = size.counted.some(isUnsized) || size.generated.some(isUnsized)
  const secondOpinion = size.lines + size.generatedLines > 1000 || size.files > 20 || hasUnsizedFile
  return { scope: scopeOf(size), depth: depthOf(size), secondOpinion }
}

/** In changed lines. */
const LONGEST_SEGMENT = 3000

type Group = FileKind | 'generated' | 'unsized' | 'renameOnly' | 'deleted'

/** Every listed file's path, in exactly one group. Reviewers read only the groups that are a `FileKind`. */
export type Triage = Record<Group, string[]>

/** Files to read in one sitting. */
export interface Segment {
  files: string[]
  lines: number
}

function skippedGroupOf(file: ChangedFile): Group | undefined {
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
  for (const file of counted) groups[skippedGroupOf(file) ?? kindOf(file.path)].push(file.path)
  return groups
}

/** Keeps a directory together unless it is too large for one segment. */
export function segment({ counted }: Size): Segment[] {
  const toRead = counted.filter((file) => !skippedGroupOf(file))
  const directories = [...groupBy(toRead, ({ path }) => directoryOf(path))].sort(([a], [b]) => compareText(a, b))
  const units = directories.flatMap(([, files]) =>
    sum(files, sizeOf) <= LONGEST_SEGMENT ? [files] : files.map((file) => [file]),
  )
  const segments: Segment[] = []
  for (const unit of units) {
    const lines = sum(unit, sizeOf)
    let last = segments.at(-1)
    if (!last || last.lines + lines > LONGEST_SEGMENT) {
      last = { files: [], lines: 0 }
      segments.push(last)
    }
    for (const { path } of unit) last.files.push(path)
    last.lines += lines
  }
  return segments
}
