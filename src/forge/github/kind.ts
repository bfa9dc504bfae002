import { ReviewTierError } from '../../util/error.js'
import type { Address } from '../address.js'
import type { ForgeKind, ForgeProgram } from '../kind.js'
import { GITHUB_DIALECT } from './owners-dialect.js'
import { GITHUB_TRAITS } from './traits.js'

const PULL_PATH = /^(\/[^/]+\/[^/]+)\/pull\/([1-9]\d{0,8})(?:\/|$)/
const API_OF_A_SITE = /^https:\/\/(?:api\.([^/]+)|([^/]+)\/api\/v3)\/?$/i
/** Also matches names such as `github.com-work`, a common SSH alias for a second key. */
const PUBLIC_HOST = /^(www\.|ssh\.)?github\.com(-[\w-]+)?$/
const PUBLIC_SERVER = 'https://github.com'

const GH: ForgeProgram = {
  name: 'gh',
  mergeCommands: ['pr merge'],
  valueFlags: {
    'author-email': { type: 'string', short: 'A' },
    body: { type: 'string', short: 'b' },
    'body-file': { type: 'string', short: 'F' },
    'match-head-commit': { type: 'string' },
    subject: { type: 'string', short: 't' },
  },
  mergeEndpoint: /(?:^|\/)repos\/(?<repository>[^/]+\/[^/]+)\/pulls\/(?<number>[^/]+)\/merge(?:-async)?\/?(?:\?|$)/,
  repositoryVariable: 'GH_REPO',
  hostVariable: 'GH_HOST',
  remotes: ['upstream', 'github', 'origin'],
}

/** Returns the server that GITHUB_API_URL belongs to. Returns undefined if it is unset, or is a proxy's address. */
function configuredServer(): string | undefined {
  const [, cloudHost, serverHost = cloudHost] = API_OF_A_SITE.exec(process.env.GITHUB_API_URL ?? '') ?? []
  return serverHost && `https://${serverHost.toLowerCase()}`
}

function serverAt({ hostname, isHttp, site }: Address): string | undefined {
  if (PUBLIC_HOST.test(hostname)) return PUBLIC_SERVER
  // A name without a dot is an alias in the user's SSH settings, so the real host is unknown.
  if (!isHttp && !hostname.includes('.')) return GITHUB.defaultServer()
  return process.env.GITHUB_API_URL ? site : undefined
}

/** Throws if the link is not to the configured server, which may have a different repository of the same name. */
function refuseOtherServer(link: Address): void {
  const server = configuredServer()
  if (server === undefined || new URL(server).hostname === link.hostname.replace(/^www\./, '')) return
  throw new ReviewTierError(
    `The link is to ${link.hostname}, but GITHUB_API_URL is that of ${server}. Correct or unset it, or give only the number.`,
  )
}

export const GITHUB: ForgeKind = {
  traits: GITHUB_TRAITS,
  dialect: GITHUB_DIALECT,
  marks: ['.github/CODEOWNERS'],
  program: GH,
  defaultServer: () => configuredServer() ?? PUBLIC_SERVER,

  placeOfEnvironment() {
    const repository = process.env.GITHUB_REPOSITORY
    return repository ? { forge: GITHUB, server: GITHUB.defaultServer(), repository } : undefined
  },

  placeAt(address) {
    const server = serverAt(address)
    const repository = address.path.split('/').slice(-2).join('/')
    return server === undefined ? undefined : { forge: GITHUB, server, repository }
  },

  isOwnHost: ({ hostname }) => PUBLIC_HOST.test(hostname) || configuredServer() === `https://${hostname}`,

  howToAllow: (site) => `For GitHub Enterprise Server, set GITHUB_API_URL to ${site}/api/v3.`,

  readLink(link) {
    const [, path, digits] = PULL_PATH.exec(link.path) ?? []
    if (path === undefined) return undefined
    refuseOtherServer(link)
    return { repository: { ...link, path }, number: Number(digits) }
  },

  linkTo: ({ server, repository }, number) => `${server}/${repository}/pull/${number}`,
  connect: async (place) => (await import('./session.js')).openSession(place),
}
