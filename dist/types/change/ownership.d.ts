import type { CodeOwners, OwnerRule, Section } from './code-owners.js';
import type { ChangedFile } from './model.js';
/** Stands in a list of owners for anyone who can push, as it does in a policy. */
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
/** Joins the entries that ask the same of the same owners. */
export declare function groupByOwners(entries: OwnedFiles[]): OwnedFiles[];
/** The changed files by their owners. A renamed file appears under both its names. */
export declare function ownedFiles(files: ChangedFile[], codeOwners: CodeOwners): OwnedFiles[];
/** Whether an owner stands for several people: a team, a role or `writers`. */
export declare function isGroup(owner: string): boolean;
export declare function isEmail(owner: string): boolean;
/**
 * A small set of owners who together cover all these files. It is chosen greedily: each step takes whoever owns the
 * most of what is left. A team or a role is listed once for each approval that is needed from it. Of two
 * owners who own as much, the one with the lower rank is taken.
 */
export declare function fewOwners(groups: OwnedFiles[], rankOf: (owner: string) => number): string[];
