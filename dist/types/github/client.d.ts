import type * as z from 'zod';
import { type Purpose } from './faults.js';
export interface Sending {
    method?: string;
    headers?: Record<string, string>;
    body?: string;
    signal?: AbortSignal;
}
/** The part of a `Response` that Octokit reads. */
export interface Reply extends Pick<Response, 'url' | 'status' | 'text' | 'arrayBuffer'> {
    headers: Iterable<[string, string]> & {
        get(name: string): string | null | undefined;
    };
    body: unknown;
}
export interface Connection {
    token: string;
    /** `owner/name`. */
    repository: string;
    /** Defaults to https://api.github.com. */
    apiUrl?: string;
    /** Derived from `apiUrl` if absent. */
    graphqlUrl?: string;
    /** For a proxy, which Node's own `fetch` ignores. */
    fetch?: (url: string, sending: Sending) => Promise<Reply>;
}
export interface Patience {
    /** A little over the 10 s after which GitHub gives up by itself. */
    requestMs: number;
    /** For all of a run's retries together. */
    retryingMs: number;
    pausesMs: number[];
}
export declare const PAGE_SIZE = 100;
type Parameters = Record<string, unknown>;
export interface GraphqlFault {
    type?: string;
    path?: (string | number)[];
}
/** Every reply is validated, every request has a timeout, and every fault becomes a `GitHubError`. */
export declare class Client {
    readonly connection: Connection;
    private readonly patience;
    /** GitHub's clock at its last reply, in seconds. Runners' own clocks may disagree with each other. */
    serverTime: number;
    private deadline;
    private readonly request;
    private readonly repository;
    constructor(connection: Connection, patience?: Patience);
    withToken(token: string): Client;
    /** Repeats work that met a passing fault. Work that writes must look first, as its last try may have gone through. */
    persist<T>(work: () => Promise<T>): Promise<T>;
    get<T>(purpose: Purpose, path: string, parameters: Parameters, schema: z.ZodType<T>): Promise<T>;
    /** Reads the expected pages side by side, then goes on for as long as the last one read is full. */
    list<T>(purpose: Purpose, path: string, schema: z.ZodType<T[]>, expected?: number, most?: number): Promise<T[]>;
    /** Partial data is a fault, unless every error is one that `tolerates` expects. */
    query<T>(purpose: Purpose, document: string, variables: Parameters, schema: z.ZodType<T>, tolerates?: (fault: GraphqlFault) => boolean): Promise<T>;
    /** One try. A path is below the repository's, unless it starts with `/orgs`. */
    send(purpose: Purpose, route: string, parameters: Parameters): Promise<unknown>;
    private fetch;
}
export {};
