import * as z from 'zod'
import { hasCode, messageOf, ReviewTierError } from '../../util/error.js'
import { decodeText } from '../../util/text.js'
import { isMapping } from '../../util/validation.js'
import { explainStatus, outage, quoteFailure, validateReply, type Purpose } from '../common.js'
import { Retries, TransientError, type RetryOptions } from '../retry.js'

export const PAGE_SIZE = 100
const MAX_PAGES = 200
const MAX_REDIRECTS = 3
/** The wait if a rate limit does not specify one. GitLab counts its limits per minute. */
const DEFAULT_WAIT_SECONDS = 60

export const TO_READ = 'the read_api scope and at least the Reporter role. CI_JOB_TOKEN is not enough'
export const TO_WRITE = 'the api scope and at least the Developer role'

export interface Connection {
  token: string
  /** The project's full path, such as `group/subgroup/name`, or its id. */
  repository: string
  /** Ends in `/api/v4`. */
  apiUrl: string
  fetch?: typeof fetch
  retryOptions?: RetryOptions
}

export interface Address extends Connection {
  /** The number in the merge request's URL, which GitLab calls its iid. */
  number: number
}

type Query = Record<string, string | number>

interface Request {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE'
  /** Relative to the API's root, with its segments already URL-encoded. */
  path: string
  query?: Query
  body?: object
}

interface Reply {
  status: number
  headers: Headers
  content: Uint8Array
}

export function projectPath(pathOrId: string | number): string {
  return `/projects/${encodeURIComponent(pathOrId)}`
}

/** GitLab's API for one run. Every request has a timeout, every reply is validated, and every error is explained. */
export class Client {
  /** The API paths of the project and of the merge request. */
  readonly project: string
  readonly mergeRequest: string
  /** The time of GitLab's last reply by its own clock, in seconds. */
  serverTime = 0

  constructor(
    readonly address: Connection & Partial<Address>,
    readonly retries: Retries = new Retries(address.retryOptions),
  ) {
    this.project = projectPath(address.repository)
    this.mergeRequest = `${this.project}/merge_requests/${address.number ?? ''}`
  }

  /** A client for another merge request of the project, which shares this run's deadline. */
  forMergeRequest(number: number): Client {
    return new Client({ ...this.address, number }, this.retries)
  }

  get<T>(purpose: Purpose, path: string, schema: z.ZodType<T>, query?: Query): Promise<T> {
    return this.retries.retry(() => this.getOnce(purpose, path, schema, query))
  }

  async getOnce<T>(purpose: Purpose, path: string, schema: z.ZodType<T>, query?: Query): Promise<T> {
    const reply = await this.send(purpose, { method: 'GET', path, query })
    return validateReply('GitLab', schema, jsonIn(reply), purpose)
  }

  async list<T>(purpose: Purpose, path: string, item: z.ZodType<T>, query: Query = {}): Promise<T[]> {
    const pageSize = Number(query.per_page ?? PAGE_SIZE)
    const items: T[] = []
    for (let page = 1; page <= MAX_PAGES; page++) {
      const { onPage, nextPage } = await this.retries.retry(async () => {
        const reply = await this.send(purpose, { method: 'GET', path, query: { ...query, per_page: pageSize, page } })
        const onPage = validateReply('GitLab', z.array(item), jsonIn(reply), purpose)
        return { onPage, nextPage: reply.headers.get('x-next-page') }
      })
      items.push(...onPage)
      // A short page is not always the last, since GitLab removes the items that the token may not see.
      const isLast = nextPage === null ? onPage.length < pageSize : nextPage === ''
      if (isLast) return items
    }
    const problem = `Could not ${purpose.to}: the list has more than ${MAX_PAGES} pages.`
    throw new ReviewTierError(`${problem} Open a smaller merge request.`, { code: 'rejected' })
  }

  /** Sends one request, without retries. */
  async send(purpose: Purpose, request: Request): Promise<Reply> {
    const exchange = this.retries.withTimeout((signal) => this.exchange(request, signal))
    const reply = await exchange.catch((error: unknown) => {
      if (error instanceof ReviewTierError) throw error
      const cause = isMapping(error) && error.cause !== undefined ? error.cause : error
      throw outage('GitLab', `Could not ${purpose.to} (${quoteFailure(messageOf(cause), this.address.token)}).`)
    })
    this.serverTime = Date.parse(reply.headers.get('date') ?? '') / 1000 || this.serverTime
    if (reply.status >= 300) throw this.explain(reply, purpose)
    return reply
  }

  /** Follows redirects manually, since `fetch` would send the token's header on to any host. */
  private async exchange({ method, path, query = {}, body }: Request, signal: AbortSignal): Promise<Reply> {
    const { token, apiUrl, fetch: send = fetch } = this.address
    let url = new URL(apiUrl + path)
    for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value))
    const headers = {
      'private-token': token,
      'user-agent': 'review-tier',
      ...(body && { 'content-type': 'application/json' }),
    }

    for (let redirects = 0; ; redirects++) {
      const response = await send(url.href, { method, headers, body: JSON.stringify(body), redirect: 'manual', signal })
      const content = new Uint8Array(await response.arrayBuffer())
      const location = response.status >= 300 && response.status < 400 ? response.headers.get('location') : null
      if (location === null || redirects === MAX_REDIRECTS) {
        return { status: response.status, headers: response.headers, content }
      }
      const next = new URL(location, url)
      if (next.origin !== url.origin) {
        const problem = `${url.origin} redirects to ${next.origin}, and the token is not sent there.`
        throw new ReviewTierError(`${problem} If that is your GitLab, give its address.`, { code: 'unavailable' })
      }
      url = next
    }
  }

  private explain(reply: Reply, purpose: Purpose): ReviewTierError {
    const { status, headers } = reply
    const askedSeconds = Number(headers.get('retry-after') ?? NaN)
    if (status === 429) {
      const seconds = askedSeconds >= 0 ? askedSeconds : DEFAULT_WAIT_SECONDS
      const message = `Could not ${purpose.to}: GitLab's rate limit asks for a wait of ${seconds} s. Run this again then.`
      return new TransientError(message, seconds * 1000, 'rate-limited')
    }
    const message = quoteFailure(errorMessageIn(reply), this.address.token)
    return explainStatus('GitLab', { status, message, waitMs: (askedSeconds || 0) * 1000 }, purpose)
  }
}

/** Returns undefined if the body is not JSON. The reply then fails validation. */
function jsonIn({ content }: Reply): unknown {
  try {
    return JSON.parse(decodeText(content))
  } catch {
    return undefined
  }
}

/** Returns GitLab's error message, which it sends either as text or as a list of messages for each field. */
function errorMessageIn(reply: Reply): string {
  const json = jsonIn(reply)
  const message = isMapping(json) ? (json.message ?? json.error_description ?? json.error) : undefined
  if (message === undefined) return `HTTP ${reply.status}`
  return typeof message === 'string' ? message : JSON.stringify(message)
}

/** Returns undefined for a 404. Still throws if what is missing is the project, commit or ref, not the item in it. */
export async function ifPresent<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request
  } catch (error) {
    const isNotFound = hasCode(error, 'not-found')
    if (isNotFound && !/\(404 (project|commit|ref) not found\)/i.test(error.message)) return undefined
    throw error
  }
}
