import { messageOf, ReviewTierError } from '../../util/error.js'
import { isMapping } from '../../util/validation.js'
import { explainStatus, quoteFailure, type Purpose } from '../common.js'
import { TransientError } from '../retry.js'

/** The wait that GitHub recommends when a secondary rate limit does not specify one. */
const DEFAULT_WAIT_SECONDS = 60

/** GitHub's reply to a failed request. A broken connection has only a message. */
interface Failure {
  message: string
  status?: number
  headers: Record<string, unknown>
  /** The types of GraphQL's errors, which come with HTTP 200. */
  types: unknown[]
}

function readFailure(error: unknown, token: string): Failure {
  const fields = isMapping(error) ? error : {}
  const response = isMapping(fields.response) ? fields.response : {}
  const status = typeof response.status === 'number' ? response.status : undefined
  const headers = fields.headers ?? response.headers
  return {
    message: quoteFailure(messageOf(error), token) || `HTTP ${status ?? 'error'}`,
    status,
    headers: isMapping(headers) ? headers : {},
    types: Array.isArray(fields.errors) ? fields.errors.map((one: unknown) => isMapping(one) && one.type) : [],
  }
}

function isRateLimit({ message, status, headers, types }: Failure): boolean {
  if (status === 429 || types.includes('RATE_LIMITED')) return true
  if (status !== 403 && types.length === 0) return false
  return /rate limit|abuse/i.test(message) || 'retry-after' in headers || headers['x-ratelimit-remaining'] === '0'
}

/** The primary rate limit is an hourly quota. A secondary limit only asks for a pause, while quota is still left. */
function isSecondaryLimit({ message, status, headers }: Failure): boolean {
  const remaining = headers['x-ratelimit-remaining']
  if (remaining === '0') return false
  return Number(remaining) > 0 || status === 429 || 'retry-after' in headers || /secondary|abuse/i.test(message)
}

function explainRateLimit(failure: Failure, { to }: Purpose): ReviewTierError {
  const { headers } = failure
  if (isSecondaryLimit(failure)) {
    const asked = Number(headers['retry-after'])
    const seconds = asked >= 0 ? asked : DEFAULT_WAIT_SECONDS
    const message = `Could not ${to}: GitHub's secondary rate limit asks for a wait of ${seconds} s. Run this again then.`
    return new TransientError(message, seconds * 1000, 'rate-limited')
  }
  const reset = new Date(Number(headers['x-ratelimit-reset']) * 1000)
  const when = Number.isNaN(reset.getTime()) ? 'within the hour' : `at ${reset.toISOString().replace('.000', '')}`
  const message = `Could not ${to}: GitHub's rate limit is spent. It resets ${when}; run this again then.`
  return new ReviewTierError(message, { code: 'rate-limited' })
}

/** Maps a GraphQL error, which arrives with HTTP 200, to the status that the REST API would have returned. */
function statusOf({ message, status, types }: Failure): number | undefined {
  if (types.includes('FORBIDDEN') || types.includes('INSUFFICIENT_SCOPES')) return 403
  if (types.includes('NOT_FOUND')) return 404
  return /cannot query field|doesn't exist on type/i.test(message) ? 400 : status
}

/** GitHub ends a query after 10 s with a 502 or 504, which looks like an outage. Only a smaller query can tell. */
function isTooHeavy({ status, types }: Failure, canSplit: boolean): boolean {
  return types.includes('RESOURCE_LIMITS_EXCEEDED') || (canSplit && (status === 502 || status === 504))
}

/** Converts whatever Octokit threw into an error that tells the user what to do. `canSplit` is as in `Query`. */
export function explainError(error: unknown, purpose: Purpose, token: string, canSplit = false): ReviewTierError {
  const failure = readFailure(error, token)
  if (isRateLimit(failure)) return explainRateLimit(failure, purpose)
  if (isTooHeavy(failure, canSplit)) {
    const message = `Could not ${purpose.to}: GitHub found the query too heavy (${failure.message}). Its limits move, so run this again later.`
    return new ReviewTierError(message, { code: 'too-heavy' })
  }

  const waitMs = (Number(failure.headers['retry-after']) || 0) * 1000
  return explainStatus('GitHub', { status: statusOf(failure), message: failure.message, waitMs }, purpose)
}
