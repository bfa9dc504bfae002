import type { Lens, Rule } from './model.js';
import { type Settings } from './schema.js';
/** A policy ready for use. Get one from `parsePolicy` and pass it on: its fields are not part of the interface. */
export interface Policy extends Omit<Settings, 'preset' | 'disable' | 'rules' | 'lenses'> {
    rules: Rule[];
    lenses: Map<string, Lens>;
    /** The policy as its file says it, without the built-in rules and patterns. */
    written: Settings;
}
/** The files of instructions that briefs include. */
export declare function instructionPaths(lenses: Iterable<Lens>): string[];
export declare function resolvePolicy(written: Settings, file: string): Policy;
export declare function defaultPolicy(): Policy;
/** For callers without types, who may well pass the YAML itself. */
export declare function checkPolicy(policy: unknown): void;
export declare function lensOf(policy: Policy, name: string): Lens;
export declare function isAgentLens(policy: Policy, name: string): boolean;
