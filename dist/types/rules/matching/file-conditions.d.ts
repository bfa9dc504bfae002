import type { Classification, ClassifiedFile } from '../../classify/classify.js';
import { type ChangedLine } from '../../classify/lines.js';
import { type ConditionResult, type Match } from './result.js';
import { type Scope } from './selection.js';
export interface OnlyPath {
    path: string[];
    'each-line'?: RegExp;
}
export declare function someFile(classification: Classification, scope: Scope): ConditionResult;
export declare function matchAt({ file }: ClassifiedFile, { sign, number, text }: ChangedLine): Match;
export declare function unreadMatch({ file }: ClassifiedFile): Match;
export interface LineSearch {
    expression: RegExp;
    addedOnly?: boolean;
    /** Searches only lines of code, and skips comments, tests, and changes of white space or of a release number. */
    inCode?: boolean;
}
export declare function someLine(classification: Classification, scope: Scope, { expression, addedOnly, inCode }: LineSearch): ConditionResult;
/** Searches the selected files for something that a regular expression on single lines cannot detect. */
export type Finder = (files: ClassifiedFile[], classification: Classification) => Match[];
/** Returns an `unread` match for each file whose withheld patch could have lines changed in one of these `ways`. */
export declare function withheldAmong(files: ClassifiedFile[], ways: ('added' | 'removed')[]): Match[];
export declare function someFind(classification: Classification, scope: Scope, find: Finder): ConditionResult;
export declare function onlyPaths(classification: Classification, entries: OnlyPath[], { status }: Scope): ConditionResult;
