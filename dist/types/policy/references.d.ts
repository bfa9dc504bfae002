import * as z from 'zod';
/** A file that a policy's `extends` names as `owner/repo/path.yml@ref`. */
export interface SharedFile {
    /** The first two segments of the name. With nested groups, the rest of the repository's name is in `path`. */
    repository: string;
    path: string;
    ref: string;
}
/** A file in the repository that is being evaluated, or in another repository. */
export type Reference = {
    path: string;
} | SharedFile;
export declare function isShared(reference: Reference): reference is SharedFile;
export declare function nameOf(reference: Reference): string;
/** Returns a key that is equal for references to the same file. Forges ignore the case of a repository's name. */
export declare function keyOf(reference: Reference): string;
export declare const references: z.ZodType<Reference[]>;
