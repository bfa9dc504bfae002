import type { ForgeSnapshot, PullRequestState, Status } from '../forge/interface/forge.js';
import type { Failure, Result } from '../render/result.js';
export declare const DEFAULT_STATUS_NAME = "review-tier/gate";
export interface StatusOptions {
    statusName?: string;
    /** Where the status links to. By default that is the pull request. */
    statusUrl?: string;
    /** The merge group's commit. If it is given, the status is set on it instead of on the head commit. */
    queueCommit?: string;
}
/** Each target branch gets its own status name, because pull requests with the same head commit share statuses. */
export declare function statusNameFor({ target, defaultBranch }: Partial<PullRequestState>, options: StatusOptions): string;
/** Returns undefined if the commit is unknown or the pull request is closed, since an open one may share its head. */
export declare function statusFor(result: Result | Failure, state: Partial<PullRequestState>, options: StatusOptions): Status | undefined;
/** Turns a pass into "waiting" until the lower layers of the stack pass. A merge queue checks each layer itself. */
export declare function waitForLowerLayers(status: Status, snapshot: ForgeSnapshot, options: StatusOptions): Promise<Status>;
