import type { ChangedFile } from '../diff/change.js'
import { isRenameOnly, isUnsized, namesOf, sizeOf } from '../diff/file.js'
import { memoize, sum } from '../util/lists.js'
import { becomesCode, type Classification, type ClassifiedFile } from './classify.js'
import { isChangelog } from './file-kinds.js'
import { isAdded, isRemoved } from './lines.js'
import { isBinaryFormat, isWithheld } from './special-files.js'
import { isTranslation } from './translations.js'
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

/** Returns how many times a file's lines count. Without a file, returns that for lines that could not be listed. */
export type Weigh = (file?: ChangedFile) => number

const UNWEIGHTED: Weigh = () => 1

function countLines(
  files: ClassifiedFile[],
  linesOf: (entry: ClassifiedFile) => number,
  classification: Classification,
  weigh: Weigh,
): number {
  const lines =
    sum(files, (entry) => linesOf(entry) * weigh(entry.file)) + unlistedLinesIn(files, classification) * weigh()
  // Without rounding first, 200 lines at a weight of 0.1 could add up to just under 20.
  return Math.floor(Number(lines.toFixed(6)))
}

function isReviewable({ file, isMarkedVendored, kind }: ClassifiedFile): boolean {
  const isText = (name: string): boolean => (kind === 'data' && isTranslation(name)) || isChangelog(name)
  return !isMarkedVendored && !isRenameOnly(file) && !namesOf(file).every(isText)
}

/** Counts the files and changed lines, as a policy's `size` says. */
export function measure(classification: Classification, size: 'total' | 'reviewable', weigh = UNWEIGHTED): Extent {
  const written = nonGeneratedFiles(classification)
  const files = size === 'total' ? written : written.filter(isReviewable)
  const linesOf = size === 'total' ? sizeOf : sizeIgnoringSpace
  return {
    lines: countLines(files, ({ file }) => linesOf(file), classification, weigh),
    files: (size === 'total' ? classification.files : files).length + classification.change.unlisted.files,
  }
}

/** Counts all files, and the changed lines outside generated files. Rules use this, whatever the policy's `size`. */
export const totalSize: (classification: Classification) => Extent = memoize((classification) =>
  measure(classification, 'total'),
)

function filesOfCode({ files }: Classification): ClassifiedFile[] {
  return files.filter(({ kind, file }) => kind === 'code' && file.status !== 'removed')
}

export function linesOfCode(classification: Classification, weigh = UNWEIGHTED): number {
  const linesOf = ({ toRead, unread }: ClassifiedFile): number => toRead.filter(isAdded).length + unread.added
  return countLines(filesOfCode(classification), linesOf, classification, weigh)
}

export const codeSize: (classification: Classification) => CodeSize = memoize((classification) => {
  const files = filesOfCode(classification)
  return {
    lines: linesOfCode(classification),
    unreadLines: countLines(files, ({ unread }) => unread.added, classification, UNWEIGHTED),
    unsizedPaths: files
      .filter((entry) => couldHoldUnlistedLines(entry.file) || becomesCode(entry))
      .map(({ file }) => file.path),
  }
})

/** Counts the lines of code that are removed from a file and not added anywhere else in the change. */
export function linesLostBy({ kind, toRead, unread }: ClassifiedFile): number {
  return kind === 'code' ? toRead.filter(isRemoved).length + unread.removed : 0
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
