import type { Severity } from '../../agents/report/report.js';
import { type Policy } from '../../policy/policy.js';
import type { Resolution } from '../evidence.js';
import type { Revision } from '../revisions.js';
import { type LineDigests } from './lines.js';
import { type Occurrence } from './merge.js';
import type { DatedReport } from './reports.js';
/** An occurrence of a finding, with the report that made or confirmed it. */
export interface ReportedOccurrence extends Occurrence {
    source: DatedReport;
    lines: LineDigests;
    isConfirmation?: true;
}
/** All occurrences of one finding on one revision. */
export interface OnRevision {
    revision: Revision;
    occurrences: ReportedOccurrence[];
}
/** A complete report's verdict on a finding that its brief listed. */
export interface Answer extends Resolution {
    verdict: 'confirmed' | 'refuted' | 'fixed';
    /** The severity as a verifier corrects it. */
    severity?: Severity;
    source: DatedReport;
    /** The last other revision on which the finding blocked. The fix is what has changed since then. */
    beforeFix?: Revision;
}
export interface TrackedFinding {
    id: string;
    /** Oldest first. */
    revisions: OnRevision[];
    answers: Answer[];
}
export interface TrackedFindings {
    /** By the id that is shown. */
    byId: Map<string, TrackedFinding>;
    /** A finding can have several ids. Returns the one that is shown. */
    shownId(id: string): string;
}
/** Only `verify` and the lens that reported an occurrence can answer it. */
export declare function mayAnswer(lens: string, { reported }: Occurrence, policy: Policy): boolean;
/** `reports` are oldest first. */
export declare function trackFindings(reports: DatedReport[], policy: Policy): TrackedFindings;
