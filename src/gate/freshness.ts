// Decides whether a review that was given on an earlier commit still counts, and for which lenses.
import { deltaBetween } from '../change/delta.js'
import { fingerprint, fingerprintOf, isWithheld, namesOf } from '../change/file.js'
import { isCommitId, isHead, shortCommitId, type ChangedFile } from '../change/model.js'
import { planChange } from '../plan/plan.js'
import { memoize, unique } from '../util/lists.js'
import type { Facts } from './facts.js'
import type { GateInput } from './model.js'

/** What an approval, a command or a report was given on. */
export interface Reviewed {
  commit?: string
  /** Absent for a report that is handed in. */
  submittedAt?: string
  /** The fingerprint of the diff, where a record has it. That saves a comparison. */
  diff?: string
}

export const BASE_WAS_CHANGED = 'the base branch was changed after it'

export function predatesBaseChange({ submittedAt }: Reviewed, { evidence }: GateInput): boolean {
  return submittedAt !== undefined && evidence.retargetedAt !== undefined && submittedAt <= evidence.retargetedAt
}

/** Identifies today's diff. One that has no fingerprint is known only by its commit. */
export function currentDiffId({ change }: GateInput): string {
  return fingerprintOf(change) ?? change.headCommit ?? ''
}

/** Identifies the diff that was reviewed. Undefined if it could not be read. */
export function diffIdOf({ commit, submittedAt, diff }: Reviewed, facts: Facts): string | undefined {
  const { change } = facts.input
  if (isHead(commit, change)) return currentDiffId(facts.input)
  // A name such as HEAD would always compare as the same.
  if (commit === undefined || !isCommitId(commit)) return undefined
  if (diff !== undefined) return diff
  const files = facts.diffAt(commit, submittedAt)
  if (files === change.files) return currentDiffId(facts.input)
  return files && fingerprint(files)
}

function describeDifference(commit: string, reviewed: Reviewed, facts: Facts): string {
  const { evidence, change } = facts.input
  const isComparable = diffIdOf(reviewed, facts) !== undefined && fingerprintOf(change) !== undefined
  if (isComparable || evidence.comparisons[commit] === 'different') return 'and the diff has changed since'
  if (facts.unreadCommits.has(commit)) return 'which was not compared with the change as it is now'
  return 'which cannot be compared with the change as it is now'
}

/** Why a review is not of the change as it is now, or undefined if it is. `on-risk` reads as `on-change` here. */
export function whyStale(reviewed: Reviewed, facts: Facts): string | undefined {
  const { change, policy } = facts.input
  const { commit } = reviewed
  if (predatesBaseChange(reviewed, facts.input)) return BASE_WAS_CHANGED
  if (isHead(commit, change)) return undefined
  if (commit !== undefined && !isCommitId(commit)) return 'it does not give the full id of a commit'
  if (policy.approvals.stale === 'never') return undefined
  if (commit === undefined) return 'its commit is gone, or not known'

  const where = `it is on ${shortCommitId(commit)}`
  if (policy.approvals.stale === 'on-push') return `${where}, and there was a push after it`
  if (diffIdOf(reviewed, facts) === currentDiffId(facts.input)) return undefined
  return `${where}, ${describeDifference(commit, reviewed, facts)}`
}

/** The lenses that these files would require as a pull request of their own, with this one's title, labels and commits. */
const lensesRequiredBy = memoize(({ change, plan, policy }: GateInput) =>
  memoize((files: ChangedFile[]): Set<string> => {
    // Lines that no file's counts include lie in some file whose patch was withheld.
    const lines = files.some(isWithheld) ? change.unlisted.lines : 0
    const unlisted = { ...change.unlisted, lines }
    return new Set(planChange({ ...change, files, unlisted, designDoc: plan.designDoc }, policy).lenses)
  }),
)

const deltaSince = memoize(({ change }: GateInput) =>
  memoize((earlier: ChangedFile[]): ChangedFile[] => deltaBetween(earlier, change.files)),
)

/** The diff that was reviewed, if it is known and can be held against today's. */
export function reviewedFiles(reviewed: Reviewed, facts: Facts): ChangedFile[] | undefined {
  const { commit, submittedAt } = reviewed
  if (commit === undefined || !isCommitId(commit) || predatesBaseChange(reviewed, facts.input)) return undefined
  return facts.input.change.unlisted.files > 0 ? undefined : facts.diffAt(commit, submittedAt)
}

/** Whether the lens was required when the diff was reviewed. In doubt it was. */
export function wasRequired(lens: string, reviewed: Reviewed, facts: Facts): boolean {
  const files = reviewedFiles(reviewed, facts)
  return files === undefined || lensesRequiredBy(facts.input)(files).has(lens)
}

/** The paths in the delta since a commit, if its diff has been read. This never asks for it. */
export function pathsChangedSince(commit: string, input: GateInput): string[] | undefined {
  const earlier = input.evidence.earlierDiffs[commit]
  return earlier && unique(deltaSince(input)(earlier).flatMap(namesOf))
}

export interface Freshness {
  /** Why the review is not of the change as it is now. Absent if it is. */
  staleness?: string
  /** Under `on-risk`, a stale review still counts for every lens but these, which the delta requires. */
  reopened?: ReadonlySet<string>
}

const NO_LENSES: ReadonlySet<string> = new Set()

export function freshnessOf(reviewed: Reviewed, facts: Facts): Freshness {
  const { input } = facts
  const staleness = whyStale(reviewed, facts)
  if (staleness === undefined || input.policy.approvals.stale !== 'on-risk') return { staleness }
  const earlier = reviewedFiles(reviewed, facts)
  if (!earlier) return { staleness }
  const delta = earlier === input.change.files ? [] : deltaSince(input)(earlier)
  return { staleness, reopened: delta.length === 0 ? NO_LENSES : lensesRequiredBy(input)(delta) }
}

export function countsFor(lens: string, { staleness, reopened }: Freshness): boolean {
  return staleness === undefined || (reopened !== undefined && !reopened.has(lens))
}
