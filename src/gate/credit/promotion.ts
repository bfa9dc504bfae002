// Finds the new work in a promotion. Where several changes edited one file, their patches cannot be held against the
// promotion's, so the commits have to show that nothing else touched it.
import type { ChangedFile } from '../../diff/change.js'
import { combineEdits } from '../../diff/edits.js'
import { isUnsized, sizeOf } from '../../diff/file.js'
import { interdiffOf } from '../../diff/interdiff.js'
import { patchOf } from '../../diff/patch.js'
import { groupBy, sum, unique } from '../../util/lists.js'

export interface Promotion {
  current: ChangedFile[]
  /** What the credited changes did, oldest first. */
  credited: ChangedFile[]
  /** What all other commits did. Undefined if that is not known. */
  others?: ChangedFile[]
  hasMerges: boolean
}

/** Gives all names that renames connect the same one of them. */
function lineageOf(files: ChangedFile[]): (file: ChangedFile) => string {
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

/** However diffs are put together, each line is added as often, less the times that it is removed. */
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

/** The promotion's part is that in one file, under all of its names. */
function newWorkInFile({ current, credited, others, hasMerges }: Promotion): ChangedFile[] {
  const canCompare = credited.length === 1 && [...credited, ...current].every(hasLines)
  if (credited.length === 0 || canCompare) return interdiffOf(credited, current)
  // A straight line of commits is the diff. A merge can bring in or drop what none of them shows.
  const addsUp = hasMerges ? linesAddUp : countsAddUp
  if (others && addsUp([...credited, ...others], current)) return combineEdits(others)
  // Joined patches have lost their order, so a delta from them could hide a line that moved.
  return credited.length > 1 && current.length > 0 ? current : interdiffOf(combineEdits(credited), current)
}

export function newWorkInPromotion({ current, credited, others, hasMerges }: Promotion): ChangedFile[] {
  const lineage = lineageOf([...credited, ...(others ?? []), ...current])
  const [now, reviewed, unreviewed] = [
    groupBy(current, lineage),
    groupBy(credited, lineage),
    groupBy(others ?? [], lineage),
  ]
  return unique([...now.keys(), ...reviewed.keys()]).flatMap((name) =>
    newWorkInFile({
      current: now.get(name) ?? [],
      credited: reviewed.get(name) ?? [],
      others: others && (unreviewed.get(name) ?? []),
      hasMerges,
    }),
  )
}
