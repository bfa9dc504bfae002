import { type Change, type Commit } from '../../diff/change.js';
import { type Policy } from '../../policy/policy.js';
import type { Evidence } from '../evidence.js';
import type { BarReason } from '../reasons.js';
/** Returns why a person can fill no lens of the change, or undefined if they can. */
export type BarTest = (login: string) => BarReason | undefined;
export declare function commitsBy(login: string, change: Change): Commit[];
/** Whether the policy bars people merely because a commit names them. */
export declare function barsByName(change: Change, policy: Policy): boolean;
/** Returns why the policy bars a person for their role in the change, however little of it they wrote. */
export declare function whyExcluded(login: string, change: Change, policy: Policy): BarReason | undefined;
/** If `approvalReplacesScreening`, a person is also barred for code that would only need screening. */
export declare function barTest(change: Change, policy: Policy, commitDiffs: Evidence['commitDiffs'], approvalReplacesScreening: boolean): BarTest;
