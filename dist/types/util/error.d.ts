/** Identifies the kind of error, so that a calling program can react to it. Later releases may add codes. */
export type ErrorCode = 
/** An argument, an input, a flag or a file is not what was expected. */
'invalid-input'
/** The policy has errors, is missing, or has a rule that times out. */
 | 'invalid-policy' | 'invalid-report'
/** Git could not be run, or failed. */
 | 'git-failed'
/** The token is not valid, or lacks a permission. */
 | 'forbidden'
/** The resource does not exist on the forge, or the token may not see it. */
 | 'not-found'
/** The forge understood the request and will never accept it. */
 | 'rejected' | 'rate-limited'
/** A query asked for more than the forge gives at once. */
 | 'too-heavy'
/** The forge did not respond, even after retries. */
 | 'unavailable'
/** The pull request changed every time that it was read. */
 | 'kept-changing';
export interface PolicyError {
    file: string;
    line: number;
    message: string;
}
interface ErrorDetails extends ErrorOptions {
    code?: ErrorCode;
    mistakes?: PolicyError[];
}
/** An error that the user can fix. Its message gives the cause and the remedy, and is shown without a stack trace. */
export declare class ReviewTierError extends Error {
    name: string;
    readonly code: ErrorCode;
    /** For `invalid-policy`, lists each error with its file and line. It is empty for other codes. */
    readonly mistakes: PolicyError[];
    constructor(message?: string, { code, mistakes, ...options }?: ErrorDetails);
}
export declare function hasCode(error: unknown, ...codes: ErrorCode[]): error is ReviewTierError;
export declare function messageOf(error: unknown): string;
export {};
