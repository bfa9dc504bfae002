import type { Change } from '../../diff/change.js';
import { type Policy } from '../../policy/policy.js';
import type { Resolution } from '../evidence.js';
import type { Revision } from '../revisions.js';
import { type Finding } from './finding.js';
import { type Fix } from './fixes.js';
import { type DatedReport } from './reports.js';
import { type Answer, type OnRevision, type ReportedOccurrence, type TrackedFinding } from './tracking.js';
/** A finding as it was on one revision. */
export interface Assessment extends OnRevision {
    finding: Finding;
    /** The lenses that reported it, and whose reports count. */
    lenses: string[];
    /** The report that last made or confirmed it. */
    last: DatedReport;
    /** How a review of a later revision ended it. */
    answer?: Answer;
}
interface Context {
    change: Change;
    policy: Policy;
    overruled: Map<ReportedOccurrence, Resolution>;
}
/** Returns the fix that an answer confirmed, and a revision that has it. A record of unpushed work holds the fix itself. */
export declare function fixOf({ beforeFix, source }: Answer, id: string): {
    fix: Fix;
    on: Revision;
} | undefined;
/** Returns one list for each finding, with its assessment on each revision, oldest first. */
export declare function assessFindings(findings: Iterable<TrackedFinding>, context: Context): Assessment[][];
export declare function isUnanswered({ finding, answer }: Assessment): boolean;
export {};
