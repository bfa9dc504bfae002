import type { ClassifiedFile } from '../classify/classify.js';
import { type Commit } from '../diff/change.js';
export interface AnnotatedCommit {
    id?: string;
    subject: string;
    /** The Conventional Commits type, such as `fix`, or `other`. */
    type: string;
    notes: ('fixes-feature' | 'replies-to-review' | 'defers' | 'repeats-subject')[];
}
export interface CommitHistory {
    commits: AnnotatedCommit[];
    /** Lint and type-check suppressions that the diff adds. */
    suppressions: {
        path: string;
        line: number;
        text: string;
    }[];
}
export declare function commitType(subject: string): string;
export declare function summarizeHistory(commits: Commit[], files: ClassifiedFile[]): CommitHistory;
