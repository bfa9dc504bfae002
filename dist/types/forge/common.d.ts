import * as z from 'zod';
import type { Change } from '../diff/change.js';
import { ReviewTierError } from '../util/error.js';
import { TransientError, type Retries } from './retry.js';
/** What a request is for, in the words that an error needs. */
export interface Purpose {
    /** As in "Could not …". */
    to: string;
    /** The permission that it takes. */
    needs: string;
}
export declare const optionalText: z.ZodType<string | undefined>;
/** Git's id for the content of an empty file. */
export declare const EMPTY_BLOB = "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391";
export declare function checkFileSize(path: string, bytes: number): void;
/** The commands that show a reviewer the change, in a clone that may not have fetched it yet. */
export declare function diffCommands(base: string, head: string): Pick<Change, 'diffCommand' | 'diffSinceCommand'>;
export declare function checkToken(forge: string, token: string): void;
/** A forge may store a body with other line endings than it was given. */
export declare function isSameBody(stored: string, sent: string): boolean;
/** How a forge lists and writes the comments of this account's that hold the summary. */
export interface SummaryComments<Comment> {
    /** Oldest first. */
    list(): Promise<Comment[]>;
    isUpToDate(comment: Comment): boolean;
    create(): Promise<unknown>;
    update(comment: Comment): Promise<unknown>;
    remove(comment: Comment): Promise<void>;
}
/**
 * Leaves one comment that is up to date, and tells whether it wrote anything. Two runs can each find no comment and
 * post one. Both look again afterwards, and agree to keep the oldest.
 */
export declare function keepOneComment<Comment>(retries: Retries, comments: SummaryComments<Comment>): Promise<boolean>;
/** What a forge or the network said of a failure, made fit to show. */
export declare function quoteFailure(message: string, token: string): string;
export declare function outage(forge: string, what: string, waitMs?: number): TransientError;
/** Explains a failure by its HTTP status. Without one, the connection broke. Rate limits are each forge's own matter. */
export declare function explainStatus(forge: string, { status, message, waitMs }: {
    status?: number;
    message: string;
    waitMs?: number;
}, { to, needs }: Purpose): ReviewTierError;
export declare function validateReply<T>(forge: string, schema: z.ZodType<T>, reply: unknown, { to }: Purpose): T;
