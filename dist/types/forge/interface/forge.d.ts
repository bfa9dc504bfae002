import type { Review } from '../../gate/evidence.js';
import type { Verdict } from '../../gate/model.js';
import type { Snapshot, Source } from './source.js';
/** What publishing needs to know of a pull request. */
export interface PullRequestState {
    url: string;
    head: string;
    /** The branch whose policy applies. */
    target: string;
    /** The repository's default branch. Absent if the forge only reports that it differs from the target. */
    defaultBranch?: string;
    isOpen: boolean;
    isDraft: boolean;
    isInStack?: boolean;
    /** When this was read, in seconds by the forge's clock. The clocks of two runners may disagree. */
    readAt: number;
}
export interface OwnReview extends Review {
    /** The forge's id for the review, which is needed to dismiss it. */
    id: string;
}
/** The part of a pull request that is needed to publish an error. */
export interface Outline {
    state: PullRequestState;
    /** The reviews posted by the account that this run writes as. */
    ownReviews: OwnReview[];
}
export interface ForgeSnapshot extends Snapshot, Outline {
    /** Reads the pull request again, and returns whether anything that affects the verdict has changed. */
    hasChanged(): Promise<boolean>;
    /** Whether the stack's lower layers, as the head contains them, pass this status. Absent if there are none. */
    haveLayersBelowPassed?(statusName: string): Promise<boolean>;
}
export interface Status {
    commit: string;
    name: string;
    verdict: Verdict;
    description: string;
    url?: string;
    /** The `readAt` of the snapshot that produced this verdict, or 0 if nothing could be read. */
    readAt: number;
}
/** How the status that is already on a commit compares with the one that a run wants to set. */
export type StatusComparison = 'same' | 'from-later-reading' | 'stale';
export interface LineComment {
    path: string;
    /** The last line that the comment covers. Absent for an existing comment whose line has since changed. */
    line?: number;
    startLine?: number;
    side?: 'new' | 'old';
    body: string;
}
/** A review that holds an agent's report. */
export interface RecordToPost {
    commit: string | undefined;
    body: string;
    comments: LineComment[];
}
/** People are written as the policy writes them: `@user` or `@org/team`. */
export interface ReviewRequests {
    pending: string[];
    /** Oldest first. `reviewer` is absent for a team that the token cannot see. */
    past: {
        reviewer?: string;
        requestedAt: string;
    }[];
}
/** Asked before a write is retried, which may be minutes later. If it returns true, the write is dropped. */
export type StaleTest = () => Promise<boolean>;
/**
 * A pull request that can also be written to. Writes are safe to retry: before resending one, the forge checks whether
 * it went through. A failure is a `ReviewTierError`, whose `code` distinguishes a refusal from an outage. Every forge
 * ends a bot's login with `[bot]`, and writes a team as `org/team`.
 */
export interface Forge extends Source {
    /**
     * Returns a forge for one run. `approvalMarker` is set if the run posts approvals, and is the text that they start
     * with. On a forge whose approvals have no text, every approval by the token's account then counts as the gate's.
     */
    startRun(approvalMarker?: string): Forge;
    read(...parameters: Parameters<Source['read']>): Promise<ForgeSnapshot>;
    readOutline(): Promise<Outline>;
    /** Returns the login of the token's account, or undefined if the forge does not reveal it. */
    readViewer(): Promise<string | undefined>;
    compareStatus(status: Status): Promise<StatusComparison>;
    writeStatus(status: Status, isStale?: StaleTest): Promise<void>;
    /** Returns whether the commit has a green status of that name. Returns false if the token may not read statuses. */
    hasPassed(status: Status): Promise<boolean>;
    /** Leaves this account with exactly one comment that starts with `marker`. Returns whether it wrote anything. */
    setComment(marker: string, body: string): Promise<boolean>;
    changeLabels(labels: {
        add: string[];
        remove: string[];
    }): Promise<void>;
    readReviewRequests(): Promise<ReviewRequests>;
    /** Returns the logins of the people who, according to the forge, know the changed files. */
    suggestReviewers?(): Promise<string[]>;
    /** Returns the logins of people who can push. In a large team, the list is incomplete. */
    listWriters?(): Promise<string[]>;
    /** Returns those of the given logins whose users have marked themselves as busy. */
    findBusy?(logins: string[]): Promise<string[]>;
    /** Requests a review from everyone who can be asked, and then throws if anyone could not be. */
    requestReviews(people: string[]): Promise<void>;
    /** Returns whether the branch stops a push from merging on an old approval, by dismissal or a required status. */
    holdsPushesBack(branch: string, statusName: string): Promise<boolean>;
    /** Posts an approving review that is tied to this commit, even if the head has moved since. */
    approve(commit: string, body: string, isStale?: StaleTest): Promise<void>;
    dismissReview(id: string, reason: string): Promise<void>;
    readLineComments(): Promise<LineComment[]>;
    /** Fails with the code `rejected` if the forge refuses the commit or the position of a comment. */
    postRecord(record: RecordToPost): Promise<void>;
}
