import * as z from 'zod';
import { type ReportFile } from './agents/report/report.js';
import type { Source } from './forge/interface/source.js';
import { type EvidenceInput } from './gate/evidence.js';
import type { Gate } from './gate/model.js';
import { type ReviewOptions } from './load/evaluate.js';
import { type Plan } from './plan/plan.js';
import { type Policy } from './policy/policy.js';
import { type Channel } from './publish/channels.js';
import type { Result } from './render/result.js';
declare const givenChangeSchema: z.ZodObject<{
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
    } & import("./diff/patch.js").LineCounts, {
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
    codeOwners: z.ZodOptional<z.ZodPipe<z.ZodObject<{
        text: z.ZodString;
        dialect: z.ZodOptional<z.ZodEnum<{
            [x: string]: string;
        }>>;
        path: z.ZodDefault<z.ZodString>;
    }, z.core.$strip>, z.ZodTransform<import("./diff/code-owners.js").CodeOwners, {
        text: string;
        path: string;
        dialect?: string | undefined;
    }>>>;
}, z.core.$strip>;
/** A change as a caller describes it. Only `files` is needed. */
export type ChangeInput = z.input<typeof givenChangeSchema>;
/** Decides how much review a change needs. Pure: the same change and policy give the same plan. */
export declare function planReview(change: ChangeInput, policy?: Policy): Plan;
/**
 * Plans a change and evaluates its reviews and reports. Pure. Missing `evidence` never helps the change: an earlier
 * commit is stale, nobody is an admin, and an unknown team that affects the verdict is an `error`.
 */
export declare function evaluateGate(change: ChangeInput, evidence?: EvidenceInput & {
    reports?: ReportFile[];
}, policy?: Policy): Gate;
/**
 * Reads a change, its policy and its evidence, and evaluates the gate. It writes nothing. Throws a `ReviewTierError` if
 * no plan can be made. After a later error, it returns the plan with the verdict `error`.
 */
export declare function reviewChange(source: Source, options?: ReviewOptions): Promise<Result>;
export interface PublishOptions extends ReviewOptions {
    /** What to write, as the action's `publish` input names it. */
    publish: Channel[];
    statusName?: string;
    /** Where the status links to. By default that is the pull request. */
    statusUrl?: string;
}
/** Does what `reviewChange` does, and publishes as the action would. An error is published before it is thrown. */
export declare function reviewAndPublish(source: Source, options: PublishOptions): Promise<Result>;
/** The job summary, in Markdown. */
export declare function renderSummary(result: Result): string;
/** The whole prompt for one lens's reviewer: Markdown, under 16 KB. That of `risk` holds the diff, in about 120 KB at most. */
export declare function renderBrief(result: Result, lens: string): string;
export {};
