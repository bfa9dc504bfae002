export declare const MOST_EXPANSIONS = 1000;
/** Stops one past the limit, so that a caller can tell that the limit was passed. */
export declare function expandBraces(pattern: string): string[];
/** The pattern that matches this path and nothing else. */
export declare function patternFor(path: string): string;
/** Letter case does not count, nor how an accent is encoded, nor whether a space is a no-break one. */
export declare function comparable(text: string): string;
/** A path in the forms that patterns are tried on. Whoever tries many lists on one path prepares it only once. */
export interface PreparedPath {
    given: string;
    comparable: string;
    betweenSlashes: string;
}
export declare function preparePath(given: string): PreparedPath;
/**
 * Reads a list of patterns like `.gitignore`, with braces and extglobs and without regard to case. The last pattern
 * that matches a path decides whether it is included. If none matches, the path stays as it was.
 */
export declare function isIncludedBy(patterns: readonly string[], path: PreparedPath, wasIncluded?: boolean): boolean;
/** Whether the last pattern that matches the path is a `!` pattern. */
export declare function isSubtractedBy(patterns: readonly string[], path: PreparedPath): boolean;
export declare function matches(patterns: readonly string[], path: string): boolean;
export declare function negate(patterns: readonly string[]): string[];
/** Patterns for files of these names alone. Otherwise a pattern also takes in a directory such as `next.js/`. */
export declare function filesNamed(patterns: readonly string[]): string[];
