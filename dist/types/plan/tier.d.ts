import type { Extent } from '../classify/size.js';
import { type Tier } from '../policy/names.js';
import type { Policy } from '../policy/policy.js';
import type { FiredRule } from './rules.js';
export type Bias = 'up' | 'down' | 'none';
export interface TierDecision {
    tier: Tier;
    /** The tier by size alone, under any ceiling. */
    baseTier: Tier;
    bias: Bias;
    /** How the tier came about, in one sentence. */
    rationale: string;
}
/** `lines` and `files` are measured as the policy's `size` says. */
interface Size extends Extent {
    codeLines: number;
}
export declare function chooseTier(size: Size, rules: FiredRule[], policy: Policy, hasDesignDoc: boolean): TierDecision;
export {};
