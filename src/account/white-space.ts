// Measures a change as if white space did not count.
import { diffArrays } from 'diff'
import type { ChangedFile } from '../change/model.js'
import { isChanged, patchOf, type HunkLine, type HunkSides } from '../change/patch.js'
import { sum } from '../util/lists.js'

/** Aligning two texts takes time with the square of their differences. Past this many, a hunk counts whole. */
const MOST_DIFFERENCES = 500

/** Git's white space, which leaves out the no-break space and its kin. */
export function withoutSpace(text: string): string {
  return text.replace(/[ \t\r]+/g, '')
}

function changedTexts(lines: HunkLine[]): string[] {
  return lines.filter(isChanged).map(({ text }) => withoutSpace(text))
}

/** How many removed lines come back in their place with other white space. */
function respacedInHunk({ before, after }: HunkSides): number {
  const removed = new Set(changedTexts(before))
  if (removed.size === 0 || !changedTexts(after).some((text) => removed.has(text))) return 0

  const oldTexts = before.map(({ text }) => withoutSpace(text))
  const newTexts = after.map(({ text }) => withoutSpace(text))
  // A line that only one side has can be aligned with nothing, and leaving it out keeps the differences few.
  const parts = diffArrays(alsoIn(oldTexts, newTexts), alsoIn(newTexts, oldTexts), { maxEditLength: MOST_DIFFERENCES })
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
