import { type EvaluatedReviews } from './evaluate.js';
import type { GateInput } from './model.js';
import type { Unread } from './reasons.js';
export interface GateEvaluation extends EvaluatedReviews {
    /** What was not read. It is the cause if the verdict is `error`, and otherwise made no difference. */
    unread: Unread[];
}
export declare function evaluateGate(input: GateInput): GateEvaluation;
