import type { ChangedFile } from '../diff/change.js';
import { type Classification, type ClassifiedFile } from './classify.js';
export interface Extent {
    lines: number;
    files: number;
}
/** The lines of code that a change adds. */
export interface CodeSize {
    lines: number;
    /** How many of `lines` could not be read. They are assumed to be code. */
    unreadLines: number;
    /** The files whose number of lines is unknown. */
    unsizedPaths: string[];
}
/** The files that are not generated. */
export declare function nonGeneratedFiles({ files }: Classification): ClassifiedFile[];
/** Returns how many times a file's lines count. Without a file, returns that for lines that could not be listed. */
export type Weigh = (file?: ChangedFile) => number;
/** Counts the files and changed lines, as a policy's `size` says. */
export declare function measure(classification: Classification, size: 'total' | 'reviewable', weigh?: Weigh): Extent;
/** Counts all files, and the changed lines outside generated files. Rules use this, whatever the policy's `size`. */
export declare const totalSize: (classification: Classification) => Extent;
export declare function linesOfCode(classification: Classification, weigh?: Weigh): number;
export declare const codeSize: (classification: Classification) => CodeSize;
/** Counts the lines of code that are removed from a file and not added anywhere else in the change. */
export declare function linesLostBy({ kind, toRead, unread }: ClassifiedFile): number;
/** The number of changed lines in each category. Each line is counted once. */
export interface LineTotals {
    /** The added lines of code that need review. */
    code: number;
    removedCode: number;
    /** Moved lines in files of code. Each counts twice: where it is removed and where it is added. */
    moved: number;
    comments: number;
    whiteSpace: number;
    addedTests: number;
    removedTests: number;
    /** This and the fields below count all changed lines in files of that kind. */
    prose: number;
    data: number;
    style: number;
    example: number;
    vendored: number;
    generated: number;
}
export declare function lineTotals(classification: Classification): LineTotals;
