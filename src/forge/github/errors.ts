import { messageOf, ReviewTierError } from '../../util/error.js'
import { clip } from '../../util/text.js'
import { isMapping } from '../../util/validation.js'
import { TransientError } from '../retry.js'

/** What GitHub asks for when a secondary rate limit names no time. */
const DEFAULT_WAIT_SECONDS = 60

/** What a request is for, in the words that an error needs. */
export interface Purpose {
  /** As in "Could not …". */
  to: string
  /** The permission that it takes. */
  needs: string
}

/** What GitHub answered to a request that failed. A broken connection has only a message. */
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
  const message = messageOf(error).replaceAll(token, '***').replace(/\s+/g, ' ').trim()
  return {
    message: clip(message, 300) || `HTTP ${status ?? 'error'}`,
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

/** The primary limit is a quota for the hour. A secondary one only asks for a pause, and leaves quota to spare. */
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

function isRejection({ message, status = 0 }: Failure): boolean {
  const isClientError = status >= 400 && status < 500 && status !== 408
  return isClientError || /cannot query field|doesn't exist on type/i.test(message)
}

export function outage(what: string, waitMs = 0): TransientError {
  return new TransientError(`${what} GitHub may be down or unreachable: run this again later.`, waitMs)
}

/** Turns whatever Octokit threw into a sentence about what to do. */
export function explainError(error: unknown, purpose: Purpose, token: string): ReviewTierError {
  const failure = readFailure(error, token)
  if (isRateLimit(failure)) return explainRateLimit(failure, purpose)

  const { message, status, headers, types } = failure
  const { to, needs } = purpose
  if (status === 401) {
    const advice = `Could not ${to}: GitHub rejected the token (${message}). Give a valid one.`
    return new ReviewTierError(advice, { code: 'forbidden' })
  }
  if (status === 403 || types.includes('FORBIDDEN') || types.includes('INSUFFICIENT_SCOPES')) {
    return new ReviewTierError(`Could not ${to} (${message}). The token needs ${needs}.`, { code: 'forbidden' })
  }
  if (status === 404 || status === 410 || types.includes('NOT_FOUND')) {
    const advice = `Could not ${to} (${message}). Check that it exists, and that the token has ${needs}.`
    return new ReviewTierError(advice, { code: 'not-found' })
  }
  if (isRejection(failure)) {
    return new ReviewTierError(`Could not ${to}: GitHub did not accept the request (${message}).`, { code: 'rejected' })
  }
  return outage(`Could not ${to} (${message}).`, (Number(headers['retry-after']) || 0) * 1000)
}
