import type { RecordContent, Records } from '../../agents/report/record.js';
import { type LocalOverrule, type PlannedChange, type Verdict } from '../model.js';
import type { AgentReviews } from './findings.js';
export interface UnrecordedReport {
    record: RecordContent;
    /** Whether later runs could wrongly pass the change if it is not recorded. */
    holdsChangeBack: boolean;
}
/** Returns them oldest first. A finding that was raised and fixed on this machine stays here. */
export declare function unrecordedReports(agents: AgentReviews, verdict: Verdict, { change, policy }: PlannedChange): UnrecordedReport[];
/**
 * Returns the stored overrules to record beside these reports. A recorded one covers all that the forge has of its
 * finding, so it is left out if the finding came back graver after it.
 */
export declare function unrecordedOverrules({ history: { findings }, assessments }: AgentReviews, stored: LocalOverrule[], reportIds: Set<string>): Records['overrules'];
