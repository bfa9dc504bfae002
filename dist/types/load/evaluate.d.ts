import { type ReportFile } from '../agents/report/report.js';
import type { Change } from '../diff/change.js';
import type { ForgeSnapshot } from '../forge/interface/forge.js';
import type { BothSides, Files, Snapshot, Source } from '../forge/interface/source.js';
import type { ForgeTraits } from '../forge/interface/traits.js';
import type { Originals } from '../gate/credit/originals.js';
import type { Evidence } from '../gate/evidence.js';
import type { GateInput, LocalReviews } from '../gate/model.js';
import { type Policy } from '../policy/policy.js';
import { type Result } from '../render/result.js';
import { ReviewTierError } from '../util/error.js';
import { type GateWithEvidence } from './evidence.js';
import type { SharedFiles } from './extends.js';
import { type PolicyChoice } from './policy-location.js';
export interface ReviewOptions extends PolicyChoice {
    reports?: ReportFile[];
    /** The design doc to use instead of one that the change links to or edits. */
    designDoc?: string;
}
/** The reviews and earlier diffs that the local store has for a change. */
export interface Stored extends LocalReviews, Pick<Evidence, 'earlierDiffs'> {
    warnings: string[];
}
export interface EvaluateOptions extends ReviewOptions {
    /** Labels to add to those that the change has. */
    labels?: string[];
    /** What the change is meant to do. Rules read it as part of the description. */
    intent?: string;
    /** The lenses whose briefs will be rendered even if they are not due. */
    briefs?: string[];
    /** Only the CLI has a local store. The action and the library use only what is on the forge. */
    readStored?: (change: Change, policy: Policy) => Promise<Stored | undefined>;
}
/** A result together with the data that it was computed from, which publishing and saving need. */
export interface Evaluation<Read extends Snapshot = Snapshot> extends Pick<GateWithEvidence, 'agents' | 'whyBarred'> {
    result: Result;
    input: GateInput;
    originals?: Originals;
    snapshot: Read;
    files: BothSides<Files>;
    sharedFiles: SharedFiles;
}
export type ForgeEvaluation = Evaluation<ForgeSnapshot>;
/** A source that returns a subtype of `Snapshot`, as a forge does. */
export type SourceOf<Read extends Snapshot> = Omit<Source, 'read'> & {
    read(...parameters: Parameters<Source['read']>): Promise<Read>;
};
export declare function keptChanging({ changeNoun }: ForgeTraits): ReviewTierError;
/** Throws a `ReviewTierError` if no plan can be made. After a later error, returns the plan with verdict `error`. */
export declare function evaluateChange<Read extends Snapshot>(source: SourceOf<Read>, options: EvaluateOptions): Promise<Evaluation<Read>>;
