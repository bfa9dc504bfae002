import type { Change, ChangedFile } from '../change/model.js';
import type { Policy } from '../policy/policy.js';
export interface Size {
    /** Additions and deletions, less generated files. */
    lines: number;
    files: number;
    counted: ChangedFile[];
    generated: ChangedFile[];
}
export declare function measure(change: Change, policy: Policy): Size;
