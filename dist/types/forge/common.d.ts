import * as z from 'zod';
import type { Change } from '../diff/change.js';
import type { Feedback } from '../gate/evidence.js';
import type { ReviewBot } from '../policy/bots.js';
import { ReviewTierError } from '../util/error.js';
import { TransientError, type Retries } from './retry.js';
/** What a request is for. It is used to word the error message if the request fails. */
export interface Purpose {
    /** Completes the sentence "Could not …", as in "set the labels". */
    to: string;
    /** The permission that the request requires. */
    needs: string;
}
export declare const optionalText: z.ZodType<string | undefined>;
/** Git's id for the content of an empty file. */
export declare const EMPTY_BLOB = "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391";
export declare function checkFileSize(path: string, bytes: number): void;
/** Returns the git commands that show a reviewer the change, in a clone that may not have fetched it yet. */
export declare function diffCommands(base: string, head: string): Pick<Change, 'diffCommand' | 'diffSinceCommand'>;
export declare function checkToken(forge: string, token: string): void;
/** Compares two bodies, ignoring line endings and surrounding white space, which a forge may change on storing. */
export declare function isSameBody(stored: string, sent: string): boolean;
/** The operations on this account's summary comments, which each forge implements. */
export interface SummaryComments<Comment> {
    /** Oldest first. */
    list(): Promise<Comment[]>;
    isUpToDate(comment: Comment): boolean;
    create(): Promise<unknown>;
    update(comment: Comment): Promise<unknown>;
    remove(comment: Comment): Promise<void>;
}
/**
 * Leaves exactly one comment, with the current text, and returns whether it wrote anything. Two concurrent runs may
 * each find no comment and post one, so each lists the comments again afterwards and keeps only the oldest.
 */
export declare function keepOneComment<Comment>(retries: Retries, comments: SummaryComments<Comment>): Promise<boolean>;
/** Makes an error message from a forge or the network safe to show: hides the token, and clips it to one line. */
export declare function quoteFailure(message: string, token: string): string;
export declare function outage(forge: string, what: string, waitMs?: number): TransientError;
/** Builds the error for an HTTP status. No status means a broken connection. Each forge handles its rate limits. */
export declare function explainStatus(forge: string, { status, message, waitMs }: {
    status?: number;
    message: string;
    waitMs?: number;
}, { to, needs }: Purpose): ReviewTierError;
export declare function validateReply<T>(forge: string, schema: z.ZodType<T>, reply: unknown, { to }: Purpose): T;
/** Only the start of a thread is kept, which is enough to recognise the gate's own findings. */
export declare const MAX_THREAD_TEXT_LENGTH = 20;
/** Remembers the feedback that a snapshot has read, so that it can later tell whether that has changed. */
export declare function watchFeedback(read: (bots: ReviewBot[]) => Promise<Feedback>): {
    read: (bots: ReviewBot[]) => Promise<Feedback>;
    hasChanged: () => Promise<boolean>;
};
/** How many of the issues that a change closes are read. */
export declare const MAX_CLOSED_ISSUES = 5;
