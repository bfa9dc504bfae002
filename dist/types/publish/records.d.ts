import type { Forge, ForgeSnapshot, LineComment } from '../forge/interface/forge.js';
import { type UnrecordedReport } from '../gate/findings/unrecorded.js';
import type { Evaluation } from '../load/evaluate.js';
import { type ReviewContent } from '../render/record.js';
import type { Result } from '../render/result.js';
/** A review that is about to be posted. */
export interface ReviewDraft extends ReviewContent {
    reports: UnrecordedReport[];
}
type ForgeEvaluation = Evaluation<ForgeSnapshot>;
/** Returns the reports that still have to be recorded, oldest first. */
export declare function reportsToRecord({ result, input, agents, snapshot }: ForgeEvaluation): UnrecordedReport[];
/** Without `readComments`, the findings go in the review's body. Returns undefined if there is nothing to post. */
export declare function draftReview({ result, input, agents, snapshot }: ForgeEvaluation, reports: UnrecordedReport[], readComments?: () => Promise<LineComment[]>): Promise<ReviewDraft | undefined>;
/** Returns the reviews to post, which is one unless the reports are very large. The last one shows the findings. */
export declare function splitReview(draft: ReviewDraft, { terms }: Result): ReviewDraft[];
export declare function postReview(forge: Forge, result: Result, draft: ReviewDraft): Promise<void>;
export {};
