import type { Classification } from '../classify/classify.js';
import type { Policy } from '../policy/policy.js';
export interface WeightedSize {
    lines: number;
    codeLines: number;
}
/** Returns undefined if the policy has no weights. */
export declare function weightedSize(classification: Classification, { weights, size }: Policy): WeightedSize | undefined;
