import { type Policy } from '../../policy/policy.js';
import type { Evidence, SignedReview } from '../evidence.js';
import type { Credit, PlannedChange } from '../model.js';
import { type Directory } from '../people.js';
import { type Ownership } from './owners.js';
export interface Eligibility extends Ownership {
    policy: Policy;
    /** No report or bot may fill a lens of this change. */
    peopleOnly: boolean;
}
export declare function eligibilityOf({ change, policy, plan, credit }: PlannedChange & {
    credit?: Credit;
}, { reviews, commitDiffs }: Evidence, directory: Directory, approvalReplacesScreening: boolean): Eligibility;
/** Returns the entries of the policy whose approval can fill a lens of this change. */
export declare function approversOf(lens: string, { policy, peopleOnly }: Eligibility): string[];
export declare function isApprover(review: SignedReview, lens: string, eligibility: Eligibility): boolean;
/** Whether a person is an approver of a lens, or a code owner for it. With `path`, an owner must own that file. */
export declare function mayFill(review: SignedReview, lens: string, eligibility: Eligibility, path?: string): boolean;
