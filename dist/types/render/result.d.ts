import type { Change } from '../diff/change.js';
import type { ForgeTraits } from '../forge/interface/traits.js';
import type { Gate } from '../gate/model.js';
import type { Plan } from '../plan/plan.js';
import type { Lens } from '../policy/model.js';
import type { Policy } from '../policy/policy.js';
/** The settings of a policy that summaries and briefs refer to. */
export interface ShownSettings extends Pick<Policy, 'tiers' | 'approvals' | 'reports' | 'override'> {
    lenses: (Lens & {
        name: string;
    })[];
}
/** A file of the repository's own instructions for reviewers, from the target branch. */
export interface Instructions {
    path: string;
    text: string;
}
/** Identifies the change that was evaluated. A local change has no repository or number. */
export interface Subject {
    repository?: string;
    number?: number;
    /** The commit that was evaluated, or a digest of uncommitted work. */
    head?: string;
    /** The branch whose policy applies. */
    target?: string;
}
export interface PolicyIdentity {
    /** The files in force, in the order of merging. Empty under the defaults. */
    files: string[];
    /**
     * The SHA-256 of the settings in force. Comments, layout and file names do not affect it.
     * Compare digests only within one release.
     */
    digest: string;
    /** The target branch has no policy, so these files are the default branch's. */
    fromDefaultBranch?: true;
}
/** The outcome of one run, and every renderer's input. It is plain JSON, so it can be stored and rendered later. */
export interface Result {
    subject: Subject;
    policy: PolicyIdentity;
    plan: Plan;
    gate: Gate;
    /** Messages for the user. They do not affect the verdict. */
    warnings: string[];
    change: Change;
    /** The renderers need these three. Pass them on as they are, since their fields may change. */
    settings: ShownSettings;
    instructions: Instructions[];
    terms: ForgeTraits;
}
/** The outcome of a run that failed before it had a plan. */
export interface Failure {
    plan: null;
    gate: {
        verdict: 'error';
        error: string;
    };
    warnings: string[];
}
export declare function settingsOf({ tiers, approvals, reports, override, lenses }: Policy): ShownSettings;
export declare function subjectOfChange({ repository, number, headCommit, base }: Change): Subject;
export declare function identityOf({ layers, written }: Policy): PolicyIdentity;
/** What `--json` prints and `result-file` holds. */
export declare function resultJson(result: Result | Failure): object;
