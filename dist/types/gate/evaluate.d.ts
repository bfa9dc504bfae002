import type { Policy } from '../policy/policy.js';
import type { BarTest } from './approvals/contributors.js';
import { type AgentReviews } from './findings/findings.js';
import type { History } from './history.js';
import { type GateInput, type GateOutcome, type Verdict } from './model.js';
/** The gate, and what was worked out on the way that publishing and `run` need too. */
export interface EvaluatedReviews {
    gate: GateOutcome;
    agents: AgentReviews;
    whyBarred: BarTest;
}
export declare function verdictOf(gate: Omit<GateOutcome, 'verdict'>, policy: Policy): Verdict;
export declare function evaluateReviews(input: GateInput, history: History): EvaluatedReviews;
