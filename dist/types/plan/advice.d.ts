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
/** Every listed file's path, in exactly one group. Reviewers can skip those from `generated` on. */
export type Triage = Record<Group, string[]>;
/** Files to read in one sitting. */
export interface Segment {
    files: string[];
    lines: number;
}
export declare function triage({ files }: Classification): Triage;
/** Follows the guide, and keeps a directory together unless it is too large for one segment. */
export declare function segment(written: ChangedFile[], guide: GuideEntry[]): Segment[];
export {};
