import type { Report } from '../../agents/report/report.js';
import type { Change } from '../../diff/change.js';
import { type Evidence, type SignedReview } from '../evidence.js';
import type { GateInput, Ignored } from '../model.js';
import { type Directory } from '../people.js';
import type { RecordReason } from '../reasons.js';
import { type Revision } from '../revisions.js';
import type { DatedReview } from '../staleness.js';
import type { Fix } from './fixes.js';
import { type LineDigests } from './lines.js';
/** The time of a report that is handed in. It has no date, and sorts after everything that has one. */
export declare const NOW = "9999";
interface GivenReport extends DatedReview {
    /** The same for a report and its record. */
    id: string;
    report: Report;
    origin: 'record' | 'store' | 'handed in';
    /** For a record of work that was never pushed: the head when it was recorded, and whether the report counted there. */
    recordedOn?: {
        head: Revision;
        wasCurrent: boolean;
    };
    /** By finding: the fixes that it confirmed, if its record holds them. */
    fixes?: Record<string, Fix>;
    /** For each of its findings, in order. */
    lines?: LineDigests[];
}
export interface DatedReport extends GivenReport {
    /** Its position among all reports, which orders those of the same time. */
    number: number;
}
/** A report that can no longer be trusted or read, and that may have blocked. */
export interface VoidReport {
    /** When it became void. */
    at: string;
    /** The lens that it names, if that can still be read. */
    lens?: string;
}
/** Returns the reviews that are records, and the edited comments, since an edit can also remove a record's marker. */
export declare function possibleRecords(evidence: Evidence): SignedReview[];
/** Whether a report's line numbers are those of the head. An earlier commit's may not be, even if the diff is the same. */
export declare function isOfHead(commit: string, change: Change): boolean;
/** Returns the last record of each author that does not count. `recorders` is the policy's `reports.recorded-by`. */
export declare function ignoredRecords(evidence: Evidence, recorders: string[], directory: Directory): Ignored<RecordReason>[];
export declare function collectReports({ change, policy, evidence, local, reports: handedIn }: Omit<GateInput, 'plan'>, directory: Directory): {
    reports: DatedReport[];
    voids: VoidReport[];
};
/** Returns the reports that review the whole change: alone, or together with all the other parts of their lens. */
export declare function wholeReviews(reports: DatedReport[]): DatedReport[];
/** Whether one report is of a later revision than another. A slow reviewer can report last on the older of two commits. */
export declare function isOfLaterRevision(one: DatedReport, other: DatedReport, { commits }: Change): boolean;
export {};
