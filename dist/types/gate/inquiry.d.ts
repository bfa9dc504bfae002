import { type Review } from '../change/evidence.js';
import { type Change } from '../change/model.js';
import type { Case } from './model.js';
/** A review whose author still has an account. */
export type SignedReview = Review & {
    author: string;
};
export interface Questions {
    admins: Set<string>;
    teams: Set<string>;
    commits: Set<string>;
}
/** Which of the facts that are not known to read in the change's favour. The others are read against it. */
export type Hope = 'nothing' | 'teams' | 'everything';
export declare const diffOf: (change: Change) => string | undefined;
/** Answers the gate's questions about people and commits from the evidence, and notes those it had to guess. */
export declare class Inquiry {
    private readonly given;
    private readonly hope;
    readonly unanswered: Questions;
    /** The teams that were asked about and could not be read, with the reason. */
    readonly unreadable: Map<string, string>;
    constructor(given: Case, hope: Hope);
    /** `helps` tells whether a yes is in the change's favour. */
    isOneOf(review: SignedReview, people: string[], helps?: boolean): boolean;
    /** Whether an entry of a list of people is a team that was asked for in vain. */
    isUnreadable(entry: string): boolean;
    /** Why evidence no longer counts, or undefined if it is current. `diff` is what it saw, if that is known. */
    staleness({ commit, submittedAt, diff, }: {
        commit?: string;
        submittedAt?: string;
        diff?: string;
    }): string | undefined;
    private isAdmin;
    private isMember;
}
