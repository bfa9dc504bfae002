import * as z from 'zod';
/** What screening and objections need, beside the reviews. It is read only under a policy that has either. */
declare const feedbackSchema: z.ZodObject<{
    threads: z.ZodDefault<z.ZodArray<z.ZodObject<{
        author: z.ZodOptional<z.ZodString>;
        canPush: z.ZodDefault<z.ZodBoolean>;
        createdAt: z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>;
        body: z.ZodDefault<z.ZodString>;
        path: z.ZodOptional<z.ZodString>;
        line: z.ZodOptional<z.ZodInt>;
        url: z.ZodOptional<z.ZodString>;
        isResolved: z.ZodDefault<z.ZodBoolean>;
        resolvedBy: z.ZodOptional<z.ZodString>;
        isOutdated: z.ZodDefault<z.ZodBoolean>;
    }, z.core.$strip>>>;
    checks: z.ZodDefault<z.ZodArray<z.ZodObject<{
        kind: z.ZodEnum<{
            check: "check";
            status: "status";
        }>;
        name: z.ZodString;
        app: z.ZodOptional<z.ZodString>;
        state: z.ZodString;
        text: z.ZodDefault<z.ZodString>;
        startedAt: z.ZodOptional<z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>>;
        finishedAt: z.ZodOptional<z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>>;
        url: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>>;
    authorComments: z.ZodDefault<z.ZodArray<z.ZodString>>;
    summaries: z.ZodDefault<z.ZodArray<z.ZodObject<{
        author: z.ZodString;
        body: z.ZodString;
    }, z.core.$strip>>>;
    unreadable: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export declare const evidenceSchema: z.ZodObject<{
    reviews: z.ZodDefault<z.ZodArray<z.ZodPipe<z.ZodObject<{
        author: z.ZodOptional<z.ZodString>;
        alias: z.ZodOptional<z.ZodString>;
        state: z.ZodEnum<{
            approved: "approved";
            "changes-requested": "changes-requested";
            commented: "commented";
            dismissed: "dismissed";
        }>;
        commit: z.ZodOptional<z.ZodString>;
        submittedAt: z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>;
        body: z.ZodDefault<z.ZodString>;
        canPush: z.ZodOptional<z.ZodBoolean>;
        editedByOther: z.ZodDefault<z.ZodBoolean>;
        editedAt: z.ZodOptional<z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>>;
        withApproval: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>, z.ZodTransform<{
        canPush: boolean;
        state: "approved" | "changes-requested" | "commented" | "dismissed";
        submittedAt: string;
        body: string;
        editedByOther: boolean;
        author?: string | undefined;
        alias?: string | undefined;
        commit?: string | undefined;
        editedAt?: string | undefined;
        withApproval?: boolean | undefined;
    }, {
        state: "approved" | "changes-requested" | "commented" | "dismissed";
        submittedAt: string;
        body: string;
        editedByOther: boolean;
        author?: string | undefined;
        alias?: string | undefined;
        commit?: string | undefined;
        canPush?: boolean | undefined;
        editedAt?: string | undefined;
        withApproval?: boolean | undefined;
    }>>>>;
    feedback: z.ZodOptional<z.ZodObject<{
        threads: z.ZodDefault<z.ZodArray<z.ZodObject<{
            author: z.ZodOptional<z.ZodString>;
            canPush: z.ZodDefault<z.ZodBoolean>;
            createdAt: z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>;
            body: z.ZodDefault<z.ZodString>;
            path: z.ZodOptional<z.ZodString>;
            line: z.ZodOptional<z.ZodInt>;
            url: z.ZodOptional<z.ZodString>;
            isResolved: z.ZodDefault<z.ZodBoolean>;
            resolvedBy: z.ZodOptional<z.ZodString>;
            isOutdated: z.ZodDefault<z.ZodBoolean>;
        }, z.core.$strip>>>;
        checks: z.ZodDefault<z.ZodArray<z.ZodObject<{
            kind: z.ZodEnum<{
                check: "check";
                status: "status";
            }>;
            name: z.ZodString;
            app: z.ZodOptional<z.ZodString>;
            state: z.ZodString;
            text: z.ZodDefault<z.ZodString>;
            startedAt: z.ZodOptional<z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>>;
            finishedAt: z.ZodOptional<z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>>;
            url: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>>;
        authorComments: z.ZodDefault<z.ZodArray<z.ZodString>>;
        summaries: z.ZodDefault<z.ZodArray<z.ZodObject<{
            author: z.ZodString;
            body: z.ZodString;
        }, z.core.$strip>>>;
        unreadable: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    retargetedAt: z.ZodOptional<z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>>;
    baseChanges: z.ZodDefault<z.ZodArray<z.ZodObject<{
        at: z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>;
        oldBase: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>>;
    admins: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodBoolean>>;
    teams: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodObject<{
        members: z.ZodArray<z.ZodString>;
    }, z.core.$strip>, z.ZodObject<{
        unreadable: z.ZodString;
        outage: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>]>>>;
    earlierDiffs: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodArray<z.ZodPipe<z.ZodObject<{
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
    } & import("../diff/patch.js").LineCounts, {
        path: string;
        status: "added" | "modified" | "removed" | "renamed";
        previousPath?: string | undefined;
        additions?: number | undefined;
        deletions?: number | undefined;
        patch?: string | undefined;
        patchWithheld?: boolean | undefined;
        sizeWithheld?: boolean | undefined;
        blob?: string | undefined;
    }>>>>>;
    commitDiffs: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodArray<z.ZodPipe<z.ZodObject<{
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
    } & import("../diff/patch.js").LineCounts, {
        path: string;
        status: "added" | "modified" | "removed" | "renamed";
        previousPath?: string | undefined;
        additions?: number | undefined;
        deletions?: number | undefined;
        patch?: string | undefined;
        patchWithheld?: boolean | undefined;
        sizeWithheld?: boolean | undefined;
        blob?: string | undefined;
    }>>>>>;
}, z.core.$strip>;
/** The reviews of a change, and what is known of their authors and commits. Every key is optional. */
export type EvidenceInput = z.input<typeof evidenceSchema>;
export type Evidence = z.output<typeof evidenceSchema>;
export type Review = Evidence['reviews'][number];
export type Feedback = z.output<typeof feedbackSchema>;
export type Thread = Feedback['threads'][number];
export type Check = Feedback['checks'][number];
export type Team = Evidence['teams'][string];
export declare const NO_FEEDBACK: Feedback;
/** Builds the evidence from the first read of a pull request. The rest is read later, if the reviews need it. */
export declare function evidenceOf({ reviews, retargetedAt, baseChanges, }: Pick<Evidence, 'reviews' | 'retargetedAt'> & Partial<Pick<Evidence, 'baseChanges'>>): Evidence;
/** Returns when the base last changed, whether by hand or otherwise. */
export declare function lastBaseChange({ retargetedAt, baseChanges }: Evidence): string | undefined;
/** The start of the approval that `publish: approval` posts. It is followed by the name of the gate's status. */
export declare const GATE_APPROVAL_MARKER = "<!-- review-tier:approval ";
/** Whether the gate gave this approval. A bot's approval that someone edited is included: its marker may be gone. */
export declare function isGateApproval({ author, state, body, editedByOther }: Review): boolean;
/** A review whose author still has an account. */
export type SignedReview = Review & {
    author: string;
};
/** Leaves out the reviews of deleted accounts, and the approvals that the gate itself gave. */
export declare function signedReviews({ reviews }: Evidence): SignedReview[];
/** Who resolved a finding or overrode the gate, and why. */
export interface Resolution {
    by: string;
    reason: string;
}
export {};
