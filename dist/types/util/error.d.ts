/** What kind of fault an error is, for a program that must react to it. Later releases may add codes. */
export type ErrorCode = 
/** An argument, an input, a flag or a file is not what was expected. */
'invalid-input'
/** The policy has mistakes, is missing, or has a rule that does not finish. */
 | 'invalid-policy' | 'invalid-report'
/** Git could not be run, or failed. */
 | 'git-failed'
/** The token is not valid, or lacks a permission. */
 | 'forbidden'
/** The forge does not have it, or hides it from the token. */
 | 'not-found'
/** The forge understood the request and will never accept it. */
 | 'rejected' | 'rate-limited'
/** The forge did not answer, even when it was asked again. */
 | 'unavailable'
/** The pull request changed every time that it was read. */
 | 'kept-changing';
export interface PolicyError {
    file: string;
    line: number;
    message: string;
}
interface Details extends ErrorOptions {
    code?: ErrorCode;
    mistakes?: PolicyError[];
}
/** A fault that the user can mend. Its message names the cause and the remedy, and is shown without a stack. */
export declare class ReviewTierError extends Error {
    name: string;
    readonly code: ErrorCode;
    /** For `invalid-policy`: each mistake with its place. Otherwise empty. */
    readonly mistakes: PolicyError[];
    constructor(message?: string, { code, mistakes, ...options }?: Details);
}
export declare function hasCode(error: unknown, ...codes: ErrorCode[]): error is ReviewTierError;
export declare function messageOf(error: unknown): string;
export {};
