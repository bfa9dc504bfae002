import { type Origin, type ReportedFinding, type Severity } from '../../agents/report/report.js';
import type { Resolution } from '../evidence.js';
/** A finding as one reviewer reported it. */
export interface ReviewerFinding extends ReportedFinding {
    lens: string;
    reviewer?: string;
}
/** A finding, merged from the reports of one or more reviewers. */
export interface Finding {
    /** Verdicts and overrules refer to the finding by this id. */
    id: string;
    title: string;
    severity: Severity;
    /** The severity as reported, if commit context lowered it or the verifier corrected it. */
    originalSeverity?: Severity;
    origin: Origin;
    path?: string;
    line?: number;
    endLine?: number;
    side?: 'new' | 'old';
    /** Whether it points to code outside the change. Such a finding still counts. */
    outsideChange: boolean;
    /** Whether it comes from a lens that agents may fill. Any other finding is only advice. */
    counted: boolean;
    blocking: boolean;
    /** Whether a `verify` report gave a verdict on it, or confirmed it before a push. */
    verified: boolean;
    /** Set if it was also reported on an earlier revision. */
    reportedEarlier?: true;
    /** For an open finding that does not block, and whose report is stale: the commit on which it was last reported. */
    keptFrom?: string;
    /** Set if the verifier confirmed it with a different severity. */
    corrected?: Resolution;
    refuted?: Resolution;
    overruled?: Resolution;
    /** The finding as each reviewer reported it. */
    evidence: ReviewerFinding[];
}
/** Returns 0 for the highest severity, and larger numbers for lower ones. */
export declare function rankOf(severity: Severity): number;
export declare function isAtLeast(severity: Severity, threshold: Severity): boolean;
/** Sorts the most severe first. */
export declare function bySeverity<T extends {
    severity: Severity;
}>(findings: T[]): T[];
export declare function isSerious({ severity }: {
    severity: Severity;
}): boolean;
export declare function isActive(finding: Finding): boolean;
/** Whether the finding is serious or blocking, and the verifier has yet to confirm or refute it. */
export declare function awaitsVerdict(finding: Finding): boolean;
/** Returns the points that a finding takes off the score. A kept one takes none, so that it cannot block by `min-score`. */
export declare function costOf(finding: Finding): number;
export declare function scoreOf(findings: Finding[]): number;
