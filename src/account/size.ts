import { attributeTest, generatedByAttributes } from '../change/attributes.js'
import { isRenameOnly, isUnsized, isWithheld, namesOf, sizeOf } from '../change/file.js'
import type { Change, ChangedFile } from '../change/model.js'
import { matches } from '../change/patterns.js'
import { sum } from '../util/lists.js'
import { isProductCode, newCodeOf, unreadAdditionsOf } from './code-lines.js'
import { isBinaryFormat } from './special-files.js'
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
  /** Not even the number of some file's lines is known. */
  hasUnsizedFile: boolean
  /** The files whose added lines can be code. */
  files: ChangedFile[]
}

/** `lines` and `files` are measured as the policy's `size` says, and decide the tier. */
export interface Size extends Extent {
  /** Additions and deletions less generated files, and all files. Rules see this, whatever `size` says. */
  total: Extent
  code: CodeSize
  /** The files that are not generated. Rules on lines read these, whatever `size` says. */
  counted: ChangedFile[]
  generated: ChangedFile[]
  generatedLines: number
}

/** Whether lines that the totals have and the file list lacks could be this file's. */
function couldHoldUnlistedLines(file: ChangedFile): boolean {
  return sizeOf(file) === 0 && (isWithheld(file) || (isUnsized(file) && !isBinaryFormat(file.path)))
}

/** Unlisted lines count whole, unless all the files that could hold them are known, and none is among `files`. */
function unlistedLinesIn(files: ChangedFile[], change: Change): number {
  const { unlisted } = change
  const areHoldersKnown = unlisted.files === 0 && change.files.some(couldHoldUnlistedLines)
  return areHoldersKnown && !files.some(couldHoldUnlistedLines) ? 0 : unlisted.lines
}

function measureCode(ownFiles: ChangedFile[], change: Change): CodeSize {
  const files = ownFiles.filter((file) => file.status !== 'removed' && namesOf(file).some(isProductCode))
  const unreadLines = sum(files, unreadAdditionsOf) + unlistedLinesIn(files, change)
  return {
    lines: sum(files, (file) => newCodeOf(file).length) + unreadLines,
    unreadLines,
    hasUnsizedFile: files.some(couldHoldUnlistedLines),
    files,
  }
}

function measureReviewable(ownFiles: ChangedFile[], change: Change): Extent {
  const files = ownFiles.filter((file) => !isRenameOnly(file))
  return {
    lines: sum(files, sizeIgnoringSpace) + unlistedLinesIn(files, change),
    files: files.length + change.unlisted.files,
  }
}

export function measure(change: Change, policy: { generated: string[]; size: 'total' | 'reviewable' }): Size {
  const isMarkedGenerated = generatedByAttributes(change.attributes)
  const isMarkedVendored = attributeTest(change.attributes, 'linguist-vendored')
  const counted: ChangedFile[] = []
  const generated: ChangedFile[] = []
  for (const file of change.files) {
    const isGenerated = namesOf(file).every((name) => matches(policy.generated, name) || isMarkedGenerated(name))
    if (isGenerated) generated.push(file)
    else counted.push(file)
  }
  const ownFiles = counted.filter((file) => !namesOf(file).every(isMarkedVendored))

  const unlistedLines = unlistedLinesIn(counted, change)
  const total = { lines: sum(counted, sizeOf) + unlistedLines, files: change.files.length + change.unlisted.files }
  return {
    ...(policy.size === 'reviewable' ? measureReviewable(ownFiles, change) : total),
    total,
    code: measureCode(ownFiles, change),
    counted,
    generated,
    generatedLines: sum(generated, sizeOf) + change.unlisted.lines - unlistedLines,
  }
}
