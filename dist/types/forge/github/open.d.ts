import type { Source } from '../interface/source.js';
/** The part of a `fetch` function that Octokit calls. */
type Fetch = (url: string, init: {
    method?: string;
    headers?: Record<string, string>;
    body?: string;
    signal?: AbortSignal;
}) => Promise<Pick<Response, 'url' | 'status' | 'text' | 'arrayBuffer'>>;
export interface GitHubOptions {
    token: string;
    /** `owner/name`. */
    repository: string;
    number: number;
    /** The token for reading teams. Defaults to `token`. */
    teamToken?: string;
    /** The token for reading policies in other repositories that the policy extends. Defaults to `token`. */
    policyToken?: string;
    /** Defaults to https://api.github.com. */
    apiUrl?: string;
    /** Derived from `apiUrl` if absent. */
    graphqlUrl?: string;
    /** A replacement for `fetch`. Use it to go through a proxy, which Node's own `fetch` ignores. */
    fetch?: Fetch;
}
export declare function checkConnection({ token, repository, apiUrl }: Omit<GitHubOptions, 'number'>): void;
/** A pull request on GitHub. Only `reviewAndPublish` writes to it. */
export declare function githubSource(options: GitHubOptions): Source;
export {};
