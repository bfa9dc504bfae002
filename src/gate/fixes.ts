// A fixed finding reopens when a later push takes back code that the fixing push brought, and at no other time.
//
// The fix is the delta from the diff that had the fault to the diff on which it was called fixed. It holds as long as
// each of its lines, in whichever file, is still in the delta from that faulty diff to today's.
import { deltaBetween } from '../change/delta.js'
import { kindOf } from '../change/file-kinds.js'
import { namesOf } from '../change/file.js'
import type { Change, ChangedFile } from '../change/model.js'
import { patchOf } from '../change/patch.js'
import { groupBy } from '../util/lists.js'
import { deltaSince, type Version } from './versions.js'

const NO_FILES: ChangedFile[] = []

/** The changed lines with their signs. Blank lines and indentation are no code that could be taken back. */
function linesOf(file: ChangedFile | undefined): Map<string, unknown[]> {
  const lines = file ? patchOf(file).lines.filter(({ text }) => text.trim() !== '') : []
  return groupBy(lines, ({ sign, text }) => sign + text.trim())
}

/** Prose that was pushed along with code is no part of the fix, unless the finding is about that prose. */
function withoutProse(pushed: ChangedFile[], findingPath: string | undefined): ChangedFile[] {
  const code = pushed.filter(({ path }) => path === findingPath || kindOf(path) !== 'prose')
  return code.length > 0 ? code : pushed
}

/**
 * If the faulty diff cannot be read, all of the fixed one is taken for the fix. If the fixed one cannot be read,
 * nothing shows that the fix is still there.
 */
export function fixHolds(
  faulty: Version | undefined,
  fixed: Version,
  path: string | undefined,
  change: Change,
): boolean {
  if (fixed.isCurrent) return true
  if (!fixed.files) return false
  const before = faulty?.files ?? NO_FILES
  const sinceFix = deltaSince(change)(fixed.files)
  const sinceFault = deltaSince(change)(before)

  return withoutProse(deltaBetween(before, fixed.files), path).every((part) => {
    const edited = sinceFix.find((file) => namesOf(file).includes(part.path))
    if (!edited) return true
    const brought = linesOf(part)
    // A binary, a mere rename or a withheld patch has no lines to look for, so any later edit may have undone it.
    if (brought.size === 0) return false
    const kept = linesOf(sinceFault.find((file) => namesOf(file).includes(edited.path)))
    return [...brought].every(([line, copies]) => copies.length <= (kept.get(line)?.length ?? 0))
  })
}
