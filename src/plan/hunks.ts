import { diffArrays } from 'diff'
import type { ChangedFile } from '../change/model.js'
import { hasFileHeader, textAfterSign } from '../change/patch.js'
import { memoize, sum } from '../util/lists.js'

export interface HunkLine {
  /** Without its sign and its line ending. */
  text: string
  /** False for a line of context. */
  isChanged: boolean
}

/** A stretch of a file as it read before the change and as it reads after, context included. */
export interface HunkSides {
  before: HunkLine[]
  after: HunkLine[]
}

/** Aligning two texts takes time with the square of their differences. Past this many, a hunk counts whole. */
const MOST_DIFFERENCES = 500

export const hunksOf: (file: ChangedFile) => HunkSides[] = memoize(({ patch = '' }) => {
  let hunk: HunkSides = { before: [], after: [] }
  const hunks = hasFileHeader(patch) ? [] : [hunk]
  for (const line of patch.split('\n')) {
    const sign = line[0]
    const text = textAfterSign(line)
    if (sign === '@') {
      hunk = { before: [], after: [] }
      hunks.push(hunk)
    }
    if (sign === '-' || sign === ' ') hunk.before.push({ text, isChanged: sign === '-' })
    if (sign === '+' || sign === ' ') hunk.after.push({ text, isChanged: sign === '+' })
  }
  return hunks
})

/** Git's white space, which leaves out the no-break space and its kin. */
export function withoutSpace(text: string): string {
  return text.replace(/[ \t\r]+/g, '')
}

function changedTexts(lines: HunkLine[]): string[] {
  return lines.filter(({ isChanged }) => isChanged).map(({ text }) => withoutSpace(text))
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
  const context = before.filter(({ isChanged }) => !isChanged).length
  return aligned - context
}

function alsoIn(texts: string[], others: string[]): string[] {
  const known = new Set(others)
  return texts.filter((text) => known.has(text))
}

/** Additions and deletions as `git diff -w` counts them. A patch that could not be read counts whole. */
export function sizeIgnoringSpace(file: ChangedFile): number {
  const { additions, deletions } = file
  const respaced = file.patchWithheld ? 0 : sum(hunksOf(file), respacedInHunk)
  return additions + deletions - 2 * Math.min(respaced, additions, deletions)
}
