import type { ChangedFile } from '../diff/change.js'
import { isAdded, isRemoved, type ChangedLine } from './lines.js'
import { indentOf } from './sections.js'
import { findTwins, pairLines, withoutSpace } from './white-space.js'

/** Shorter stretches are alike in two files by chance, or are put to a new use there. */
const SHORTEST_BLOCK = 10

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

/** The added lines that came from elsewhere in long runs. */
function blocksIn(lines: ChangedLine[], moved: Set<ChangedLine>): ChangedLine[] {
  const runs: ChangedLine[][] = [[]]
  for (const line of lines.filter(isAdded)) {
    if (moved.has(line)) runs.at(-1)?.push(line)
    else runs.push([])
  }
  return runs.filter(({ length }) => length >= SHORTEST_BLOCK).flat()
}

/** The lines that did not just move within their file, and those of them that may have moved between files. */
function withoutMovesWithin({ file, code }: FileLines): { left: ChangedLine[]; unpaired: ChangedLine[] } {
  const unpaired = without(code, findTwins(code))
  if (!INDENTATION_MATTERS.test(file.path)) return { left: unpaired, unpaired }
  const keyOf = (text: string): string => `${indentOf(text)} ${withoutSpace(text)}`
  const left = without(code, pairLines(code.filter(isRemoved), code.filter(isAdded), keyOf))
  return { left, unpaired: without(left, findTwins(left)) }
}

/** Each file's lines, less those that leave one place and come back in another. */
export function withoutMovedLines(entries: FileLines[]): ChangedLine[][] {
  const files = entries.map(withoutMovesWithin)
  const [removed, added]: [ChangedLine[], ChangedLine[]] = [[], []]
  for (const { unpaired } of files) for (const line of unpaired) (isAdded(line) ? added : removed).push(line)
  const moved = new Set(pairLines(removed, added, (text) => text.trim()))
  return files.map(({ left }) => {
    const gone = left.filter((line) => isRemoved(line) && moved.has(line))
    return without(left, [...gone, ...blocksIn(left, moved)])
  })
}
