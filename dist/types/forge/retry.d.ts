import { ReviewTierError, type ErrorCode } from '../util/error.js';
export interface RetryOptions {
    /** How long one request may take. */
    requestMs: number;
    /** How long a run goes on retrying, counted from its first fault. */
    deadlineMs: number;
    /** The pause before each further try. */
    pausesMs: number[];
}
/** A fault that may go away on another try. Its message is the one to show if it does not. */
export declare class TransientError extends ReviewTierError {
    /** How long the forge has asked to be left alone. */
    readonly waitMs: number;
    constructor(message: string, 
    /** How long the forge has asked to be left alone. */
    waitMs?: number, code?: ErrorCode);
}
/** The retries of one run, which share one deadline. */
export declare class Retries {
    private readonly options;
    private deadline;
    constructor(options?: RetryOptions);
    /** Repeats work that met a `TransientError`. The work must be safe to repeat. */
    retry<T>(work: () => Promise<T>): Promise<T>;
    /** Retries a write. Its reply may be all that was lost, so each further try first asks `isDone`. */
    retryWrite(write: () => Promise<unknown>, isDone: () => Promise<boolean>): Promise<void>;
    /** Ends a request that takes too long. Past the deadline a short try is left, so that the error can be published. */
    withTimeout<T>(send: (signal: AbortSignal) => Promise<T>): Promise<T>;
}
