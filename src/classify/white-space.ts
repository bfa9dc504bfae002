// Measures a change as if white space did not count.
import { diffArrays } from 'diff'
import type { ChangedFile } from '../diff/change.js'
import { isChanged, patchOf, type HunkBody, type HunkLine } from '../diff/patch.js'
import { groupBy, sum } from '../util/lists.js'
import { isAdded, isRemoved } from './lines.js'

/** Aligning two texts takes time with the square of their differences. Past this many, a hunk counts whole. */
const MAX_DIFFERENCES = 500

const SPACE = ' '.charCodeAt(0)

/** Git's white space, which leaves out the no-break space and its kin. */
export function withoutSpace(text: string): string {
  return text.replace(/[ \t\r]+/g, '')
}

function lengthWithoutSpace({ text }: HunkLine): number {
  let length = 0
  for (let index = 0; index < text.length; index++) if (text.charCodeAt(index) > SPACE) length++
  return length
}

/** The removed and the added lines that pair up by `keyOf`. A line is in one pair at most. */
export function pairLines(removed: HunkLine[], added: HunkLine[], keyOf: (text: string) => string): HunkLine[] {
  if (removed.length === 0 || added.length === 0) return []
  const removedByKey = groupBy(removed, ({ text }) => keyOf(text))
  const paired: HunkLine[] = []
  for (const line of added) {
    const twin = removedByKey.get(keyOf(line.text))?.pop()
    if (twin) paired.push(twin, line)
  }
  return paired
}

/** The changed lines that pair up however they are spaced. Their lengths rule out most, without copying any text. */
export function findTwins(lines: HunkLine[]): HunkLine[] {
  const removed = lines.filter(isRemoved)
  if (removed.length === 0) return []
  const lengths = new Set(removed.map(lengthWithoutSpace))
  const added = lines.filter((line) => isAdded(line) && lengths.has(lengthWithoutSpace(line)))
  return pairLines(removed, added, withoutSpace)
}

/** How many removed lines come back in their place with other white space. */
function respacedInHunk({ lines, before, after }: HunkBody): number {
  if (findTwins(lines).length === 0) return 0

  const oldTexts = before.map(({ text }) => withoutSpace(text))
  const newTexts = after.map(({ text }) => withoutSpace(text))
  // A line that only one side has can be aligned with nothing, and leaving it out keeps the differences few.
  const parts = diffArrays(alsoIn(oldTexts, newTexts), alsoIn(newTexts, oldTexts), { maxEditLength: MAX_DIFFERENCES })
  if (!parts) return 0
  const aligned = sum(parts, (part) => (part.added || part.removed ? 0 : part.count))
  const context = before.filter((line) => !isChanged(line)).length
  return aligned - context
}

function alsoIn(texts: string[], others: string[]): string[] {
  const known = new Set(others)
  return texts.filter((text) => known.has(text))
}

/** Additions and deletions as `git diff -w` counts them. A patch that could not be read counts whole. */
export function sizeIgnoringSpace(file: ChangedFile): number {
  const { additions, deletions } = file
  const respaced = file.patchWithheld ? 0 : sum(patchOf(file).sides, respacedInHunk)
  return additions + deletions - 2 * Math.min(respaced, additions, deletions)
}
