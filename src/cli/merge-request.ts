// Finds a merge request from its URL, the pipeline or the origin remote, on a server that may be given the token.
import type { Forge } from '../change/forge.js'
import type { Connection } from '../forge/gitlab/client.js'
import { GitLabForge } from '../forge/gitlab/forge.js'
import { checkConnection } from '../forge/gitlab/open.js'
import { tryGit } from '../git/run.js'
import { ReviewTierError } from '../util/error.js'

const MERGE_REQUEST_PATH = /^(\/.+?)(?:\/-)?\/merge_requests\/([1-9]\d{0,8})(?:\/|$)/
/** As in `git@host:group/name.git`. */
const SCP_LIKE_REMOTE = /^(?:[^@/]*@)?([^:/]+):(?!\/\/)\/?(.*)$/
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:|\/|$)/

export interface Project {
  /** The address of the server's pages, with any port and sub-path, and no slash at its end. */
  server: string
  repository: string
}

function readServer(variable: string): string | undefined {
  const given = process.env[variable]?.trim()
  if (!given) return undefined
  const address = /^https?:\/\//i.test(given) ? given : `${LOOPBACK.test(given) ? 'http' : 'https'}://${given}`
  if (!URL.canParse(address)) {
    throw new ReviewTierError(`${variable} is not an address. Write it as in https://gitlab.example.com.`)
  }
  const { origin, pathname } = new URL(address)
  return origin + pathname.replace(/(\/api\/v4)?\/*$/, '')
}

/** The only servers that the token is sent to. A pasted link or a remote must not be able to choose another. */
function knownServers(): string[] {
  return [readServer('CI_API_V4_URL'), readServer('GITLAB_HOST'), 'https://gitlab.com'].flatMap(
    (server) => server ?? [],
  )
}

/** `url` leads to a project, over HTTP or SSH. The token goes to the server as it was configured, whatever the scheme. */
function projectAt(url: URL): Project | undefined {
  const isHttp = url.protocol.startsWith('http')
  const path = url.pathname.replace(/(\.git)?\/*$/, '')
  const hostname = url.hostname.toLowerCase().replace(/^(www|altssh)\.(?=gitlab\.com$)/, '')
  for (const server of knownServers()) {
    const known = new URL(server)
    // SSH has a port of its own, and knows nothing of a sub-path.
    const root = isHttp ? known.pathname.replace(/\/?$/, '/') : '/'
    const isSameHost = hostname === known.hostname && (!isHttp || url.port === known.port)
    if (isSameHost && path.startsWith(root)) return { server, repository: path.slice(root.length) }
  }
  return undefined
}

/** The project of the GitLab pipeline that this runs in. For a fork's merge request, that is the target's. */
function projectOfPipeline(): Project | undefined {
  const { CI_MERGE_REQUEST_PROJECT_PATH, CI_MERGE_REQUEST_PROJECT_ID, CI_PROJECT_PATH, CI_PROJECT_ID } = process.env
  const server = readServer('CI_API_V4_URL')
  const repository = CI_MERGE_REQUEST_PROJECT_PATH || CI_MERGE_REQUEST_PROJECT_ID || CI_PROJECT_PATH || CI_PROJECT_ID
  return server && repository ? { server, repository } : undefined
}

async function projectOfOrigin(): Promise<Project | undefined> {
  const remote = (await tryGit(['config', '--get', 'remote.origin.url'], { cwd: process.cwd() })) ?? ''
  const address = remote.trim().replace(SCP_LIKE_REMOTE, 'ssh://$1/$2')
  return URL.canParse(address) ? projectAt(new URL(address)) : undefined
}

/** The GitLab project that the command runs in, if it runs in one. Outside a merge request's pipeline, GITHUB_REPOSITORY wins. */
export async function findProject(): Promise<Project | undefined> {
  if (process.env.GITHUB_REPOSITORY && !process.env.CI_MERGE_REQUEST_IID) return undefined
  return projectOfPipeline() ?? projectOfOrigin()
}

export function connectToGitLab({ server, repository }: Project): Connection {
  const token = process.env.GITLAB_TOKEN?.trim()
  if (token) return checkConnection({ token, repository, apiUrl: `${server}/api/v4` })
  throw new ReviewTierError(
    'Reading from GitLab takes a token with the read_api scope. Set GITLAB_TOKEN. CI_JOB_TOKEN is not enough.',
  )
}

export function mergeRequestIn(project: Project, number: number): Forge {
  return new GitLabForge({ ...connectToGitLab(project), number })
}

/** Undefined if the text is not the URL of a merge request. */
export function mergeRequestAt(given: string): Forge | undefined {
  if (!/^https?:/i.test(given) || !URL.canParse(given)) return undefined
  const url = new URL(given)
  const [, path, digits] = MERGE_REQUEST_PATH.exec(url.pathname) ?? []
  if (path === undefined) return undefined
  url.pathname = path
  const project = projectAt(url)
  if (project) return mergeRequestIn(project, Number(digits))
  throw new ReviewTierError(
    `${url.host} is not gitlab.com, so the token is not sent there. ` +
      `If it is your GitLab, set GITLAB_HOST to ${url.origin}, with its sub-path if it has one.`,
  )
}
