import { groupBy } from '../util/lists.js'
import { isAdded, isRemoved, type ChangedLine } from './lines.js'
import { withoutSpace } from './white-space.js'

/** Pairs each added line with a removed one of the same text, however it is spaced. A line is in one pair at most. */
function pairLines(lines: ChangedLine[], paired: Set<ChangedLine>): void {
  const unpaired = lines.filter((line) => !paired.has(line))
  const removedByText = groupBy(unpaired.filter(isRemoved), ({ text }) => withoutSpace(text))
  if (removedByText.size === 0) return
  for (const line of unpaired.filter(isAdded)) {
    const removed = removedByText.get(withoutSpace(line.text))?.pop()
    if (removed) paired.add(line).add(removed)
  }
}

/** Shorter stretches are alike in two files by chance, or are put to a new use there. */
const SHORTEST_BLOCK = 10

/** The added lines that came from another file, but not as part of a block. */
function strayLines(lines: ChangedLine[], moved: Set<ChangedLine>): ChangedLine[] {
  const runs: ChangedLine[][] = [[]]
  for (const line of lines.filter(isAdded)) {
    if (moved.has(line)) runs.at(-1)?.push(line)
    else runs.push([])
  }
  return runs.filter(({ length }) => length < SHORTEST_BLOCK).flat()
}

/** The lines that leave one place and come back in another. The same file has the first claim on a line. */
export function findMovedLines(linesOfFiles: ChangedLine[][]): Set<ChangedLine> {
  const withinFiles = new Set<ChangedLine>()
  for (const lines of linesOfFiles) pairLines(lines, withinFiles)
  const moved = new Set(withinFiles)
  pairLines(linesOfFiles.flat(), moved)
  for (const line of linesOfFiles.flatMap((lines) => strayLines(lines, moved))) {
    if (!withinFiles.has(line)) moved.delete(line)
  }
  return moved
}
