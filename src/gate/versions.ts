// Tells which diff a review saw, and how that differs from today's.
import { deltaBetween } from '../change/delta.js'
import { fingerprint, fingerprintOf, isWithheld, namesOf } from '../change/file.js'
import { isCommitId, isHead, type Change, type ChangedFile } from '../change/model.js'
import type { GuideEntry } from '../plan/guide.js'
import { planChange, type Plan } from '../plan/plan.js'
import { isScreening } from '../policy/policy.js'
import { memoize, unique } from '../util/lists.js'
import type { GateInput } from './model.js'

/** The change's own diff as it was at some time. */
export interface Version {
  /** The same for all who saw one diff against one base, whichever commit it sat on. */
  id: string
  commit?: string
  /** Whether it is the change's diff now. */
  isCurrent: boolean
  /** Undefined if the diff could not be read, or cannot be held against today's. */
  files?: ChangedFile[]
  /** Why it may have been seen against another base branch. */
  otherBase?: string
}

export const OTHER_BASE = 'it saw the change against another base'

/** What is known of the diff that someone saw. */
interface Sight {
  commit?: string
  /** When they saw it. */
  at: string
  /** Its fingerprint, where a record or the store has it. */
  diff?: string
  /** Why it may have been seen against another base, even if nobody has changed the base branch since. */
  doubt?: string
}

/** A diff that has no fingerprint is known only by its commit. */
function currentId(change: Change): string {
  return fingerprintOf(change) ?? change.headCommit ?? ''
}

export function versionOf({ commit, at, diff, doubt }: Sight, { change, evidence }: GateInput): Version {
  const wasRetargetedSince = evidence.retargetedAt !== undefined && at <= evidence.retargetedAt
  const otherBase = wasRetargetedSince ? 'the base branch was changed after it' : doubt
  if (otherBase !== undefined)
    return { id: `another base ${diff ?? commit ?? ''}`, commit, isCurrent: false, otherBase }

  const current = { id: currentId(change), commit, isCurrent: true, files: change.files }
  if (isHead(commit, change)) return current
  // A name such as HEAD would always compare as the same.
  if (commit === undefined || !isCommitId(commit)) return { id: 'unknown', commit, isCurrent: false }

  const files = evidence.earlierDiffs[commit]
  const id = diff ?? (files && fingerprint(files)) ?? commit
  if (id === current.id || files === change.files) return current
  return { id, commit, isCurrent: false, files: change.unlisted.files > 0 ? undefined : files }
}

/** The delta from an earlier diff to today's. */
export const deltaSince = memoize((change: Change) =>
  memoize((earlier: ChangedFile[]): ChangedFile[] => deltaBetween(earlier, change.files)),
)

/** Undefined if the two diffs cannot be compared. */
export function pathsChangedSince({ files, isCurrent }: Version, { change }: GateInput): string[] | undefined {
  return isCurrent ? [] : files && unique(deltaSince(change)(files).flatMap(namesOf))
}

/** Plans a delta as a pull request of its own, with this one's title, labels and commits. */
const planOfDelta = memoize(({ change, plan, policy }: GateInput) =>
  memoize((files: ChangedFile[]): Plan => {
    // Lines that no file's counts include lie in some file whose patch was withheld.
    const unlisted = { ...change.unlisted, lines: files.some(isWithheld) ? change.unlisted.lines : 0 }
    return planChange({ ...change, files, unlisted, designDoc: plan.designDoc }, policy)
  }),
)

export function lensesOfDelta(files: ChangedFile[], input: GateInput): string[] {
  return files.length === 0 ? [] : planOfDelta(input)(files).lenses
}

/**
 * Maps the lenses that part of a change needs onto the plan's. Part of a change can need a lens that the whole does
 * not, as when a push deletes a permission check that an earlier push added. `code` then reviews that part instead.
 */
export function asPlannedLenses(needed: string[], { lenses }: Plan): string[] {
  const substitute = lenses.includes('code') ? 'code' : lenses[0]
  return needed.flatMap((lens) => (lenses.includes(lens) ? lens : (substitute ?? [])))
}

export const lensesReopenedSince = memoize((input: GateInput) =>
  memoize((earlier: ChangedFile[]): string[] => {
    const needed = lensesOfDelta(deltaSince(input.change)(earlier), input)
    const reviews = needed.filter((lens) => !isScreening(input.policy, lens))
    // A plan has `risk` only where it has no other lens, but a delta that needs more than screening needs that too.
    const screening = needed.length > 0 && isScreening(input.policy, 'risk') ? ['risk'] : []
    return [...reviews, ...asPlannedLenses(reviews, input.plan), ...screening]
  }),
)

/** What to read of the delta. Undefined if the two diffs cannot be compared. */
export function guideSince({ files }: Version, input: GateInput): GuideEntry[] | undefined {
  return files && planOfDelta(input)(deltaSince(input.change)(files)).guide
}
