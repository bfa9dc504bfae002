import type { Evidence, SignedReview, Team } from './evidence.js';
export declare const ADMINS = "admins";
/** What is known of who is an admin and who is in which team. */
export interface Directory extends Pick<Evidence, 'admins' | 'teams'> {
    /** Assumes that a team which could not be read has whichever members help the change. By default it has those who do not. */
    isOptimistic?: boolean;
}
type Person = Pick<SignedReview, 'author' | 'alias' | 'canPush'>;
/** Whether being in the team helps the change, as with an approval, or hinders it, as with a request for changes. */
type Effect = 'helps' | 'hinders';
/** Splits one of the policy's lists into logins and teams. */
export declare const namesIn: (key: string[]) => {
    logins: Set<string>;
    teams: string[];
};
export declare function teamNamed(name: string, { teams }: Directory): Team | undefined;
/** Returns the logins in lower case, or undefined if the team could not be read. */
export declare function membersOf(name: string, directory: Directory): Set<string> | undefined;
/** Whether the forge refused to show the team to this token, as opposed to failing to answer. */
export declare function isRefusedTeam(name: string, directory: Directory): boolean;
export declare function isMember(login: string, team: string, directory: Directory, effect?: Effect): boolean;
/** Returns undefined if the person's role was not read. */
export declare function isAdmin(login: string, { admins }: Directory): boolean | undefined;
/** Whether the list has the person by name or as one of `writers`, which can be told without a request to the forge. */
export declare function isListed({ author, alias, canPush }: Person, people: string[]): boolean;
/** `people` are entries of a policy's list, such as `@user`, `@org/team` or `writers`. */
export declare function isOneOf(person: Person, people: string[], directory: Directory, effect?: Effect): boolean;
export {};
