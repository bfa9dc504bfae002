import type { ChangedFile } from '../diff/change.js'
import { isRenameOnly, isUnsized, sizeOf } from '../diff/file.js'
import { memoize, sum } from '../util/lists.js'
import { becomesCode, keepsItsCode, type Classification, type ClassifiedFile } from './classify.js'
import { isAdded, isRemoved } from './lines.js'
import { isBinaryFormat, isWithheld } from './special-files.js'
import { sizeIgnoringSpace } from './white-space.js'

export interface Extent {
  lines: number
  files: number
}

/** The lines of code that a change adds. */
export interface CodeSize {
  lines: number
  /** Those of `lines` that could not be read, and are taken for code. */
  unreadLines: number
  /** The files of which not even the number of lines is known. */
  unsizedPaths: string[]
}

/** Whether lines that the totals have and the file list lacks could be this file's. */
function couldHoldUnlistedLines(file: ChangedFile): boolean {
  return sizeOf(file) === 0 && (isWithheld(file) || (isUnsized(file) && !isBinaryFormat(file.path)))
}

/** Unlisted lines count whole, unless all the files that could hold them are known, and none is among `files`. */
function unlistedLinesIn(files: ClassifiedFile[], { change }: Classification): number {
  const { unlisted } = change
  if (unlisted.lines === 0) return 0
  const areHoldersKnown = unlisted.files === 0 && change.files.some(couldHoldUnlistedLines)
  return areHoldersKnown && !files.some(({ file }) => couldHoldUnlistedLines(file)) ? 0 : unlisted.lines
}

/** The files that are not generated. */
export function writtenFiles({ files }: Classification): ClassifiedFile[] {
  return files.filter(({ kind }) => kind !== 'generated')
}

/** Additions and deletions less generated files, and all files. Rules see this, whatever the policy's `size` says. */
export const totalSize: (classification: Classification) => Extent = memoize((classification) => {
  const files = writtenFiles(classification)
  return {
    lines: sum(files, ({ file }) => sizeOf(file)) + unlistedLinesIn(files, classification),
    files: classification.files.length + classification.change.unlisted.files,
  }
})

export function reviewableSize(classification: Classification): Extent {
  const files = writtenFiles(classification).filter(
    ({ file, isMarkedVendored }) => !isMarkedVendored && !isRenameOnly(file),
  )
  return {
    lines: sum(files, ({ file }) => sizeIgnoringSpace(file)) + unlistedLinesIn(files, classification),
    files: files.length + classification.change.unlisted.files,
  }
}

export const codeSize: (classification: Classification) => CodeSize = memoize((classification) => {
  const files = classification.files.filter(({ kind, file }) => kind === 'code' && file.status !== 'removed')
  const unreadLines = sum(files, ({ unread }) => unread.added) + unlistedLinesIn(files, classification)
  return {
    lines: sum(files, ({ toRead }) => toRead.filter(isAdded).length) + unreadLines,
    unreadLines,
    unsizedPaths: files
      .filter((entry) => couldHoldUnlistedLines(entry.file) || becomesCode(entry))
      .map(({ file }) => file.path),
  }
})

/** The lines of code that a file loses, and that turn up nowhere else in the change. */
export function linesLostBy({ kind, toRead, unread }: ClassifiedFile): number {
  return kind === 'code' ? toRead.filter(isRemoved).length + unread.removed : 0
}

/** Whether a file of code changes in more than its comments, white space and tests. */
export function changesCode(entry: ClassifiedFile): boolean {
  return entry.kind === 'code' && !keepsItsCode(entry)
}

/** The changed lines by what they are. Each is counted once. */
export interface LineTotals {
  /** The lines that someone would have to read. */
  code: number
  removedCode: number
  /** In files of code. A line that moves counts where it leaves and where it arrives. */
  moved: number
  comments: number
  whiteSpace: number
  addedTests: number
  removedTests: number
  /** In files of the kind that has this name. */
  prose: number
  data: number
  style: number
  example: number
  vendored: number
  generated: number
}

export function lineTotals(classification: Classification): LineTotals {
  const { files, change } = classification
  const ofKind = (wanted: ClassifiedFile['kind']): ClassifiedFile[] => files.filter(({ kind }) => kind === wanted)
  const wholly = (kind: ClassifiedFile['kind']): number => sum(ofKind(kind), ({ file }) => sizeOf(file))
  const [code, tests] = [ofKind('code'), ofKind('test')]
  return {
    code: codeSize(classification).lines,
    removedCode: sum(code, linesLostBy),
    moved: sum(code, (entry) => entry.code.length - entry.toRead.length),
    comments: sum(code, ({ comments }) => comments.length),
    whiteSpace: sum(code, ({ whiteSpace }) => whiteSpace.length),
    addedTests: sum(tests, ({ file }) => file.additions) + sum(code, (entry) => entry.tests.filter(isAdded).length),
    removedTests: sum(tests, ({ file }) => file.deletions) + sum(code, (entry) => entry.tests.filter(isRemoved).length),
    prose: wholly('prose'),
    data: wholly('data'),
    style: wholly('style'),
    example: wholly('example'),
    vendored: wholly('vendored'),
    generated:
      wholly('generated') + change.unlisted.lines - unlistedLinesIn(writtenFiles(classification), classification),
  }
}
