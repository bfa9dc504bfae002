/** Files that are tests by their name alone, in any directory. */
export declare const NAMED_TESTS: string[];
export declare const TESTS: string[];
export declare const PROSE: string[];
export declare const PICTURES: string[];
export declare const STYLES: string[];
export declare const MANIFESTS: string[];
export declare const LOCKFILES: string[];
export declare const TEST_SNAPSHOTS: string[];
export declare const GENERATED: string[];
/** Instructions and settings that coding agents load automatically. */
export declare const AGENT_INSTRUCTIONS: string[];
export declare function isPrompt(path: string): boolean;
/** Whether the path is text that is only meant for people. */
export declare function isProse(path: string): boolean;
export declare function isChangelog(path: string): boolean;
/** Whether a framework loads this path as part of the product. A whole application inside `test/` is a fixture. */
export declare function isEntryPoint(path: string): boolean;
/** What a file counts as. It is code unless it is known to be something else. */
export type FileKind = 'code' | 'test' | 'example' | 'vendored' | 'generated' | 'prose' | 'style' | 'data';
/** Returns the kind that a path implies. `classifyChange` also applies the policy, attributes and the patch. */
export declare function kindOf(path: string, format?: import("./file-formats.js").FileFormat, isDeployed?: boolean): FileKind;
/** Whether the path is the project's own program code, and not a test, an example or vendored. */
export declare function isProductCode(path: string): boolean;
