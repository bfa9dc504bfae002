import { type Commit } from '../change/model.js';
import type { FileAccount } from '../account/account.js';
export interface StoryCommit {
    id?: string;
    subject: string;
    /** The Conventional Commits type, or `other`. */
    type: string;
    notes: ('fixes-feature' | 'replies-to-review' | 'defers' | 'repeats-subject')[];
}
export interface Story {
    commits: StoryCommit[];
    /** Lint and type-check suppressions that the diff adds. */
    suppressions: {
        path: string;
        line: number;
        text: string;
    }[];
}
export declare function commitType(subject: string): string;
export declare function tellStory(commits: Commit[], files: FileAccount[]): Story;
