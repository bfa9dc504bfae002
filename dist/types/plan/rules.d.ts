import { type Classification } from '../classify/classify.js';
import type { Effects } from '../policy/model.js';
import type { Tier } from '../policy/names.js';
import { type Policy } from '../policy/policy.js';
import type { Match } from '../rules/matching/result.js';
/** A rule that fired, with its effects and what fired it. */
export interface FiredRule {
    name: string;
    builtIn: boolean;
    why?: string;
    bias?: Effects['bias'];
    floor?: Tier;
    ceiling?: Tier;
    require: string[];
    suggest: string[];
    peopleOnly: boolean;
    matches: Match[];
}
export declare function fireRules(policy: Policy, classification: Classification): FiredRule[];
/** Requires a review for files of unknown size. They count as 0 lines, so a large change could otherwise pass. */
export declare function unsizedFilesRule(paths: string[]): FiredRule;
/** Requires the top tier, a security review and people only, for a change that cannot be evaluated as usual. */
export declare function strictestRule(name: string, why: string): FiredRule;
