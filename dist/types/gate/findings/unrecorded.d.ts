import type { RecordContent } from '../../agents/report/record.js';
import { type PlannedChange, type Verdict } from '../model.js';
import type { AgentReviews } from './findings.js';
export interface UnrecordedReport {
    record: RecordContent;
    /** Whether later runs could wrongly pass the change if it is not recorded. */
    holdsChangeBack: boolean;
}
/** Returns them oldest first. A finding that was raised and fixed on this machine stays here. */
export declare function unrecordedReports(agents: AgentReviews, verdict: Verdict, { change, policy }: PlannedChange): UnrecordedReport[];
