import type { Change, ChangedFile } from '../change/model.js';
import type { Policy } from '../policy/policy.js';
export interface Extent {
    lines: number;
    files: number;
}
/** The lines of code that a change adds. */
export interface CodeSize {
    lines: number;
    /** Those of `lines` that could not be read, and are taken for code. */
    unreadLines: number;
    /** Not even the number of some file's lines is known. */
    hasUnsizedFile: boolean;
    /** The files whose added lines can be code. */
    files: ChangedFile[];
}
/** `lines` and `files` are measured as the policy's `size` says, and decide the tier. */
export interface Size extends Extent {
    /** Additions and deletions less generated files, and all files. Rules see this, whatever `size` says. */
    total: Extent;
    code: CodeSize;
    /** The files that are not generated. Rules on lines read these, whatever `size` says. */
    counted: ChangedFile[];
    generated: ChangedFile[];
    generatedLines: number;
}
export declare function measure(change: Change, policy: Policy): Size;
