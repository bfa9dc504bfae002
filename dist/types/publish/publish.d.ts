import type { Forge, ForgeSnapshot, PullRequestState } from '../forge/interface/forge.js';
import { type Evaluation } from '../load/evaluate.js';
import type { Failure, Result } from '../render/result.js';
import { type ReviewDraft } from './records.js';
import { type StatusOptions } from './status.js';
export declare const CHANNELS: readonly ["status", "comment", "labels", "requests", "findings", "approval"];
export type Channel = (typeof CHANNELS)[number];
export interface PublishOptions extends StatusOptions {
    channels: Channel[];
    /** What the user previewed and chose. No other review is posted, and failing to post this one is an error. */
    chosen?: {
        draft?: ReviewDraft;
    };
    /** Writes the status even if it is unchanged, because the existing one may have been set by another account. */
    rewritesStatus?: boolean;
    /** The pull request's state according to the event. It is used only if the pull request cannot be read at all. */
    fallbackState?: Partial<PullRequestState>;
}
export interface Published {
    result: Result | Failure;
    /** The exception that caused an error result, if there was one. */
    thrown?: unknown;
}
type ForgeEvaluation = Evaluation<ForgeSnapshot>;
export declare function failureOf(error: unknown): Failure;
/** `evaluate` must read the pull request from `forge` on every call. Errors are published and returned, not thrown. */
export declare function evaluateAndPublish(forge: Forge, evaluate: () => Promise<ForgeEvaluation>, options: PublishOptions): Promise<Published>;
export {};
