// Tells binaries, submodules and links from ordinary files. Forges give no file modes, so names and patches must do.
import { baseNameOf, patchOf } from '../change/file.js'
import type { ChangedFile } from '../change/model.js'
import { matches } from '../change/patterns.js'
import { hunksOf } from './hunks.js'
import type { Truth } from './truth.js'

const BINARY_FORMATS = [
  '*.{png,jpg,jpeg,gif,webp,avif,ico,icns,bmp,tif,tiff,heic,psd}',
  '*.{woff,woff2,ttf,otf,eot,mp3,mp4,mov,wav,ogg,webm}',
  '*.{pdf,doc,docx,xls,xlsx,ppt,pptx,zip,gz,tgz,bz2,xz,7z,tar,mo}',
]

const SUBMODULE_LINE = /^Subproject commit [0-9a-f]{7,64}(-dirty)?$/
const NO_FINAL_NEWLINE = /^\\ /m

/** Whether files of this name never have lines. */
export function isBinaryFormat(path: string): boolean {
  return matches(BINARY_FORMATS, baseNameOf(path))
}

/**
 * A link or a submodule shows in a patch as a file of one line. So it could be one if, before or after the change,
 * the patch shows just that much, or if there is no patch to tell.
 */
function couldBeLink(file: ChangedFile): boolean {
  const { additions, deletions, patch } = file
  if (!patch) return additions <= 1 && deletions <= 1
  if (additions !== 1 && deletions !== 1) return false
  return hunksOf(file).every(({ before }) => before.every(({ isChanged }) => isChanged))
}

export function isSubmodule(file: ChangedFile): boolean {
  return couldBeLink(file) && patchOf(file).lines.some(({ text }) => SUBMODULE_LINE.test(text))
}

/** Git stores a link as its target, without the newline that ends nearly every file of text. */
export function isSubmoduleOrLink(file: ChangedFile): Truth {
  if (!couldBeLink(file)) return 'no'
  return isSubmodule(file) || NO_FINAL_NEWLINE.test(file.patch ?? '') ? 'yes' : 'maybe'
}
