// Finds changes to lines whose place matters as much as their text, such as a permission check or a lock.
import { patchOf, type HunkLine } from '../../change/patch.js'
import { groupBy } from '../../util/lists.js'
import type { FileAccount } from '../account.js'
import { matchAt, withheldAmong, type Finder } from '../file-conditions.js'
import { isAdded, isRemoved, type ChangedLine } from '../lines.js'
import { withoutSpace } from '../white-space.js'

/** An import or a definition names a guard without being one. */
const ONLY_NAMES =
  /^\s{0,80}(import |from \S{1,200} import |use |using [\w.]{1,200};|(async )?def |func |(const|let|var) .{1,200} = require\()/

interface Guard {
  entry: FileAccount
  line: ChangedLine
  /** Its text and that of the next line, which is the first that it guards. */
  place: string
}

function guardsIn(entry: FileAccount, expression: RegExp): Guard[] {
  const lines = entry.code.filter(({ text }) => expression.test(text) && !ONLY_NAMES.test(text))
  if (lines.length === 0) return []
  const nextText = new Map<HunkLine, string | undefined>()
  for (const side of patchOf(entry.file).sides.flatMap(({ before, after }) => [before, after])) {
    const filled = side.filter(({ text }) => text.trim() !== '')
    for (const [index, line] of filled.entries()) nextText.set(line, filled[index + 1]?.text)
  }
  return lines.map((line) => ({ entry, line, place: withoutSpace(`${line.text}\n${nextText.get(line) ?? line.sign}`) }))
}

/** Those of `guards` that `others` has not in the same place. One of `others` stands for one guard. */
function unmatched(guards: Guard[], others: Guard[]): Guard[] {
  const byPlace = groupBy(others, ({ place }) => place)
  return guards.filter(({ place }) => !byPlace.get(place)?.pop())
}

/** A guard that is indented or moved together with what it guards has not changed. */
export function changedGuards(expression: RegExp, ways: ('added' | 'removed')[]): Finder {
  return (files) => {
    const guards = files.flatMap((entry) => guardsIn(entry, expression))
    const added = guards.filter(({ line }) => isAdded(line))
    const removed = guards.filter(({ line }) => isRemoved(line))
    const changed = ways.flatMap((way) => (way === 'added' ? unmatched(added, removed) : unmatched(removed, added)))
    return [...changed.map(({ entry, line }) => matchAt(entry, line)), ...withheldAmong(files, ways)]
  }
}
