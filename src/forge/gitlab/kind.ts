import { ReviewTierError } from '../../util/error.js'
import { present } from '../../util/lists.js'
import type { ForgeKind, ForgeProgram } from '../kind.js'
import { GITLAB_DIALECT } from './owners-dialect.js'
import { GITLAB_TRAITS } from './traits.js'

const MERGE_REQUEST_PATH = /^(\/.+?)(?:\/-)?\/merge_requests\/([1-9]\d{0,8})(?:\/|$)/
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:|\/|$)/
const PUBLIC_SERVER = 'https://gitlab.com'

const GLAB: ForgeProgram = {
  name: 'glab',
  mergeCommands: ['mr merge', 'mr accept'],
  valueFlags: {
    message: { type: 'string', short: 'm' },
    sha: { type: 'string' },
    'squash-message': { type: 'string' },
  },
  repositoryVariable: 'GITLAB_REPO',
  hostVariable: 'GITLAB_HOST',
  remotes: ['upstream', 'gitlab', 'origin'],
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

/** Returns the only servers that the token may be sent to. */
function knownServers(): string[] {
  return present([readServer('CI_API_V4_URL'), readServer('GITLAB_HOST'), PUBLIC_SERVER])
}

export const GITLAB: ForgeKind = {
  traits: GITLAB_TRAITS,
  dialect: GITLAB_DIALECT,
  marks: ['.gitlab-ci.yml', '.gitlab/'],
  program: GLAB,
  defaultServer: () => knownServers()[0] ?? PUBLIC_SERVER,

  /** For a merge request from a fork, this returns the target project. */
  placeOfEnvironment() {
    const { CI_MERGE_REQUEST_PROJECT_PATH, CI_MERGE_REQUEST_PROJECT_ID, CI_PROJECT_PATH, CI_PROJECT_ID } = process.env
    // A GitLab pipeline may run for a mirror of a GitHub repository. Then GitHub wins, except in a merge request.
    if (process.env.GITHUB_REPOSITORY && !process.env.CI_MERGE_REQUEST_IID) return undefined
    const server = readServer('CI_API_V4_URL')
    const repository = CI_MERGE_REQUEST_PROJECT_PATH || CI_MERGE_REQUEST_PROJECT_ID || CI_PROJECT_PATH || CI_PROJECT_ID
    return server && repository ? { forge: GITLAB, server, repository } : undefined
  },

  /** Returns the server as it was configured, even if the address uses another scheme. */
  placeAt({ isHttp, hostname, port, path }) {
    const host = hostname.replace(/^(www|altssh)\.(?=gitlab\.com$)/, '')
    for (const server of knownServers()) {
      const known = new URL(server)
      // An SSH address has a different port and no sub-path, so only its host is compared.
      const root = isHttp ? known.pathname.replace(/\/?$/, '/') : '/'
      const isSameHost = host === known.hostname && (!isHttp || port === known.port)
      if (isSameHost && path.startsWith(root)) return { forge: GITLAB, server, repository: path.slice(root.length) }
    }
    return undefined
  },

  howToAllow: (site) => `For your own GitLab, set GITLAB_HOST to ${site}, with its sub-path if it has one.`,

  readLink(link) {
    const [, path, digits] = MERGE_REQUEST_PATH.exec(link.path) ?? []
    return path === undefined ? undefined : { repository: { ...link, path }, number: Number(digits) }
  },

  linkTo: ({ server, repository }, number) => `${server}/${repository}/-/merge_requests/${number}`,
  connect: async (place) => (await import('./session.js')).openSession(place),
}
