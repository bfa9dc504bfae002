import type { ChangedFile } from '../diff/change.js'
import { isRenameOnly, isUnsized, sizeOf } from '../diff/file.js'
import { memoize, sum } from '../util/lists.js'
import { becomesCode, leavesCodeUnchanged, type Classification, type ClassifiedFile } from './classify.js'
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
  /** How many of `lines` could not be read. They are assumed to be code. */
  unreadLines: number
  /** The files whose number of lines is unknown. */
  unsizedPaths: string[]
}

/** Whether this file could contain unlisted lines, which are in the change's totals but in no file's counts. */
function couldHoldUnlistedLines(file: ChangedFile): boolean {
  return sizeOf(file) === 0 && (isWithheld(file) || (isUnsized(file) && !isBinaryFormat(file.path)))
}

/** Returns all unlisted lines, or 0 if every file that could contain them is known and none is in `files`. */
function unlistedLinesIn(files: ClassifiedFile[], { change }: Classification): number {
  const { unlisted } = change
  if (unlisted.lines === 0) return 0
  const areHoldersKnown = unlisted.files === 0 && change.files.some(couldHoldUnlistedLines)
  return areHoldersKnown && !files.some(({ file }) => couldHoldUnlistedLines(file)) ? 0 : unlisted.lines
}

/** The files that are not generated. */
export function nonGeneratedFiles({ files }: Classification): ClassifiedFile[] {
  return files.filter(({ kind }) => kind !== 'generated')
}

/** Counts all files, and the changed lines outside generated files. Rules use this, whatever the policy's `size`. */
export const totalSize: (classification: Classification) => Extent = memoize((classification) => {
  const files = nonGeneratedFiles(classification)
  return {
    lines: sum(files, ({ file }) => sizeOf(file)) + unlistedLinesIn(files, classification),
    files: classification.files.length + classification.change.unlisted.files,
  }
})

export function reviewableSize(classification: Classification): Extent {
  const files = nonGeneratedFiles(classification).filter(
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

/** Counts the lines of code that are removed from a file and not added anywhere else in the change. */
export function linesLostBy({ kind, toRead, unread }: ClassifiedFile): number {
  return kind === 'code' ? toRead.filter(isRemoved).length + unread.removed : 0
}

/** Whether a file of code changes in more than its comments, white space and tests. */
export function changesCode(entry: ClassifiedFile): boolean {
  return entry.kind === 'code' && !leavesCodeUnchanged(entry)
}

/** The number of changed lines in each category. Each line is counted once. */
export interface LineTotals {
  /** The added lines of code that need review. */
  code: number
  removedCode: number
  /** Moved lines in files of code. Each counts twice: where it is removed and where it is added. */
  moved: number
  comments: number
  whiteSpace: number
  addedTests: number
  removedTests: number
  /** This and the fields below count all changed lines in files of that kind. */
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
  const allLinesOf = (kind: ClassifiedFile['kind']): number => sum(ofKind(kind), ({ file }) => sizeOf(file))
  const [code, tests] = [ofKind('code'), ofKind('test')]
  return {
    code: codeSize(classification).lines,
    removedCode: sum(code, linesLostBy),
    moved: sum(code, (entry) => entry.code.length - entry.toRead.length),
    comments: sum(code, ({ comments }) => comments.length),
    whiteSpace: sum(code, ({ whiteSpace }) => whiteSpace.length),
    addedTests: sum(tests, ({ file }) => file.additions) + sum(code, (entry) => entry.tests.filter(isAdded).length),
    removedTests: sum(tests, ({ file }) => file.deletions) + sum(code, (entry) => entry.tests.filter(isRemoved).length),
    prose: allLinesOf('prose'),
    data: allLinesOf('data'),
    style: allLinesOf('style'),
    example: allLinesOf('example'),
    vendored: allLinesOf('vendored'),
    generated:
      allLinesOf('generated') +
      change.unlisted.lines -
      unlistedLinesIn(nonGeneratedFiles(classification), classification),
  }
}
