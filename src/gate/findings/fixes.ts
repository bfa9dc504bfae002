// Detects when a later push undoes a fix, in any file, so that the finding can be reopened.
//
// A fix is the interdiff from the revision that had the bug to the revision on which it was reported fixed. It has been
// undone if any of its lines is also in the interdiff from the current revision to the fixed one.
import type { Change, ChangedFile } from '../../diff/change.js'
import { interdiffOf } from '../../diff/interdiff.js'
import { patchOf } from '../../diff/patch.js'
import { memoize, unique } from '../../util/lists.js'
import { digest } from '../../util/text.js'

/** Short digests of a fix's lines. A record can store them without revealing code that was never pushed. */
export type Fix = string[]

const DIGEST_LENGTH = 10
/** If a fix changes more lines than this in a file, one digest covers the whole file so that the record stays small. */
const MAX_LINES = 500

function keyOf(path: string, part: string): string {
  return digest([path, part]).slice(0, DIGEST_LENGTH)
}

/** Ignores indentation and lines such as a lone bracket, which do not show whether a fix is still present. */
function lineKeysOf(file: ChangedFile): string[] {
  const lines = patchOf(file).lines.filter(({ text }) => /[\p{L}\p{N}]/u.test(text))
  return lines.map(({ sign, text }) => keyOf(file.path, sign + text.trim()))
}

/** Returns the fix between two diffs. If the earlier one could not be read, the whole later diff counts as the fix. */
export function fixBetween(beforeFix: ChangedFile[] | undefined, fixed: ChangedFile[]): Fix {
  const keys = interdiffOf(beforeFix ?? [], fixed).flatMap((file) => {
    const lines = lineKeysOf(file)
    // A binary file, a rename or a withheld patch has no lines to track, so any later edit counts as undoing the fix.
    const isWhole = lines.length === 0 || lines.length > MAX_LINES
    return isWhole ? keyOf(file.path, 'any edit') : [...lines, keyOf(file.path, 'unread edit')]
  })
  return unique(keys)
}

const undoneKeys = memoize((change: Change) =>
  memoize((fixed: ChangedFile[]): Set<string> => {
    const keys = interdiffOf(change.files, fixed).flatMap((file) => [
      ...lineKeysOf(file),
      keyOf(file.path, 'any edit'),
      ...(file.patchWithheld ? [keyOf(file.path, 'unread edit')] : []),
    ])
    return new Set(keys)
  }),
)

export function isTakenBack(fix: Fix, fixed: ChangedFile[], change: Change): boolean {
  return fix.some((key) => undoneKeys(change)(fixed).has(key))
}
