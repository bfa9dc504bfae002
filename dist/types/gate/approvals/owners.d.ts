import type { Change } from '../../diff/change.js';
import { type OwnedFiles } from '../../diff/ownership.js';
import type { SignedReview } from '../evidence.js';
import { type Directory } from '../people.js';
import type { BarTest } from './contributors.js';
/** The change's CODEOWNERS and files, and what is known of the people in them. */
export interface Ownership {
    change: Change;
    directory: Directory;
    /** The lower-case logins of the author and the reviewers, who are known to be people and not groups. */
    knownPeople: Set<string | undefined>;
    /** Bars for any reason, own work included. */
    whyBarred: BarTest;
    /** Bars only for a role, such as being the author. */
    whyExcluded: BarTest;
}
/** Whether a person owns the file at `path`. Without a path, or with one outside the change, any changed file will do. */
export declare function isCodeOwner(review: SignedReview, ownership: Ownership, path?: string): boolean;
/** Returns the changed paths that a person owns, or undefined if they own none. */
export declare function pathsOwnedBy(review: SignedReview, ownership: Ownership): string[] | undefined;
export declare function owningTeams(ownership: Ownership): string[];
export interface Coverage {
    /** The people whose approval counts for some file. */
    approvedBy: string[];
    waiting: OwnedFiles[];
}
/** Returns undefined if owners cannot fill a lens, because the files or their owners are not all known. */
export declare function coverFiles(approvals: {
    review: SignedReview;
    isCurrentFor: (path: string) => boolean;
}[], ownership: Ownership, newWork: string[] | undefined): Coverage | undefined;
