/** Code that runs, in the common languages. */
export declare const SOURCE: string[];
/** Patterns ignore case, so `*Test.java` would take `Latest.java`. Those languages keep tests in directories. */
export declare const TESTS: string[];
export declare const PROSE_EXTENSIONS = "*.{md,mdx,markdown,rst,adoc,asciidoc,rdoc}";
export declare const PROSE: string[];
export declare const PICTURES: string[];
export declare const STYLES: string[];
export type FileKind = 'source' | 'style' | 'test' | 'config' | 'docs';
export declare function isSourceCode(path: string): boolean;
export declare function kindOf(path: string): FileKind;
