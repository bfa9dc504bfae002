import type { Comparison } from '../change/evidence.js';
import type { Change, ChangedFile } from '../change/model.js';
import { type Client } from './client.js';
import type { Pull } from './pull.js';
export declare function readFiles(client: Client, number: number, expected: number): Promise<ChangedFile[]>;
/** What an event said of a pull request, some time before the run. */
export interface Announced {
    head: string;
    baseBranch: string;
}
/**
 * Starts on the first page of files before the pull request itself is read, which saves a small one a round trip.
 * The function returned gives the files only if all says that they are the whole list of the head that was then read:
 * the event saw that head earlier, the totals agree, and no file links to another commit.
 */
export declare function readFilesEarly(client: Client, number: number, announced: Announced): (pull: Pull) => Promise<ChangedFile[] | undefined>;
/** Compares the change's diff at an earlier commit with today's. An outage is an error, not a stale approval. */
export declare function compareWith(client: Client, commit: string, change: Change): Promise<Comparison>;
