import { type Report, type ReportedFinding } from '../../agents/report/report.js';
import { type Policy } from '../../policy/policy.js';
import type { ReviewerFinding } from './finding.js';
/** A finding as it appears in one report. */
export interface Occurrence {
    reported: ReviewerFinding;
    /** The id derived from its cause, if it has one, and then the id derived from its location and title. */
    ids: string[];
}
export declare function idsOf({ cause, path, line, title }: ReportedFinding): string[];
/** Returns a key for matching findings across revisions. It leaves out the line number, which a push can change. */
export declare function titleKeyOf({ path, title }: Pick<ReportedFinding, 'path' | 'title'>): string;
export declare const occurrencesIn: (key: {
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
}) => Occurrence[];
/** Creates a placeholder for a confirmed finding whose report is lost. It is assumed to be severe enough to block. */
export declare function unknownFinding(id: string, reason: string, { lens, reviewer }: Report, policy: Policy): Occurrence;
export interface Identities {
    /** Returns the displayed id of the finding that this occurrence belongs to. */
    idOfOccurrence: (occurrence: Occurrence) => string;
    /** Maps any id that a finding has had to its displayed id. An unknown id is returned in lower case. */
    shownId: (id: string) => string;
}
/**
 * Gives findings stable ids. `byRevision` lists each revision's occurrences, oldest first. A finding matches one from
 * an earlier revision by id, or failing that by file and title, and then keeps the earlier id.
 */
export declare function identify(byRevision: Occurrence[][], policy: Policy): Identities;
