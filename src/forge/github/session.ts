// Connects to GitHub with the user's own token, for the command line.
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { ReviewTierError } from '../../util/error.js'
import { parseAddress } from '../address.js'
import type { Place, Session } from '../kind.js'
import { Client, DEFAULT_API_URL, type Connection } from './client.js'
import { GitHubForge } from './forge.js'
import { checkConnection } from './open.js'
import { findPullRequests } from './open-pull-requests.js'
import { readSharedFile } from './shared-file.js'

async function findToken(apiUrl = DEFAULT_API_URL): Promise<string> {
  const given = process.env.GITHUB_TOKEN || process.env.GH_TOKEN
  if (given) return given.trim()
  const host = parseAddress(apiUrl)?.site.replace(/^https?:\/\/(api\.)?/, '') ?? apiUrl
  const { stdout } = await promisify(execFile)('gh', ['auth', 'token', '--hostname', host]).catch(() => ({
    stdout: '',
  }))
  if (stdout.trim()) return stdout.trim()
  throw new ReviewTierError('Reading from GitHub takes a token. Set GITHUB_TOKEN or GH_TOKEN, or run gh auth login.')
}

/** The API's address comes only from the user's settings, so that a link or a remote cannot redirect the token. */
export async function connectAsUser({ repository }: Place): Promise<Connection> {
  const apiUrl = process.env.GITHUB_API_URL || undefined
  const graphqlUrl = apiUrl && process.env.GITHUB_GRAPHQL_URL
  const connection = { token: await findToken(apiUrl), repository, apiUrl, graphqlUrl }
  checkConnection(connection)
  return connection
}

export async function openSession(place: Place): Promise<Session> {
  const connection = await connectAsUser(place)
  return {
    openChange: (number) => new GitHubForge({ ...connection, number }),
    readSharedFile: (file) => readSharedFile(new Client(connection), file),
    findOpenChanges: (head) => findPullRequests(new Client(connection), head),
    readProtection: async () =>
      (await import('./protect/index.js')).readProtection(new Client(connection), place.server),
  }
}
