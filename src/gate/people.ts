// Tells whether someone is among the people whom a list in the policy names.
import { ANY_WRITER } from '../diff/ownership.js'
import { loginOf, teamOf } from '../policy/names.js'
import { memoize } from '../util/lists.js'
import { isBot } from '../util/logins.js'
import type { Evidence, SignedReview, Team } from './evidence.js'

export const ADMINS = 'admins'

/** What is known of who is an admin and who is in which team. */
export interface Directory extends Pick<Evidence, 'admins' | 'teams'> {
  /** Assumes that a team which could not be read has whichever members help the change. By default it has those who do not. */
  isOptimistic?: boolean
}

type Person = Pick<SignedReview, 'author' | 'alias' | 'canPush'>

/** Whether being in the team helps the change, as with an approval, or hinders it, as with a request for changes. */
type Effect = 'helps' | 'hinders'

/** Splits one of the policy's lists into logins and teams. */
export const namesIn = memoize((people: string[]) => ({
  logins: new Set(people.flatMap((entry) => loginOf(entry)?.toLowerCase() ?? [])),
  teams: people.flatMap((entry) => teamOf(entry) ?? []),
}))

const lowerCaseLogins = memoize((members: string[]) => new Set(members.map((login) => login.toLowerCase())))

export function teamNamed(name: string, { teams }: Directory): Team | undefined {
  return Object.hasOwn(teams, name) ? teams[name] : undefined
}

/** Returns the logins in lower case, or undefined if the team could not be read. */
export function membersOf(name: string, directory: Directory): Set<string> | undefined {
  const team = teamNamed(name, directory)
  return team && 'members' in team ? lowerCaseLogins(team.members) : undefined
}

/** Whether the forge refused to show the team to this token, as opposed to failing to answer. */
export function isRefusedTeam(name: string, directory: Directory): boolean {
  const team = teamNamed(name, directory)
  return team !== undefined && 'unreadable' in team && !team.outage
}

export function isMember(login: string, team: string, directory: Directory, effect: Effect = 'helps'): boolean {
  const members = membersOf(team, directory)
  if (members) return members.has(login.toLowerCase())
  return effect === (directory.isOptimistic ? 'helps' : 'hinders')
}

/** Returns undefined if the person's role was not read. */
export function isAdmin(login: string, { admins }: Directory): boolean | undefined {
  return Object.hasOwn(admins, login.toLowerCase()) ? admins[login.toLowerCase()] : undefined
}

/** Whether the list has the person by name or as one of `writers`, which can be told without a request to the forge. */
export function isListed({ author, alias, canPush }: Person, people: string[]): boolean {
  const { logins } = namesIn(people)
  if (logins.has(author.toLowerCase()) || (alias !== undefined && logins.has(alias.toLowerCase()))) return true
  return canPush && !isBot(author) && people.includes(ANY_WRITER)
}

/** `people` are entries of a policy's list, such as `@user`, `@org/team` or `writers`. */
export function isOneOf(person: Person, people: string[], directory: Directory, effect: Effect = 'helps'): boolean {
  const { author, canPush } = person
  if (isListed(person, people)) return true
  if (isBot(author)) return false
  if (canPush && isAdmin(author, directory) && people.includes(ADMINS)) return true
  return namesIn(people).teams.some((team) => isMember(author, team, directory, effect))
}
