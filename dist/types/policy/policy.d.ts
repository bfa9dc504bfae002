import { type ReviewBot } from './bots.js';
import type { Lens, Rule } from './model.js';
import type { Reference } from './references.js';
import { type Settings } from './schema.js';
/** One file of a policy, before it is parsed. */
export interface PolicyFile {
    /** The name shown in messages and results. */
    name: string;
    content: string | Uint8Array;
    /** Where the file was read from. It is undefined for a policy that the user supplied directly. */
    place?: Reference;
    /** The path on which `review-gate` fires if the file changes. It is undefined for a file in another repository. */
    path?: string;
    /** The file may be private, so no message may reveal its content. */
    isSecret?: boolean;
}
/** One file of a policy with its own settings, before merging. */
export interface Layer extends PolicyFile {
    settings: Settings;
}
/** The merged settings of all the policy's files. Rules from different files may share a name. */
export interface MergedSettings extends Omit<Settings, 'extends' | 'rules'> {
    rules: Rule[];
}
/** A policy ready for use. Get one from `parsePolicy` and pass it on: its fields are not part of the interface. */
export interface Policy extends Omit<MergedSettings, 'preset' | 'disable' | 'except' | 'lenses'> {
    /** The files that it was read from, in the order of merging. */
    layers: Layer[];
    lenses: Map<string, Lens>;
    /** The settings from the policy's files and its preset, without the built-in rules and patterns. */
    written: MergedSettings;
    /** Set if this file extends others that have not been read yet. The other fields are then only placeholders. */
    unresolved?: PolicyFile;
}
/** Returns the paths of the instruction files that briefs include. */
export declare function instructionPaths(lenses: Iterable<Lens>): string[];
/** Wraps a policy that the user supplied directly, as a file or as text. */
export declare function givenFile(name: string, content: string | Uint8Array): PolicyFile;
/** Returns the paths of the policy's files that are in this repository. */
export declare function pathsOf(layers: Layer[]): string[];
/** Builds the policy. `merged` has the keys where a later file wins. Rules and other additive keys are joined here. */
export declare function resolvePolicy(merged: Omit<Settings, 'extends'>, layers: Layer[]): Policy;
export declare const defaultPolicy: () => Policy;
/** Guards against JavaScript callers who pass the YAML text instead of a parsed policy. */
export declare function checkPolicy(policy: unknown): void;
export declare function checkResolved({ unresolved }: Policy): void;
export declare function lensOf(policy: Policy, name: string): Lens;
export declare function takesCodeOwners(policy: Policy, lens: string): boolean;
export declare function usesCodeOwners(policy: Policy): boolean;
/** Whether this lens is screening. `risk` is if the policy names bots or sets `max-risk`, and otherwise an ordinary lens. */
export declare function isScreening({ reports }: Pick<Policy, 'reports'>, lens: string): boolean;
/** Whether an open thread or a bot's request for changes keeps a change from passing without a person. */
export declare function heedsObjections(policy: Policy): boolean;
export declare function reviewBotsOf({ reports }: Pick<Policy, 'reports'>): ReviewBot[];
export declare function withReports(policy: Policy, reports: Partial<Policy['reports']>): Policy;
export declare function isAgentLens(policy: Pick<Policy, 'reports'>, name: string): boolean;
/**
 * Whether a lens that is only suggested gets an agent of its own. Under `reports.lenses: all` most do not, since one
 * more question in the `code` brief costs less. `dynamic` needs a different way of reading, and so keeps its agent.
 */
export declare function hasOwnAgentIfSuggested(policy: Policy, name: string): boolean;
