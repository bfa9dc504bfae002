import { type Review } from '../change/evidence.js';
import type { Commit } from '../change/model.js';
import { type GitObject } from './blobs.js';
import type { Client } from './client.js';
import { type List } from './connections.js';
export declare const LABELS: List<string>;
export type PostedReview = Review & {
    isOwn: boolean;
};
export declare const REVIEWS: List<PostedReview>;
/** A pull request as it is now, without its files. */
export interface Pull {
    title: string;
    description: string;
    author?: string;
    isOpen: boolean;
    isDraft: boolean;
    lines: number;
    fileCount: number;
    commitCount: number;
    branch: string;
    head: string;
    baseBranch: string;
    /** The base branch's live tip. The `base.sha` that events give can lag by months. */
    baseTip: string;
    /** The base branch, or for a stack the stack's base. */
    target: string;
    defaultBranch: string;
    labels: string[];
    commits: Commit[];
    reviews: PostedReview[];
    retargetedAt?: string;
    /** What the base branch has at the first two policy paths. It comes along to save a request. */
    policies: [string, GitObject][];
}
export declare function readPull(client: Client, number: number, policyPaths: string[]): Promise<Pull>;
