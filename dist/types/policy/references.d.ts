import * as z from 'zod';
/** A file that a policy's `extends` names as `owner/repo/path.yml@ref`. */
export interface SharedFile {
    /** The first two steps of the name. Where groups can be nested, the repository's name may go on in `path`. */
    repository: string;
    path: string;
    ref: string;
}
/** A file of the repository that is judged, or of another. */
export type Reference = {
    path: string;
} | SharedFile;
export declare function isShared(reference: Reference): reference is SharedFile;
/** How messages and results name the file. */
export declare function nameOf(reference: Reference): string;
/** The same for two references to one file. Forges ignore the letter case of a repository's name. */
export declare function keyOf(reference: Reference): string;
export declare const references: z.ZodType<Reference[]>;
