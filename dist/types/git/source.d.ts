import type { Source, Terms } from '../change/source.js';
import { type Repository } from './repository.js';
/** Nothing is posted for a local change, so the sizes only keep its summary fit to paste into a forge. */
export declare const LOCAL_TERMS: Terms;
export declare const LOCAL_GITLAB_TERMS: Terms;
export declare function localTermsOf(repository: Repository): Promise<Terms>;
/** Which local change to read. */
export interface LocalTarget {
    /** Any directory in the repository. Defaults to the current one. */
    cwd?: string;
    /** One commit, one range (`A..B` or `A...B`), or files and directories. With none: all that would be proposed. */
    targets?: string[];
    /** The branch that the change would be proposed to. */
    base?: string;
    /** Only what is not committed. */
    uncommitted?: boolean;
}
/** Reads a change from a local repository, with the working tree's policy. It has no reviews. */
export declare function gitSource(options?: LocalTarget): Source;
