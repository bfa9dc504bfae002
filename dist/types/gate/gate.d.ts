import { type EvidenceInput } from '../change/evidence.js';
import type { ChangeInput } from '../change/model.js';
import { type ReportFile } from '../findings/report.js';
import { type Policy } from '../policy/policy.js';
import { type Questions } from './inquiry.js';
import type { Case, Gate } from './model.js';
/** The facts worth reading: none if the best and the worst reading of them come to the same. */
export declare function openQuestions(given: Case): Questions | undefined;
/** The gate, and what to tell the user about teams that could not be read but made no difference yet. */
export declare function decide(given: Case): {
    gate: Gate;
    warnings: string[];
};
/**
 * Plans a change and judges its reviews and reports. Pure. What `evidence` leaves out is never taken in the
 * change's favour: an earlier commit is stale, nobody is an admin, and a team that matters is an `error`.
 */
export declare function evaluateGate(change: ChangeInput, { reports, ...evidence }?: EvidenceInput & {
    reports?: ReportFile[];
}, policy?: Policy): Gate;
