import type { Source } from '../forge/interface/source.js';
import type { LocalTarget } from './local-target.js';
/** Reads a change from a local repository, with the working tree's policy. It has no reviews. */
export declare function gitSource(options?: LocalTarget): Source;
