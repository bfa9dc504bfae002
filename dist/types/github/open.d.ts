import type { Source } from '../change/source.js';
import { Client, type Connection } from './client.js';
import type { Announced } from './files.js';
import { PullRequest } from './source.js';
export interface GitHubOptions extends Connection {
    number: number;
    /** Reads teams in place of `token`. */
    teamToken?: string;
}
export declare function connect(connection: Connection): Client;
export declare function parsePullNumber(text: string): number | undefined;
export declare function openPullRequest({ number, teamToken, ...connection }: GitHubOptions, announced?: Announced): PullRequest;
/** Reads a pull request from GitHub. It never writes. */
export declare function githubSource(options: GitHubOptions): Source;
/** The open pull requests from a branch. Events give no numbers for forks, and commits of forks are not searchable. */
export declare function findPullRequests(client: Client, headRepository: string, branch: string): Promise<number[]>;
