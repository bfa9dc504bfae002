import type { Classification } from '../classify/classify.js';
import type { FiredRule } from './rules.js';
/** One file to read. */
export interface GuideEntry {
    path: string;
    /** The changed lines that someone would have to read. */
    lines: number;
    /** What the rules that called for its review say. Empty if none did. */
    reasons: string[];
    /** The lines on which those rules fired. */
    ruleLines?: RuleLine[];
    /** Where to start, in the file as the change leaves it. */
    line?: number;
}
export interface RuleLine {
    line: number;
    /** The line is a removed one, so its number is that in the old file. */
    removed?: true;
}
/** First the files that called for review, then by lines of code, then tests and prose. `lenses` are the required ones. */
export declare function guideTo({ files }: Classification, rules: FiredRule[], lenses: string[]): GuideEntry[];
