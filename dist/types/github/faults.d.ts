import { ReviewTierError } from '../change/error.js';
/**
 * `passing` may go away on another try, and `outage` did not. `refused` is a want of permission,
 * and `invalid` a request that GitHub understood and will never accept.
 */
export type FaultKind = 'passing' | 'outage' | 'refused' | 'missing' | 'invalid';
export declare class GitHubError extends ReviewTierError {
    readonly kind: FaultKind;
    readonly waitMs: number;
    constructor(kind: FaultKind, message: string, waitMs?: number);
}
export declare function isFault(error: unknown, ...kinds: FaultKind[]): error is GitHubError;
/** What a request is for, in the words that an error needs. */
export interface Purpose {
    /** As in "Could not …". */
    to: string;
    /** The permission that it takes. */
    needs: string;
}
/** Turns whatever Octokit threw into a sentence about what to do. */
export declare function explainFault(error: unknown, { to, needs }: Purpose, token: string): GitHubError;
