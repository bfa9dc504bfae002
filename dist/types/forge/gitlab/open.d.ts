import type { Source } from '../interface/source.js';
import type { Connection } from './client.js';
export interface GitLabOptions {
    token: string;
    /** The project's full path, such as `group/subgroup/name`. */
    repository: string;
    /** The number in the merge request's URL. */
    number: number;
    /** Defaults to https://gitlab.com/api/v4. */
    apiUrl?: string;
    /** A replacement for `fetch`. Use it to go through a proxy, which Node's own `fetch` ignores. */
    fetch?: typeof fetch;
}
export declare function checkConnection(connection: Connection): Connection;
/** A merge request on GitLab. Only `reviewAndPublish` writes to it. */
export declare function gitlabSource(options: GitLabOptions): Source;
