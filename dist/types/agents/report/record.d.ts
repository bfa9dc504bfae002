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
export declare const idOfReport: (report: Report) => string;
/** Encodes a record as an HTML comment. Returns undefined if it exceeds `maxLength` even with its prose removed. */
export declare function encodeRecord(content: RecordContent, maxLength: number): string | undefined;
export declare function claimsToBeRecord(body: string): boolean;
/** Returns undefined if the record is damaged, or if a later release wrote it in a newer format. */
export declare function decodeRecord(body: string): RecordContent | undefined;
export {};
