import * as z from 'zod';
import { type Change } from '../change/model.js';
export declare const LARGEST_REPORT_MEBIBYTES = 8;
/** Most serious first. */
export declare const SEVERITIES: readonly ["critical", "major", "minor", "nit", "question"];
export declare const ORIGINS: readonly ["introduced", "activated", "pre-existing"];
export declare const LEVELS: readonly ["low", "medium", "high"];
export type Severity = (typeof SEVERITIES)[number];
export type Origin = (typeof ORIGINS)[number];
/** Which of how many reviewers of one lens gave a report. */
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
        verdict: "fixed" | "confirmed" | "refuted";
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
        verdict: "fixed" | "confirmed" | "refuted";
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
/** What an agent answered, under a name for messages. */
export interface ReportFile {
    name: string;
    content: string | Uint8Array;
}
/** Counted before validation, which takes memory for every faulty entry. */
export declare function hasTooManyEntries(report: unknown): boolean;
type ReviewedChange = Pick<Change, 'files' | 'headCommit'>;
/** Reads the report in an agent's answer, with its commit and paths spelt as the change spells them. */
export declare function parseReport({ name, content }: ReportFile, lenses: string[], change: ReviewedChange): Report;
export {};
