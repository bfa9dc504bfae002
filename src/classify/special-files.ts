// Detects binaries, submodules and symlinks. Forges do not report file modes, so this uses names and patches.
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

/** Whether the file name implies a media format with no lines of text. SVG is text. */
export function isBinaryFormat(path: string): boolean {
  return formatOf(path) === 'media' && !isSvg(path)
}

export function isSubmodule(file: ChangedFile): boolean {
  const isOneLine = file.additions === 1 || file.deletions === 1
  return isOneLine && patchOf(file).lines.some(({ text }) => SUBMODULE_LINE.test(text))
}

/**
 * Git shows a symlink as a file that (1) has a single line, its target, and (2) has no final newline. Returns `maybe`
 * if the patch shows only one of these two signs, or if there is no patch to check.
 */
export function isSubmoduleOrLink(file: ChangedFile): Truth {
  const { additions, deletions, patch } = file
  if (!patch) return additions <= 1 && deletions <= 1 ? 'maybe' : 'no'
  if (additions !== 1 && deletions !== 1) return 'no'
  if (isSubmodule(file)) return 'yes'
  // An SVG icon is often a single line without a final newline, just like a symlink.
  if (isSvg(file.path)) return 'no'
  const showsNothingElse = patchOf(file).sides.every(({ before }) => before.every(isChanged))
  return consensus(truthOf(showsNothingElse), truthOf(NO_FINAL_NEWLINE.test(patch)))
}

/** An unknown format is treated as a program, except in tests and examples, which hold all sorts of binaries. */
function mayBeProgram(path: string): boolean {
  return formatOf(path) === 'program' && ['code', 'vendored'].includes(kindOf(path))
}

/** Whether this looks like a pure rename of a program. If git treats it as binary, the rename could hide edits. */
export function isRenamedProgram(file: ChangedFile): boolean {
  return isRenameOnly(file) && file.patch === undefined && mayBeProgram(file.path)
}

/** Whether changed lines may be hidden. This includes a program that looks binary, which takes only one NUL byte. */
export function isWithheld(file: ChangedFile): boolean {
  return file.patchWithheld === true || (isUnsized(file) && namesOf(file).some(mayBeProgram))
}
