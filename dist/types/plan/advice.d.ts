import type { Classification } from '../classify/classify.js';
import type { Extent } from '../classify/size.js';
import type { ChangedFile } from '../diff/change.js';
import type { GuideEntry } from './guide.js';
export interface Advice {
    /** How large the change is to review. */
    scope: 'normal' | 'large' | 'excessive';
    /** How closely to read it. Nits become inline comments only where this is `thorough`. */
    depth: 'thorough' | 'focused' | 'essential';
    /** A second reviewer should verify the findings. */
    secondOpinion: boolean;
}
export declare function advise(size: Extent, generatedLines: number, files: ChangedFile[]): Advice;
type Group = 'source' | 'style' | 'test' | 'config' | 'docs' | 'generated' | 'unsized' | 'renameOnly' | 'deleted';
/** Puts each listed file in one group. Reviewers can skip `generated`, `unsized`, `renameOnly` and `deleted`. */
export type Triage = Record<Group, string[]>;
/** Files to read in one sitting. */
export interface Segment {
    files: string[];
    lines: number;
}
export declare function triage({ files }: Classification): Triage;
/** Splits the files into segments in the guide's order. A directory stays together unless it is too large for one. */
export declare function segment(written: ChangedFile[], guide: GuideEntry[]): Segment[];
export {};
