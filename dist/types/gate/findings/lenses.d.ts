import type { Change } from '../../diff/change.js';
import { type PlannedChange } from '../model.js';
import type { StaleReason } from '../reasons.js';
import type { LensHistory, Staleness } from '../staleness.js';
import type { Assessment } from './assess.js';
import { type DatedReport, type VoidReport } from './reports.js';
export interface LensState extends LensHistory {
    /** Oldest first. */
    reports: DatedReport[];
    /** Those of `reports` that review the whole change. */
    whole: DatedReport[];
    block?: DatedReport;
    /** Screening rated the risk too high, or a void record may have. Only an approval can then fill the lens. */
    takesPerson: boolean;
    /** The current report that can fill the lens. */
    filledBy?: DatedReport;
}
export interface LensStates {
    /** The lenses that have a report, or may have had one. */
    reporting: LensState[];
    of: (lens: string) => LensState;
    /** Oldest first. */
    currentReports: DatedReport[];
    staleReports: Map<DatedReport, StaleReason>;
}
interface Reports {
    reports: DatedReport[];
    voids: VoidReport[];
    highRisk?: DatedReport;
}
/** Whether a lens has reviewed a later revision than the one with this finding, after its last report on that one. */
export declare function hasReviewedSince({ last }: Assessment, state: LensState, change: Change): boolean;
export declare function lensStatesOf({ reports, voids, highRisk }: Reports, assessments: Assessment[], planned: PlannedChange, staleness: Staleness): LensStates;
export {};
