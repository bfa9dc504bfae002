/** The files whose own names say that they are tests, wherever they lie. */
export declare const NAMED_TESTS: string[];
export declare const TESTS: string[];
export declare const PROSE: string[];
export declare const PICTURES: string[];
export declare const STYLES: string[];
/** Translations in a format that holds only data. Words such as "lang" have other uses, so a language must follow. */
export declare const TRANSLATION_DATA: string[];
/** Translations written as code. Only a language's own file or directory counts, and not the code that loads them. */
export declare const TRANSLATION_CODE: string[];
export declare const MANIFESTS: string[];
export declare const LOCKFILES: string[];
export declare const TEST_SNAPSHOTS: string[];
export declare const GENERATED: string[];
/** What coding agents read by themselves. */
export declare const AGENT_INSTRUCTIONS: string[];
/** What a file counts as. It is code unless it is known to be something else. */
export type FileKind = 'code' | 'test' | 'example' | 'vendored' | 'generated' | 'prose' | 'style' | 'data';
/** The account of a change adds what the policy and the attributes say, and whether the patch shows a deployment. */
export declare function kindOf(path: string, isDeployment?: boolean): FileKind;
/** A program of the project's own, as opposed to one that tests, shows or was copied in. */
export declare function isProductCode(path: string): boolean;
