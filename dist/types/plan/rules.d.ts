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
/** A file of unknown size adds no lines, and would otherwise let a change of any size pass without a review. */
export declare function unsizedFilesRule(paths: string[]): FiredRule;
/** Asks for the top tier, a security review and people only. It is for a change that cannot be judged in the usual way. */
export declare function demandingRule(name: string, why: string): FiredRule;
