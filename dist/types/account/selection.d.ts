import type { ChangedFile } from '../change/model.js';
import { type PreparedPath } from '../change/patterns.js';
import type { Account, FileAccount } from './account.js';
import { type Truth } from './truth.js';
/** A file is selected if all of these hold for it. */
export interface Scope {
    paths?: string[];
    status?: ChangedFile['status'][];
    where?: (entry: FileAccount) => boolean;
}
export interface SelectedFile {
    entry: FileAccount;
    truth: Truth;
    /** The name under which it was selected. */
    path: string;
}
type NameTest = (name: PreparedPath) => Truth;
/** The path of a file with a name that no pattern can single out. The directory ends in a slash, or is the root. */
export declare function anyFileIn(directory: string): string;
/** A file with all that matching it against patterns needs. Every rule needs this, so it is worked out once. */
interface Candidate {
    entry: FileAccount;
    path: PreparedPath;
    previousPath?: PreparedPath;
    standsForDirectory: Truth;
}
export declare const candidatesOf: (account: Account) => Candidate[];
export declare function selectFile({ entry, path, previousPath, standsForDirectory }: Candidate, test: NameTest): SelectedFile | undefined;
export declare function selectFiles(account: Account, { paths, status, where }: Scope): SelectedFile[];
export {};
