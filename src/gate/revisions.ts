// Tells which diff a review saw, and how that differs from today's.
import { isWithheld } from '../classify/special-files.js'
import { isCommitId, isHead, type Change, type ChangedFile } from '../diff/change.js'
import { fingerprint, fingerprintOf, namesOf } from '../diff/file.js'
import { interdiffOf } from '../diff/interdiff.js'
import type { GuideEntry } from '../plan/guide.js'
import { planChange, type Plan } from '../plan/plan.js'
import { isScreening } from '../policy/policy.js'
import { memoize, unique } from '../util/lists.js'
import type { GateInput } from './model.js'

/** The change's own diff as it was at some time. */
export interface Version {
  /** The same for all who saw one diff, whichever commit and base it sat on. */
  id: string
  commit?: string
  /** Whether it is the change's diff now. */
  isCurrent: boolean
  /** Undefined if the diff could not be read, or cannot be held against today's. */
  files?: ChangedFile[]
  /** Why it may have been seen against another base branch. Such a review fills no lens. */
  otherBase?: string
  /** The commit that the base had then, if the diff against it has yet to be read. */
  unreadBase?: string
}

export const OTHER_BASE = 'it saw the change against another base'
const BASE_CHANGED = 'the base branch was changed after it'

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

/** The key in the evidence of a commit's diff against an old base. */
export function rangeOf(base: string, commit: string): string {
  return `${base}...${commit}`
}

/**
 * A diff that may be today's is taken for today's, so that a change of base lets no finding be called fixed.
 * `otherBase` still keeps the review from counting.
 */
function versionOnOtherBase({ commit, diff }: Sight, otherBase: string, change: Change): Version {
  const id = diff ?? (isHead(commit, change) ? currentId(change) : (commit ?? 'unknown'))
  return { id, commit, isCurrent: id === currentId(change), otherBase }
}

export function versionOf(sight: Sight, { change, evidence }: GateInput): Version {
  const { commit, at, diff, doubt } = sight
  const current = { id: currentId(change), commit, isCurrent: true, files: change.files }
  if (evidence.retargetedAt !== undefined && at <= evidence.retargetedAt) {
    return versionOnOtherBase(sight, BASE_CHANGED, change)
  }
  if (doubt !== undefined) return versionOnOtherBase(sight, doubt, change)

  // When the forge replaces the base, the head stays and the diff can grow. A review survives only the same diff.
  const baseChange = evidence.baseChanges.find((one) => at <= one.at)
  if (baseChange) {
    const { oldBase } = baseChange
    const files = oldBase && commit ? evidence.earlierDiffs[rangeOf(oldBase, commit)] : undefined
    const seen = diff ?? (files && fingerprint(files))
    if (seen !== undefined && seen === fingerprintOf(change)) return current
    const unreadBase = (diff ?? files) ? undefined : oldBase
    return { ...versionOnOtherBase({ ...sight, diff: seen }, BASE_CHANGED, change), unreadBase }
  }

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
  memoize((earlier: ChangedFile[]): ChangedFile[] => interdiffOf(earlier, change.files)),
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

/** What to read of the delta, which has no true line numbers. Undefined if the two diffs cannot be compared. */
export function guideSince({ files }: Version, input: GateInput): GuideEntry[] | undefined {
  const guide = files && planOfDelta(input)(deltaSince(input.change)(files)).guide
  return guide?.map(({ path, lines, reasons }) => ({ path, lines, reasons }))
}
