import type { Evidence } from '../change/evidence.js';
import type { Change } from '../change/model.js';
import type { Originals } from '../change/originals.js';
import type { BothSides, Files, Snapshot, Source, Terms } from '../change/source.js';
import { type ReportFile } from '../findings/report.js';
import type { GateInput, LocalReviews } from '../gate/model.js';
import { type Result } from '../gate/result.js';
import { ReviewTierError } from '../util/error.js';
import type { SharedFiles } from './extends.js';
import { type PolicyChoice } from './policy.js';
export interface ReviewOptions extends PolicyChoice {
    reports?: ReportFile[];
    /** Taken as given, in place of one that the change links or touches. */
    designDoc?: string;
}
/** What the local store has on a change. */
export interface Stored extends LocalReviews, Pick<Evidence, 'earlierDiffs'> {
    warnings: string[];
}
export interface JudgeOptions extends ReviewOptions {
    /** Added to the change's own. */
    labels?: string[];
    /** Put before the change's description. */
    intent?: string;
    /** Only the command has a store. The action and the library go by the forge alone. */
    readStored?: (change: Change) => Promise<Stored | undefined>;
}
/** A result together with all that it was drawn from, which publishing and saving need. */
export interface Judgement<Read extends Snapshot = Snapshot> {
    result: Result;
    input: GateInput;
    originals?: Originals;
    snapshot: Read;
    files: BothSides<Files>;
    sharedFiles: SharedFiles;
}
/** A source whose snapshots may be of a richer kind, as a forge's are. */
export type SourceOf<Read extends Snapshot> = Omit<Source, 'read'> & {
    read(policyPaths: string[]): Promise<Read>;
};
export declare function keptChanging({ changeNoun }: Terms): ReviewTierError;
/** Throws a `ReviewTierError` if no plan can be made. A later fault gives the plan with the verdict `error`. */
export declare function judgeChange<Read extends Snapshot>(source: SourceOf<Read>, options: JudgeOptions): Promise<Judgement<Read>>;
