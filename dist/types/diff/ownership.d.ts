import type { ChangedFile } from './change.js';
import type { CodeOwners, OwnerRule, Section } from './code-owners.js';
/** The owner that means anyone who can push. A policy uses the same word. */
export declare const ANY_WRITER = "writers";
/** Files that need the approval of the same owners. */
export interface OwnedFiles {
    /** As CODEOWNERS names them, in lower case, or `writers` alone. */
    owners: string[];
    /** How many different people among them must approve. */
    approvals: number;
    paths: string[];
}
export declare function rulesMatching(section: Section, path: string): OwnerRule[];
/** Merges the entries that need the same number of approvals from the same owners. */
export declare function groupByOwners(entries: OwnedFiles[]): OwnedFiles[];
/** Groups the changed files by their owners. A renamed file appears under both its names. */
export declare function ownedFiles(files: ChangedFile[], codeOwners: CodeOwners): OwnedFiles[];
/** Whether an owner stands for several people: a team, a role or `writers`. */
export declare function isGroup(owner: string): boolean;
export declare function isEmail(owner: string): boolean;
/**
 * Greedily picks a small set of owners who together cover all the groups. Each step picks whoever owns the most
 * remaining groups, and the lower rank wins a tie. A team or a role is listed once for each approval needed from it.
 */
export declare function fewOwners(groups: OwnedFiles[], rankOf: (owner: string) => number): string[];
