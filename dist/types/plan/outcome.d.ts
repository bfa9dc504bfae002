/**
 * A condition is MAYBE where data could not be read, or only one name of a renamed file qualifies.
 * That is enough to raise and not enough to lower, also through any number of `unless`.
 */
export declare const NO: number, MAYBE: number, YES: number;
export declare const LONGEST_QUOTE = 120;
/** A file, line or text that made a condition hold. */
export interface Match {
    path?: string;
    line?: number;
    text?: string;
    /** It could not be read, and is assumed to match. */
    unread?: boolean;
}
export interface Outcome {
    truth: number;
    matches: Match[];
}
export declare function outcome(truth: number | boolean, matches?: Match[]): Outcome;
export declare function anyOf(outcomes: Outcome[]): Outcome;
export declare function allOf(outcomes: Outcome[]): Outcome;
