import { messageOf, ReviewTierError } from '../../util/error.js'
import { clip } from '../../util/text.js'
import { isMapping } from '../../util/validation.js'

/**
 * `passing` may go away on another try, and `outage` did not. `refused` is a want of permission,
 * and `invalid` a request that GitHub understood and will never accept.
 */
export type FaultKind = 'passing' | 'outage' | 'refused' | 'missing' | 'invalid'

export class GitHubError extends ReviewTierError {
  constructor(
    readonly kind: FaultKind,
    message: string,
    readonly waitMs = 0,
  ) {
    super(message)
  }
}

export function isFault(error: unknown, ...kinds: FaultKind[]): error is GitHubError {
  return error instanceof GitHubError && kinds.includes(error.kind)
}

/** What a request is for, in the words that an error needs. */
export interface Purpose {
  /** As in "Could not …". */
  to: string
  /** The permission that it takes. */
  needs: string
}

interface Reply {
  status?: number
  headers: Record<string, unknown>
  /** GraphQL reports its errors with HTTP 200. */
  types: unknown[]
}

function replyOf(error: unknown): Reply {
  if (!isMapping(error)) return { headers: {}, types: [] }
  const response = isMapping(error.response) ? error.response : {}
  const headers = error.headers ?? response.headers
  return {
    status: typeof response.status === 'number' ? response.status : undefined,
    headers: isMapping(headers) ? headers : {},
    types: Array.isArray(error.errors) ? error.errors.map((one: unknown) => isMapping(one) && one.type) : [],
  }
}

function rateLimit(failed: string, headers: Reply['headers']): GitHubError {
  const seconds = Number(headers['retry-after'])
  const isSpent = headers['x-ratelimit-remaining'] === '0'
  if (!isSpent && seconds >= 0) {
    return new GitHubError(
      'passing',
      `${failed}: GitHub's secondary rate limit asks for a wait of ${seconds} s.`,
      seconds * 1000,
    )
  }
  const reset = new Date(Number(headers['x-ratelimit-reset']) * 1000)
  const when =
    isSpent && !Number.isNaN(reset.getTime()) ? `at ${reset.toISOString().replace('.000', '')}` : 'within the hour'
  return new GitHubError('outage', `${failed}: GitHub's rate limit is spent. It resets ${when}; run this again then.`)
}

/** Turns whatever Octokit threw into a sentence about what to do. */
export function explainFault(error: unknown, { to, needs }: Purpose, token: string): GitHubError {
  if (error instanceof GitHubError) return error
  const { status, headers, types } = replyOf(error)
  const cause = messageOf(error)
    .replaceAll(token, '***')
    .replace(/^Request failed due to following response errors:\s*- /, '')
  const said = clip(cause.replace(/\s+/g, ' ').trim(), 300) || `HTTP ${status ?? 'error'}`
  const failed = `Could not ${to}`

  const isLimited =
    /rate limit|abuse/i.test(said) || 'retry-after' in headers || headers['x-ratelimit-remaining'] === '0'
  if (status === 429 || (isLimited && (status === 403 || types.length > 0)) || types.includes('RATE_LIMITED')) {
    return rateLimit(failed, headers)
  }
  if (status === 401)
    return new GitHubError('refused', `${failed}: GitHub rejected the token (${said}). Give a valid one.`)
  if (status === 403 || types.includes('FORBIDDEN') || types.includes('INSUFFICIENT_SCOPES')) {
    return new GitHubError('refused', `${failed} (${said}). The token needs ${needs}.`)
  }
  if (status === 404 || status === 410 || types.includes('NOT_FOUND')) {
    return new GitHubError('missing', `${failed} (${said}). Check that it exists, and that the token has ${needs}.`)
  }
  if (
    (status !== undefined && status >= 400 && status < 500 && status !== 408) ||
    /cannot query field|doesn't exist on type/i.test(said)
  ) {
    return new GitHubError('invalid', `${failed}: GitHub did not accept the request (${said}).`)
  }
  return new GitHubError('passing', `${failed} (${said}).`, (Number(headers['retry-after']) || 0) * 1000)
}
