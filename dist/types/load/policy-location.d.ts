import type { ForgeTraits } from '../forge/interface/traits.js';
import type { Policy } from '../policy/policy.js';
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
