import type { Eligibility } from '../approvals/eligibility.js';
import type { Overrule } from '../approvals/reviews.js';
import type { Resolution } from '../evidence.js';
import { type EarlierReview, type Gate, type Ignored, type PlannedChange } from '../model.js';
import type { Reason } from '../reasons.js';
import type { Staleness } from '../staleness.js';
import { type Assessment } from './assess.js';
import { type LensStates } from './lenses.js';
import type { DatedReport, VoidReport } from './reports.js';
import type { ReportedOccurrence, TrackedFindings } from './tracking.js';
export interface AgentHistory {
    /** Oldest first. */
    reports: DatedReport[];
    voids: VoidReport[];
    findings: TrackedFindings;
    highRisk?: DatedReport;
}
export interface AgentReviews {
    history: AgentHistory;
    /** For each finding, its assessment on each revision. */
    assessments: Assessment[][];
    /** The assessments that apply to the current revision. */
    applying: Set<Assessment>;
    lenses: LensStates;
    overruled: Map<ReportedOccurrence, Resolution>;
    /** The part of the gate's result that agents decide. */
    shown: Pick<Gate, 'reports' | 'findings' | 'earlierFindings' | 'score' | 'highRisk'>;
    ignoredOverrules: Ignored<Reason>[];
    ignoredReports: Ignored<Reason>[];
}
export declare function checkAgentReviews(history: AgentHistory, overrules: Overrule[], planned: PlannedChange, eligibility: Eligibility, staleness: Staleness): AgentReviews;
/** Returns the lenses that an agent should review next. `missing` are the required lenses that are open. */
export declare function lensesToDispatch(missing: string[], { lenses, shown }: AgentReviews, { plan, policy }: PlannedChange): string[];
/** Returns each lens's last report on an earlier revision, if it still counts or the lens is to be dispatched again. */
export declare function earlierReports(lenses: LensStates, dispatch: string[], required: string[], staleness: Staleness): EarlierReview[];
