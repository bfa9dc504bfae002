/**
 * Whether a condition holds. It is `maybe` if data could not be read, or if a file is ambiguous, as when only one name
 * of a renamed file matches. `maybe` can raise the tier but never lowers it, even through nested `unless`.
 */
export type Truth = 'yes' | 'maybe' | 'no';
export declare function truthOf(holds: boolean): Truth;
export declare function and(a: Truth, b: Truth): Truth;
export declare function or(a: Truth, b: Truth): Truth;
export declare function not(truth: Truth): Truth;
export declare function consensus(a: Truth, b: Truth): Truth;
