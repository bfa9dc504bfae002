import type { ChangedFile } from '../diff/change.js'
import { patchOf } from '../diff/patch.js'
import { isAdded, isRemoved, type ChangedLine } from './lines.js'
import { indentOf } from './sections.js'
import { pairIgnoringSpace, pairLines, rewrappedLinesIn, withoutSpace } from './white-space.js'

/** A shorter block is not treated as moved between files: it may match by chance, or serve a new purpose. */
const MIN_MOVED_BLOCK_LINES = 10

/** In these languages, indentation says which block a line belongs to. */
const INDENTATION_MATTERS = /\.(py[iwx]?|ya?ml|coffee|nim|gd|hs|elm|fsx?|haml|pug|slim)$/i

interface FileLines {
  file: ChangedFile
  code: ChangedLine[]
}

function without(lines: ChangedLine[], others: ChangedLine[]): ChangedLine[] {
  if (others.length === 0) return lines
  const unwanted = new Set(others)
  return lines.filter((line) => !unwanted.has(line))
}

/** Returns the added lines that belong to a run of at least `MIN_MOVED_BLOCK_LINES` moved lines. */
function movedBlocksIn(lines: ChangedLine[], moved: Set<ChangedLine>): ChangedLine[] {
  const runs: ChangedLine[][] = [[]]
  for (const line of lines.filter(isAdded)) {
    if (moved.has(line)) runs.at(-1)?.push(line)
    else runs.push([])
  }
  return runs.filter(({ length }) => length >= MIN_MOVED_BLOCK_LINES).flat()
}

/** Drops lines that were rewrapped or moved within the file. `unpaired` are those that may have moved between files. */
function withoutMovesWithin({ file, code: all }: FileLines): { remaining: ChangedLine[]; unpaired: ChangedLine[] } {
  const code = without(all, patchOf(file).sides.flatMap(rewrappedLinesIn))
  const unpaired = without(code, pairIgnoringSpace(code))
  if (!INDENTATION_MATTERS.test(file.path)) return { remaining: unpaired, unpaired }
  const keyOf = (text: string): string => `${indentOf(text)} ${withoutSpace(text)}`
  const remaining = without(code, pairLines(code.filter(isRemoved), code.filter(isAdded), keyOf))
  return { remaining, unpaired: without(remaining, pairIgnoringSpace(remaining)) }
}

/** Returns each file's lines of code, without those that only moved within the file or between files. */
export function withoutMovedLines(entries: FileLines[]): ChangedLine[][] {
  const files = entries.map(withoutMovesWithin)
  const [removed, added]: [ChangedLine[], ChangedLine[]] = [[], []]
  for (const { unpaired } of files) for (const line of unpaired) (isAdded(line) ? added : removed).push(line)
  const moved = new Set(pairLines(removed, added, (text) => text.trim()))
  return files.map(({ remaining }) => {
    const movedAway = remaining.filter((line) => isRemoved(line) && moved.has(line))
    return without(remaining, [...movedAway, ...movedBlocksIn(remaining, moved)])
  })
}
