// Tells binaries, submodules and links from ordinary files. Forges give no file modes, so names and patches must do.
import { extensionOf, formatOf } from '../change/file-formats.js'
import type { ChangedFile } from '../change/model.js'
import { isChanged, patchOf } from '../change/patch.js'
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
