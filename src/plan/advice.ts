// Advice on how to read a change. None of it affects the verdict.
import type { Classification, ClassifiedFile } from '../classify/classify.js'
import type { Extent } from '../classify/size.js'
import type { ChangedFile } from '../diff/change.js'
import { directoryOf, isRenameOnly, isUnsized, sizeOf } from '../diff/file.js'
import { groupBy, sum } from '../util/lists.js'
import type { GuideEntry } from './guide.js'

export interface Advice {
  /** How large the change is to review. */
  scope: 'normal' | 'large' | 'excessive'
  /** How closely to read it. Nits become inline comments only where this is `thorough`. */
  depth: 'thorough' | 'focused' | 'essential'
  /** A second reviewer should verify the findings. */
  secondOpinion: boolean
}

function scopeOf({ lines, files }: Extent): Advice['scope'] {
  if (lines > 5000 || files > 50) return 'excessive'
  return lines > 1000 || files > 15 ? 'large' : 'normal'
}

function depthOf({ lines, files }: Extent): Advice['depth'] {
  if (lines >= 500 || files >= 15) return 'essential'
  return lines < 200 && files <= 5 ? 'thorough' : 'focused'
}

export function advise(size: Extent, generatedLines: number, files: ChangedFile[]): Advice {
  const secondOpinion = size.lines + generatedLines > 1000 || size.files > 20 || files.some(isUnsized)
  return { scope: scopeOf(size), depth: depthOf(size), secondOpinion }
}

const MAX_SEGMENT_LINES = 3000

type Group = 'source' | 'style' | 'test' | 'config' | 'docs' | 'generated' | 'unsized' | 'renameOnly' | 'deleted'

/** Puts each listed file in one group. Reviewers can skip `generated`, `unsized`, `renameOnly` and `deleted`. */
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

const GROUP_BY_FORMAT: Record<ClassifiedFile['format'], Group> = {
  program: 'source',
  style: 'style',
  data: 'config',
  compiled: 'config',
  prose: 'docs',
  media: 'docs',
}

function groupOf({ file, kind, format }: ClassifiedFile): Group {
  if (kind === 'generated') return kind
  if (kind === 'code') return skippedGroupOf(file) ?? 'source'
  return skippedGroupOf(file) ?? (kind === 'test' ? kind : GROUP_BY_FORMAT[format])
}

export function triage({ files }: Classification): Triage {
  const groups: Triage = {
    source: [],
    style: [],
    test: [],
    config: [],
    docs: [],
    generated: [],
    unsized: [],
    renameOnly: [],
    deleted: [],
  }
  for (const entry of files) groups[groupOf(entry)].push(entry.file.path)
  return groups
}

/** Splits the files into segments in the guide's order. A directory stays together unless it is too large for one. */
export function segment(written: ChangedFile[], guide: GuideEntry[]): Segment[] {
  const places = new Map(guide.map(({ path }, place) => [path, place]))
  const placeOf = ({ path }: ChangedFile): number => places.get(path) ?? guide.length
  const toRead = written.filter((file) => !skippedGroupOf(file)).sort((a, b) => placeOf(a) - placeOf(b))
  const directories = [...groupBy(toRead, ({ path }) => directoryOf(path))]
  const units = directories.flatMap(([, files]) =>
    sum(files, sizeOf) <= MAX_SEGMENT_LINES ? [files] : files.map((file) => [file]),
  )
  const segments: Segment[] = []
  for (const unit of units) {
    const lines = sum(unit, sizeOf)
    let last = segments.at(-1)
    if (!last || last.lines + lines > MAX_SEGMENT_LINES) {
      last = { files: [], lines: 0 }
      segments.push(last)
    }
    for (const { path } of unit) last.files.push(path)
    last.lines += lines
  }
  return segments
}
