import type { Report, ReportedFinding } from '../agents/report/report.js';
import type { LineComment } from '../forge/interface/forge.js';
import type { ForgeTraits } from '../forge/interface/traits.js';
import { type Finding } from '../gate/findings/finding.js';
import type { Result } from './result.js';
export declare const MAX_EXPLANATION_LENGTH = 20000;
export interface InlineComment extends LineComment {
    line: number;
    finding: ReportedFinding;
    /** The id of the merged finding in the gate's result. */
    id?: string;
    /** The code fence tag that makes the forge offer to commit the suggestion. Absent if the suggestion is not usable. */
    suggestionTag?: string;
}
export declare function findingHeading({ severity, title }: ReportedFinding, id: string | undefined): string;
/** Returns the gate's merged finding that includes this reported one. */
export declare function mergedFinding(finding: ReportedFinding, { gate }: Result): Finding | undefined;
/** Renders a finding's detail, fix and suggestion. A suggestion that is too long is omitted, never truncated. */
export declare function explanation(finding: ReportedFinding, maxLength: number, suggestionTag?: string): string;
export declare function inlineBody({ finding, id, suggestionTag }: Pick<InlineComment, 'finding' | 'id' | 'suggestionTag'>, traits: ForgeTraits): string;
export declare function inlineComments(report: Report, result: Result, existing: LineComment[]): InlineComment[];
