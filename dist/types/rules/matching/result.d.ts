import { type Truth } from '../../classify/truth.js';
export declare const MAX_QUOTE_LENGTH = 120;
/** A file, line or text that made a condition hold. */
export interface Match {
    path?: string;
    line?: number;
    /** The line was removed, so `line` is its number in the old file. */
    removed?: true;
    text?: string;
    /** The data could not be read, and is assumed to match. */
    unread?: boolean;
}
export interface ConditionResult {
    truth: Truth;
    matches: Match[];
}
export declare function result(truth: Truth, matches?: Match[]): ConditionResult;
export declare function someHolds(results: ConditionResult[]): ConditionResult;
export declare function allHold(results: ConditionResult[]): ConditionResult;
