export declare const MAX_EXPANSIONS = 1000;
/** Returns at most `MAX_EXPANSIONS + 1` patterns, so that a caller can tell when the limit is exceeded. */
export declare function expandBraces(pattern: string): string[];
/** Escapes and anchors a path, so that as a pattern it matches only that path. */
export declare function patternFor(path: string): string;
/** Normalizes text for comparison, ignoring letter case, the Unicode form of accents, and no-break spaces. */
export declare function comparable(text: string): string;
/** A path in each form that matching needs. Prepare it once when testing it against many lists of patterns. */
export interface PreparedPath {
    given: string;
    comparable: string;
    betweenSlashes: string;
}
export declare function preparePath(given: string): PreparedPath;
/**
 * Matches a path against patterns as `.gitignore` does, but with braces and extglobs, and ignoring case. The last
 * matching pattern determines the result. If none matches, returns `wasIncluded`.
 */
export declare function isIncludedBy(patterns: readonly string[], path: PreparedPath, wasIncluded?: boolean): boolean;
/** Whether the last pattern that matches the path is a `!` pattern. */
export declare function isSubtractedBy(patterns: readonly string[], path: PreparedPath): boolean;
export declare function matches(patterns: readonly string[], path: string): boolean;
export declare function negate(patterns: readonly string[]): string[];
/** Makes patterns match only files. Otherwise `*.js` would also match everything in a directory `next.js/`. */
export declare function filesNamed(patterns: readonly string[]): string[];
