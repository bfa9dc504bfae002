import type { Report, ReportedFinding } from '../agents/report/report.js';
import type { LineComment } from '../forge/interface/forge.js';
import type { ForgeTraits } from '../forge/interface/traits.js';
import { type Finding } from '../gate/findings/finding.js';
import type { Result } from './result.js';
export declare const MAX_EXPLANATION_LENGTH = 20000;
export interface InlineComment extends LineComment {
    line: number;
    finding: ReportedFinding;
    /** The id that the gate knows the finding by. */
    id?: string;
    /** The tag of the fence with which the forge offers to commit the suggestion. Absent if it must not offer that. */
    suggestionTag?: string;
}
export declare function findingHeading({ severity, title }: ReportedFinding, id: string | undefined): string;
/** What the gate made of one reported finding. */
export declare function mergedFinding(finding: ReportedFinding, { gate }: Result): Finding | undefined;
/** A reviewer's own words on a finding. A suggestion is left out rather than cut. */
export declare function explanation(finding: ReportedFinding, longest: number, suggestionTag?: string): string;
export declare function inlineBody({ finding, id, suggestionTag }: Pick<InlineComment, 'finding' | 'id' | 'suggestionTag'>, terms: ForgeTraits): string;
export declare function inlineComments(report: Report, result: Result, existing: LineComment[]): InlineComment[];
