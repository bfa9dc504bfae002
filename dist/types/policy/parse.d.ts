import { type Policy } from './policy.js';
type Yaml = string | Uint8Array;
/**
 * Parses a policy from YAML. Throws a `ReviewTierError` that lists every error with its file and line.
 * `file` is the policy's name in messages, and the `review-gate` rule fires on changes to that path.
 * `extended` maps the names of the files that it extends to their contents. Without it, a policy with `extends` works
 * only with `reviewChange` and `reviewAndPublish`, which read those files themselves.
 */
export declare function parsePolicy(yaml: Yaml, file?: string, extended?: Record<string, Yaml>): Policy;
export {};
