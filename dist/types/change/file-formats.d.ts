export type FileFormat = 'program' | 'prose' | 'style' | 'data' | 'media' | 'compiled';
/** With its dot, in lower case. Empty if the name has none. */
export declare function extensionOf(path: string): string;
export declare function formatOf(path: string): FileFormat;
