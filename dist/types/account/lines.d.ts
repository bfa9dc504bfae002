import type { ChangedFile } from '../change/model.js';
import { type HunkLine } from '../change/patch.js';
/** A changed line. One that was itself left alone, and that a change above it switched on or off, has no number. */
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
