import { type FileKind } from '../change/file-kinds.js';
import type { Size } from './size.js';
type Group = FileKind | 'generated' | 'unsized' | 'renameOnly' | 'deleted';
/** Every listed file's path, in exactly one group. Reviewers read the kinds and skip the rest. */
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
