// Checks what a user gave to find a merge request by, before anything is sent.
import * as z from 'zod'
import type { Source } from '../../change/source.js'
import { ReviewTierError } from '../../util/error.js'
import { validate } from '../../util/validation.js'
import { checkToken, optionalText } from '../common.js'
import { GitLabForge } from './forge.js'

export interface GitLabOptions {
  token: string
  /** The project's whole path, as in `group/subgroup/name`. */
  repository: string
  /** The number in the merge request's URL. */
  number: number
  /** Defaults to https://gitlab.com/api/v4. */
  apiUrl?: string
  /** For a proxy, which Node's own `fetch` ignores. */
  fetch?: typeof fetch
}

const optionsSchema = z.object({
  token: z.string().default(''),
  repository: z.string(),
  number: z.int().positive(),
  apiUrl: optionalText,
  fetch: z.custom<typeof fetch>((given) => typeof given === 'function', 'must be a function').nullish(),
})

export function openMergeRequest(options: GitLabOptions): GitLabForge {
  const { token, repository, apiUrl = 'https://gitlab.com/api/v4' } = options
  checkToken('GitLab', token)
  if (!/^\d+$|^[\w.-]+(\/[\w.-]+)+$/.test(repository)) {
    throw new ReviewTierError(`"${repository}" is not a project. Write its whole path, as in group/subgroup/name.`)
  }
  if (!/^https?:\/\/./.test(apiUrl) || !URL.canParse(apiUrl)) {
    throw new ReviewTierError(`"${apiUrl}" is not the address of GitLab's API. Write it as https://HOST/api/v4.`)
  }
  return new GitLabForge({ ...options, apiUrl: apiUrl.replace(/\/$/, '') })
}

/** A merge request on GitLab. Only `reviewAndPublish` writes to it. */
export function gitlabSource(options: GitLabOptions): Source {
  const { fetch, ...address } = validate(optionsSchema, options, 'The options of gitlabSource are not valid')
  return openMergeRequest({ ...address, fetch: fetch ?? undefined })
}
