import { type FileFormat } from '../change/file-formats.js';
import { type FileKind } from '../change/file-kinds.js';
import type { PathTest } from '../change/glob.js';
import type { Change, ChangedFile } from '../change/model.js';
import { type ChangedLine, type SortedLines } from './lines.js';
/** `code` has the changed lines of substance in a file of any kind, so that rules can read data and examples too. */
export interface FileAccount extends SortedLines {
    file: ChangedFile;
    format: FileFormat;
    kind: FileKind;
    /** The kinds under its new name and its old one, which differ only for a file that was moved. */
    kinds: {
        now: FileKind;
        before: FileKind;
    };
    isMarkedVendored: boolean;
    /** The lines of `code` that someone would have to read, since they were not just moved. Only the kind `code` has any. */
    toRead: ChangedLine[];
    /** The lines that the file's counts have and its patch does not show. */
    unread: {
        added: number;
        removed: number;
    };
}
export interface Account {
    change: Change;
    files: FileAccount[];
    isGenerated: PathTest;
}
/** `generated` has the policy's patterns for generated files. */
export declare function accountOf(change: Change, generated: string[]): Account;
/** A program that is no test, be it the project's own, an example or vendored. */
export declare function isSource({ format, kind }: FileAccount): boolean;
/** A program of the project's own. Deployments and prompts count as code too, but are not written like it. */
export declare function isOwnProgram({ format, kind }: FileAccount): boolean;
/** The file was moved to where it counts as code. Its patch does not show the lines that came with it. */
export declare function becomesCode({ kinds }: FileAccount): boolean;
/** All of an edit is shown, and it touches only comments, white space and tests. */
export declare function keepsItsCode({ file, code, unread }: FileAccount): boolean;
