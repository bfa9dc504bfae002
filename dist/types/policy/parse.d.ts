import { type Policy } from './policy.js';
/**
 * Reads a policy from YAML. Throws a `ReviewTierError` that lists every mistake with its line.
 * `file` names the policy in messages, and is guarded by the `review-gate` rule.
 */
export declare function parsePolicy(yaml: string | Uint8Array, file?: string): Policy;
