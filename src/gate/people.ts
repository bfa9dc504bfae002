// Tells whether someone is among the people whom a policy names.
import { ANY_WRITER } from '../diff/ownership.js'
import { loginOf, teamOf } from '../policy/names.js'
import { lensOf } from '../policy/policy.js'
import { memoize } from '../util/lists.js'
import { isBot } from '../util/logins.js'
import type { Review, Team } from './evidence.js'
import type { GateInput } from './model.js'

export const ADMINS = 'admins'

/** A review whose author still has an account. */
export type SignedReview = Review & { author: string }

export type Person = Pick<SignedReview, 'author' | 'alias' | 'canPush'>

/** Whether a person's being in a team is good for the change, as with an approval, or bad, as with an objection. */
type Effect = 'helps' | 'hinders'

/** The logins and the teams in one of the policy's lists. */
export const namesIn = memoize((people: string[]) => ({
  logins: new Set(people.flatMap((entry) => loginOf(entry)?.toLowerCase() ?? [])),
  teams: people.flatMap((entry) => teamOf(entry) ?? []),
}))

const lowerCaseLogins = memoize((members: string[]) => new Set(members.map((login) => login.toLowerCase())))

export function teamNamed(name: string, { evidence: { teams } }: GateInput): Team | undefined {
  return Object.hasOwn(teams, name) ? teams[name] : undefined
}

/** In lower case. Undefined if the team could not be read. */
export function membersOf(name: string, input: GateInput): Set<string> | undefined {
  const team = teamNamed(name, input)
  return team && 'members' in team ? lowerCaseLogins(team.members) : undefined
}

/** Whether the token may not read the team. A team that an outage hid is not refused. */
export function isRefusedTeam(name: string, input: GateInput): boolean {
  const team = teamNamed(name, input)
  return team !== undefined && 'unreadable' in team && !team.outage
}

export function isMember(login: string, team: string, input: GateInput, effect: Effect = 'helps'): boolean {
  const members = membersOf(team, input)
  if (members) return members.has(login.toLowerCase())
  return input.hasBenefitOfDoubt ? effect === 'helps' : effect === 'hinders'
}

/** Undefined if that was not read. */
export function isAdmin(login: string, { evidence: { admins } }: GateInput): boolean | undefined {
  return Object.hasOwn(admins, login.toLowerCase()) ? admins[login.toLowerCase()] : undefined
}

/** Whether a list has the person by name, or as one of the `writers`. Neither takes a request to tell. */
export function isListed({ author, alias, canPush }: Person, people: string[]): boolean {
  const { logins } = namesIn(people)
  if (logins.has(author.toLowerCase()) || (alias !== undefined && logins.has(alias.toLowerCase()))) return true
  return canPush && !isBot(author) && people.includes(ANY_WRITER)
}

/** `people` are entries of a policy's list, such as `@user`, `@org/team` or `writers`. */
export function isOneOf(person: Person, people: string[], input: GateInput, effect: Effect = 'helps'): boolean {
  const { author, canPush } = person
  if (isListed(person, people)) return true
  if (isBot(author)) return false
  if (canPush && isAdmin(author, input) && people.includes(ADMINS)) return true
  return namesIn(people).teams.some((team) => isMember(author, team, input, effect))
}

const withoutBots = memoize((approvers: string[]) => approvers.filter((entry) => !isBot(entry)))

/** The entries of the policy whose approval can fill a lens of this change. */
export function approversOf(lens: string, { policy, plan }: GateInput): string[] {
  const { approvers } = lensOf(policy, lens)
  const people = withoutBots(approvers)
  // A lens that names only bots could otherwise never be filled.
  return plan.peopleOnly && people.length > 0 ? people : approvers
}
