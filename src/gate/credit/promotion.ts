// Finds the unreviewed work in a promotion, which merges one branch's pull requests into another. If several of them
// edited a file, their patches cannot be compared with the promotion's, so its other commits are checked instead.
import type { ChangedFile } from '../../diff/change.js'
import { combineEdits } from '../../diff/edits.js'
import { isUnsized, sizeOf } from '../../diff/file.js'
import { interdiffOf } from '../../diff/interdiff.js'
import { patchOf } from '../../diff/patch.js'
import { groupBy, sum, unique } from '../../util/lists.js'

export interface Promotion {
  current: ChangedFile[]
  /** The edits made by the credited changes, oldest first. */
  credited: ChangedFile[]
  /** The edits made by all other commits, or undefined if they are not known. */
  others?: ChangedFile[]
  hasMerges: boolean
}

/** Returns a function that gives a file the same key under every name that it has had. */
function renameKeysOf(files: ChangedFile[]): (file: ChangedFile) => string {
  const earlierNames = new Map<string, string>()
  const firstName = (name: string): string => {
    const earlier = earlierNames.get(name)
    return earlier === undefined ? name : firstName(earlier)
  }
  for (const { path, previousPath = path } of files) {
    if (firstName(path) !== firstName(previousPath)) earlierNames.set(firstName(path), firstName(previousPath))
  }
  return ({ path }) => firstName(path)
}

function hasLines(file: ChangedFile): boolean {
  return !file.patchWithheld && !isUnsized(file)
}

/** Whether the edits explain the current diff: each line's additions minus its removals must be the same in both. */
function linesAddUp(edits: ChangedFile[], current: ChangedFile[]): boolean {
  const balance = new Map<string, number>()
  const count = (files: ChangedFile[], weight: number): void => {
    for (const { sign, text } of files.flatMap((file) => patchOf(file).lines)) {
      balance.set(text, (balance.get(text) ?? 0) + (sign === '+' ? weight : -weight))
    }
  }
  count(edits, 1)
  count(current, -1)
  return [...edits, ...current].every(hasLines) && [...balance.values()].every((rest) => rest === 0)
}

function countsAddUp(edits: ChangedFile[], current: ChangedFile[]): boolean {
  const growth = ({ additions, deletions }: ChangedFile): number => additions - deletions
  const isUncounted = [...edits, ...current].some((file) => file.patchWithheld && sizeOf(file) === 0)
  return isUncounted || sum(edits, growth) === sum(current, growth)
}

/** Returns the new work in one file. The argument holds only the edits to that file, under any of its names. */
function newWorkInFile({ current, credited, others, hasMerges }: Promotion): ChangedFile[] {
  const canCompare = credited.length === 1 && [...credited, ...current].every(hasLines)
  if (credited.length === 0 || canCompare) return interdiffOf(credited, current)
  // Without merges, the commits add up to the diff. A merge can add or drop lines that no commit shows, so check more.
  const addsUp = hasMerges ? linesAddUp : countsAddUp
  if (others && addsUp([...credited, ...others], current)) return combineEdits(others)
  // Combined patches lose the order of their lines, so an interdiff against them could hide a moved line.
  return credited.length > 1 && current.length > 0 ? current : interdiffOf(combineEdits(credited), current)
}

export function newWorkInPromotion({ current, credited, others, hasMerges }: Promotion): ChangedFile[] {
  const keyOf = renameKeysOf([...credited, ...(others ?? []), ...current])
  const [now, reviewed, unreviewed] = [groupBy(current, keyOf), groupBy(credited, keyOf), groupBy(others ?? [], keyOf)]
  return unique([...now.keys(), ...reviewed.keys()]).flatMap((name) =>
    newWorkInFile({
      current: now.get(name) ?? [],
      credited: reviewed.get(name) ?? [],
      others: others && (unreviewed.get(name) ?? []),
      hasMerges,
    }),
  )
}
