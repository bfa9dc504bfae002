import { ReviewTierError, type ErrorCode } from '../util/error.js';
import type { StaleTest } from './interface/forge.js';
export interface RetryOptions {
    /** How long one request may take. */
    requestMs: number;
    /** How long a run keeps retrying, counted from the start of its first failed request. */
    deadlineMs: number;
    /** The pause before each retry. */
    pausesMs: number[];
    /** How long a run waits for rate limits to end, counted from the first. */
    rateLimitMs: number;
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
    protected readonly quiet: {
        until: number;
    };
    private deadline;
    private rateLimitDeadline;
    /** Nothing is sent before `quiet.until`, since a request during a rate limit can prolong it. Runs may share that. */
    constructor(options?: RetryOptions, quiet?: {
        until: number;
    });
    /** Runs `work`, and retries it after a `TransientError`. The work must be safe to repeat. */
    retry<T>(work: () => Promise<T>): Promise<T>;
    /** Another request can move the end of the wait while this one sleeps, so it looks again afterwards. */
    private waitForRateLimit;
    /** Holds back every request of the run. Returns false if the wait would be too long. */
    private keepQuiet;
    /** Returns false, without waiting, if the pause would end after the deadline. */
    private pause;
    /** Retries a write. It may have succeeded with only its reply lost, so each retry first checks `isDone`. */
    retryWrite(write: () => Promise<unknown>, isDone: () => Promise<boolean>, isStale?: StaleTest): Promise<void>;
    /** Aborts a slow request. Even past the deadline a request gets a short time, so that an error can be published. */
    withTimeout<T>(send: (signal: AbortSignal) => Promise<T>): Promise<T>;
}
