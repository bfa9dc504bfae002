import type { Change } from '../../diff/change.js';
import { type Evidence, type Resolution, type SignedReview } from '../evidence.js';
import type { CommandReason } from '../reasons.js';
import type { DatedReview } from '../staleness.js';
export interface PersonReview extends DatedReview {
    review: SignedReview;
}
/** An override, which waives the whole gate, or an overrule, which sets findings aside. */
export interface Command {
    at: string;
    resolution: Resolution;
    /** The review that holds it. An overrule from the local store has none, and its author's rights are not checked. */
    given?: PersonReview;
    /** The states of the reviews that its author submitted after it. */
    laterStates: Set<SignedReview['state']>;
}
export interface Override extends Command {
    given: PersonReview;
}
export interface Overrule extends Command {
    /** A lens, or the id of a finding. */
    target: string;
}
export interface PeopleHistory {
    /** The people whose last review that was more than a comment has this state, in the order of their logins. */
    approved: PersonReview[];
    changesRequested: PersonReview[];
    /** Oldest first. */
    overrides: Override[];
    overrules: Overrule[];
}
export declare function readPeopleHistory(change: Change, evidence: Evidence): PeopleHistory;
/** Returns why a command has no effect, whoever gave it and whatever it is about. */
export declare function whyCommandInvalid({ given, resolution, laterStates }: Command): CommandReason | undefined;
