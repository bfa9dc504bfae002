// Chooses the files that a rating of risk rests on. The brief shows them, and the gate asks whether they are enough.
import { isWithheld } from '../../classify/special-files.js'
import type { Change, ChangedFile } from '../../diff/change.js'
import type { Plan } from '../../plan/plan.js'

/** This keeps the brief near 120 KB. A workflow may pass it in a variable, which Linux limits to 128 KiB. */
const MAX_BYTES = 110_000
/** What a file's heading takes besides its names. */
const HEADING_BYTES = 20

interface Planned {
  change: Change
  plan: Plan
}

interface RatedFiles {
  shown: ChangedFile[]
  leftOut: string[]
  /** Whether every file that can change behaviour is shown. */
  isEnough: boolean
}

/**
 * Takes each file whole if it still fits. Those that can change behaviour go first, and then the tests.
 * `pushed` is the interdiff of a push after the required reviews. Only that is rated then, and all of it must fit.
 */
export function chooseRatedFiles({ change, plan }: Planned, pushed?: ChangedFile[]): RatedFiles {
  const nonInert = new Set(pushed?.map(({ path }) => path) ?? plan.nonInert)
  const source = new Set(plan.triage.source)
  const tests = new Set(plan.triage.test)
  const generated = new Set(plan.triage.generated)
  const rankOf = ({ path }: ChangedFile): number => {
    if (!nonInert.has(path)) return tests.has(path) ? 3 : 4
    return source.has(path) ? 0 : generated.has(path) ? 2 : 1
  }

  const shown: ChangedFile[] = []
  const leftOut: string[] = []
  let bytesLeft = MAX_BYTES
  for (const file of (pushed ?? change.files).toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const { path, previousPath = '', patch = '' } = file
    const bytes = HEADING_BYTES + Buffer.byteLength(path + previousPath + patch)
    const isWanted = nonInert.has(path) || !generated.has(path)
    if (isWanted && !isWithheld(file) && bytes <= bytesLeft) {
      shown.push(file)
      bytesLeft -= bytes
    } else {
      leftOut.push(path)
    }
  }
  return { shown, leftOut, isEnough: plan.unread.files === 0 && !leftOut.some((path) => nonInert.has(path)) }
}
