import type { Result } from '../gate/model.js';
export declare const LARGEST_COMMENT = 65000;
/** The job summary, in GitHub's Markdown. */
export declare function renderSummary(result: Result): string;
/** The summary without the briefs, which name the head commit and would make every push an edit. */
export declare function renderComment(result: Result): string;
/** For a run that could not even make a plan. */
export declare function renderFailure(error: string): string;
