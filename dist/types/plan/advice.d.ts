import type { Size } from './size.js';
/** Never gates. */
export interface Advice {
    scope: 'normal' | 'large' | 'excessive';
    depth: 'thorough' | 'focused' | 'essential';
    /** A second reviewer should verify the findings. */
    secondOpinion: boolean;
}
export declare function advise(size: Size): Advice;
