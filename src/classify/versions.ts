// Tells whether a file or a line changes in nothing but a version.
import type { ChangedFile } from '../diff/change.js'
import { patchOf, type HunkLine } from '../diff/patch.js'
import { isAdded, isRemoved } from './lines.js'
import { pairLines } from './white-space.js'

/** Matches a digest, a dotted version, or a bare number in a version's position, as in `@v4` or `node:22`. */
export const ANY_VERSION = /\b[0-9a-f]{40,128}\b|\bv?\d{1,10}(\.(\d{1,10}|x)){1,3}\b|(?<=[@:^~=]|# )v?\d{1,10}\b/gi

/** Matches a version of exactly three numbers. `1.2` could be a setting, and `10.0.0.1` is an address. */
export const RELEASE_NUMBER = /(?<![\d.])\d{1,10}\.\d{1,10}\.\d{1,10}(?!\.?\d)/g

/** Matches the third number of such a version, or the digest of an image or a download. */
export const PATCH_OR_DIGEST = /(?<=(?<![\d.])\d{1,10}\.\d{1,10}\.)\d{1,10}(?!\.?\d)|(@sha256:)?\b[0-9a-f]{64,128}\b/g

/** Whether the patch is complete, and the file is the same before and after once `ignored` is taken out. */
export function changesOnly(ignored: RegExp, file: ChangedFile): boolean {
  const { lines, sides } = patchOf(file)
  const restOf = (side: HunkLine[]): string => side.map(({ text }) => text.replace(ignored, '')).join('\n')
  const isEdit = file.status === 'modified' && !file.patchWithheld && lines.length > 0
  return isEdit && sides.every(({ before, after }) => restOf(before) === restOf(after))
}

/** Leaves out each pair of a removed and an added line that differ only in a release number. */
export function withoutVersionBumps<Line extends HunkLine>(lines: Line[]): Line[] {
  const versioned = lines.filter(({ text }) => text.search(RELEASE_NUMBER) >= 0)
  const keyOf = (text: string): string => text.replace(RELEASE_NUMBER, '')
  const bumps = new Set(pairLines(versioned.filter(isRemoved), versioned.filter(isAdded), keyOf))
  return lines.filter((line) => !bumps.has(line))
}
