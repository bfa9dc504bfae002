import * as z from 'zod';
import type { CodeOwners } from './code-owners.js';
export declare const FILE_STATUSES: readonly ["added", "modified", "removed", "renamed"];
export declare const fileSchema: z.ZodPipe<z.ZodObject<{
    path: z.ZodString;
    previousPath: z.ZodOptional<z.ZodString>;
    status: z.ZodDefault<z.ZodEnum<{
        added: "added";
        modified: "modified";
        removed: "removed";
        renamed: "renamed";
    }>>;
    additions: z.ZodOptional<z.ZodInt>;
    deletions: z.ZodOptional<z.ZodInt>;
    patch: z.ZodOptional<z.ZodString>;
    patchWithheld: z.ZodOptional<z.ZodBoolean>;
    sizeWithheld: z.ZodOptional<z.ZodBoolean>;
    blob: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, z.ZodTransform<{
    path: string;
    status: "added" | "modified" | "removed" | "renamed";
    previousPath?: string | undefined;
    additions?: number | undefined;
    deletions?: number | undefined;
    patch?: string | undefined;
    patchWithheld?: boolean | undefined;
    sizeWithheld?: boolean | undefined;
    blob?: string | undefined;
} & import("./patch.js").LineCounts, {
    path: string;
    status: "added" | "modified" | "removed" | "renamed";
    previousPath?: string | undefined;
    additions?: number | undefined;
    deletions?: number | undefined;
    patch?: string | undefined;
    patchWithheld?: boolean | undefined;
    sizeWithheld?: boolean | undefined;
    blob?: string | undefined;
}>>;
declare const closedIssueSchema: z.ZodObject<{
    number: z.ZodInt;
    title: z.ZodString;
    body: z.ZodDefault<z.ZodString>;
    isByMaintainer: z.ZodDefault<z.ZodBoolean>;
}, z.core.$strip>;
export type ClosedIssue = z.output<typeof closedIssueSchema>;
/** The schema of a change that comes from a source or from a saved file. */
export declare const storedChangeSchema: z.ZodObject<{
    files: z.ZodArray<z.ZodPipe<z.ZodObject<{
        path: z.ZodString;
        previousPath: z.ZodOptional<z.ZodString>;
        status: z.ZodDefault<z.ZodEnum<{
            added: "added";
            modified: "modified";
            removed: "removed";
            renamed: "renamed";
        }>>;
        additions: z.ZodOptional<z.ZodInt>;
        deletions: z.ZodOptional<z.ZodInt>;
        patch: z.ZodOptional<z.ZodString>;
        patchWithheld: z.ZodOptional<z.ZodBoolean>;
        sizeWithheld: z.ZodOptional<z.ZodBoolean>;
        blob: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>, z.ZodTransform<{
        path: string;
        status: "added" | "modified" | "removed" | "renamed";
        previousPath?: string | undefined;
        additions?: number | undefined;
        deletions?: number | undefined;
        patch?: string | undefined;
        patchWithheld?: boolean | undefined;
        sizeWithheld?: boolean | undefined;
        blob?: string | undefined;
    } & import("./patch.js").LineCounts, {
        path: string;
        status: "added" | "modified" | "removed" | "renamed";
        previousPath?: string | undefined;
        additions?: number | undefined;
        deletions?: number | undefined;
        patch?: string | undefined;
        patchWithheld?: boolean | undefined;
        sizeWithheld?: boolean | undefined;
        blob?: string | undefined;
    }>>>;
    commits: z.ZodDefault<z.ZodArray<z.ZodObject<{
        message: z.ZodString;
        id: z.ZodOptional<z.ZodString>;
        authors: z.ZodOptional<z.ZodArray<z.ZodString>>;
        coAuthors: z.ZodOptional<z.ZodArray<z.ZodString>>;
        isMerge: z.ZodOptional<z.ZodBoolean>;
        parents: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>>>;
    unlisted: z.ZodPrefault<z.ZodObject<{
        files: z.ZodDefault<z.ZodInt>;
        lines: z.ZodDefault<z.ZodInt>;
        commits: z.ZodDefault<z.ZodInt>;
    }, z.core.$strip>>;
    laterCommits: z.ZodOptional<z.ZodArray<z.ZodObject<{
        message: z.ZodString;
        id: z.ZodOptional<z.ZodString>;
        authors: z.ZodOptional<z.ZodArray<z.ZodString>>;
        coAuthors: z.ZodOptional<z.ZodArray<z.ZodString>>;
        isMerge: z.ZodOptional<z.ZodBoolean>;
        parents: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>>>;
    title: z.ZodDefault<z.ZodString>;
    description: z.ZodDefault<z.ZodString>;
    author: z.ZodOptional<z.ZodString>;
    labels: z.ZodDefault<z.ZodArray<z.ZodString>>;
    branch: z.ZodOptional<z.ZodString>;
    fork: z.ZodOptional<z.ZodBoolean>;
    outside: z.ZodOptional<z.ZodBoolean>;
    base: z.ZodOptional<z.ZodString>;
    attributes: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodString>>;
    codeOwners: z.ZodOptional<z.ZodCustom<CodeOwners, CodeOwners>>;
    newSources: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodArray<z.ZodString>>>;
    designDoc: z.ZodOptional<z.ZodString>;
    intent: z.ZodOptional<z.ZodString>;
    closedIssues: z.ZodOptional<z.ZodArray<z.ZodObject<{
        number: z.ZodInt;
        title: z.ZodString;
        body: z.ZodDefault<z.ZodString>;
        isByMaintainer: z.ZodDefault<z.ZodBoolean>;
    }, z.core.$strip>>>;
    repository: z.ZodOptional<z.ZodString>;
    number: z.ZodOptional<z.ZodInt>;
    url: z.ZodOptional<z.ZodURL>;
    targetCommit: z.ZodOptional<z.ZodString>;
    baseCommit: z.ZodOptional<z.ZodString>;
    headCommit: z.ZodOptional<z.ZodString>;
    diffCommand: z.ZodOptional<z.ZodString>;
    diffSinceCommand: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
/** The schema of a change that a library caller passes in. It also normalizes paths and checks renames. */
export declare const changeSchema: z.ZodObject<{
    commits: z.ZodDefault<z.ZodArray<z.ZodObject<{
        message: z.ZodString;
        id: z.ZodOptional<z.ZodString>;
        authors: z.ZodOptional<z.ZodArray<z.ZodString>>;
        coAuthors: z.ZodOptional<z.ZodArray<z.ZodString>>;
        isMerge: z.ZodOptional<z.ZodBoolean>;
        parents: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>>>;
    unlisted: z.ZodPrefault<z.ZodObject<{
        files: z.ZodDefault<z.ZodInt>;
        lines: z.ZodDefault<z.ZodInt>;
        commits: z.ZodDefault<z.ZodInt>;
    }, z.core.$strip>>;
    laterCommits: z.ZodOptional<z.ZodArray<z.ZodObject<{
        message: z.ZodString;
        id: z.ZodOptional<z.ZodString>;
        authors: z.ZodOptional<z.ZodArray<z.ZodString>>;
        coAuthors: z.ZodOptional<z.ZodArray<z.ZodString>>;
        isMerge: z.ZodOptional<z.ZodBoolean>;
        parents: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>>>;
    title: z.ZodDefault<z.ZodString>;
    description: z.ZodDefault<z.ZodString>;
    author: z.ZodOptional<z.ZodString>;
    labels: z.ZodDefault<z.ZodArray<z.ZodString>>;
    branch: z.ZodOptional<z.ZodString>;
    fork: z.ZodOptional<z.ZodBoolean>;
    outside: z.ZodOptional<z.ZodBoolean>;
    base: z.ZodOptional<z.ZodString>;
    attributes: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodString>>;
    codeOwners: z.ZodOptional<z.ZodCustom<CodeOwners, CodeOwners>>;
    newSources: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodArray<z.ZodString>>>;
    designDoc: z.ZodOptional<z.ZodString>;
    intent: z.ZodOptional<z.ZodString>;
    closedIssues: z.ZodOptional<z.ZodArray<z.ZodObject<{
        number: z.ZodInt;
        title: z.ZodString;
        body: z.ZodDefault<z.ZodString>;
        isByMaintainer: z.ZodDefault<z.ZodBoolean>;
    }, z.core.$strip>>>;
    repository: z.ZodOptional<z.ZodString>;
    number: z.ZodOptional<z.ZodInt>;
    url: z.ZodOptional<z.ZodURL>;
    targetCommit: z.ZodOptional<z.ZodString>;
    baseCommit: z.ZodOptional<z.ZodString>;
    headCommit: z.ZodOptional<z.ZodString>;
    diffCommand: z.ZodOptional<z.ZodString>;
    diffSinceCommand: z.ZodOptional<z.ZodString>;
    files: z.ZodArray<z.ZodPipe<z.ZodObject<{
        path: z.ZodString;
        previousPath: z.ZodOptional<z.ZodString>;
        status: z.ZodDefault<z.ZodEnum<{
            added: "added";
            modified: "modified";
            removed: "removed";
            renamed: "renamed";
        }>>;
        additions: z.ZodOptional<z.ZodInt>;
        deletions: z.ZodOptional<z.ZodInt>;
        patch: z.ZodOptional<z.ZodString>;
        patchWithheld: z.ZodOptional<z.ZodBoolean>;
        sizeWithheld: z.ZodOptional<z.ZodBoolean>;
        blob: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>, z.ZodTransform<{
        path: string;
        status: "added" | "modified" | "removed" | "renamed";
        previousPath?: string | undefined;
        additions?: number | undefined;
        deletions?: number | undefined;
        patch?: string | undefined;
        patchWithheld?: boolean | undefined;
        sizeWithheld?: boolean | undefined;
        blob?: string | undefined;
    } & import("./patch.js").LineCounts, {
        path: string;
        status: "added" | "modified" | "removed" | "renamed";
        previousPath?: string | undefined;
        additions?: number | undefined;
        deletions?: number | undefined;
        patch?: string | undefined;
        patchWithheld?: boolean | undefined;
        sizeWithheld?: boolean | undefined;
        blob?: string | undefined;
    }>>>;
}, z.core.$strip>;
export type Change = z.output<typeof changeSchema>;
export type ChangedFile = Change['files'][number];
export type Commit = Change['commits'][number];
export declare function subjectOf({ message }: Pick<Commit, 'message'>): string;
/** The commit's authors without its co-authors. */
export declare function writersOf({ authors, coAuthors }: Commit): string[];
export declare function allCommitsOf({ commits, laterCommits }: Change): Commit[];
export declare function isHead(commit: string | undefined, { headCommit }: Change): boolean;
export declare function shortCommitId(commit: string): string;
export declare function isCommitId(text: string): boolean;
/** Returns the description without its HTML comments, which come from a template and not from the author. */
export declare function visibleDescription({ description }: Change): string;
export {};
