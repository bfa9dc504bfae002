import type { BothSides, Files, Snapshot, Source, Terms } from '../change/source.js';
import type { Result } from '../gate/result.js';
import { type FiredRule } from '../plan/rules.js';
import { type Policy } from '../policy/policy.js';
import { ReviewTierError } from '../util/error.js';
import { SharedFiles } from './extends.js';
export interface PolicyChoice {
    /** Used in place of the target branch's file. */
    policy?: Policy;
    /** A path on the target branch. Unlike the default one, it must exist. */
    policyFile?: string;
}
/** Where to look for the policy. */
export interface PolicyLocation {
    /** In order of preference. */
    paths: string[];
    mustExist: boolean;
    /** Used in place of the file at those paths. */
    given?: Policy;
}
export declare function locatePolicy({ policy: given, policyFile }: PolicyChoice, terms: Terms): PolicyLocation;
/** The YAML parser is loaded only when there is a policy to parse, since it adds a tenth to the start-up time. */
export declare function readPolicy(yaml: string | Uint8Array, file: string): Promise<Policy>;
/** The error of an invalid policy is returned and not thrown, since a change may break or repair a policy. */
type LoadedPolicy = Policy | ReviewTierError;
/** The policy on the target branch, and as the change would leave it. */
interface Policies extends BothSides<LoadedPolicy> {
    isBorrowed: boolean;
    /** The target's policy extends a file of another repository that could not be read. */
    lacksSharedFile: boolean;
}
export interface JudgingFiles {
    files: BothSides<Files>;
    sharedFiles: SharedFiles;
    policies: Policies;
}
/** Reads the policy first, since it names some of the other files. */
export declare function readJudgingFiles(source: Pick<Source, 'terms' | 'readSharedFile'>, snapshot: Snapshot, location: PolicyLocation): Promise<JudgingFiles>;
/** The policy that the same choice gives on the default branch. Undefined if it is not valid there. */
export declare function defaultBranchPolicy(snapshot: Snapshot, sharedFiles: SharedFiles, choice: PolicyChoice, terms: Terms): Promise<Policy | undefined>;
/** Warns if a policy that was handed in keeps the repository's own policy file from applying. */
export declare function hiddenPolicyWarnings(choice: PolicyChoice, files: Files, { policy, terms }: Result): string[];
export interface PolicyInForce {
    policy: Policy;
    /** The policy as the change would leave it, if that is valid and messages may quote it. */
    proposed?: Policy;
    /** The mistakes in the policy as the change would leave it, if that is not valid. */
    brokenPolicy?: string;
    /** Rules that hold whatever the policy says. */
    imposed: FiredRule[];
}
export declare function policyInForce({ target, proposed, lacksSharedFile }: Policies): PolicyInForce;
/** A local change is judged by its own version of the policy, which must not be able to switch off its own guard. */
export declare function guardOwnPolicy({ change, hasOwnPolicy }: Snapshot, policy: Policy, terms: Terms): FiredRule[];
export {};
