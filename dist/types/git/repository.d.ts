import type { Files } from '../change/source.js';
import { type GitOptions } from './run.js';
export interface Repository extends GitOptions {
    /** The top of the working tree, or the directory given if the repository is bare. */
    cwd: string;
    gitDirectory: string;
    /** The git directory that all of the repository's worktrees share. */
    commonDirectory: string;
    isBare: boolean;
    isShallow: boolean;
    /** Where the directory given lies below the top, with a trailing slash. */
    prefix: string;
}
export declare function openRepository(cwd: string): Promise<Repository>;
/** Undefined outside a repository, and where git cannot be run. */
export declare function findRepository(cwd: string): Promise<Repository | undefined>;
/** The branch that is checked out. Undefined if `HEAD` is detached. */
export declare function currentBranch(repository: Repository): Promise<string | undefined>;
export declare function isAncestor(repository: GitOptions, commit: string, descendant: string): Promise<boolean>;
export declare function findCommit(repository: GitOptions, name: string): Promise<string | undefined>;
export declare function resolveCommit(repository: Repository, name: string): Promise<string>;
/** What a first commit, or a whole file, is compared with. */
export declare function emptyTree(repository: GitOptions): Promise<string>;
/** Reads the files that exist among these paths at a commit, with one process. */
export declare function readCommittedFiles(repository: GitOptions, commit: string, paths: string[]): Promise<Files>;
/** The tracked files that a sparse checkout keeps off the disk. They are part of the working tree all the same. */
export declare const filesKeptOffDisk: (repository: Repository) => Promise<Set<string>>;
/** Reads from the working tree, or from `HEAD` where there is none. */
export declare function readCurrentFiles(repository: Repository, paths: string[]): Promise<Files>;
