import type { Classification } from '../classify/classify.js';
import type { FiredRule } from './rules.js';
/** One file to read. */
export interface GuideEntry {
    path: string;
    /** The number of changed lines that need review. */
    lines: number;
    /** The `why` of each rule that required a review of this file. It is empty if none did. */
    reasons: string[];
    /** The lines on which those rules fired. */
    ruleLines?: RuleLine[];
    /** The line at which to start reading, numbered as in the new file. */
    line?: number;
}
export interface RuleLine {
    line: number;
    /** The line was removed, so `line` is its number in the old file. */
    removed?: true;
}
/** Sorts the files that rules matched first, then by kind, then by most new code. `lenses` are the required lenses. */
export declare function guideTo({ files }: Classification, rules: FiredRule[], lenses: string[]): GuideEntry[];
