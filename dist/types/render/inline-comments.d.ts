import type { ReportedFinding } from '../agents/report/report.js';
import type { LineComment } from '../forge/interface/forge.js';
import type { ForgeTraits } from '../forge/interface/traits.js';
import type { OpenFinding } from '../gate/findings/open.js';
import type { Result } from './result.js';
export declare const MAX_EXPLANATION_LENGTH = 20000;
export interface ShownFinding {
    finding: ReportedFinding;
    /** The id of the merged finding in the gate's result. */
    id: string;
}
export interface InlineComment extends LineComment, ShownFinding {
    line: number;
    /** The code fence tag that makes the forge offer to commit the suggestion. Absent if the suggestion is not usable. */
    suggestionTag?: string;
}
export interface ShownFindings {
    inline: InlineComment[];
    /** Those that go in the review's body. */
    listed: ShownFinding[];
}
export declare function findingHeading({ severity, title }: ReportedFinding, id: string): string;
/** Renders a finding's detail, fix and suggestion. A suggestion that is too long is omitted, never truncated. */
export declare function explanation(finding: ReportedFinding, maxLength: number, suggestionTag?: string): string;
export declare function inlineBody({ finding, id, suggestionTag }: Pick<InlineComment, 'finding' | 'id' | 'suggestionTag'>, traits: ForgeTraits): string;
/** Puts each finding on its lines if it can. `existing` are the comments that are there, or undefined if that is not known. */
export declare function placeFindings(open: OpenFinding[], result: Result, existing: LineComment[] | undefined): ShownFindings;
