import * as z from 'zod';
import { type Report } from './report.js';
declare const recordSchema: z.ZodObject<{
    id: z.ZodString;
    diff: z.ZodOptional<z.ZodString>;
    carried: z.ZodOptional<z.ZodObject<{
        to: z.ZodString;
        stands: z.ZodBoolean;
    }, z.core.$strip>>;
    fixes: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodArray<z.ZodString>>>;
    otherBase: z.ZodOptional<z.ZodBoolean>;
    lines: z.ZodOptional<z.ZodArray<z.ZodArray<z.ZodString>>>;
    report: z.ZodPipe<z.ZodCustom<unknown, unknown>, z.ZodType<{
        lens: string;
        commit: string;
        status: "complete" | "incomplete";
        findings: {
            title: string;
            path?: string | undefined;
            line?: number | undefined;
            endLine?: number | undefined;
            side?: "new" | "old" | undefined;
            detail?: string | undefined;
            fix?: string | undefined;
            suggestion?: string | undefined;
            category?: string | undefined;
            cause?: string | undefined;
            impact?: "low" | "medium" | "high" | undefined;
            probability?: "low" | "medium" | "high" | undefined;
            origin?: "introduced" | "activated" | "pre-existing" | undefined;
            context?: "tracked-deferral" | "justified-design" | "justified-suppression" | undefined;
            severity: "critical" | "major" | "minor" | "nit" | "question";
        }[];
        reviewer?: string | undefined;
        summary?: string | undefined;
        verdicts?: {
            finding: string;
            verdict: "confirmed" | "refuted" | "fixed";
            reason?: string | undefined;
            severity?: "critical" | "major" | "minor" | "nit" | "question" | undefined;
        }[] | undefined;
        risk?: number | undefined;
        part?: {
            number: number;
            of: number;
        } | undefined;
    }, unknown, z.core.$ZodTypeInternals<{
        lens: string;
        commit: string;
        status: "complete" | "incomplete";
        findings: {
            title: string;
            path?: string | undefined;
            line?: number | undefined;
            endLine?: number | undefined;
            side?: "new" | "old" | undefined;
            detail?: string | undefined;
            fix?: string | undefined;
            suggestion?: string | undefined;
            category?: string | undefined;
            cause?: string | undefined;
            impact?: "low" | "medium" | "high" | undefined;
            probability?: "low" | "medium" | "high" | undefined;
            origin?: "introduced" | "activated" | "pre-existing" | undefined;
            context?: "tracked-deferral" | "justified-design" | "justified-suppression" | undefined;
            severity: "critical" | "major" | "minor" | "nit" | "question";
        }[];
        reviewer?: string | undefined;
        summary?: string | undefined;
        verdicts?: {
            finding: string;
            verdict: "confirmed" | "refuted" | "fixed";
            reason?: string | undefined;
            severity?: "critical" | "major" | "minor" | "nit" | "question" | undefined;
        }[] | undefined;
        risk?: number | undefined;
        part?: {
            number: number;
            of: number;
        } | undefined;
    }, unknown>>>;
}, z.core.$strip>;
/** A report as it is stored in a review. */
export type RecordContent = z.output<typeof recordSchema>;
/** Format 2 holds several reports, oldest first. Format 1 holds a single one. */
declare const recordsSchema: z.ZodObject<{
    records: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        diff: z.ZodOptional<z.ZodString>;
        carried: z.ZodOptional<z.ZodObject<{
            to: z.ZodString;
            stands: z.ZodBoolean;
        }, z.core.$strip>>;
        fixes: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodArray<z.ZodString>>>;
        otherBase: z.ZodOptional<z.ZodBoolean>;
        lines: z.ZodOptional<z.ZodArray<z.ZodArray<z.ZodString>>>;
        report: z.ZodPipe<z.ZodCustom<unknown, unknown>, z.ZodType<{
            lens: string;
            commit: string;
            status: "complete" | "incomplete";
            findings: {
                title: string;
                path?: string | undefined;
                line?: number | undefined;
                endLine?: number | undefined;
                side?: "new" | "old" | undefined;
                detail?: string | undefined;
                fix?: string | undefined;
                suggestion?: string | undefined;
                category?: string | undefined;
                cause?: string | undefined;
                impact?: "low" | "medium" | "high" | undefined;
                probability?: "low" | "medium" | "high" | undefined;
                origin?: "introduced" | "activated" | "pre-existing" | undefined;
                context?: "tracked-deferral" | "justified-design" | "justified-suppression" | undefined;
                severity: "critical" | "major" | "minor" | "nit" | "question";
            }[];
            reviewer?: string | undefined;
            summary?: string | undefined;
            verdicts?: {
                finding: string;
                verdict: "confirmed" | "refuted" | "fixed";
                reason?: string | undefined;
                severity?: "critical" | "major" | "minor" | "nit" | "question" | undefined;
            }[] | undefined;
            risk?: number | undefined;
            part?: {
                number: number;
                of: number;
            } | undefined;
        }, unknown, z.core.$ZodTypeInternals<{
            lens: string;
            commit: string;
            status: "complete" | "incomplete";
            findings: {
                title: string;
                path?: string | undefined;
                line?: number | undefined;
                endLine?: number | undefined;
                side?: "new" | "old" | undefined;
                detail?: string | undefined;
                fix?: string | undefined;
                suggestion?: string | undefined;
                category?: string | undefined;
                cause?: string | undefined;
                impact?: "low" | "medium" | "high" | undefined;
                probability?: "low" | "medium" | "high" | undefined;
                origin?: "introduced" | "activated" | "pre-existing" | undefined;
                context?: "tracked-deferral" | "justified-design" | "justified-suppression" | undefined;
                severity: "critical" | "major" | "minor" | "nit" | "question";
            }[];
            reviewer?: string | undefined;
            summary?: string | undefined;
            verdicts?: {
                finding: string;
                verdict: "confirmed" | "refuted" | "fixed";
                reason?: string | undefined;
                severity?: "critical" | "major" | "minor" | "nit" | "question" | undefined;
            }[] | undefined;
            risk?: number | undefined;
            part?: {
                number: number;
                of: number;
            } | undefined;
        }, unknown>>>;
    }, z.core.$strip>>;
    overrules: z.ZodDefault<z.ZodArray<z.ZodObject<{
        finding: z.ZodString;
        reason: z.ZodString;
        storedAt: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>>;
}, z.core.$strip>;
export type Records = z.output<typeof recordsSchema>;
export declare const idOfReport: (report: Report) => string;
/** Encodes records as an HTML comment. Returns undefined if it exceeds `maxLength` even with their prose removed. */
export declare function encodeRecords({ records, overrules }: Records, maxLength?: number): string | undefined;
export declare function claimsToBeRecord(body: string): boolean;
/** Returns undefined if the review holds no record, or one that is damaged or in the format of a later release. */
export declare const recordsIn: (review: {
    body: string;
}) => Records | undefined;
export {};
