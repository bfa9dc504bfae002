import type { Forge, ForgeSnapshot } from '../change/forge.js';
import type { Result } from '../gate/result.js';
import { type UnrecordedReport } from '../gate/unrecorded.js';
import { type InlineComment } from '../render/inline-comments.js';
import type { Judgement } from './review.js';
/** A report that is about to be posted. */
export interface RecordDraft extends UnrecordedReport {
    inline: InlineComment[];
}
/** Oldest first. */
export declare function reportsToRecord({ result, input, snapshot }: Judgement<ForgeSnapshot>): UnrecordedReport[];
export declare function draftRecords(forge: Forge, result: Result, reports: UnrecordedReport[]): Promise<RecordDraft[]>;
export declare function postRecord(forge: Forge, result: Result, { record, inline }: RecordDraft): Promise<void>;
