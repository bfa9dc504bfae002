export type FileFormat = 'program' | 'prose' | 'style' | 'data' | 'media' | 'compiled';
/** Returns the extension in lower case, with its dot, or an empty string if there is none. */
export declare function extensionOf(path: string): string;
export declare function formatOf(path: string): FileFormat;
