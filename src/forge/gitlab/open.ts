// Validates the options that identify a merge request, before any request is sent.
import * as z from 'zod'
import { ReviewTierError } from '../../util/error.js'
import { validate } from '../../util/validation.js'
import { checkToken, optionalText } from '../common.js'
import type { Source } from '../interface/source.js'
import type { Connection } from './client.js'
import { GitLabForge } from './forge.js'

export interface GitLabOptions {
  token: string
  /** The project's full path, such as `group/subgroup/name`. */
  repository: string
  /** The number in the merge request's URL. */
  number: number
  /** Defaults to https://gitlab.com/api/v4. */
  apiUrl?: string
  /** A replacement for `fetch`. Use it to go through a proxy, which Node's own `fetch` ignores. */
  fetch?: typeof fetch
}

const optionsSchema = z.object({
  token: z.string().default(''),
  repository: z.string(),
  number: z.int().positive(),
  apiUrl: optionalText,
  fetch: z.custom<typeof fetch>((given) => typeof given === 'function', 'must be a function').nullish(),
})

export function checkConnection(connection: Connection): Connection {
  const { token, repository, apiUrl } = connection
  checkToken('GitLab', token)
  if (!/^\d+$|^[\w.-]+(\/[\w.-]+)+$/.test(repository)) {
    throw new ReviewTierError(`"${repository}" is not a project. Write its whole path, as in group/subgroup/name.`)
  }
  if (!/^https?:\/\/./.test(apiUrl) || !URL.canParse(apiUrl)) {
    throw new ReviewTierError(`"${apiUrl}" is not the address of GitLab's API. Write it as https://HOST/api/v4.`)
  }
  return { ...connection, apiUrl: apiUrl.replace(/\/$/, '') }
}

/** A merge request on GitLab. Only `reviewAndPublish` writes to it. */
export function gitlabSource(options: GitLabOptions): Source {
  const given = validate(optionsSchema, options, 'The options of gitlabSource are not valid')
  const { token, repository, number, apiUrl = 'https://gitlab.com/api/v4', fetch } = given
  return new GitLabForge({ ...checkConnection({ token, repository, apiUrl }), number, fetch: fetch ?? undefined })
}
