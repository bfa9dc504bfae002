// Uses the time in which requests are in flight to fill the caches that planning reads: parsed patches, sorted lines,
// fingerprints and compiled patterns. The results are thrown away, so nothing here can change a plan.
import { classifyFiles } from '../classify/classify.js'
import type { ChangedFile } from '../diff/change.js'
import { fileFingerprint } from '../diff/file.js'
import type { Snapshot } from '../forge/interface/source.js'
import { planChange } from '../plan/plan.js'
import type { Policy } from '../policy/policy.js'

/** Long enough for the requests that were just started to leave, since work blocks the event loop. */
const SENDING_MS = 3
/** Planning this many files takes less time than a request. */
const SAMPLE_SIZE = 50

function afterSending(work: () => void): NodeJS.Timeout {
  return setTimeout(() => {
    try {
      work()
    } catch {
      // The real plan meets the same error, and reports it.
    }
  }, SENDING_MS).unref()
}

/** Classifies one page of files while the later pages are read. */
export function classifyAhead(files: ChangedFile[]): void {
  afterSending(() => {
    classifyFiles(files)
    files.forEach(fileFingerprint)
  })
}

/** Does the work unless `reading` ends first. */
export async function whileWaiting<T>(reading: Promise<T>, work: () => void): Promise<T> {
  const timer = afterSending(work)
  try {
    return await reading
  } finally {
    clearTimeout(timer)
  }
}

/** Plans some of the files while `reading` waits for a forge. A user's rules are left out, since they may be slow. */
export function planAhead<T>(reading: Promise<T>, snapshot: Snapshot, policy: Policy): Promise<T> {
  if (snapshot.hasHeadMoved === undefined) return reading
  const { change } = snapshot
  return whileWaiting(reading, () => {
    const rules = policy.rules.filter(({ builtIn }) => builtIn)
    planChange({ ...change, files: change.files.slice(0, SAMPLE_SIZE) }, { ...policy, rules })
  })
}
