import { type EvidenceInput } from './change/evidence.js';
import type { ChangeInput } from './change/model.js';
import type { Source } from './change/source.js';
import { type ReportFile } from './findings/report.js';
import type { Gate } from './gate/model.js';
import type { Result } from './gate/result.js';
import { type Channel } from './pipeline/publish.js';
import { type ReviewOptions } from './pipeline/review.js';
import { type Policy } from './policy/policy.js';
/**
 * Plans a change and judges its reviews and reports. Pure. What `evidence` leaves out is never taken in the
 * change's favour: an earlier commit is stale, nobody is an admin, and a team that matters is an `error`.
 */
export declare function evaluateGate(change: ChangeInput, evidence?: EvidenceInput & {
    reports?: ReportFile[];
}, policy?: Policy): Gate;
/**
 * Reads a change and its policy, plans, reads the evidence and judges. It writes nothing.
 * Throws a `ReviewTierError` if no plan can be made. A later fault gives the plan with the verdict `error`.
 */
export declare function reviewChange(source: Source, options?: ReviewOptions): Promise<Result>;
export interface PublishOptions extends ReviewOptions {
    /** What to write, as the action's `publish` input names it. */
    publish: Channel[];
    statusName?: string;
    /** Where the status links to. By default that is the pull request. */
    statusUrl?: string;
}
/** Does what `reviewChange` does, and publishes as the action would. An error is published before it is thrown. */
export declare function reviewAndPublish(source: Source, options: PublishOptions): Promise<Result>;
/** The job summary, in Markdown. */
export declare function renderSummary(result: Result): string;
/** The whole prompt for one lens's reviewer: Markdown, under 16 KB. */
export declare function renderBrief(result: Result, lens: string): string;
