import type { ReportedFinding } from '../../agents/report/report.js';
import type { ChangedFile } from '../../diff/change.js';
/**
 * A short digest of each of a finding's lines, or an empty string for a line that the change did not touch. It is empty
 * if the finding is on no changed line. A record can store it without revealing code that was never pushed.
 */
export type LineDigests = string[];
/** `reviewed` is the diff that the finding's reviewer saw. */
export declare function digestLines(finding: ReportedFinding, reviewed: ChangedFile[]): LineDigests;
/** Returns where a finding starts in this diff, or undefined if its lines are not there or not known. */
export declare function findLines(finding: ReportedFinding, digests: LineDigests, files: ChangedFile[]): {
    path: string;
    line: number;
} | undefined;
/** Whether the finding's lines are known to have changed. */
export declare function haveLinesChanged(finding: ReportedFinding, digests: LineDigests, files: ChangedFile[]): boolean;
