import type { ChangedFile } from '../diff/change.js';
import { type HunkLine } from '../diff/patch.js';
/** A changed line. A context line counts too, without a `number`, if an edit above it comments it in or out. */
export interface ChangedLine extends HunkLine {
    number?: number;
}
export interface SortedLines {
    code: ChangedLine[];
    tests: ChangedLine[];
    comments: ChangedLine[];
    whiteSpace: ChangedLine[];
}
export declare function sortLines(file: ChangedFile, isTest: boolean): SortedLines;
export declare function isAdded({ sign }: HunkLine): boolean;
export declare function isRemoved({ sign }: HunkLine): boolean;
