import { type Source } from '../change/source.js';
import { type ReportFile } from '../findings/report.js';
import type { Result } from '../gate/model.js';
import { type PolicyChoice } from './policy.js';
export interface ReviewOptions extends PolicyChoice {
    reports?: ReportFile[];
    /** Taken as given, in place of one that the change links or touches. */
    designDoc?: string;
}
/**
 * The whole flow, for every entry point: read the change and its policy, plan, read the evidence, judge.
 * Throws a `ReviewTierError` if no plan can be made. A later fault gives the plan with the verdict `error`.
 */
export declare function reviewChange(source: Source, options?: ReviewOptions): Promise<Result>;
/** What `--json` prints and `result-file` holds. */
export declare function resultJson({ plan, gate, warnings }: Record<'plan' | 'gate' | 'warnings', unknown>): object;
