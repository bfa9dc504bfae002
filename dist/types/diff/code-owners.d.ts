export interface OwnerRule {
    line: number;
    /** The pattern as it is written in the file. */
    pattern: string;
    /** The pattern in minimatch's syntax. */
    glob: string;
    /** If the glob matches a directory, the rule covers every file under it too. */
    coversContents: boolean;
    /** Each owner is in lower case, and is `@user`, `@org/team`, `@@role` or an e-mail address. */
    owners: string[];
    /** A file that matches has no owners in this section, whatever its other rules say. */
    excludes: boolean;
}
/** Sections apply independently of each other. Within a section, the last matching rule wins. */
export interface Section {
    /** How many owners must approve. It is 0 for an optional section. */
    approvals: number;
    rules: OwnerRule[];
}
export interface ParsedOwners {
    sections: Section[];
    /** Warnings about skipped lines, each with its location and how to fix it. */
    problems: string[];
}
export interface Dialect {
    /** Identifies the dialect in library calls and in saved pull requests. */
    name: string;
    /** Where the file may be, in order of preference. */
    paths: [string, ...string[]];
    /** Whether `@name` may stand for a group too. */
    groupsLookLikePeople: boolean;
    parse(path: string, text: string): ParsedOwners;
}
/** A parsed CODEOWNERS file. It must be plain JSON, because results include it. */
export interface CodeOwners extends ParsedOwners, Pick<Dialect, 'groupsLookLikePeople'> {
    path: string;
    /** Empty if the target branch has no such file. */
    text: string;
    dialect: string;
}
export declare function parseCodeOwners(dialect: Dialect, path: string, text: string): CodeOwners;
