import { type Change, type ChangedFile } from '../diff/change.js';
import type { Evidence } from './evidence.js';
type OtherBase = 'base-changed' | 'other-base' | 'maybe-other-base';
export interface Revision {
    /** The diff's fingerprint, which a clean rebase does not change. It is the commit if there is no fingerprint. */
    id: string;
    commit?: string;
    /** Whether it is the change's diff now. */
    isCurrent: boolean;
    /** Undefined if the diff could not be read, or cannot be compared with the current one. */
    files?: ChangedFile[];
    /** Set if the review was, or may have been, of the change against another base branch. It then fills no lens. */
    otherBase?: OtherBase;
    /** After a change of base, the diffs that could show that the review still counts. */
    diffsToRead?: DiffRange[];
}
/** An earlier commit's diff against the current base, or against an old one. */
export interface DiffRange {
    commit: string;
    oldBase?: string;
}
/** What a review, a record or a stored report says about the diff that was reviewed. */
interface Reviewed {
    commit?: string;
    at: string;
    /** The diff's fingerprint. Only records and stored reports have one. */
    diff?: string;
    otherBase?: OtherBase;
}
/** Returns the key under which the evidence holds a diff. */
export declare function keyOfRange({ commit, oldBase }: DiffRange): string;
export declare function revisionOf(reviewed: Reviewed, change: Change, evidence: Evidence): Revision;
export {};
