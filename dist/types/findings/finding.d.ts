import { type Origin, type ReportedFinding, type Severity } from './report.js';
/** Who set something aside, and why. */
export interface Ruling {
    by: string;
    reason: string;
}
/** One reviewer's own words on a finding. */
export interface ReviewerFinding extends ReportedFinding {
    lens: string;
    reviewer?: string;
}
/** What one or more reviewers found, merged. */
export interface Finding {
    id: string;
    title: string;
    severity: Severity;
    /** The severity as reported, if commit context lowered it. */
    originalSeverity?: Severity;
    origin: Origin;
    path?: string;
    line?: number;
    endLine?: number;
    side?: 'new' | 'old';
    outsideChange: boolean;
    /**
     * From a lens under `reports.lenses`, and either that lens is required or the finding is critical. An earlier
     * finding also counts if it could block and its lens was required then.
     */
    counted: boolean;
    blocking: boolean;
    /** Whether a `verify` report gave a verdict on it. */
    verified: boolean;
    /** A round on an earlier version of the change found it too. */
    reportedEarlier?: true;
    refuted?: Ruling;
    overruled?: Ruling;
    evidence: ReviewerFinding[];
}
/** The most serious is 0. */
export declare function rankOf(severity: Severity): number;
export declare function isAtLeast(severity: Severity, threshold: Severity): boolean;
/** The most serious first. */
export declare function bySeverity<T extends {
    severity: Severity;
}>(findings: T[]): T[];
export declare function isSerious({ severity }: {
    severity: Severity;
}): boolean;
/** Whether nobody has set the finding aside. */
export declare function stands(finding: Finding): boolean;
/** Whether a second opinion could still settle the finding. */
export declare function awaitsVerdict(finding: Finding): boolean;
/** The points that a finding takes off the score. */
export declare function costOf(finding: Finding): number;
export declare function scoreOf(findings: Finding[]): number;
