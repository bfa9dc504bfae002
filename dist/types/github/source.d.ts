import { ReviewTierError } from '../change/error.js';
import type { Comparison, Team } from '../change/evidence.js';
import type { Change } from '../change/model.js';
import type { FileRequest, Snapshot, Source } from '../change/source.js';
import type { Client } from './client.js';
import { type Announced } from './files.js';
import { type Pull } from './pull.js';
export declare const MOST_READINGS = 3;
/** A pull request on GitHub. It remembers its last reading, which is what gets published on. */
export declare class PullRequest implements Source {
    readonly client: Client;
    readonly number: number;
    private readonly teamClient;
    private readonly announced?;
    last?: {
        pull: Pull;
        policyPaths: string[];
        at: number;
    };
    constructor(client: Client, number: number, teamClient?: Client, announced?: Announced | undefined);
    read(request: FileRequest): Promise<Snapshot>;
    /** Reads the pull request without its files, which is enough to publish on. */
    look(policyPaths?: string[]): Promise<Pull>;
    isAdmin(login: string): Promise<boolean>;
    readTeam(team: string): Promise<Team>;
    compare(commit: string, change: Change): Promise<Comparison>;
    /** Whether anything that bears on the verdict differs from the last reading, its own records of these reports aside. */
    hasChanged(reportIds: string[]): Promise<boolean>;
    private describe;
}
export declare function keptChanging(number: number): ReviewTierError;
