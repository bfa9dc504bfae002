import { memoize } from '../util/lists.js'
import { compareText, digest } from '../util/text.js'
import type { Comparison } from './evidence.js'
import { isSourceCode } from './file-kinds.js'
import type { ChangedFile } from './model.js'
import { parsePatch, withoutLineNumbers, type Patch } from './patch.js'

export function namesOf({ path, previousPath }: ChangedFile): string[] {
  return previousPath === undefined ? [path] : [path, previousPath]
}

export function touches(files: readonly ChangedFile[], path: string): boolean {
  return files.some((file) => namesOf(file).includes(path))
}

export function directoryOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

export function baseNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

export function sizeOf(file: ChangedFile): number {
  return file.additions + file.deletions
}

export const patchOf: (file: ChangedFile) => Patch = memoize((file) => parsePatch(file.patch ?? ''))

export function isRenameOnly(file: ChangedFile): boolean {
  return file.status === 'renamed' && sizeOf(file) === 0 && !file.patchWithheld
}

export function isUnsized(file: ChangedFile): boolean {
  return file.patch === undefined && sizeOf(file) === 0 && !isRenameOnly(file)
}

/** One NUL byte makes source code pass for a binary, so such a file is not taken to be free of changed lines. */
export function isWithheld(file: ChangedFile): boolean {
  return file.patchWithheld === true || (isUnsized(file) && namesOf(file).some(isSourceCode))
}

/** Identifies a diff whatever commit it sits on. Undefined if some file has neither a whole patch nor a blob. */
export function fingerprint(files: readonly ChangedFile[]): string | undefined {
  const entries = files
    .toSorted((a, b) => compareText(a.path, b.path))
    .map(({ path, previousPath, status, patch, patchWithheld, blob }) => {
      const content = patch && !patchWithheld ? digest(withoutLineNumbers(patch)) : blob
      return { path, previousPath, status, content }
    })
  return entries.every(({ content }) => content !== undefined) ? digest(entries) : undefined
}

export function compareDiffs(earlier: readonly ChangedFile[], current: readonly ChangedFile[]): Comparison {
  const [then, now] = [fingerprint(earlier), fingerprint(current)]
  if (then === undefined || now === undefined) return 'unknown'
  return then === now ? 'same' : 'different'
}
