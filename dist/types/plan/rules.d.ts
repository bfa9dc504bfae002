import type { Effects, Rule } from '../policy/model.js';
import type { Tier } from '../policy/names.js';
import { type Subject } from './conditions.js';
import { type Match } from './outcome.js';
/** A rule that fired, with its effects and what fired it. */
export interface FiredRule {
    name: string;
    builtIn: boolean;
    why?: string;
    bias?: Effects['bias'];
    floor?: Tier;
    require: string[];
    suggest: string[];
    peopleOnly: boolean;
    matches: Match[];
}
export declare function fireRules(rules: Rule[], subject: Subject): FiredRule[];
/** Stands in for every rule that the unlisted files could have fired. */
export declare function unlistedFilesRule(rules: Rule[], why: string): FiredRule;
/** The most that the ladder asks, for a change that cannot be judged in the usual way. */
export declare function demandingRule(name: string, why: string): FiredRule;
