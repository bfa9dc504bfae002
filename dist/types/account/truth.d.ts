/**
 * Whether a condition holds. It is `maybe` where data could not be read, or where a file can be read in two ways
 * that disagree, such as the two names of a renamed file. That is enough to raise the tier and not enough to lower
 * it, also through any number of `unless`.
 */
export type Truth = 'yes' | 'maybe' | 'no';
export declare function truthOf(holds: boolean): Truth;
export declare function and(a: Truth, b: Truth): Truth;
export declare function or(a: Truth, b: Truth): Truth;
export declare function not(truth: Truth): Truth;
/** What two readings of one thing agree on. */
export declare function consensus(a: Truth, b: Truth): Truth;
export declare const LONGEST_QUOTE = 120;
/** A file, line or text that made a condition hold. */
export interface Match {
    path?: string;
    line?: number;
    /** The line is a removed one, so its number is that in the old file. */
    removed?: true;
    text?: string;
    /** It could not be read, and is assumed to match. */
    unread?: boolean;
}
export interface ConditionResult {
    truth: Truth;
    matches: Match[];
}
export declare function result(truth: Truth, matches?: Match[]): ConditionResult;
export declare function someHolds(results: ConditionResult[]): ConditionResult;
export declare function allHold(results: ConditionResult[]): ConditionResult;
