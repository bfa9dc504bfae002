import { GraphqlResponseError, withCustomRequest } from '@octokit/graphql'
import { request as octokitRequest } from '@octokit/request'
import pMap from 'p-map'
import type * as z from 'zod'
import { hasCode } from '../../util/error.js'
import { UNCOMPILED } from '../../util/validation.js'
import { validateReply, type Purpose } from '../common.js'
import { Retries, type RetryOptions } from '../retry.js'
import { explainError } from './errors.js'
import { GITHUB_TRAITS } from './traits.js'

export const DEFAULT_API_URL = 'https://api.github.com'
export const PAGE_SIZE = 100

type OctokitRequest = typeof octokitRequest
type RequestOptions = Parameters<OctokitRequest['endpoint']['parse']>[0]
type Values = Record<string, unknown>

export interface Connection {
  token: string
  /** `owner/name`. */
  repository: string
  apiUrl?: string
  graphqlUrl?: string
  /** The Octokit to send requests with. The action passes the toolkit's, which follows the runner's proxy settings. */
  request?: OctokitRequest
  retryOptions?: RetryOptions
  /** The client records here how much of the token's hourly rate limit is left, separately for REST and GraphQL. */
  quota?: Map<string, number>
}

export interface GraphqlError {
  type?: string
  path?: (string | number)[]
}

export interface Query<T> {
  document: string
  /** The client adds `owner` and `repo`. */
  variables?: Values
  schema: z.ZodType<T>
  /** Accepts errors that are expected. A reply with partial data fails unless all of its errors are accepted. */
  isExpected?: (error: GraphqlError) => boolean
  /** The caller can ask for less, so a timeout fails at once with the code `too-heavy` and is not retried. */
  canSplit?: boolean
}

interface Fields<T> extends Pick<Query<T>, 'schema' | 'isExpected'> {
  fields: string
}

interface WaitingFields extends Omit<Fields<unknown>, 'schema'> {
  resolve: (reply: unknown) => void
}

export function queryOfFields<T>({ fields, ...rest }: Fields<T>): Query<T> {
  return { document: `query($owner: String!, $repo: String!) { ${fields} }`, ...rest }
}

/** GitHub's API for one run. Every request has a timeout, every reply is validated, and every error is explained. */
export class Client {
  /** The time of GitHub's last reply by its own clock, in seconds. */
  serverTime = 0
  private waiting: WaitingFields[] = []
  private readonly request: OctokitRequest
  private readonly repository: { owner?: string; repo?: string }

  constructor(
    readonly connection: Connection,
    readonly retries = new Retries(connection.retryOptions),
  ) {
    const [owner, repo] = connection.repository.split('/')
    this.repository = { owner, repo }
    this.request = (connection.request ?? octokitRequest).defaults({
      baseUrl: (connection.apiUrl ?? DEFAULT_API_URL).replace(/\/$/, ''),
      headers: { authorization: `token ${connection.token}`, 'user-agent': 'review-tier' },
      request: { hook: (send: OctokitRequest, options: RequestOptions) => this.sendWithTimeout(send, options) },
    })
  }

  /** Returns a client that uses another token, and shares this run's deadline for retries. */
  withToken(token: string): Client {
    return new Client({ ...this.connection, token, quota: undefined }, this.retries)
  }

  get<T>(purpose: Purpose, path: string, parameters: Values, schema: z.ZodType<T>): Promise<T> {
    return this.retries.retry(async () => {
      const reply = await this.send(purpose, `GET ${path}`, parameters)
      return validateReply('GitHub', schema, reply, purpose)
    })
  }

  /** Fetches enough pages for `expected` items in parallel, and then further pages while the last one is full. */
  async list<T>(purpose: Purpose, path: string, schema: z.ZodType<T[]>, expected = 0, max = Infinity): Promise<T[]> {
    const readPage = (page: number): Promise<T[]> => this.get(purpose, path, { per_page: PAGE_SIZE, page }, schema)
    const pageCount = Math.max(1, Math.ceil(Math.min(expected, max) / PAGE_SIZE))
    const pageNumbers = Array.from({ length: pageCount }, (_, index) => index + 1)
    const pages = await pMap(pageNumbers, readPage, { concurrency: GITHUB_TRAITS.maxConcurrentRequests })
    while (pages.at(-1)?.length === PAGE_SIZE) {
      const itemCount = pages.length * PAGE_SIZE
      if (itemCount === expected || itemCount === max) break
      pages.push(await readPage(pages.length + 1))
    }
    return pages.flat()
  }

  /** Also sends any fields that `queryAlongside` has waiting. */
  async query<T>(purpose: Purpose, query: Query<T>): Promise<T> {
    const waiting = this.waiting.shift()
    if (!waiting) return this.queryAlone(purpose, query)
    const both = {
      document: query.document.replace(/}\s*$/, () => `${waiting.fields} }`),
      variables: query.variables,
      isExpected: (error: GraphqlError) => query.isExpected?.(error) === true || waiting.isExpected?.(error) === true,
    }
    const sent = this.retries.retry(async () => {
      const reply = await this.sendQuery(purpose, both)
      return { reply, own: validateReply('GitHub', query.schema, reply, purpose) }
    })
    // After a refusal each is asked by itself, so that it gets its own error and the other may still succeed.
    const answered = sent.catch((error: unknown) => {
      if (!hasCode(error, 'forbidden', 'not-found', 'rejected', 'too-heavy')) throw error
    })
    waiting.resolve(answered.then((answer) => answer?.reply))
    return (await answered)?.own ?? this.queryAlone(purpose, query)
  }

  /**
   * Adds top-level fields to the next query, if one starts at once, since each request costs a point of the rate limit.
   * They may use no variables but `$owner` and `$repo`, and need aliases that no other query has.
   */
  async queryAlongside<T>(purpose: Purpose, { fields, schema, isExpected }: Fields<T>): Promise<T> {
    const reply = await new Promise((resolve) => {
      const entry = { fields, isExpected, resolve }
      this.waiting.push(entry)
      setImmediate(() => {
        if (!this.waiting.includes(entry)) return
        this.waiting = this.waiting.filter((other) => other !== entry)
        resolve(undefined)
      })
    })
    const parsed = schema.safeParse(reply, UNCOMPILED)
    return parsed.success ? parsed.data : this.queryAlone(purpose, queryOfFields({ fields, schema, isExpected }))
  }

  private queryAlone<T>(purpose: Purpose, query: Query<T>): Promise<T> {
    return this.retries.retry(async () =>
      validateReply('GitHub', query.schema, await this.sendQuery(purpose, query), purpose),
    )
  }

  /** Sends one request without retries. A path is below the repository's, except `/orgs/`, `/repos/` and `/apps/`. */
  async send(purpose: Purpose, route: string, parameters: Values): Promise<unknown> {
    const isWholePath = /^\w+ \/(orgs|repos|apps)\//.test(route)
    try {
      const reply = isWholePath
        ? await this.request(route, parameters)
        : await this.request(route.replace(' ', ' /repos/{owner}/{repo}'), { ...this.repository, ...parameters })
      return reply.data
    } catch (error) {
      throw explainError(error, purpose, this.connection.token)
    }
  }

  private async sendQuery(purpose: Purpose, query: Omit<Query<unknown>, 'schema'>): Promise<unknown> {
    const { document, variables, isExpected, canSplit } = query
    const { graphqlUrl = '/graphql', token } = this.connection
    const graphql = withCustomRequest(this.request).defaults({ url: graphqlUrl })
    try {
      return await graphql(document, { ...this.repository, ...variables })
    } catch (error) {
      if (!(error instanceof GraphqlResponseError)) throw explainError(error, purpose, token, canSplit)
      const errors = error.errors?.filter((one) => !isExpected?.(one)) ?? []
      if (errors.length === 0) return error.data
      const message = errors.map((one) => one.message).join(' ')
      throw explainError({ message, errors, headers: error.headers }, purpose, token)
    }
  }

  private async sendWithTimeout(send: OctokitRequest, options: RequestOptions): Promise<unknown> {
    const { url = '', request } = options
    const reply = await this.retries.withTimeout((signal) => send(url, { ...options, request: { ...request, signal } }))
    this.serverTime = Date.parse(reply.headers.date ?? '') / 1000 || this.serverTime
    const { 'x-ratelimit-resource': resource = 'core', 'x-ratelimit-remaining': remaining } = reply.headers
    if (remaining !== undefined) this.connection.quota?.set(String(resource), Number(remaining))
    return reply
  }
}
