// Finds changes to guards: lines whose position matters as much as their text, such as a permission check or a lock.
import type { ClassifiedFile } from '../../classify/classify.js'
import { commentSyntaxOf } from '../../classify/comment-syntax.js'
import { isAdded, type ChangedLine } from '../../classify/lines.js'
import { withoutSpace } from '../../classify/white-space.js'
import { isChanged, patchOf, type HunkLine } from '../../diff/patch.js'
import { matchesWords } from '../../util/expressions.js'
import { groupBy, memoize } from '../../util/lists.js'
import { matchAt, withheldAmong, type Finder } from '../matching/file-conditions.js'
import type { Match } from '../matching/result.js'
import { continuationsIn } from './statements.js'

/** Matches an import or a definition, which names a guard but does not apply it. */
const IMPORT_OR_DEFINITION =
  /^\s{0,80}(import |from \S{1,200} import |use |using [\w.]{1,200};|(async )?def |func |(const|let|var) .{1,200} = require\()/

const CONDITION = /^[\s}]{0,80}(else )?(if|unless|elif|elsif)\b/

interface Guard {
  entry: ClassifiedFile
  line: ChangedLine
  /** Identifies the guard by its text, any condition just above it, and the next line, which it protects. */
  place: string
}

interface Neighbours {
  previous?: HunkLine
  next?: HunkLine
}

const neighboursIn = memoize(({ file }: ClassifiedFile) => {
  const neighbours = new Map<HunkLine, Neighbours>()
  for (const side of patchOf(file).sides.flatMap(({ before, after }) => [before, after])) {
    const nonBlank = side.filter(({ text }) => text.trim() !== '')
    for (const [index, line] of nonBlank.entries())
      neighbours.set(line, { previous: nonBlank[index - 1], next: nonBlank[index + 1] })
  }
  return neighbours
})

type ChangeType = 'added' | 'removed'

function guardsIn(entry: ClassifiedFile, expression: RegExp, way: ChangeType): Guard[] {
  const isGuard = (text: string): boolean => matchesWords(expression, text) && !IMPORT_OR_DEFINITION.test(text)
  const syntax = commentSyntaxOf(entry.file.path)
  const sides = patchOf(entry.file).sides.map(({ before, after }) => (way === 'added' ? after : before))
  const wrapped = new Set(
    sides.filter((side) => side.some(isChanged)).flatMap((side) => continuationsIn(side, syntax, isGuard)),
  )
  return entry.code
    .filter((line) => isAdded(line) === (way === 'added') && (wrapped.has(line) || isGuard(line.text)))
    .map((line) => {
      const { previous, next } = neighboursIn(entry).get(line) ?? {}
      const condition = previous && CONDITION.test(previous.text) ? previous.text : ''
      return { entry, line, place: withoutSpace([condition, line.text, next?.text ?? way].join('\n')) }
    })
}

/** Finds a condition added just above an unchanged guard, which can bypass the guard in some cases. */
function newConditionsIn(entry: ClassifiedFile, expression: RegExp): Match[] {
  const isAboveGuard = (line: HunkLine, index: number, side: HunkLine[]): boolean => {
    const next = side[index + 1]
    return (
      next !== undefined &&
      isAdded(line) &&
      !isChanged(next) &&
      CONDITION.test(line.text) &&
      matchesWords(expression, next.text)
    )
  }
  const conditions = new Set(patchOf(entry.file).sides.flatMap(({ after }) => after.filter(isAboveGuard)))
  return entry.code.filter((line) => conditions.has(line)).map((line) => matchAt(entry, line))
}

/** Returns the `guards` that have no counterpart with the same `place` in `others`. Each counterpart is used once. */
function unmatched(guards: Guard[], others: Guard[]): Guard[] {
  const byPlace = groupBy(others, ({ place }) => place)
  return guards.filter(({ place }) => !byPlace.get(place)?.pop())
}

/** A guard that is indented or moved together with what it guards has not changed. */
export function changedGuards(expression: RegExp, ways: ChangeType[]): Finder {
  return (files) => {
    const guards = (way: ChangeType): Guard[] => files.flatMap((entry) => guardsIn(entry, expression, way))
    const changed = ways.flatMap((way) => {
      const found = guards(way)
      return found.length === 0 ? [] : unmatched(found, guards(way === 'added' ? 'removed' : 'added'))
    })
    const conditions = ways.includes('removed') ? files.flatMap((entry) => newConditionsIn(entry, expression)) : []
    return [...changed.map(({ entry, line }) => matchAt(entry, line)), ...conditions, ...withheldAmong(files, ways)]
  }
}
