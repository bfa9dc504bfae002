// A fixed finding reopens when a later push takes back code that the fixing push brought, in any file.
//
// The fix is the delta from the diff that had the fault to the diff on which it was called fixed. It has been taken
// back if any line of it is also in the delta from today's diff to that fixed one, and so would have to be made again.
import type { Change, ChangedFile } from '../../diff/change.js'
import { interdiffOf } from '../../diff/interdiff.js'
import { patchOf } from '../../diff/patch.js'
import { memoize, unique } from '../../util/lists.js'
import { digest } from '../../util/text.js'

/** Short digests of a fix's lines. A record can hold them without giving away work that was never pushed. */
export type Fix = string[]

const DIGEST_LENGTH = 10
/** A file with more lines than this stands for its part of the fix as a whole, so that a record can hold the fix. */
const MAX_LINES = 500

function keyOf(path: string, part: string): string {
  return digest([path, part]).slice(0, DIGEST_LENGTH)
}

/** Indentation, and lines such as a lone bracket, say nothing of whether a fix is there. */
function lineKeysOf(file: ChangedFile): string[] {
  const lines = patchOf(file).lines.filter(({ text }) => /[\p{L}\p{N}]/u.test(text))
  return lines.map(({ sign, text }) => keyOf(file.path, sign + text.trim()))
}

/** If the faulty diff cannot be read, all of the fixed one is taken for the fix. */
export function fixBetween(faulty: ChangedFile[] | undefined, fixed: ChangedFile[]): Fix {
  const keys = interdiffOf(faulty ?? [], fixed).flatMap((file) => {
    const lines = lineKeysOf(file)
    // A binary, a rename or a withheld patch has no lines to look for, so any later edit may undo it.
    const isWhole = lines.length === 0 || lines.length > MAX_LINES
    return isWhole ? keyOf(file.path, 'any edit') : [...lines, keyOf(file.path, 'unread edit')]
  })
  return unique(keys)
}

const keysToMakeAgain = memoize((change: Change) =>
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
  return fix.some((key) => keysToMakeAgain(change)(fixed).has(key))
}
