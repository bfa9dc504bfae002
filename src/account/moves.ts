import { isAdded, isRemoved, type ChangedLine } from './lines.js'
import { findTwins, pairLines } from './white-space.js'

/** Shorter stretches are alike in two files by chance, or are put to a new use there. */
const SHORTEST_BLOCK = 10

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

/** Each file's lines, less those that leave one place and come back in another. */
export function withoutMovedLines(linesOfFiles: ChangedLine[][]): ChangedLine[][] {
  const files = linesOfFiles.map((lines) => without(lines, findTwins(lines)))
  const [removed, added]: [ChangedLine[], ChangedLine[]] = [[], []]
  for (const lines of files) for (const line of lines) (isAdded(line) ? added : removed).push(line)
  const moved = new Set(pairLines(removed, added, (text) => text.trim()))
  if (moved.size === 0) return files
  return files.map((lines) => {
    const gone = lines.filter((line) => isRemoved(line) && moved.has(line))
    return without(lines, [...gone, ...blocksIn(lines, moved)])
  })
}
