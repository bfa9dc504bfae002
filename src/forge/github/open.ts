import * as z from 'zod'
import type { Source } from '../../change/source.js'
import { ReviewTierError } from '../../util/error.js'
import { Client, type Connection } from './client.js'
import type { Announced } from './files.js'
import { PullRequest } from './source.js'

export interface GitHubOptions extends Connection {
  number: number
  /** Reads teams in place of `token`. */
  teamToken?: string
}

export function connect(connection: Connection): Client {
  const { token, repository, apiUrl } = connection
  if (!token || !/^[\x21-\x7e]+$/.test(token))
    throw new ReviewTierError('The GitHub token is missing, or holds spaces. Give a valid one.')
  if (!/^[\w.-]+\/[\w.-]+$/.test(repository))
    throw new ReviewTierError(`"${repository}" is not a repository. Write it as owner/name.`)
  if (apiUrl !== undefined && !/^https?:\/\/./.test(apiUrl)) {
    throw new ReviewTierError(`"${apiUrl}" is not the address of GitHub's API. Write it as https://HOST/api/v3.`)
  }
  return new Client(connection)
}

export function parsePullNumber(text: string): number | undefined {
  return /^#?[1-9]\d{0,8}$/.test(text) ? Number(text.replace('#', '')) : undefined
}

export function openPullRequest(
  { number, teamToken, ...connection }: GitHubOptions,
  announced?: Announced,
): PullRequest {
  const client = connect(connection)
  return new PullRequest(client, number, teamToken ? client.withToken(teamToken) : client, announced)
}

/** Reads a pull request from GitHub. It never writes. */
export function githubSource(options: GitHubOptions): Source {
  return openPullRequest(options)
}

/** The open pull requests from a branch. Events give no numbers for forks, and commits of forks are not searchable. */
export async function findPullRequests(client: Client, headRepository: string, branch: string): Promise<number[]> {
  const head = `${headRepository.replace(/\/.*/, '')}:${branch}`
  const purpose = { to: `find the pull request from ${head}`, needs: '"pull-requests: read"' }
  const schema = z.array(
    z.object({ number: z.int(), head: z.object({ repo: z.object({ full_name: z.string() }).nullable() }) }),
  )
  const pulls = await client.get(purpose, '/pulls', { head, state: 'open', per_page: 100 }, schema)
  return pulls
    .filter((pull) => pull.head.repo?.full_name.toLowerCase() === headRepository.toLowerCase())
    .map(({ number }) => number)
}
