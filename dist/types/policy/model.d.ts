import type { Conditions } from './conditions.js';
import type { Tier } from './names.js';
export interface Effects {
    bias?: 'up' | 'down' | 'hold';
    floor?: Tier;
    ceiling?: Tier;
    require?: string[];
    suggest?: string[];
    'people-only'?: boolean;
    why?: string;
}
export interface Rule extends Conditions, Effects {
    name: string;
    builtIn: boolean;
    /** Patterns of the files that this built-in rule skips, from the policy's `except`. */
    except?: string[];
}
/** A built-in rule, in the same form as a rule that `parsePolicy` returns. */
export interface PresetRule extends Conditions, Effects {
    name: string;
    why: string;
}
export interface Lens {
    approvers: string[];
    brief?: string;
    required: boolean;
}
