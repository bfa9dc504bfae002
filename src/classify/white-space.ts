// Measures a change while ignoring white space.
import { diffArrays } from 'diff'
import type { ChangedFile } from '../diff/change.js'
import { isChanged, patchOf, type HunkBody, type HunkLine } from '../diff/patch.js'
import { groupBy, sum } from '../util/lists.js'
import { isAdded, isRemoved } from './lines.js'

/** Diffing is quadratic in the number of differences. Above this limit, all changed lines of a hunk count. */
const MAX_DIFFERENCES = 500

const SPACE = ' '.charCodeAt(0)

/** Removes what git treats as white space, which excludes Unicode spaces such as the no-break space. */
export function withoutSpace(text: string): string {
  return text.replace(/[ \t\r]+/g, '')
}

function lengthWithoutSpace({ text }: HunkLine): number {
  let length = 0
  for (let index = 0; index < text.length; index++) if (text.charCodeAt(index) > SPACE) length++
  return length
}

/** Pairs removed and added lines that have the same key, and returns them all. Each line is paired at most once. */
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

/** Returns removed and added lines that are equal but for white space. Lengths are compared first, for speed. */
export function pairIgnoringSpace(lines: HunkLine[]): HunkLine[] {
  const removed = lines.filter(isRemoved)
  if (removed.length === 0) return []
  const lengths = new Set(removed.map(lengthWithoutSpace))
  const added = lines.filter((line) => isAdded(line) && lengths.has(lengthWithoutSpace(line)))
  return pairLines(removed, added, withoutSpace)
}

/** Counts the removed lines that are added back in the same position, with only their white space changed. */
function respacedInHunk({ lines, before, after }: HunkBody): number {
  if (pairIgnoringSpace(lines).length === 0) return 0

  const oldTexts = before.map(({ text }) => withoutSpace(text))
  const newTexts = after.map(({ text }) => withoutSpace(text))
  // Lines that are on one side only can never align. Dropping them first keeps the diff small and fast.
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

/** Returns the changed lines of a hunk in which a formatter only joined or split lines, and otherwise none. */
export function rewrappedLinesIn({ lines, before, after }: HunkBody): HunkLine[] {
  const changed = lines.filter((line) => isChanged(line) && line.text.trim() !== '')
  const [added, removed] = [changed.filter(isAdded), changed.filter(isRemoved)]
  const lengthsDiffer = Math.abs(sum(added, lengthWithoutSpace) - sum(removed, lengthWithoutSpace)) > changed.length
  if (added.length === removed.length || lengthsDiffer) return []
  // A formatter also adds or drops the comma before a closing bracket.
  const textOf = (side: HunkLine[]): string =>
    withoutSpace(side.map(({ text }) => text).join('')).replace(/,(?=[)\]}])/g, '')
  return textOf(before) === textOf(after) ? lines.filter(isChanged) : []
}

/** Counts changed lines as `git diff -w` does, less rewrapped ones. If the patch is withheld, all of its lines count. */
export function sizeIgnoringSpace(file: ChangedFile): number {
  const { additions, deletions } = file
  if (file.patchWithheld) return additions + deletions
  const ignored = sum(patchOf(file).sides, (hunk) => rewrappedLinesIn(hunk).length || 2 * respacedInHunk(hunk))
  return Math.max(0, additions + deletions - ignored)
}
