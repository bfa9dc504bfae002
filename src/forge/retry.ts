import { setTimeout as sleep } from 'node:timers/promises'
import { ReviewTierError, type ErrorCode } from '../util/error.js'

export interface RetryOptions {
  /** How long one request may take. */
  requestMs: number
  /** How long a run keeps retrying, counted from the start of its first failed request. */
  deadlineMs: number
  /** The pause before each retry. */
  pausesMs: number[]
}

/** The request timeout is a little longer than the 10 s after which a forge itself gives up. */
const DEFAULT_RETRY_OPTIONS: RetryOptions = {
  requestMs: 12_000,
  deadlineMs: 30_000,
  pausesMs: [250, 1000, 3000],
}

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

  constructor(private readonly options: RetryOptions = DEFAULT_RETRY_OPTIONS) {}

  /** Runs `work`, and retries it after a `TransientError`. The work must be safe to repeat. */
  async retry<T>(work: () => Promise<T>): Promise<T> {
    for (let tries = 0; ; tries++) {
      const started = Date.now()
      try {
        return await work()
      } catch (error) {
        if (!(error instanceof TransientError)) throw error
        this.deadline = Math.min(this.deadline, started + this.options.deadlineMs)
        const pause = Math.max(this.options.pausesMs[tries] ?? Infinity, error.waitMs)
        // Throw a plain error, so that an enclosing `retry` does not start over.
        if (Date.now() + pause >= this.deadline) throw new ReviewTierError(error.message, { code: error.code })
        await sleep(pause)
      }
    }
  }

  /** Retries a write. It may have succeeded with only its reply lost, so each retry first checks `isDone`. */
  async retryWrite(write: () => Promise<unknown>, isDone: () => Promise<boolean>): Promise<void> {
    let hasTried = false
    await this.retry(async () => {
      if (hasTried && (await isDone())) return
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
