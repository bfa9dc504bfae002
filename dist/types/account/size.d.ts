import { type Account, type FileAccount } from './account.js';
export interface Extent {
    lines: number;
    files: number;
}
/** The lines of code that a change adds. */
export interface CodeSize {
    lines: number;
    /** Those of `lines` that could not be read, and are taken for code. */
    unreadLines: number;
    /** The files of which not even the number of lines is known. */
    unsizedPaths: string[];
}
/** The files that are not generated. */
export declare function writtenFiles({ files }: Account): FileAccount[];
/** Additions and deletions less generated files, and all files. Rules see this, whatever the policy's `size` says. */
export declare const totalSize: (account: Account) => Extent;
export declare function reviewableSize(account: Account): Extent;
export declare const codeSize: (account: Account) => CodeSize;
/** The lines of code that a file loses, and that turn up nowhere else in the change. */
export declare function linesLostBy({ kind, toRead, unread }: FileAccount): number;
/** Whether a file of code changes in more than its comments, white space and tests. */
export declare function changesCode(entry: FileAccount): boolean;
/** The changed lines by what they are. Each is counted once. */
export interface LineTotals {
    /** The lines that someone would have to read. */
    code: number;
    removedCode: number;
    /** In files of code. A line that moves counts where it leaves and where it arrives. */
    moved: number;
    comments: number;
    whiteSpace: number;
    addedTests: number;
    removedTests: number;
    /** In files of the kind that has this name. */
    prose: number;
    data: number;
    style: number;
    example: number;
    vendored: number;
    generated: number;
}
export declare function lineTotals(account: Account): LineTotals;
