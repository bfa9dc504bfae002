import * as z from 'zod';
import { type Purpose } from '../common.js';
import { Retries, type RetryOptions } from '../retry.js';
export declare const PAGE_SIZE = 100;
export declare const TO_READ = "the read_api scope and at least the Reporter role. CI_JOB_TOKEN is not enough";
export declare const TO_WRITE = "the api scope and at least the Developer role";
export interface Connection {
    token: string;
    /** The project's full path, such as `group/subgroup/name`, or its id. */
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
    /** Relative to the API's root, with its segments already URL-encoded. */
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
    /** The API paths of the project and of the merge request. */
    readonly project: string;
    readonly mergeRequest: string;
    /** The time of GitLab's last reply by its own clock, in seconds. */
    serverTime: number;
    constructor(address: Connection & Partial<Address>, retries?: Retries);
    /** A client for another merge request of the project, which shares this run's deadline. */
    forMergeRequest(number: number): Client;
    get<T>(purpose: Purpose, path: string, schema: z.ZodType<T>, query?: Query): Promise<T>;
    getOnce<T>(purpose: Purpose, path: string, schema: z.ZodType<T>, query?: Query): Promise<T>;
    list<T>(purpose: Purpose, path: string, item: z.ZodType<T>, query?: Query): Promise<T[]>;
    /** Sends one request, without retries. */
    send(purpose: Purpose, request: Request): Promise<Reply>;
    /** Follows redirects manually, since `fetch` would send the token's header on to any host. */
    private exchange;
    private explain;
}
/** Returns undefined for a 404. Still throws if what is missing is the project, commit or ref, not the item in it. */
export declare function ifPresent<T>(request: Promise<T>): Promise<T | undefined>;
export {};
