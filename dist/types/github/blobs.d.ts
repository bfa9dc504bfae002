import * as z from 'zod';
import type { Client } from './client.js';
export declare const BLOB = "{ __typename ... on Blob { oid byteSize isTruncated text } }";
declare const blobSchema: z.ZodObject<{
    oid: z.ZodString;
    byteSize: z.ZodNumber;
    isTruncated: z.ZodBoolean;
    text: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;
export type GitObject = z.output<typeof blobSchema> | null;
/** Null where there is no file: nothing at that path, or a directory or submodule. */
export declare const objectSchema: z.ZodType<GitObject>;
/** GraphQL cuts a long text short and takes UTF-16 for a binary. Those files are read again, whole. */
export declare function textOf(client: Client, path: string, blob: NonNullable<GitObject>): Promise<string>;
/** Those of the paths that exist, or all of them if the repository is too large to list. */
export declare function existingPaths(client: Client, revision: string, paths: string[]): Promise<string[]>;
export {};
