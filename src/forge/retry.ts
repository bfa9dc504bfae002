import { setTimeout as sleep } from 'node:timers/promises'
import { ReviewTierError, type ErrorCode } from '../util/error.js'
import type { StaleTest } from './interface/forge.js'

export interface RetryOptions {
  /** How long one request may take. */
  requestMs: number
  /** How long a run keeps retrying, counted from the start of its first failed request. */
  deadlineMs: number
  /** The pause before each retry. */
  pausesMs: number[]
  /** How long a run waits for rate limits to end, counted from the first. */
  rateLimitMs: number
}

/** The request timeout is a little longer than the 10 s after which a forge itself gives up. */
const DEFAULT_RETRY_OPTIONS: RetryOptions = {
  requestMs: 12_000,
  deadlineMs: 30_000,
  pausesMs: [250, 1000, 3000],
  rateLimitMs: 310_000,
}

/** How often one request waits for a rate limit, however short the waits are. */
const MAX_RATE_LIMIT_WAITS = 5

/** An error that may go away on a retry. Its message is shown to the user if all retries fail. */
export class TransientError extends ReviewTierError {
  constructor(
    message: string,
    /** How long the forge has asked us to wait before retrying. */
    readonly waitMs = 0,
    code: ErrorCode = 'unavailable',
  ) {
    super(message, { code })
  }
}

/** The retries of one run, which share one deadline. */
export class Retries {
  private deadline = Infinity
  private rateLimitDeadline = Infinity

  /** Nothing is sent before `quiet.until`, since a request during a rate limit can prolong it. Runs may share that. */
  constructor(
    private readonly options: RetryOptions = DEFAULT_RETRY_OPTIONS,
    protected readonly quiet = { until: 0 },
  ) {}

  /** Runs `work`, and retries it after a `TransientError`. The work must be safe to repeat. */
  async retry<T>(work: () => Promise<T>): Promise<T> {
    const pauses = [...this.options.pausesMs]
    for (let waits = 0; ;) {
      await this.waitForRateLimit()
      const started = Date.now()
      try {
        return await work()
      } catch (error) {
        if (!(error instanceof TransientError)) throw error
        const isRetried =
          error.code === 'rate-limited'
            ? waits++ < MAX_RATE_LIMIT_WAITS && this.keepQuiet(error.waitMs)
            : await this.pause(started, Math.max(pauses.shift() ?? Infinity, error.waitMs))
        // Throw a plain error, so that an enclosing `retry` does not start over.
        if (!isRetried) throw new ReviewTierError(error.message, { code: error.code })
      }
    }
  }

  /** Another request can move the end of the wait while this one sleeps, so it looks again afterwards. */
  private async waitForRateLimit(): Promise<void> {
    for (let waitedUntil = Date.now(); waitedUntil < this.quiet.until;) {
      waitedUntil = this.quiet.until
      await sleep(Math.max(0, waitedUntil - Date.now()))
    }
  }

  /** Holds back every request of the run. Returns false if the wait would be too long. */
  private keepQuiet(waitMs: number): boolean {
    this.rateLimitDeadline = Math.min(this.rateLimitDeadline, Date.now() + this.options.rateLimitMs)
    const until = Date.now() + waitMs
    if (until > this.rateLimitDeadline) return false
    this.quiet.until = Math.max(this.quiet.until, until)
    // The wait does not count towards the deadline for outages.
    this.deadline = Infinity
    return true
  }

  /** Returns false, without waiting, if the pause would end after the deadline. */
  private async pause(started: number, pauseMs: number): Promise<boolean> {
    this.deadline = Math.min(this.deadline, started + this.options.deadlineMs)
    if (Date.now() + pauseMs >= this.deadline) return false
    await sleep(pauseMs)
    return true
  }

  /** Retries a write. It may have succeeded with only its reply lost, so each retry first checks `isDone`. */
  async retryWrite(write: () => Promise<unknown>, isDone: () => Promise<boolean>, isStale?: StaleTest): Promise<void> {
    let hasTried = false
    await this.retry(async () => {
      if (hasTried && ((await isStale?.()) || (await isDone()))) return
      hasTried = true
      await write()
    })
  }

  /** Aborts a slow request. Even past the deadline a request gets a short time, so that an error can be published. */
  async withTimeout<T>(send: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const { requestMs } = this.options
    const shortTry = requestMs / 4
    const allowedMs = Math.max(shortTry, Math.min(requestMs, this.deadline - Date.now()))
    // `AbortSignal.timeout` does not keep Node alive, so the process would just exit if a connection dropped silently.
    const controller = new AbortController()
    const timer = setTimeout(() => {
      controller.abort(new Error('the request timed out'))
    }, allowedMs)
    try {
      return await send(controller.signal)
    } finally {
      clearTimeout(timer)
    }
  }
}
