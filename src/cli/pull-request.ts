import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import type { Forge } from '../change/forge.js'
import type { Connection } from '../forge/github/client.js'
import { GitHubForge } from '../forge/github/forge.js'
import { checkConnection, parsePullNumber } from '../forge/github/open.js'
import { tryGit } from '../git/run.js'
import { ReviewTierError } from '../util/error.js'
import { findProject, mergeRequestAt, mergeRequestIn } from './merge-request.js'

const PULL_URL = /^https?:\/\/([^/]+)\/([^/]+\/[^/]+)\/pull\/(\d+)([/?#]|$)/
const API_OF_A_SITE = /^https:\/\/(?:api\.([^/]+)|([^/]+)\/api\/v3)\/?$/i

async function findToken(apiUrl: string | undefined): Promise<string> {
  const given = process.env.GITHUB_TOKEN || process.env.GH_TOKEN
  if (given) return given.trim()
  const host = (/^https?:\/\/([^/]+)/.exec(apiUrl ?? '')?.[1] ?? 'github.com').replace(/^api\./, '')
  const { stdout } = await promisify(execFile)('gh', ['auth', 'token', '--hostname', host]).catch(() => ({
    stdout: '',
  }))
  if (stdout.trim()) return stdout.trim()
  throw new ReviewTierError('Reading from GitHub takes a token. Set GITHUB_TOKEN or GH_TOKEN, or run gh auth login.')
}

export async function findGitHubRepository(): Promise<{ host?: string; repository: string }> {
  if (process.env.GITHUB_REPOSITORY) return { repository: process.env.GITHUB_REPOSITORY }
  const remote = await tryGit(['config', '--get', 'remote.origin.url'], { cwd: process.cwd() })
  const repository = /[:/]([^:/]+\/[^/]+?)(?:\.git)?\/?$/.exec(remote ?? '')?.[1]
  // A name without a dot is an alias in the user's SSH settings, which says nothing of the host.
  const host = /^(?:\w+:\/\/)?(?:[^@/]*@)?([\w-]+\.[\w.-]+)[:/]/.exec(remote ?? '')?.[1]
  if (repository) return { host, repository }
  throw new ReviewTierError(
    'There is no origin remote to tell the repository by. Set GITHUB_REPOSITORY, or for one pull request give its URL.',
  )
}

/** Connects with the user's own token. `host` is where the repository is said to be. */
export async function connectAsUser(repository: string, host: string | undefined): Promise<Connection> {
  const apiUrl = process.env.GITHUB_API_URL || undefined
  // A pasted link must not be able to send the token to a host of its choice.
  if (apiUrl === undefined && host !== undefined && !/^(www\.|ssh\.)?github\.com(-[\w-]+)?$/i.test(host)) {
    throw new ReviewTierError(
      `${host} is not github.com. For GitHub Enterprise Server, set GITHUB_API_URL to https://${host}/api/v3. ` +
        `For GitLab, set GITLAB_HOST to https://${host}.`,
    )
  }
  const graphqlUrl = apiUrl && process.env.GITHUB_GRAPHQL_URL
  const connection = { token: await findToken(apiUrl), repository, apiUrl, graphqlUrl }
  checkConnection(connection)
  return connection
}

/** Two sites can each have a repository of one name. The address of a proxy does not tell which site it leads to. */
function refuseLinkToOtherSite(linkHost: string): void {
  const [, cloudHost, serverHost] = API_OF_A_SITE.exec(process.env.GITHUB_API_URL ?? '') ?? []
  const site = cloudHost ?? serverHost
  if (site === undefined || site.toLowerCase() === linkHost.toLowerCase().replace(/^www\./, '')) return
  throw new ReviewTierError(
    `The link is to ${linkHost}, but GITHUB_API_URL is that of ${site}. Correct or unset it, or give only the number.`,
  )
}

export async function pullRequestFor(given: string): Promise<Forge> {
  const mergeRequest = mergeRequestAt(given)
  if (mergeRequest) return mergeRequest
  const [, urlHost, urlRepository, digits = given] = PULL_URL.exec(given) ?? []
  // GitLab writes a merge request's number as `!7`.
  const number = parsePullNumber(digits.replace(/^!/, ''))
  if (number === undefined) throw new ReviewTierError(`"${given}" is not a pull request. Give its number or its URL.`)
  if (urlHost) refuseLinkToOtherSite(urlHost)
  const project = urlRepository ? undefined : await findProject()
  if (project) return mergeRequestIn(project, number)
  const { host, repository } = urlRepository
    ? { host: urlHost, repository: urlRepository }
    : await findGitHubRepository()
  return new GitHubForge({ ...(await connectAsUser(repository, host)), number })
}
