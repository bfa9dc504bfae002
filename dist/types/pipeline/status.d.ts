import type { ForgeSnapshot, PullRequestState, Status } from '../change/forge.js';
import type { Failure, Result } from '../gate/result.js';
export declare const DEFAULT_STATUS_NAME = "review-tier/gate";
export interface StatusOptions {
    statusName?: string;
    /** Where the status links to. By default that is the pull request. */
    statusUrl?: string;
    /** The merge group's commit, which then takes the status in place of the head. */
    queueCommit?: string;
}
/** Pull requests that share a commit share its statuses, so each target has a name of its own. */
export declare function statusNameFor({ target, defaultBranch }: Partial<PullRequestState>, options: StatusOptions): string;
/** Undefined where no status is to be set. A closed pull request gets none, since an open one may share its head. */
export declare function statusFor(result: Result | Failure, state: Partial<PullRequestState>, options: StatusOptions): Status | undefined;
/** A queue has an entry, with a status of its own, for each layer. */
export declare function heldByLayersBelow(status: Status, snapshot: ForgeSnapshot, options: StatusOptions): Promise<Status>;
