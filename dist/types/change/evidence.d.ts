import * as z from 'zod';
export declare const evidenceSchema: z.ZodObject<{
    reviews: z.ZodDefault<z.ZodArray<z.ZodObject<{
        author: z.ZodOptional<z.ZodString>;
        state: z.ZodEnum<{
            approved: "approved";
            "changes-requested": "changes-requested";
            commented: "commented";
            dismissed: "dismissed";
        }>;
        commit: z.ZodOptional<z.ZodString>;
        submittedAt: z.ZodPipe<z.ZodISODateTime, z.ZodTransform<string, string>>;
        body: z.ZodDefault<z.ZodString>;
        canPush: z.ZodDefault<z.ZodBoolean>;
        editedByOther: z.ZodDefault<z.ZodBoolean>;
    }, z.core.$strip>>>;
    retargetedAt: z.ZodOptional<z.ZodPipe<z.ZodISODateTime, z.ZodTransform<string, string>>>;
    admins: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodBoolean>>;
    teams: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodObject<{
        members: z.ZodArray<z.ZodString>;
    }, z.core.$strip>, z.ZodObject<{
        unreadable: z.ZodString;
    }, z.core.$strip>]>>>;
    comparisons: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodEnum<{
        unknown: "unknown";
        same: "same";
        different: "different";
    }>>>;
}, z.core.$strip>;
/** The reviews of a change, and what is known of their authors and commits. Every key is optional. */
export type EvidenceInput = z.input<typeof evidenceSchema>;
export type Evidence = z.output<typeof evidenceSchema>;
export type Review = Evidence['reviews'][number];
export type Team = Evidence['teams'][string];
export type Comparison = Evidence['comparisons'][string];
export declare function isBot(login: string): boolean;
export declare function sameLogin(a: string | undefined, b: string | undefined): boolean;
