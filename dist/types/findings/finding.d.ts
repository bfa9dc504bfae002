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
    /** Verdicts and overrulings name it by this. */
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
    /** Its place lies outside the change. It counts all the same. */
    outsideChange: boolean;
    /** From a lens under `reports.lenses`. Any other finding is advice. */
    counted: boolean;
    blocking: boolean;
    /** Whether a `verify` report gave a verdict on it. */
    verified: boolean;
    /** A round on an earlier version of the change found it too. */
    reportedEarlier?: true;
    /** The verifier confirmed it with another severity. */
    corrected?: Ruling;
    refuted?: Ruling;
    overruled?: Ruling;
    /** The finding as each reviewer reported it. */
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
