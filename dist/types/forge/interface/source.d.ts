import type { Change, ChangedFile, ClosedIssue, Commit } from '../../diff/change.js';
import type { Dialect } from '../../diff/code-owners.js';
import type { MergedPull, MergedPulls, Originals, References } from '../../gate/credit/originals.js';
import type { Evidence, Feedback, Review, Team } from '../../gate/evidence.js';
import type { ReviewBot } from '../../policy/bots.js';
import type { SharedFile } from '../../policy/references.js';
import type { ForgeTraits } from './traits.js';
/** The content of files by path. A file that does not exist has no entry. */
export type Files = Map<string, Uint8Array>;
/** A pair of values: one for the files on the target branch, and one for the files as the change proposes them. */
export interface BothSides<T> {
    target: T;
    proposed: T;
}
/** A change and its reviews at one head commit, with access to the files that configure its evaluation. */
export interface Snapshot {
    change: Change;
    evidence: Evidence;
    /** The originals that were read for credit. Only a saved change has them. */
    originals?: Originals;
    /** For a merged change. They count for nothing, and only an audit shows them. */
    reviewsAfterMerge?: Review[];
    /** Whether `readFiles` returns the change's own copy of the policy, as it does for a working tree. */
    hasOwnPolicy?: boolean;
    /** How to find and parse CODEOWNERS. Undefined if it is unknown, as for a change that was saved without it. */
    dialect: Dialect | undefined;
    /** Warnings that came up while reading. `readFiles` may add more. */
    warnings?: string[];
    /** Each call may cost a request, so ask for as many files at once as you can. */
    readFiles(paths: BothSides<string[]>): Promise<BothSides<Files>>;
    /** Reads the review threads, and what these bots have reported. From then on, a change in those counts as a change. */
    readFeedback?(bots: ReviewBot[]): Promise<Feedback>;
    /** Reads files from the default branch. Absent if the default branch is the target. */
    readDefaultBranch?(paths: string[]): Promise<Files>;
    /** Returns the programs that are listed as only renamed but are binary, so that an edit would not show. */
    findRenamedBinaries?(): Promise<string[]>;
    /** Returns whether a push arrived during the read, so the snapshot may mix two commits. Call it after all reads. */
    hasHeadMoved?(): Promise<boolean>;
}
export interface SharedContent {
    /** The full name of the repository in which the file was found. */
    repository: string;
    content: Uint8Array;
}
/** How git fetches a change from its forge. */
export interface GitRemote {
    url: string;
    /** The ref that the forge keeps at the change's head, as in `refs/pull/7/head`. */
    headRef: string;
    /** The user and password for HTTP basic authentication. They are sent only to the host of `url`. */
    user: string;
    password: string;
}
/** The changes that were merged before this one, whose reviews may earn it credit. */
export interface MergedHistory {
    find(references: References): Promise<MergedPulls>;
    /** Returns a source for each pull request, which reads it as it was when it was merged. */
    open(mergedPulls: MergedPull[]): Promise<Map<MergedPull, Source>>;
    /** Lists all the commits of a change whose own list was cut short. Returns undefined if that is not possible. */
    listCommits(change: Change): Promise<Commit[] | undefined>;
}
/** A merged change that brought commits into the branch of the change under review. */
export interface MergedChange {
    /** The commits, among those passed to `findMergedChanges`, that the forge associates with this change. */
    commits: string[];
    head: string;
    /** The last commit that its merge put on the base branch. */
    mergeCommit?: string;
    /** Whether the forge itself created the merge commit, which means that nobody could have edited it. */
    isMergedByForge: boolean;
    /** A commit of the base branch from before the merge. */
    base?: string;
    /** Oldest first. */
    reviews: Review[];
    /** When its base last changed. Earlier reviews may have seen a smaller diff. */
    baseChangedAt?: string;
}
/** Where a change comes from. The optional lookups are made only for what its policy or its reviews refer to. */
export interface Source {
    traits: ForgeTraits;
    /** Returns the source to use for one run. Needed if each run has its own limits, such as a deadline for retries. */
    startRun?(): Source;
    /**
     * Reads the change. The policy at `policyPaths` is needed next, so a source may fetch it in the same request.
     * A source that lists the files in several pages may pass each to `onPage`, so that work on them can start early.
     */
    read(policyPaths: string[], onPage?: (files: ChangedFile[]) => void): Promise<Snapshot>;
    /** Fails with the code `not-found` only if the forge says that the file does not exist, never for an outage. */
    readSharedFile?(file: SharedFile): Promise<SharedContent>;
    /** Absent where the change is in the local repository already, or has no code to fetch. */
    gitRemote?(): GitRemote;
    readClosedIssues?(): Promise<ClosedIssue[]>;
    isAdmin?(login: string): Promise<boolean>;
    readTeam?(team: string): Promise<Team>;
    /** Returns the change's diff at an earlier commit, against the current base, or undefined if it is incomplete. */
    readDiffAt?(commit: string, change: Change): Promise<ChangedFile[] | undefined>;
    /** Returns the diff of one of the change's commits, or undefined if it cannot be read in full. */
    readCommitDiff?(commit: string): Promise<ChangedFile[] | undefined>;
    /** Returns what `head` has changed since it branched off `base`, or undefined if that cannot be read in full. */
    compareCommits?(base: string, head: string): Promise<ChangedFile[] | undefined>;
    /** Finds this repository's other merged changes that contain some of these commits. */
    findMergedChanges?(commits: Commit[]): Promise<MergedChange[]>;
    /** Returns the history of merged changes. Absent if the source does not support credit. */
    mergedHistory?(): MergedHistory;
}
