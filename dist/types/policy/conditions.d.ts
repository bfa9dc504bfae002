import * as z from 'zod';
import type { Classification } from '../classify/classify.js';
import { type Finder, type OnlyPath } from '../rules/matching/file-conditions.js';
import { type ConditionResult, type Match } from '../rules/matching/result.js';
import type { Scope } from '../rules/matching/selection.js';
interface Condition<Value> {
    /** Builds the value's schema from the schema of one pattern. If absent, only built-in rules can use the condition. */
    schema?: (pattern: z.ZodType<string>) => z.ZodType<Value>;
    /** What the condition depends on. An unlisted file could make `any file` true or `every file` false. */
    reads: 'any file' | 'every file' | 'pull request';
    /** Conditions that select files must all hold for the same file. Those that search read the selected files. */
    role?: 'selects' | 'searches';
    /** Returns the file patterns in the value, for `lint`. */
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
/** Returns the schema of each condition that a policy can use, except `unless`. */
export declare function conditionSchemas(pattern: z.ZodType<string>): Record<string, z.ZodType>;
/** Returns each file pattern with the key that it is under, such as `unless.paths`. */
export declare function patternsIn(conditions: Conditions): {
    key: string;
    pattern: string;
}[];
/** The match that is reported when only unlisted files could make a condition true. */
export declare const UNLISTED_FILES: Match;
export declare function testConditions(conditions: Conditions, classification: Classification): ConditionResult;
export {};
