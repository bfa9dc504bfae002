import * as z from 'zod';
import type { Classification } from '../classify/classify.js';
import { type Finder, type OnlyPath } from '../rules/matching/file-conditions.js';
import { type ConditionResult, type Match } from '../rules/matching/result.js';
import type { Scope } from '../rules/matching/selection.js';
interface Condition<Value> {
    /** How a policy writes it, given the schema of one pattern. Without this, only built-in rules can have it. */
    schema?: (pattern: z.ZodType<string>) => z.ZodType<Value>;
    /** One more file can make `any file` true and `every file` false, so files that are unlisted put that in doubt. */
    reads: 'any file' | 'every file' | 'pull request';
    /** Some conditions select files, and must hold for one file together. Others search the lines of those files. */
    role?: 'selects' | 'searches';
    /** The patterns of files in it, for `lint`. */
    patterns?: (value: Value) => string[];
    test: (value: Value, classification: Classification, scope: Scope) => ConditionResult;
}
/** Cheap conditions come first, since testing stops at the first that fails. */
declare const DEFINITIONS: {
    'min-lines': Condition<number>;
    'min-files': Condition<number>;
    'min-code': Condition<number>;
    labels: Condition<string[]>;
    authors: Condition<string[]>;
    base: Condition<string[]>;
    branch: Condition<string[]>;
    outside: Condition<boolean>;
    title: Condition<RegExp>;
    text: Condition<RegExp>;
    commits: Condition<{
        match: RegExp;
        'at-least': number;
    }>;
    'only-paths': Condition<OnlyPath[]>;
    paths: Condition<string[]>;
    status: Condition<("added" | "modified" | "removed" | "renamed")[]>;
    diff: Condition<RegExp>;
    added: Condition<RegExp>;
    where: Condition<(entry: import("../classify/classify.js").ClassifiedFile) => boolean>;
    code: Condition<RegExp>;
    addedCode: Condition<RegExp>;
    finds: Condition<Finder>;
};
type Name = keyof typeof DEFINITIONS;
type Values = {
    [N in Name]: Parameters<(typeof DEFINITIONS)[N]['test']>[0];
};
export interface Conditions extends Partial<Values> {
    unless?: Conditions;
}
/** The keys that a policy may write, without `unless`. */
export declare function conditionSchemas(pattern: z.ZodType<string>): Record<string, z.ZodType>;
/** Each pattern of files, with the keys that lead to it, as in `unless.paths`. */
export declare function patternsIn(conditions: Conditions): {
    key: string;
    pattern: string;
}[];
/** The match of a condition that only files which are not listed could make true. */
export declare const UNLISTED_FILES: Match;
export declare function testConditions(conditions: Conditions, classification: Classification): ConditionResult;
export {};
