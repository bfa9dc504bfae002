import type { Classification, ClassifiedFile } from '../../classify/classify.js';
import { type Truth } from '../../classify/truth.js';
import type { ChangedFile } from '../../diff/change.js';
import { type PreparedPath } from '../../diff/patterns.js';
/** A file is selected if all of these hold for it. */
export interface Scope {
    paths?: string[];
    status?: ChangedFile['status'][];
    where?: (entry: ClassifiedFile) => boolean;
}
export interface SelectedFile {
    entry: ClassifiedFile;
    truth: Truth;
    /** The path that matched. For a renamed file, this may be the old one. */
    path: string;
}
type NameTest = (name: PreparedPath) => Truth;
/** Returns a dummy path in `directory` that only a wildcard can match. `directory` ends in a slash, or is empty. */
export declare function anyFileIn(directory: string): string;
/** A file prepared for matching against patterns. It is computed once and shared by all rules. */
interface Candidate {
    entry: ClassifiedFile;
    path: PreparedPath;
    previousPath?: PreparedPath;
    isDirectoryLike: Truth;
}
export declare const candidatesOf: (classification: Classification) => Candidate[];
export declare function selectFile({ entry, path, previousPath, isDirectoryLike }: Candidate, test: NameTest): SelectedFile | undefined;
export declare function selectFiles(classification: Classification, { paths, status, where }: Scope): SelectedFile[];
export {};
