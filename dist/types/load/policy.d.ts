import type { BothSides, Files, Snapshot, Source } from '../forge/interface/source.js';
import type { ForgeTraits } from '../forge/interface/traits.js';
import type { Feedback } from '../gate/evidence.js';
import { type FiredRule } from '../plan/rules.js';
import { type Policy } from '../policy/policy.js';
import type { Result } from '../render/result.js';
import { ReviewTierError } from '../util/error.js';
import { SharedFiles } from './extends.js';
export interface PolicyChoice {
    /** Used in place of the target branch's file. */
    policy?: Policy;
    /** A path on the target branch. Unlike the default one, it must exist. */
    policyFile?: string;
}
export interface PolicyLocation {
    /** In order of preference. */
    paths: string[];
    mustExist: boolean;
    /** Used in place of the file at those paths. */
    given?: Policy;
}
export declare function locatePolicy({ policy: given, policyFile }: PolicyChoice, traits: ForgeTraits): PolicyLocation;
/** Imports the YAML parser only when there is a policy to parse, because it adds a tenth to the start-up time. */
export declare function readPolicy(yaml: string | Uint8Array, file: string): Promise<Policy>;
/** An invalid policy's error is returned rather than thrown, because a change may break or fix the policy. */
type LoadedPolicy = Policy | ReviewTierError;
/** The policy on the target branch, and as the change would leave it. */
interface Policies extends BothSides<LoadedPolicy> {
    isBorrowed: boolean;
    /** Whether the target's policy extends a file in another repository that could not be read. */
    lacksSharedFile: boolean;
}
export interface PolicyInputs {
    files: BothSides<Files>;
    sharedFiles: SharedFiles;
    policies: Policies;
    feedback?: Feedback;
}
/** Reads the policy first, since it names some of the other files and says whether feedback is needed. */
export declare function readPolicyInputs(source: Pick<Source, 'traits' | 'readSharedFile'>, snapshot: Snapshot, location: PolicyLocation): Promise<PolicyInputs>;
/** Loads the policy from the default branch. Returns undefined if it is invalid, or if that branch is the target. */
export declare function defaultBranchPolicy(snapshot: Snapshot, sharedFiles: SharedFiles, choice: PolicyChoice, traits: ForgeTraits): Promise<Policy | undefined>;
/** Warns if the `policy` input prevents the repository's own policy file from applying. */
export declare function hiddenPolicyWarnings(choice: PolicyChoice, files: Files, { policy, terms }: Result): string[];
export interface PolicyInForce {
    policy: Policy;
    /** The policy as the change would leave it, if that is valid and messages may quote it. */
    proposed?: Policy;
    /** The errors in the policy as the change would leave it, if that is not valid. */
    brokenPolicy?: string;
    /** Rules that apply regardless of the policy. */
    imposed: FiredRule[];
}
export declare function policyInForce({ target, proposed, lacksSharedFile }: Policies): PolicyInForce;
/** A local change is evaluated under its own policy, so this fires `review-gate` even if the change disables it. */
export declare function guardOwnPolicy({ change, hasOwnPolicy }: Snapshot, policy: Policy, traits: ForgeTraits): FiredRule[];
export {};
