import type { Forge, ForgeSnapshot } from '../forge/interface/forge.js';
import { type UnrecordedReport } from '../gate/findings/unrecorded.js';
import type { Evaluation } from '../load/evaluate.js';
import { type InlineComment } from '../render/inline-comments.js';
import type { Result } from '../render/result.js';
/** A report that is about to be posted. */
export interface RecordDraft extends UnrecordedReport {
    inline: InlineComment[];
}
/** Returns the reports that still have to be recorded, oldest first. */
export declare function reportsToRecord({ result, input, agents, snapshot }: Evaluation<ForgeSnapshot>): UnrecordedReport[];
export declare function draftRecords(forge: Forge, result: Result, reports: UnrecordedReport[]): Promise<RecordDraft[]>;
export declare function postRecord(forge: Forge, result: Result, { record, inline }: RecordDraft): Promise<void>;
