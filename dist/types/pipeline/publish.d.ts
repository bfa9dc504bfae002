import type { Forge, ForgeSnapshot, PullRequestState } from '../change/forge.js';
import type { Failure, Result } from '../gate/result.js';
import { type RecordDraft } from './records.js';
import { type Judgement } from './review.js';
import { type StatusOptions } from './status.js';
export declare const CHANNELS: readonly ["status", "comment", "labels", "requests", "findings", "approval"];
export type Channel = (typeof CHANNELS)[number];
export interface PublishOptions extends StatusOptions {
    channels: Channel[];
    /** The records as a user has seen and chosen them. Only these are posted, and losing any is an error. */
    drafts?: RecordDraft[];
    /** Sets the status even if it reads the same, since the one that is there may be another account's. */
    rewritesStatus?: boolean;
    /** What the event says of the pull request. It is used only if that cannot be read at all. */
    fallbackState?: Partial<PullRequestState>;
}
export interface Published {
    result: Result | Failure;
    /** What was thrown, if the result is an error for that reason. */
    thrown?: unknown;
}
type Judged = Judgement<ForgeSnapshot>;
export declare function failureOf(error: unknown): Failure;
/** `judge` reads the pull request from `forge` afresh each time. Nothing is thrown: a fault is published as an error. */
export declare function judgeAndPublish(forge: Forge, judge: () => Promise<Judged>, options: PublishOptions): Promise<Published>;
export {};
