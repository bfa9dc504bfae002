import * as z from 'zod';
import { type Change } from '../../diff/change.js';
export declare const MAX_REPORT_MEBIBYTES = 8;
/** A finding's id uses only this many characters of its title or cause, so shortening a record keeps the ids. */
export declare const IDENTIFYING_LENGTH = 200;
/** Ordered from most to least severe. */
export declare const SEVERITIES: readonly ["critical", "major", "minor", "nit", "question"];
export declare const ORIGINS: readonly ["introduced", "activated", "pre-existing"];
export declare const LEVELS: readonly ["low", "medium", "high"];
export type Severity = (typeof SEVERITIES)[number];
export type Origin = (typeof ORIGINS)[number];
/** Identifies one of several reviewers that share a lens, as in part 2 of 3. */
declare const partSchema: z.ZodObject<{
    number: z.ZodInt;
    of: z.ZodInt;
}, z.core.$strip>;
export type Part = z.output<typeof partSchema>;
export declare const reportSchema: z.ZodType<{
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
}, unknown>>;
export type Report = z.output<typeof reportSchema>;
export type ReportedFinding = Report['findings'][number];
/** An agent's raw answer, with the name to use for it in error messages. */
export interface ReportFile {
    name: string;
    content: string | Uint8Array;
}
/** Check this before validating a report, because validation uses memory for every invalid entry. */
export declare function hasTooManyEntries(report: unknown): boolean;
type ReviewedChange = Pick<Change, 'files' | 'headCommit'>;
/** Parses the report in an agent's answer, and normalises its commit id and paths to match those of the change. */
export declare function parseReport({ name, content }: ReportFile, lenses: string[], change: ReviewedChange): Report;
export {};
