// Validates the options that identify a pull request, before any request is sent.
import { request } from '@octokit/request'
import * as z from 'zod'
import { ReviewTierError } from '../../util/error.js'
import { validate } from '../../util/validation.js'
import { checkToken, optionalText } from '../common.js'
import type { Source } from '../interface/source.js'
import { GitHubForge } from './forge.js'

/** The part of a `fetch` function that Octokit calls. */
type Fetch = (
  url: string,
  init: { method?: string; headers?: Record<string, string>; body?: string; signal?: AbortSignal },
) => Promise<Pick<Response, 'url' | 'status' | 'text' | 'arrayBuffer'>>

export interface GitHubOptions {
  token: string
  /** `owner/name`. */
  repository: string
  number: number
  /** The token for reading teams. Defaults to `token`. */
  teamToken?: string
  /** The token for reading policies in other repositories that the policy extends. Defaults to `token`. */
  policyToken?: string
  /** Defaults to https://api.github.com. */
  apiUrl?: string
  /** Derived from `apiUrl` if absent. */
  graphqlUrl?: string
  /** A replacement for `fetch`. Use it to go through a proxy, which Node's own `fetch` ignores. */
  fetch?: Fetch
}

export function checkConnection({ token, repository, apiUrl }: Omit<GitHubOptions, 'number'>): void {
  checkToken('GitHub', token)
  if (!/^[\w.-]+\/[\w.-]+$/.test(repository)) {
    throw new ReviewTierError(`"${repository}" is not a repository. Write it as owner/name.`)
  }
  if (apiUrl !== undefined && !/^https?:\/\/./.test(apiUrl)) {
    throw new ReviewTierError(`"${apiUrl}" is not the address of GitHub's API. Write it as https://HOST/api/v3.`)
  }
}

const optionsSchema = z.object({
  token: z.string().default(''),
  repository: z.string(),
  number: z.int().positive(),
  teamToken: optionalText,
  policyToken: optionalText,
  apiUrl: optionalText,
  graphqlUrl: optionalText,
  fetch: z.custom<Fetch>((given) => typeof given === 'function', 'must be a function').nullish(),
})

/** A pull request on GitHub. Only `reviewAndPublish` writes to it. */
export function githubSource(options: GitHubOptions): Source {
  const { fetch, ...address } = validate(optionsSchema, options, 'The options of githubSource are not valid')
  checkConnection(address)
  return new GitHubForge({ ...address, request: fetch ? request.defaults({ request: { fetch } }) : request })
}
