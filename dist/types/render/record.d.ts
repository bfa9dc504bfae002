import { type RecordContent, type Records } from '../agents/report/record.js';
import type { ForgeTraits } from '../forge/interface/traits.js';
import { type ShownFindings } from './inline-comments.js';
import type { Result } from './result.js';
export interface ReviewContent extends ShownFindings, Pick<Records, 'overrules'> {
    /** The findings that this review has news of. No other is named in it. */
    findingIds: Set<string>;
}
export declare function maxRecordLength({ largestComment }: ForgeTraits): number;
/** Returns undefined if the records do not fit in one review. */
export declare function reviewBody(records: RecordContent[], content: ReviewContent, result: Result): string | undefined;
