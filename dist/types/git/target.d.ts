import { type Repository } from './repository.js';
/** Which local change to read. */
export interface LocalTarget {
    /** Any directory in the repository. Defaults to the current one. */
    cwd?: string;
    /** One commit, one range (`A..B` or `A...B`), or files and directories. With none: all that would be proposed. */
    targets?: string[];
    /** The branch that the change would be proposed to. */
    base?: string;
    /** Only what is not committed. */
    uncommitted?: boolean;
}
/** What to compare with what. */
export interface DiffRange {
    /** A commit, or the empty tree. */
    from: string;
    /** A commit. Absent for the working tree. */
    to?: string;
    /** What the user called that commit. */
    endName?: string;
    /** The commit that the working tree is at, where the change ends in it. */
    head?: string;
    /** The commit whose attributes and conventions judge the change. */
    targetCommit?: string;
    baseBranch?: string;
    /** The commits of the change, as arguments of `git log`. */
    revisions: string[];
    /** From the top of the working tree. Given only where whole files are reviewed. */
    paths?: string[];
}
/** The commit at the tip of the default branch, if the clone has one. */
export declare function defaultBranchTip(repository: Repository): Promise<string | undefined>;
export declare function resolveTarget(repository: Repository, options: LocalTarget): Promise<DiffRange>;
