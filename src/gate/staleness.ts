// Decides when a push makes an approval, an override or a report stale. Only this file reads `approvals.stale`.
//
//   on-push    any push makes it stale
//   on-change  any change to the pull request's own diff does, so a clean rebase does not
//   on-risk    it is stale only for the lenses that the interdiff would need as a pull request of its own
//   never      no push does
//
// The interdiff is the difference between the diff that was reviewed and the diff now, so small pushes add up.
import { isWithheld } from '../classify/special-files.js'
import { isCommitId, isHead, type ChangedFile } from '../diff/change.js'
import { fingerprint, fingerprintOf, namesOf } from '../diff/file.js'
import { interdiffOf } from '../diff/interdiff.js'
import type { GuideEntry } from '../plan/guide.js'
import { planChange, type Plan } from '../plan/plan.js'
import { isScreening, type Policy } from '../policy/policy.js'
import { memoize, unique } from '../util/lists.js'
import type { PlannedChange } from './model.js'
import type { StaleReason } from './reasons.js'
import type { Revision } from './revisions.js'

/** When a review was given, and on which revision. */
export interface DatedReview {
  at: string
  revision: Revision
}

/** A lens, and the events that make its older reviews stale whatever was pushed. */
export interface LensHistory {
  lens: string
  /** The report with which the lens blocked an earlier revision, if it has not reviewed a later one. */
  block?: DatedReview
  /** When a record that may have been of this lens last became void. */
  voidedAt?: string
}

/** Plans part of a change as a pull request of its own, with the same title, labels and commits. */
export function planPart(files: ChangedFile[], { change, plan, policy }: PlannedChange): Plan {
  // Lines that no file's counts include belong to some file whose patch was withheld.
  const unlisted = { ...change.unlisted, lines: files.some(isWithheld) ? change.unlisted.lines : 0 }
  return planChange({ ...change, files, unlisted, designDoc: plan.designDoc }, policy)
}

/**
 * Maps the lenses that part of a change needs onto the plan's. A part can need a lens that the whole does not, as
 * when a push deletes a permission check that an earlier push added. `code` then reviews that part instead.
 */
export function asPlannedLenses(needed: string[], { lenses }: Plan): string[] {
  const substitute = lenses.includes('code') ? 'code' : lenses[0]
  return needed.flatMap((lens) => (lenses.includes(lens) ? lens : (substitute ?? [])))
}

/** Whether a person's review can survive a push, so that it is worth reading the diff that they saw. */
export function canSurvivePush({ approvals }: Policy): boolean {
  return approvals.stale !== 'on-push'
}

/** Returns why a review is too old to count for a lens, even if the diff is unchanged. */
export function whyTooOld({ at, revision }: DatedReview, { block, voidedAt }: LensHistory): StaleReason | undefined {
  if (voidedAt !== undefined && at <= voidedAt) return 'older-than-void-record'
  // Otherwise a trivial push would turn a blocking finding into a pass, on an approval from before the finding.
  const followsBlock = !block || revision.isCurrent || (revision.id !== block.revision.id && at > block.at)
  return followsBlock ? undefined : 'on-blocked-revision'
}

export class Staleness {
  private readonly mode: Policy['approvals']['stale']

  /** Many reviews share a revision, so each interdiff is worked out and planned once. */
  private readonly interdiffFrom = memoize((earlier: ChangedFile[]) => interdiffOf(earlier, this.planned.change.files))
  private readonly planFrom = memoize((earlier: ChangedFile[]) => planPart(this.interdiffFrom(earlier), this.planned))

  constructor(private readonly planned: PlannedChange) {
    this.mode = planned.policy.approvals.stale
  }

  /** Returns why an approval or an overrule no longer counts for a lens, or undefined if it still does. */
  whyStale(review: DatedReview, lens: LensHistory): StaleReason | undefined {
    const reason = this.whyChanged(review.revision)
    const reviewed = this.diffToCompare(review.revision)
    const isCurrent = reason === undefined || (reviewed && !this.lensesReopenedSince(reviewed).includes(lens.lens))
    return isCurrent ? whyTooOld(review, lens) : reason
  }

  /** The same for a report. Under `never`, one that blocked stays current so that it is shown, though it fills no lens. */
  whyReportStale(report: DatedReview, lens: LensHistory): StaleReason | undefined {
    return this.whyStale(report, this.mode === 'never' ? { ...lens, block: undefined } : lens)
  }

  /** Whether a finding on this earlier revision still blocks, instead of only waiting for an answer. */
  keepsBlocking({ otherBase }: Revision): boolean {
    return this.mode === 'never' && otherBase === undefined
  }

  /** Returns why a revision does not count as the current one. Under `on-risk` any interdiff is a reason. */
  whyChanged(revision: Revision): StaleReason | undefined {
    const { id, commit, files, otherBase, isCurrent } = revision
    const { change } = this.planned
    if (otherBase !== undefined) return otherBase
    if (isHead(commit, change)) return undefined
    if (commit !== undefined && !isCommitId(commit)) return 'short-commit-id'
    if (this.mode === 'never') return undefined
    if (commit === undefined) return 'unknown-commit'
    if (this.mode === 'on-push') return { onCommit: commit, since: 'push' }
    if (isCurrent) return undefined

    const hasFingerprint = id !== commit || (files !== undefined && fingerprint(files) !== undefined)
    const isComparable = hasFingerprint && fingerprintOf(change) !== undefined
    return { onCommit: commit, since: isComparable ? 'changed-diff' : 'unknown-diff' }
  }

  /** Returns a test of the paths for which a code owner's approval counts. Under `on-risk` those are the untouched ones. */
  currentPathTest(approval: DatedReview, lens: LensHistory): (path: string) => boolean {
    if (this.whyStale(approval, lens) === undefined) return () => true
    if (!this.diffToCompare(approval.revision) || whyTooOld(approval, lens) !== undefined) return () => false
    const changed = new Set(this.pathsChangedSince(approval.revision))
    const names = this.planned.change.files.map(namesOf)
    const touched = new Set(names.filter((ofFile) => ofFile.some((name) => changed.has(name))).flat())
    return (path) => !touched.has(path)
  }

  /** Returns the paths in the interdiff, or undefined if the two diffs cannot be compared. */
  pathsChangedSince({ files, isCurrent }: Revision): string[] | undefined {
    return isCurrent ? [] : files && unique(this.interdiffFrom(files).flatMap(namesOf))
  }

  interdiffSince({ files }: Revision): ChangedFile[] | undefined {
    return files && this.interdiffFrom(files)
  }

  /** Returns what to read of the interdiff. It leaves out line numbers, since an interdiff has no true ones. */
  guideSince({ files }: Revision): GuideEntry[] | undefined {
    return files && this.planFrom(files).guide.map(({ path, lines, reasons }) => ({ path, lines, reasons }))
  }

  /** Returns the reviewed diff if a review can survive a change to it, which it can only under `on-risk`. */
  private diffToCompare({ files }: Revision): ChangedFile[] | undefined {
    return this.mode === 'on-risk' ? files : undefined
  }

  private lensesReopenedSince(reviewed: ChangedFile[]): string[] {
    const { plan, policy } = this.planned
    const needed = this.interdiffFrom(reviewed).length === 0 ? [] : this.planFrom(reviewed).lenses
    const reviews = needed.filter((lens) => !isScreening(policy, lens))
    // An interdiff that needs any review also reopens the seat of screening and objections.
    const isOrdinaryLens = plan.lenses.includes('risk') && !isScreening(policy, 'risk')
    const screening = needed.length > 0 && !isOrdinaryLens ? ['risk'] : []
    return [...reviews, ...asPlannedLenses(reviews, plan), ...screening]
  }
}
