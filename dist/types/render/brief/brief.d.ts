import type { Result } from '../../gate/model.js';
export declare const BRIEF_HEADING = "# Review brief: ";
/** The whole prompt for one lens's reviewer: Markdown, under 16 KB. */
export declare function renderBrief(result: Result, name: string): string;
