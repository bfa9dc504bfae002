import type { Extent } from '../classify/size.js';
import { type Tier } from '../policy/names.js';
import type { Policy } from '../policy/policy.js';
import type { FiredRule } from './rules.js';
export type Bias = 'up' | 'down' | 'none';
export interface TierDecision {
    tier: Tier;
    /** The tier from size and ceilings, before bias and floors are applied. */
    baseTier: Tier;
    bias: Bias;
    /** Explains in one sentence how the tier was chosen. */
    rationale: string;
}
/** `lines` and `files` are measured as the policy's `size` says. */
interface Size extends Extent {
    codeLines: number;
    isWeighted: boolean;
}
export declare function chooseTier(size: Size, rules: FiredRule[], policy: Policy, hasDesignDoc: boolean): TierDecision;
export {};
