import type { Account, FileAccount } from './account.js';
import { type ChangedLine } from './lines.js';
import { type Scope } from './selection.js';
import type { ConditionResult, Match } from './truth.js';
export interface OnlyPath {
    path: string[];
    'each-line'?: RegExp;
}
export declare function someFile(account: Account, scope: Scope): ConditionResult;
export declare function matchAt({ file }: FileAccount, { sign, number, text }: ChangedLine): Match;
export declare function unreadMatch({ file }: FileAccount): Match;
export interface LineSearch {
    expression: RegExp;
    addedOnly?: boolean;
    /** Passes over comments, tests and changes of white space. */
    inCode?: boolean;
}
export declare function someLine(account: Account, scope: Scope, { expression, addedOnly, inCode }: LineSearch): ConditionResult;
/** Finds in the selected files what no expression on single lines can tell. */
export type Finder = (files: FileAccount[], account: Account) => Match[];
/** The files whose patches are withheld, and could have had lines that were changed in one of these ways. */
export declare function withheldAmong(files: FileAccount[], ways: ('added' | 'removed')[]): Match[];
export declare function someFind(account: Account, scope: Scope, find: Finder): ConditionResult;
export declare function onlyPaths(account: Account, entries: OnlyPath[], { status }: Scope): ConditionResult;
