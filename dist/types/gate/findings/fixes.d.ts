import type { Change, ChangedFile } from '../../diff/change.js';
/** Short digests of a fix's lines. A record can store them without revealing code that was never pushed. */
export type Fix = string[];
/** Returns the fix between two diffs. If the earlier one could not be read, the whole later diff counts as the fix. */
export declare function fixBetween(beforeFix: ChangedFile[] | undefined, fixed: ChangedFile[]): Fix;
export declare function isTakenBack(fix: Fix, fixed: ChangedFile[], change: Change): boolean;
