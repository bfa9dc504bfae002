import * as z from 'zod'
import type { Team } from '../../change/evidence.js'
import type { Client } from './client.js'
import { GitHubError, isFault } from './faults.js'

export async function isAdmin(client: Client, login: string): Promise<boolean> {
  const purpose = {
    to: `read the permission of ${login}`,
    needs: '"metadata: read", or push access if it is a personal one',
  }
  try {
    const schema = z.object({ permission: z.string() })
    return (await client.get(purpose, '/collaborators/{login}/permission', { login }, schema)).permission === 'admin'
  } catch (error) {
    if (isFault(error, 'missing')) return false
    throw error
  }
}

/** Lists the team, since asking about one member gives the same 404 for "not a member" and "not allowed to know". */
export async function readTeam(client: Client, team: string): Promise<Team> {
  const path = `/orgs/${team.replace('/', '/teams/')}/members`
  const needs = 'the organization permission "members: read"'
  try {
    const members = await client.list({ to: 'list its members', needs }, path, z.array(z.object({ login: z.string() })))
    return { members: members.map(({ login }) => login) }
  } catch (error) {
    if (isFault(error, 'missing', 'refused')) {
      return {
        unreadable: `check its name, and give the team-token input a token with ${needs} (read:org), which the default token never has`,
      }
    }
    if (error instanceof GitHubError) return { unreadable: error.message.replace(/\.$/, '') }
    throw error
  }
}

/** Whom a personal token speaks for. Undefined if GitHub will not say. */
export async function readViewer(client: Client): Promise<string | undefined> {
  const schema = z.object({ viewer: z.object({ login: z.string() }) })
  try {
    return (await client.query({ to: 'read who you are', needs: 'no permission' }, '{ viewer { login } }', {}, schema))
      .viewer.login
  } catch (error) {
    if (error instanceof GitHubError) return undefined
    throw error
  }
}
