import type { Dialect } from './code-owners.js';
import type { Evidence, Review, Team } from './evidence.js';
import type { Change, ChangedFile, Commit } from './model.js';
import type { Landing, Landings, Originals, Pointers } from './originals.js';
/** The words and limits of the place where a change lives. Plain JSON, since it travels with a result. */
export interface Terms {
    /** As in "GitHub". A saved pull request finds its terms again by this name. */
    name: string;
    /** As in "pull request". */
    changeNoun: string;
    /** Where a command such as `/review-tier override` must be written, as in "a review, not a plain comment". */
    commandPlace: string;
    /** Where the policy may be, in order of preference. */
    policyPaths: string[];
    /** In bytes. */
    largestSummary: number;
    largestComment: number;
    mostInlineComments: number;
    /** The language tag of a suggestion's fence. `{above}` stands for how many lines above the comment it replaces. */
    suggestionTag: string;
    /** The templates of links, in which `{url}` stands for the change's own page. */
    links?: {
        /** What changed `{from}` a commit `{to}` another, where the first is still one of the change's. */
        inHistory: string;
        /** The same after a force push. */
        rewritten: string;
        /** A file of the diff, by the `{sha1}` or `{sha256}` of its path. */
        changedFile: string;
        /** A `{line}` of that file. */
        changedLine?: string;
        /** A `{line}` that the change removes from it. */
        removedLine?: string;
        /** The file at a `{path}` on a `{branch}`. */
        fileOnBranch: string;
    };
    mostRequestsAtOnce: number;
    /** Words for a forge on which an approval is a mere mark: it has no text, and is not given twice. */
    plainApprovals?: {
        /** As in "someone who may fill its lens can approve with", which the command follows. */
        howToOverrule: string;
        /** A sentence for someone whose approval has gone stale. */
        howToRenew: string;
        /** A sentence on how a request for changes ends. */
        howToEndObjection: string;
    };
    /** A warning for a policy that excludes contributors or requesters, where commits do not name accounts. */
    contributorsWarning?: string;
    /** No action runs on this forge, so the command posts the summary. */
    commandPostsSummary?: boolean;
}
/** The content of files by path. A file that does not exist has no entry. */
export type Files = Map<string, Uint8Array>;
/** One value for the target branch's version of some files, and one for the version that the change proposes. */
export interface BothSides<T> {
    target: T;
    proposed: T;
}
/** A change and its reviews as of one head commit, from which the files that judge it can be read. */
export interface Snapshot {
    change: Change;
    evidence: Evidence;
    /** What was read for credit, in a saved change. */
    originals?: Originals;
    /** The policy that `readFiles` gives is the change's own version, as it is in a working tree. */
    hasOwnPolicy?: boolean;
    /** How CODEOWNERS is found and read. Undefined where `readFiles` cannot tell, as in a copy saved without it. */
    dialect: Dialect | undefined;
    /** What the source has to say about this reading. `readFiles` may add to it. */
    warnings?: string[];
    /** Each call may cost a request, so ask for as many files at once as you can. */
    readFiles(paths: BothSides<string[]>): Promise<BothSides<Files>>;
    /** Reads from the default branch. Absent where that is the target. */
    readDefaultBranch?(paths: string[]): Promise<Files>;
    /** The programs that are listed as only renamed, but are binary to the forge, and so may have changed as well. */
    findRenamedBinaries?(): Promise<string[]>;
    /** Whether a push overtook this reading, so that its parts may belong to different commits. Ask it last. */
    wasOvertaken?(): Promise<boolean>;
}
/** A file that a policy's `extends` names as `owner/repo/path.yml@ref`. */
export interface SharedFile {
    /** The first two steps of the name. Where groups can be nested, the repository's name may go on in `path`. */
    repository: string;
    path: string;
    ref: string;
}
export interface SharedContent {
    /** The whole name of the repository in which the file was found. */
    repository: string;
    content: Uint8Array;
}
/** How git fetches a change from its forge. */
export interface GitRemote {
    url: string;
    /** The ref that the forge keeps at the change's head, as in `refs/pull/7/head`. */
    headRef: string;
    /** The user and password of HTTP's basic authentication. They are sent to the host of `url` alone. */
    user: string;
    password: string;
}
/** The changes that were merged before this one, from which it may have credit. */
export interface Past {
    find(pointers: Pointers): Promise<Landings>;
    /** Each source gives its change as it was at the merge. */
    open(landings: Landing[]): Promise<Map<Landing, Source>>;
    /** For a change that has unlisted commits. Undefined if they cannot all be had. */
    listCommits(change: Change): Promise<Commit[] | undefined>;
}
/** A merged change that brought commits into the branch of the change under review. */
export interface MergedChange {
    /** Those of the commits asked about that the forge associates with it. */
    commits: string[];
    head: string;
    /** The last commit that its merge put on the base branch. */
    mergeCommit?: string;
    /** Whether the forge made that commit, so that nobody could edit it. */
    isMergedByForge: boolean;
    /** A commit of the base branch from before the merge. */
    base?: string;
    /** Oldest first. */
    reviews: Review[];
}
/** Where a change comes from. The optional questions are asked only about what its reviews refer to. */
export interface Source {
    terms: Terms;
    /** Gives the source to use for one run, where a run has limits of its own, such as a deadline for retries. */
    startRun?(): Source;
    /** The policy will be asked for first, at `policyPaths`, so a source may save a request by reading it along. */
    read(policyPaths: string[]): Promise<Snapshot>;
    /** Fails with the code `not-found` if the forge says that there is no such file, and never for an outage. */
    readSharedFile?(file: SharedFile): Promise<SharedContent>;
    /** Absent where the change is in the local repository already, or has no code to fetch. */
    gitRemote?(): GitRemote;
    isAdmin?(login: string): Promise<boolean>;
    readTeam?(team: string): Promise<Team>;
    /** The change's own diff at an earlier commit, against today's base. Undefined if it cannot be had whole. */
    readDiffAt?(commit: string, change: Change): Promise<ChangedFile[] | undefined>;
    /** What one of the change's commits changed. Undefined if it cannot be had whole. */
    readCommitDiff?(commit: string): Promise<ChangedFile[] | undefined>;
    /** What `head` has changed since it branched off `base`. Undefined if it cannot be had whole. */
    compareCommits?(base: string, head: string): Promise<ChangedFile[] | undefined>;
    /** The other changes of this repository that were merged, and that hold some of these commits. */
    findMergedChanges?(commits: Commit[]): Promise<MergedChange[]>;
    /** Absent where a source gives no credit. */
    past?(): Past;
}
