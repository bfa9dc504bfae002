import { GraphqlResponseError, withCustomRequest } from '@octokit/graphql'
import { request } from '@octokit/request'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import pMap from 'p-map'
import type * as z from 'zod'
import { MOST_AT_ONCE } from '../../change/source.js'
import { fieldName, isMapping } from '../../util/validation.js'
import { explainFault, GitHubError, isFault, type Purpose } from './faults.js'

export interface Sending {
  method?: string
  headers?: Record<string, string>
  body?: string
  signal?: AbortSignal
}

/** The part of a `Response` that Octokit reads. */
export interface Reply extends Pick<Response, 'url' | 'status' | 'text' | 'arrayBuffer'> {
  headers: Iterable<[string, string]> & { get(name: string): string | null | undefined }
  body: unknown
}

export interface Connection {
  token: string
  /** `owner/name`. */
  repository: string
  /** Defaults to https://api.github.com. */
  apiUrl?: string
  /** Derived from `apiUrl` if absent. */
  graphqlUrl?: string
  /** For a proxy, which Node's own `fetch` ignores. */
  fetch?: (url: string, sending: Sending) => Promise<Reply>
}

export interface Patience {
  /** A little over the 10 s after which GitHub gives up by itself. */
  requestMs: number
  /** For all of a run's retries together. */
  retryingMs: number
  pausesMs: number[]
}

const PATIENCE: Patience = { requestMs: 12_000, retryingMs: 30_000, pausesMs: [250, 1000, 3000] }

export const PAGE_SIZE = 100

type Parameters = Record<string, unknown>

export interface GraphqlFault {
  type?: string
  path?: (string | number)[]
}

/** Every reply is validated, every request has a timeout, and every fault becomes a `GitHubError`. */
export class Client {
  /** GitHub's clock at its last reply, in seconds. Runners' own clocks may disagree with each other. */
  serverTime = 0
  private deadline = Infinity
  private readonly request: typeof request
  private readonly repository: { owner?: string; repo?: string }

  constructor(
    readonly connection: Connection,
    private readonly patience: Patience = PATIENCE,
  ) {
    const [owner, repo] = connection.repository.split('/')
    this.repository = { owner, repo }
    this.request = request.defaults({
      baseUrl: (connection.apiUrl ?? 'https://api.github.com').replace(/\/$/, ''),
      headers: { authorization: `token ${connection.token}`, 'user-agent': 'review-tier' },
      request: { fetch: (url: string, init: Sending) => this.fetch(url, init) },
    })
  }

  withToken(token: string): Client {
    return new Client({ ...this.connection, token }, this.patience)
  }

  /** Repeats work that met a passing fault. Work that writes must look first, as its last try may have gone through. */
  async persist<T>(work: () => Promise<T>): Promise<T> {
    for (let tries = 0; ; tries++) {
      const started = Date.now()
      try {
        return await work()
      } catch (error) {
        if (!isFault(error, 'passing')) throw error
        this.deadline = Math.min(this.deadline, started + this.patience.retryingMs)
        const pause = Math.max(this.patience.pausesMs[tries] ?? Infinity, error.waitMs)
        if (Date.now() + pause >= this.deadline) {
          throw new GitHubError('outage', `${error.message} GitHub may be down or unreachable: run this again later.`)
        }
        await sleep(pause)
      }
    }
  }

  get<T>(purpose: Purpose, path: string, parameters: Parameters, schema: z.ZodType<T>): Promise<T> {
    return this.persist(async () => checked(schema, await this.send(purpose, `GET ${path}`, parameters), purpose))
  }

  /** Reads the expected pages side by side, then goes on for as long as the last one read is full. */
  async list<T>(purpose: Purpose, path: string, schema: z.ZodType<T[]>, expected = 0, most = Infinity): Promise<T[]> {
    const read = (page: number): Promise<T[]> => this.get(purpose, path, { per_page: PAGE_SIZE, page }, schema)
    const count = Math.max(1, Math.ceil(Math.min(expected, most) / PAGE_SIZE))
    const pages = await pMap(Array.from({ length: count }), (_, index) => read(index + 1), {
      concurrency: MOST_AT_ONCE,
    })
    while (pages.at(-1)?.length === PAGE_SIZE && ![expected, most].includes(pages.length * PAGE_SIZE)) {
      pages.push(await read(pages.length + 1))
    }
    return pages.flat()
  }

  /** Partial data is a fault, unless every error is one that `tolerates` expects. */
  query<T>(
    purpose: Purpose,
    document: string,
    variables: Parameters,
    schema: z.ZodType<T>,
    tolerates?: (fault: GraphqlFault) => boolean,
  ): Promise<T> {
    const { graphqlUrl, token } = this.connection
    const graphql = withCustomRequest(this.request).defaults({ url: graphqlUrl ?? '/graphql' })
    return this.persist(async () => {
      const data = await graphql<unknown>(document, { ...this.repository, ...variables }).catch(
        (error: unknown): unknown => {
          if (!(error instanceof GraphqlResponseError)) throw explainFault(error, purpose, token)
          const errors = error.errors?.filter((fault) => !tolerates?.(fault)) ?? []
          if (errors.length === 0) return error.data
          const message = errors.map((fault) => fault.message).join(' ')
          throw explainFault({ message, errors, headers: error.headers }, purpose, token)
        },
      )
      return checked(schema, data, purpose)
    })
  }

  /** One try. A path is below the repository's, unless it starts with `/orgs`. */
  async send(purpose: Purpose, route: string, parameters: Parameters): Promise<unknown> {
    const [url, where] = route.includes(' /orgs/')
      ? [route, {}]
      : [route.replace(' ', ' /repos/{owner}/{repo}'), this.repository]
    // Octokit's own parser looks for big integers, which takes three times as long on pages of patches.
    const isRead = route.startsWith('GET ')
    try {
      const reply = await this.request(url, { ...where, ...parameters, request: { parseSuccessResponseBody: !isRead } })
      const body: unknown = reply.data
      return isRead && isStream(body) ? await json(body) : body
    } catch (error) {
      throw explainFault(error, purpose, this.connection.token)
    }
  }

  private async fetch(url: string, init: Sending): Promise<Reply> {
    const { requestMs } = this.patience
    // After the time for retries is spent, a short try is still allowed, so that the error can be published.
    const timeout = Math.max(requestMs / 4, Math.min(requestMs, this.deadline - Date.now()))
    const response = await (this.connection.fetch ?? fetch)(url, { ...init, signal: AbortSignal.timeout(timeout) })
    this.serverTime = Date.parse(response.headers.get('date') ?? '') / 1000 || this.serverTime
    return response
  }
}

function isStream(body: unknown): body is AsyncIterable<Uint8Array> {
  return isMapping(body) && Symbol.asyncIterator in body
}

function checked<T>(schema: z.ZodType<T>, data: unknown, { to }: Purpose): T {
  const result = schema.safeParse(data)
  if (result.success) return result.data
  const field = fieldName(result.error.issues[0]?.path ?? [])
  throw new GitHubError(
    'passing',
    `Could not ${to}: the reply was cut short or of the wrong shape${field && ` at ${field}`}.`,
  )
}
