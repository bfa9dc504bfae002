import type { Lens, Rule } from './model.js';
import type { Reference } from './references.js';
import { type Settings } from './schema.js';
/** One file of a policy, before it is parsed. */
export interface PolicyFile {
    /** As messages and results name it. */
    name: string;
    content: string | Uint8Array;
    /** Where it was read from. A policy that the user handed in has no place. */
    place?: Reference;
    /** The path at which `review-gate` guards it. A file of another repository has none. */
    path?: string;
    /** No message may tell anything of its content. */
    isSecret?: boolean;
}
/** One file of a policy, with what it says by itself. */
export interface Layer extends PolicyFile {
    settings: Settings;
}
/** What the files of a policy say together. Several of their rules may have one name. */
export interface MergedSettings extends Omit<Settings, 'extends' | 'rules'> {
    rules: Rule[];
}
/** A policy ready for use. Get one from `parsePolicy` and pass it on: its fields are not part of the interface. */
export interface Policy extends Omit<MergedSettings, 'preset' | 'disable' | 'except' | 'lenses'> {
    /** The files that it was read from, in the order of merging. */
    layers: Layer[];
    lenses: Map<string, Lens>;
    /** The policy as its files and its preset's settings say it, without the built-in rules and patterns. */
    written: MergedSettings;
    /** A file that extends others which have not been read. The other fields then mean nothing. */
    unresolved?: PolicyFile;
}
/** The files of instructions that briefs include. */
export declare function instructionPaths(lenses: Iterable<Lens>): string[];
/** A policy that the user handed in, be it as a file or as text. */
export declare function givenFile(name: string, content: string | Uint8Array): PolicyFile;
/** The paths of a policy's files that lie in the repository. */
export declare function pathsOf(layers: Layer[]): string[];
/** `merged` has the settings in which a later file replaces an earlier one. The rest is added up here. */
export declare function resolvePolicy(merged: Omit<Settings, 'extends'>, layers: Layer[]): Policy;
export declare const defaultPolicy: () => Policy;
/** For callers without types, who may well pass the YAML itself. */
export declare function checkPolicy(policy: unknown): void;
export declare function checkResolved({ unresolved }: Policy): void;
export declare function lensOf(policy: Policy, name: string): Lens;
export declare function takesCodeOwners(policy: Policy, lens: string): boolean;
export declare function usesCodeOwners(policy: Policy): boolean;
/** Without `reports.max-risk`, `risk` is a lens like any other. */
export declare function isScreening({ reports }: Pick<Policy, 'reports'>, lens: string): boolean;
export declare function withMaxRisk(policy: Policy, maxRisk: number | undefined): Policy;
export declare function isAgentLens(policy: Pick<Policy, 'reports'>, name: string): boolean;
