import * as z from 'zod';
import type { Client, GraphqlFault } from './client.js';
import { type Purpose } from './faults.js';
export interface Page<T> {
    nodes: T[];
    pageInfo: {
        hasNextPage: boolean;
        endCursor: string | null;
    };
}
/** One of a pull request's paged lists in GraphQL. */
export interface List<T> {
    field: string;
    /** Arguments besides the paging, each with a leading comma. */
    filter?: string;
    selection: string;
    node: z.ZodType<T>;
    tolerates?: (fault: GraphqlFault) => boolean;
}
export declare const actorSchema: z.ZodType<string | undefined>;
export declare const ACTOR = "{ __typename login }";
export declare function pageSchema<T>({ node }: List<T>): z.ZodType<Page<T>>;
export declare function selectPage({ field, filter, selection }: List<unknown>, paging?: string): string;
export declare function readingPull(client: Client, number: number): Purpose;
/** The whole list, going on from its first page if that is at hand. */
export declare function readList<T>(client: Client, number: number, list: List<T>, first?: Page<T>): Promise<T[]>;
