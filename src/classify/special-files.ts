// Tells binaries, submodules and links from ordinary files. Forges give no file modes, so names and patches must do.
import type { ChangedFile } from '../diff/change.js'
import { isRenameOnly, isUnsized, namesOf } from '../diff/file.js'
import { isChanged, patchOf } from '../diff/patch.js'
import { extensionOf, formatOf } from './file-formats.js'
import { kindOf } from './file-kinds.js'
import { consensus, truthOf, type Truth } from './truth.js'

const SUBMODULE_LINE = /^Subproject commit [0-9a-f]{7,64}(-dirty)?$/
const NO_FINAL_NEWLINE = /^\\ /m

function isSvg(path: string): boolean {
  return extensionOf(path) === '.svg'
}

/** Whether files of this name never have lines. */
export function isBinaryFormat(path: string): boolean {
  return formatOf(path) === 'media' && !isSvg(path)
}

export function isSubmodule(file: ChangedFile): boolean {
  const isOneLine = file.additions === 1 || file.deletions === 1
  return isOneLine && patchOf(file).lines.some(({ text }) => SUBMODULE_LINE.test(text))
}

/**
 * Git shows a link as a file of one line, its target, without the newline that ends nearly every file of text.
 * With only one of those two signs, or with no patch to tell, it may or may not be one.
 */
export function isSubmoduleOrLink(file: ChangedFile): Truth {
  const { additions, deletions, patch } = file
  if (!patch) return additions <= 1 && deletions <= 1 ? 'maybe' : 'no'
  if (additions !== 1 && deletions !== 1) return 'no'
  if (isSubmodule(file)) return 'yes'
  // An icon is very often one line without a newline.
  if (isSvg(file.path)) return 'no'
  const showsNothingElse = patchOf(file).sides.every(({ before }) => before.every(isChanged))
  return consensus(truthOf(showsNothingElse), truthOf(NO_FINAL_NEWLINE.test(patch)))
}

/** Tests and examples keep binaries of every format, so one that is not known is taken for a program only elsewhere. */
function mayBeProgram(path: string): boolean {
  return formatOf(path) === 'program' && ['code', 'vendored'].includes(kindOf(path))
}

/** Whether the file would hide changed code, should it turn out to be a binary. */
export function isRenamedProgram(file: ChangedFile): boolean {
  return isRenameOnly(file) && file.patch === undefined && mayBeProgram(file.path)
}

/** One NUL byte makes source code pass for a binary, so such a file is not taken to be free of changed lines. */
export function isWithheld(file: ChangedFile): boolean {
  return file.patchWithheld === true || (isUnsized(file) && namesOf(file).some(mayBeProgram))
}
