import { type Change, type ChangeInput } from '../change/model.js';
import { type Policy } from '../policy/policy.js';
import { type Advice } from './advice.js';
import { type FiredRule } from './rules.js';
import { type Story } from './story.js';
import { type TierDecision } from './tier.js';
import { type Segment, type Triage } from './triage.js';
/** How much review a change needs, and why. Plain JSON. */
export interface Plan extends TierDecision, Advice {
    /** Whether the `security` lens is required. */
    security: boolean;
    /** Additions and deletions, less generated files. */
    lines: number;
    files: number;
    generatedLines: number;
    /** The required lenses: the tier's, then add-ons. */
    lenses: string[];
    /** Lenses that are advised and not required. */
    suggested: string[];
    /** No report may fill a lens. */
    peopleOnly: boolean;
    rules: FiredRule[];
    /** What could not be read: counts of unlisted files and commits, and the files whose patch was withheld. */
    unread: {
        files: number;
        commits: number;
        patches: string[];
    };
    designDoc?: string;
    triage: Triage;
    segments: Segment[];
    story: Story;
}
/** `imposed` are rules that hold for a reason outside the policy. */
export declare function planChange(given: Change, policy: Policy, imposed?: FiredRule[]): Plan;
export declare function readChange(change: ChangeInput): Change;
/** Decides how much review a change needs. Pure: the same change and policy give the same plan. */
export declare function planReview(change: ChangeInput, policy?: Policy): Plan;
