import { type FileKind } from '../change/file-kinds.js';
import type { Size } from './size.js';
export interface Advice {
    scope: 'normal' | 'large' | 'excessive';
    depth: 'thorough' | 'focused' | 'essential';
    /** A second reviewer should verify the findings. */
    secondOpinion: boolean;
}
export declare function advise(size: Size): Advice;
type Group = FileKind | 'generated' | 'unsized' | 'renameOnly' | 'deleted';
/** Every listed file's path, in exactly one group. Reviewers read only the groups that are a `FileKind`. */
export type Triage = Record<Group, string[]>;
/** Files to read in one sitting. */
export interface Segment {
    files: string[];
    lines: number;
}
export declare function triage({ counted, generated }: Size): Triage;
/** Keeps a directory together unless it is too large for one segment. */
export declare function segment({ counted }: Size): Segment[];
export {};
