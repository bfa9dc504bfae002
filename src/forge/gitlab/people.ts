// Reads users: their logins, their roles in the project, and the members of groups.
import * as z from 'zod'
import type { Team } from '../../gate/evidence.js'
import { hasCode, ReviewTierError } from '../../util/error.js'
import { optionalText } from '../common.js'
import { ifPresent, TO_READ, type Client } from './client.js'

const GUEST = 10
export const DEVELOPER = 30
const MAINTAINER = 40
const OWNER = 50

/** The roles that CODEOWNERS can name. */
const ROLES = new Map([
  ['@developer', DEVELOPER],
  ['@maintainer', MAINTAINER],
  ['@owner', OWNER],
])

/** The usernames that GitLab gives to access tokens and service accounts. Most replies have no other sign of a bot. */
const BOT_USERNAME = /^(project|group)_\d+_bot(\d*|_\w+)$|^service_account_/

export const userSchema = z.object({
  id: z.int(),
  username: z.string().min(1),
  name: optionalText,
  public_email: optionalText,
  bot: z.boolean().nullish(),
})
export type User = z.output<typeof userSchema>

const membershipSchema = z.object({
  access_level: z.int(),
  state: optionalText,
  membership_state: optionalText,
  bot: z.boolean().nullish(),
})
type Membership = z.output<typeof membershipSchema>

/** Returns 0 for an account that is blocked or awaits admission. GitLab lists its role, but it cannot use it. */
function accessLevelOf({ access_level, state = 'active', membership_state = 'active' }: Membership): number {
  return state === 'active' && membership_state === 'active' ? access_level : 0
}

export function loginOfUser({ username, bot }: User): string {
  return bot === true || BOT_USERNAME.test(username) ? `${username}[bot]` : username
}

export interface Person extends User {
  canPush: boolean
  isAdmin: boolean
}

/** Reads a user's role, whether they hold it in the project itself or inherit it from a parent group. */
export async function readPerson(client: Client, user: User): Promise<Person> {
  const purpose = { to: `read the role of ${user.username}`, needs: TO_READ }
  const member = await ifPresent(client.get(purpose, `${client.project}/members/all/${user.id}`, membershipSchema))
  const level = member ? accessLevelOf(member) : 0
  return { ...user, bot: user.bot ?? member?.bot, canPush: level >= DEVELOPER, isAdmin: level >= MAINTAINER }
}

/**
 * Returns a group's direct members, or for a role such as `@maintainer`, the project's direct members with exactly that
 * role. GitLab's approval rules count no others. With inherited members, a subgroup could be the whole company.
 */
export async function readTeam(client: Client, team: string): Promise<Team> {
  const role = ROLES.get(team)
  const path = role === undefined ? `/groups/${encodeURIComponent(team)}/members` : `${client.project}/members`
  const schema = membershipSchema.extend({ username: z.string(), access_level: z.int().default(GUEST) })
  const belongs = (member: Membership): boolean =>
    role === undefined ? accessLevelOf(member) >= GUEST : accessLevelOf(member) === role
  try {
    const members = await client.list({ to: 'list its members', needs: TO_READ }, path, schema)
    return { members: members.filter(belongs).map(({ username }) => username) }
  } catch (error) {
    if (hasCode(error, 'not-found', 'forbidden')) {
      return { unreadable: "check the group's whole path, and give a token that can see its members" }
    }
    if (error instanceof ReviewTierError) return { unreadable: error.message.replace(/\.$/, ''), outage: true }
    throw error
  }
}

/** Returns the account that the token belongs to. */
export function readViewer(client: Client): Promise<User> {
  return client.get({ to: 'read who you are', needs: TO_READ }, '/user', userSchema)
}

export async function findUser(client: Client, username: string): Promise<User | undefined> {
  const purpose = { to: `find the user ${username}`, needs: TO_READ }
  const users = await client.get(purpose, '/users', z.array(userSchema), { username })
  return users.find((user) => user.username.toLowerCase() === username.toLowerCase())
}

export async function listWriters(client: Client): Promise<string[]> {
  const schema = z.array(userSchema.extend(membershipSchema.shape))
  const path = `${client.project}/members/all`
  const members = await ifPresent(
    client.get({ to: 'find reviewers', needs: TO_READ }, path, schema, { per_page: '100' }),
  )
  return (members ?? []).filter((member) => accessLevelOf(member) >= DEVELOPER).map(loginOfUser)
}

export async function findBusy(client: Client, logins: string[]): Promise<string[]> {
  const schema = z.object({ availability: optionalText })
  const busy: string[] = []
  for (const login of logins) {
    const path = `/users/${encodeURIComponent(login)}/status`
    const status = await ifPresent(client.get({ to: 'find reviewers', needs: TO_READ }, path, schema))
    if (status?.availability === 'busy') busy.push(login)
  }
  return busy
}
