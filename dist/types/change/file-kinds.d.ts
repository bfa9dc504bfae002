export declare const SOURCE: string[];
export declare const TESTS: string[];
export declare const SOURCE_OUTSIDE_TESTS: string[];
export declare const PROSE_EXTENSIONS = "*.{md,mdx,markdown,rst,adoc,asciidoc,rdoc}";
export declare const PROSE: string[];
export declare const PICTURES: string[];
export declare const STYLES: string[];
/** Translations in a format that holds only data. Words such as "lang" have other uses, so a language must follow. */
export declare const TRANSLATION_DATA: string[];
/** Translations written as code. Only a language's own file or directory counts, and not the code that loads them. */
export declare const TRANSLATION_CODE: string[];
export declare const MANIFESTS: string[];
export declare const LOCKFILES: string[];
export declare const GENERATED: string[];
export type FileKind = 'source' | 'style' | 'test' | 'config' | 'docs';
export declare function isSourceCode(path: string): boolean;
export declare function kindOf(path: string): FileKind;
