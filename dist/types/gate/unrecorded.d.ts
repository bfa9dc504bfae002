import type { RecordContent } from '../findings/record.js';
import { type Gate, type GateInput } from './model.js';
export interface UnrecordedReport {
    record: RecordContent;
    /** Whether later runs could pass the change for want of it. */
    holdsChangeBack: boolean;
}
/** Oldest first. A finding stays on this machine if no report that tells of it has to go. */
export declare function unrecordedReports(gate: Gate, input: GateInput): UnrecordedReport[];
