import { memoize } from '../util/lists.js'
import { compareText, digest } from '../util/text.js'
import type { Change, ChangedFile } from './change.js'
import { withoutLineNumbers } from './patch.js'

export function namesOf({ path, previousPath }: ChangedFile): string[] {
  return previousPath === undefined ? [path] : [path, previousPath]
}

export function touches(files: readonly ChangedFile[], path: string): boolean {
  return files.some((file) => namesOf(file).includes(path))
}

export function directoryOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

/** Returns the parent directories, outermost first: `a/` and `a/b/` for `a/b/c`. */
export function directoriesAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))
}

export function baseNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

export function sizeOf(file: ChangedFile): number {
  return file.additions + file.deletions
}

export function isRenameOnly(file: ChangedFile): boolean {
  return file.status === 'renamed' && sizeOf(file) === 0 && !file.patchWithheld
}

export function isUnsized(file: ChangedFile): boolean {
  return file.patch === undefined && sizeOf(file) === 0 && !isRenameOnly(file)
}

/** Hashes a file's patch without its line numbers. Without a full patch, returns the blob id, or else undefined. */
export const fileFingerprint: (file: ChangedFile) => string | undefined = memoize(({ patch, patchWithheld, blob }) => {
  if (!patch || patchWithheld) return blob
  const lines = withoutLineNumbers(patch)
  // Every invalid UTF-8 byte decodes to U+FFFD, so only the blob id can tell two such patches apart.
  return digest(patch.includes('\uFFFD') && blob !== undefined ? [lines, blob] : lines)
})

export function isSameFileDiff(one: ChangedFile, other: ChangedFile): boolean {
  const isSameFile = one.path === other.path && one.previousPath === other.previousPath && one.status === other.status
  return isSameFile && fileFingerprint(one) !== undefined && fileFingerprint(one) === fileFingerprint(other)
}

/** Hashes a whole diff, ignoring line numbers. Records store this hash, so the algorithm must not change. */
export const fingerprint: (files: readonly ChangedFile[]) => string | undefined = memoize((files) => {
  const entries = files
    .toSorted((a, b) => compareText(a.path, b.path))
    .map((file) => ({
      path: file.path,
      previousPath: file.previousPath,
      status: file.status,
      content: fileFingerprint(file),
    }))
  return entries.every(({ content }) => content !== undefined) ? digest(entries) : undefined
})

/** Returns the change's fingerprint, or undefined if a file is unlisted or has unknown content. */
export function fingerprintOf({ files, unlisted }: Change): string | undefined {
  return unlisted.files > 0 ? undefined : fingerprint(files)
}
