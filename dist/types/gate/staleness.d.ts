import { type ChangedFile } from '../diff/change.js';
import type { GuideEntry } from '../plan/guide.js';
import { type Plan } from '../plan/plan.js';
import { type Policy } from '../policy/policy.js';
import type { PlannedChange } from './model.js';
import type { StaleReason } from './reasons.js';
import type { Revision } from './revisions.js';
/** When a review was given, and on which revision. */
export interface DatedReview {
    at: string;
    revision: Revision;
}
/** A lens, and the events that make its older reviews stale whatever was pushed. */
export interface LensHistory {
    lens: string;
    /** The report with which the lens blocked an earlier revision, if it has not reviewed a later one. */
    block?: DatedReview;
    /** When a record that may have been of this lens last became void. */
    voidedAt?: string;
}
/** Plans part of a change as a pull request of its own, with the same title, labels and commits. */
export declare function planPart(files: ChangedFile[], { change, plan, policy }: PlannedChange): Plan;
/**
 * Maps the lenses that part of a change needs onto the plan's. A part can need a lens that the whole does not, as
 * when a push deletes a permission check that an earlier push added. `code` then reviews that part instead.
 */
export declare function asPlannedLenses(needed: string[], { lenses }: Plan): string[];
/** Whether a person's review can survive a push, so that it is worth reading the diff that they saw. */
export declare function canSurvivePush({ approvals }: Policy): boolean;
/** Returns why a review is too old to count for a lens, even if the diff is unchanged. */
export declare function whyTooOld({ at, revision }: DatedReview, { block, voidedAt }: LensHistory): StaleReason | undefined;
export declare class Staleness {
    private readonly planned;
    private readonly mode;
    /** Many reviews share a revision, so each interdiff is worked out and planned once. */
    private readonly interdiffFrom;
    private readonly planFrom;
    constructor(planned: PlannedChange);
    /** Returns why an approval or an overrule no longer counts for a lens, or undefined if it still does. */
    whyStale(review: DatedReview, lens: LensHistory): StaleReason | undefined;
    /** The same for a report. Under `never`, one that blocked stays current so that it is shown, though it fills no lens. */
    whyReportStale(report: DatedReview, lens: LensHistory): StaleReason | undefined;
    /** Whether a finding on this earlier revision still blocks, instead of only waiting for an answer. */
    keepsBlocking({ otherBase }: Revision): boolean;
    /** Returns why a revision does not count as the current one. Under `on-risk` any interdiff is a reason. */
    whyChanged(revision: Revision): StaleReason | undefined;
    /** Returns a test of the paths for which a code owner's approval counts. Under `on-risk` those are the untouched ones. */
    currentPathTest(approval: DatedReview, lens: LensHistory): (path: string) => boolean;
    /** Returns the paths in the interdiff, or undefined if the two diffs cannot be compared. */
    pathsChangedSince({ files, isCurrent }: Revision): string[] | undefined;
    interdiffSince({ files }: Revision): ChangedFile[] | undefined;
    /** Returns what to read of the interdiff. It leaves out line numbers, since an interdiff has no true ones. */
    guideSince({ files }: Revision): GuideEntry[] | undefined;
    /** Returns the reviewed diff if a review can survive a change to it, which it can only under `on-risk`. */
    private diffToCompare;
    private lensesReopenedSince;
}
