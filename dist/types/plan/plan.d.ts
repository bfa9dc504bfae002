import { type Extent, type LineTotals } from '../classify/size.js';
import type { Change } from '../diff/change.js';
import { type Policy } from '../policy/policy.js';
import { type Advice, type Segment, type Triage } from './advice.js';
import { type GuideEntry } from './guide.js';
import { type FiredRule } from './rules.js';
import { type CommitHistory } from './story.js';
import { type TierDecision } from './tier.js';
/** How much review a change needs, and why. Plain JSON. */
export interface Plan extends TierDecision, Advice {
    /** Whether the `security` lens is required. */
    security: boolean;
    /** Additions and deletions, less generated files and whatever else the policy's `size` leaves out. */
    lines: number;
    files: number;
    generatedLines: number;
    /** Under `size: reviewable`: the lines and files that `size: total` would have counted as well. */
    leftOut?: Extent;
    /** The lines of code that the change adds. */
    codeLines: number;
    /** Every changed line, by what it is. */
    account: LineTotals;
    /** The listed files that can change behaviour: all but prose, pictures, styles, translations, tests and routine bumps. */
    nonInert: string[];
    /** The fewest lines of code that reach a tier above `inline`, if the policy sets such a number. */
    codeThreshold?: number;
    /** The required lenses: the tier's, then add-ons. */
    lenses: string[];
    /** The fewest people who could fill the required lenses. */
    people: number;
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
    /** What to read, in order. */
    guide: GuideEntry[];
    triage: Triage;
    segments: Segment[];
    story: CommitHistory;
}
/** `imposed` are rules that hold for a reason outside the policy. */
export declare function planChange(given: Change, policy: Policy, imposed?: FiredRule[]): Plan;
