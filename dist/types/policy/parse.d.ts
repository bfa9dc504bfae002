import { type Policy } from './policy.js';
type Yaml = string | Uint8Array;
/**
 * Reads a policy from YAML. Throws a `ReviewTierError` that lists every mistake with its file and line.
 * `file` names the policy in messages, and is guarded by the `review-gate` rule.
 * `extended` has the files that it extends, by name. Without it, only `reviewChange` and `reviewAndPublish` can use a
 * policy with `extends`, since they read those files.
 */
export declare function parsePolicy(yaml: Yaml, file?: string, extended?: Record<string, Yaml>): Policy;
export {};
