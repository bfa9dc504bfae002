import type { Source } from '../forge/interface/source.js';
import { type GateEvaluation } from '../gate/gate.js';
import type { Gate, GateInput } from '../gate/model.js';
export declare function withErrors(gate: Gate, errors: string[]): Gate;
/** Awaits a read. On a `ReviewTierError`, adds its message to `failures` and returns undefined. */
export declare function attempt<Fact>(reading: Promise<Fact> | undefined, failures: string[]): Promise<Fact | undefined>;
/** Returns the input with the evidence added, and the error messages of the reads that failed. */
export declare function readEvidence(source: Source, given: GateInput): Promise<{
    input: GateInput;
    failures: string[];
}>;
export interface GateWithEvidence extends Omit<GateEvaluation, 'gate' | 'unread'> {
    gate: Gate;
    warnings: string[];
    /** The input with the evidence that was read. */
    input: GateInput;
}
export declare function readEvidenceAndEvaluate(source: Source, given: GateInput): Promise<GateWithEvidence>;
