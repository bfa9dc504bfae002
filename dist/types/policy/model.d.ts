import type { Tier } from './names.js';
export interface OnlyPath {
    path: string[];
    'each-line'?: RegExp;
}
export interface Conditions {
    paths?: string[];
    'only-paths'?: OnlyPath[];
    diff?: RegExp;
    added?: RegExp;
    title?: RegExp;
    text?: RegExp;
    commits?: {
        match: RegExp;
        'at-least': number;
    };
    labels?: string[];
    authors?: string[];
    base?: string[];
    'min-lines'?: number;
    'min-code'?: number;
    'min-files'?: number;
    unless?: Conditions;
    /** `paths` passes over a file in which only comments changed. */
    ignoresCommentEdits?: boolean;
    /** That many of these words are among the parts of the names in the new lines of code. */
    wordsInNewCode?: {
        words: string[];
        atLeast: number;
    };
    /** In a file that these patterns match, a dependency gets another major version. */
    majorUpgradeIn?: string[];
}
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
}
export interface Lens {
    approvers: string[];
    brief?: string;
    required: boolean;
}
