import { type Extent, type LineTotals } from '../classify/size.js';
import { type Change } from '../diff/change.js';
import { type Policy } from '../policy/policy.js';
import { type Advice, type Segment, type Triage } from './advice.js';
import { type GuideEntry } from './guide.js';
import { type FiredRule } from './rules.js';
import { type CommitHistory } from './story.js';
import { type TierDecision } from './tier.js';
import { type WeightedSize } from './weights.js';
/** How much review a change needs, and why. Plain JSON. */
export interface Plan extends TierDecision, Advice {
    /** Whether the `security` lens is required. */
    security: boolean;
    /** Additions plus deletions, excluding generated files and whatever else the policy's `size` leaves out. */
    lines: number;
    files: number;
    generatedLines: number;
    /** Under `size: reviewable`: the lines and files that `size: total` would have counted as well. */
    leftOut?: Extent;
    /** The lines of code that the change adds. */
    codeLines: number;
    /** If the policy has `weights`: what `lines` and `codeLines` count as towards the tiers. */
    weighted?: WeightedSize;
    /** The number of changed lines in each category, such as code, comments or tests. */
    account: LineTotals;
    /** The listed files that can alter behaviour: not prose, pictures, styles, translations, tests or routine bumps. */
    nonInert: string[];
    /** The fewest lines of code that reach a tier above `inline`, if the policy sets such a number. */
    codeThreshold?: number;
    /** The required lenses: first the tier's, then those that rules add. */
    lenses: string[];
    /** The fewest people who could fill the required lenses. */
    people: number;
    /** Lenses that are advised and not required. */
    suggested: string[];
    /** Only people may fill the lenses, so agents' reports do not count. */
    peopleOnly: boolean;
    rules: FiredRule[];
    /** What could not be read: counts of unlisted files and commits, and the files whose patch was withheld. */
    unread: {
        files: number;
        commits: number;
        patches: string[];
    };
    designDoc?: string;
    /** The files to read, in order. */
    guide: GuideEntry[];
    triage: Triage;
    segments: Segment[];
    story: CommitHistory;
}
/** `imposed` are rules that apply for a reason outside the policy, such as a change that repairs a broken policy. */
export declare function planChange(given: Change, policy: Policy, imposed?: FiredRule[]): Plan;
