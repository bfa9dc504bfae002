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
    /** The files that the policy keeps a built-in rule off. */
    except?: string[];
}
/** A rule in the policy's own language, as `parsePolicy` would give it. */
export interface PresetRule extends Conditions, Effects {
    name: string;
    why: string;
}
export interface Lens {
    approvers: string[];
    brief?: string;
    required: boolean;
}
