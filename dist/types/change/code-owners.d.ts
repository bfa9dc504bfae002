import type { CodeOwnersFile } from './model.js';
import type { Terms } from './source.js';
export declare const GITHUB_CODE_OWNERS_FILES: Terms['codeOwnersFiles'];
export declare const GITLAB_CODE_OWNERS_FILES: Terms['codeOwnersFiles'];
/** Both forges look in the root and in docs/, so only a repository's other files tell whose dialect it is there. */
export declare function isOnGitLab(trackedPaths: string[]): boolean;
export interface OwnerRule {
    line: number;
    /** As it is written. */
    pattern: string;
    /** The pattern in minimatch's terms. */
    glob: string;
    /** If the glob matches a directory, the rule covers every file under it too. */
    coversContents: boolean;
    /** In lower case: `@user`, `@org/team`, `@@role` or an e-mail address. */
    owners: string[];
    /** A file that matches has no owners in this section, whatever its other rules say. */
    excludes: boolean;
}
/** Every section applies to a file, each with the last of its rules that matches. */
export interface Section {
    /** How many owners must approve. It is 0 for an optional section. */
    approvals: number;
    rules: OwnerRule[];
}
export interface CodeOwners {
    sections: Section[];
    /** What was skipped, each with its place and the remedy. */
    problems: string[];
}
export declare const parseCodeOwners: (file: CodeOwnersFile) => CodeOwners;
