import type { Change } from '../../diff/change.js';
import { type Finding, type ReviewerFinding } from './finding.js';
import type { AgentReviews } from './findings.js';
export interface OpenFinding {
    /** The finding as one reviewer reported it. */
    finding: ReviewerFinding;
    merged: Finding;
    /** Whether its line numbers are those of the head, and whether all of those lines are known to be as reviewed. */
    placed?: 'exactly' | 'roughly';
}
/** Returns the open findings that these reports made or confirmed, with their places on the head if those can be found. */
export declare function openFindingsOf(reportIds: Set<string>, agents: AgentReviews, change: Change): OpenFinding[];
/** Returns the ids of the findings that these reports made or gave a verdict on. */
export declare function findingIdsOf(reportIds: Set<string>, { history }: AgentReviews): Set<string>;
