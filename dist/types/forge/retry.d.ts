import { ReviewTierError, type ErrorCode } from '../util/error.js';
export interface RetryOptions {
    /** How long one request may take. */
    requestMs: number;
    /** How long a run keeps retrying, counted from the start of its first failed request. */
    deadlineMs: number;
    /** The pause before each retry. */
    pausesMs: number[];
}
/** An error that may go away on a retry. Its message is shown to the user if all retries fail. */
export declare class TransientError extends ReviewTierError {
    /** How long the forge has asked us to wait before retrying. */
    readonly waitMs: number;
    constructor(message: string, 
    /** How long the forge has asked us to wait before retrying. */
    waitMs?: number, code?: ErrorCode);
}
/** The retries of one run, which share one deadline. */
export declare class Retries {
    private readonly options;
    private deadline;
    constructor(options?: RetryOptions);
    /** Runs `work`, and retries it after a `TransientError`. The work must be safe to repeat. */
    retry<T>(work: () => Promise<T>): Promise<T>;
    /** Retries a write. It may have succeeded with only its reply lost, so each retry first checks `isDone`. */
    retryWrite(write: () => Promise<unknown>, isDone: () => Promise<boolean>): Promise<void>;
    /** Aborts a slow request. Even past the deadline a request gets a short time, so that an error can be published. */
    withTimeout<T>(send: (signal: AbortSignal) => Promise<T>): Promise<T>;
}
