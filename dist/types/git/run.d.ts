import { ReviewTierError } from '../util/error.js';
export declare const LARGEST_OUTPUT: number;
export interface GitOptions {
    cwd: string;
    /** An undefined value takes the variable out of the environment. */
    env?: Record<string, string | undefined>;
    input?: string;
    signal?: AbortSignal;
}
/** Git ran and failed. A caller may take that as the answer to its question. */
export declare class GitError extends ReviewTierError {
    constructor(message: string);
}
/** Yields git's output as it comes. Leaving the loop early ends the process. */
export declare function streamGit(args: string[], options: GitOptions): AsyncGenerator<Buffer>;
export declare function gitBytes(args: string[], options: GitOptions): Promise<Buffer>;
/** Git's output without its final line break. */
export declare function git(args: string[], options: GitOptions): Promise<string>;
/** The entries that git prints under `-z`, which hold the names of files. */
export declare function gitList(args: string[], options: GitOptions): Promise<string[]>;
/** Undefined if git fails, which is how it answers some questions with no. */
export declare function tryGit(args: string[], options: GitOptions): Promise<string | undefined>;
