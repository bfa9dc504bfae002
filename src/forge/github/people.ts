import * as z from 'zod'
import type { Team } from '../../gate/evidence.js'
import { hasCode, ReviewTierError } from '../../util/error.js'
import type { Client } from './client.js'

const accountSchema = z.object({ login: z.string() })

/** Returns `admin`, `write`, `read` or `none`. */
async function readPermission(client: Client, login: string): Promise<string> {
  const needs = '"metadata: read", or push access if it is a personal one'
  const purpose = { to: `read the permission of ${login}`, needs }
  const schema = z.object({ permission: z.string() })
  try {
    const { permission } = await client.get(purpose, '/collaborators/{login}/permission', { login }, schema)
    return permission
  } catch (error) {
    if (hasCode(error, 'not-found')) return 'none'
    throw error
  }
}

export async function isAdmin(client: Client, login: string): Promise<boolean> {
  return (await readPermission(client, login)) === 'admin'
}

/** Returns whether the author cannot push, or undefined if the token may not ask or the account was deleted. */
export async function isOutside(
  client: Client,
  pull: { fork: boolean; author?: string },
): Promise<boolean | undefined> {
  if (!pull.fork) return false
  if (pull.author === undefined) return undefined
  try {
    return !['admin', 'write'].includes(await readPermission(client, pull.author))
  } catch (error) {
    if (hasCode(error, 'forbidden')) return undefined
    throw error
  }
}

/** Lists the whole team, since asking about one member returns 404 both for "not a member" and for "no access". */
export async function readTeam(client: Client, team: string): Promise<Team> {
  const path = `/orgs/${team.replace('/', '/teams/')}/members`
  const needs = 'the organization permission "members: read"'
  try {
    const members = await client.list({ to: 'list its members', needs }, path, z.array(accountSchema))
    return { members: members.map(({ login }) => login) }
  } catch (error) {
    if (hasCode(error, 'not-found', 'forbidden')) {
      const remedy = `check its name, and give the team-token input a token with ${needs} (read:org)`
      return { unreadable: `${remedy}, which the default token never has` }
    }
    if (error instanceof ReviewTierError) return { unreadable: error.message.replace(/\.$/, ''), outage: true }
    throw error
  }
}

/** Returns the login of a personal token's owner, or undefined if GitHub does not reveal it. */
export async function readViewer(client: Client): Promise<string | undefined> {
  const query = { document: '{ viewer { login } }', schema: z.object({ viewer: accountSchema }) }
  try {
    const { viewer } = await client.query({ to: 'read who you are', needs: 'no permission' }, query)
    return viewer.login
  } catch (error) {
    if (error instanceof ReviewTierError) return undefined
    throw error
  }
}
