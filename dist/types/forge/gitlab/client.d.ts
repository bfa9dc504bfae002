import * as z from 'zod';
import { type Purpose } from '../common.js';
import { Retries, type RetryOptions } from '../retry.js';
export declare const PAGE_SIZE = 100;
export declare const TO_READ = "the read_api scope and at least the Reporter role. CI_JOB_TOKEN is not enough";
export declare const TO_WRITE = "the api scope and at least the Developer role";
export interface Connection {
    token: string;
    /** The project's whole path, as in `group/subgroup/name`, or its id. */
    repository: string;
    /** Ends in `/api/v4`. */
    apiUrl: string;
    fetch?: typeof fetch;
    retryOptions?: RetryOptions;
}
export interface Address extends Connection {
    /** The number in the merge request's URL, which GitLab calls its iid. */
    number: number;
}
type Query = Record<string, string | number>;
interface Request {
    method: 'GET' | 'POST' | 'PUT' | 'DELETE';
    /** Below the API's root, with its parts encoded. */
    path: string;
    query?: Query;
    body?: object;
}
interface Reply {
    status: number;
    headers: Headers;
    content: Uint8Array;
}
export declare function projectPath(pathOrId: string | number): string;
/** GitLab's API for one run. Every request has a timeout, every reply is validated, and every error is explained. */
export declare class Client {
    readonly address: Connection & Partial<Address>;
    readonly retries: Retries;
    /** The paths of the project and of the merge request. */
    readonly project: string;
    readonly mergeRequest: string;
    /** GitLab's clock at its last reply, in seconds. */
    serverTime: number;
    constructor(address: Connection & Partial<Address>, retries?: Retries);
    /** A client for another merge request of the project, which shares this run's deadline. */
    forMergeRequest(number: number): Client;
    get<T>(purpose: Purpose, path: string, schema: z.ZodType<T>, query?: Query): Promise<T>;
    getOnce<T>(purpose: Purpose, path: string, schema: z.ZodType<T>, query?: Query): Promise<T>;
    /** Reads a list to its end. */
    list<T>(purpose: Purpose, path: string, item: z.ZodType<T>, query?: Query): Promise<T[]>;
    /** Makes one try. */
    send(purpose: Purpose, request: Request): Promise<Reply>;
    /** Redirects are followed by hand, since `fetch` would take the token's header along to any host. */
    private exchange;
    private explain;
}
/** Gives undefined for a thing that does not exist. A 404 for the project or commit that should hold it stays an error. */
export declare function ifPresent<T>(reading: Promise<T>): Promise<T | undefined>;
export {};
