import type { Conditions, Effects } from '../model.js';
/** A rule in the policy's own language, as `parsePolicy` would give it. */
export interface PresetRule extends Conditions, Effects {
    name: string;
    why: string;
}
export declare const PRESETS: readonly ["recommended", "team", "none"];
export type Preset = (typeof PRESETS)[number];
export declare const PRESET_RULES: Record<Preset, PresetRule[]>;
export declare const BUILT_IN_RULE_NAMES: string[];
