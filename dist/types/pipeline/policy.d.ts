import type { FileRequest, Snapshot } from '../change/source.js';
import { type FiredRule } from '../plan/rules.js';
import { type Policy } from '../policy/policy.js';
export interface PolicyChoice {
    /** Used in place of the target branch's file. */
    policy?: Policy;
    /** A path on the target branch. Unlike the default one, it must exist. */
    policyFile?: string;
}
export interface PolicyInForce {
    policy: Policy;
    /** The policy as the change would leave it, if that is valid. */
    proposed?: Policy;
    /** Why it is not. */
    brokenPolicy?: string;
    imposed: FiredRule[];
}
/** The YAML parser is loaded only when there is a policy to parse, since it adds a tenth to the start-up time. */
export declare function readPolicy(text: string, file: string): Promise<Policy>;
/** What a source must read for this choice of policy, and the policy that results. */
export declare function policyReader(choice: PolicyChoice): {
    request: FileRequest;
    settle: (snapshot: Snapshot) => Promise<PolicyInForce>;
};
