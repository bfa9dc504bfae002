import { setTimeout as sleep } from 'node:timers/promises'
import { ReviewTierError, type ErrorCode } from '../util/error.js'

export interface RetryOptions {
  /** How long one request may take. */
  requestMs: number
  /** How long a run goes on retrying, counted from its first fault. */
  deadlineMs: number
  /** The pause before each further try. */
  pausesMs: number[]
}

/** A request gets a little more than the 10 s after which a forge gives up by itself. */
const DEFAULT_RETRY_OPTIONS: RetryOptions = {
  requestMs: 12_000,
  deadlineMs: 30_000,
  pausesMs: [250, 1000, 3000],
}

/** A fault that may go away on another try. Its message is the one to show if it does not. */
export class TransientError extends ReviewTierError {
  constructor(
    message: string,
    /** How long the forge has asked to be left alone. */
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

  /** Repeats work that met a `TransientError`. The work must be safe to repeat. */
  async retry<T>(work: () => Promise<T>): Promise<T> {
    for (let tries = 0; ; tries++) {
      const started = Date.now()
      try {
        return await work()
      } catch (error) {
        if (!(error instanceof TransientError)) throw error
        this.deadline = Math.min(this.deadline, started + this.options.deadlineMs)
        const pause = Math.max(this.options.pausesMs[tries] ?? Infinity, error.waitMs)
        // No longer transient, so that a retry around this one does not start over.
        if (Date.now() + pause >= this.deadline) throw new ReviewTierError(error.message, { code: error.code })
        await sleep(pause)
      }
    }
  }

  /** Retries a write. Its reply may be all that was lost, so each further try first asks `isDone`. */
  async retryWrite(write: () => Promise<unknown>, isDone: () => Promise<boolean>): Promise<void> {
    let hasTried = false
    await this.retry(async () => {
      if (hasTried && (await isDone())) return
      hasTried = true
      await write()
    })
  }

  /** Ends a request that takes too long. Past the deadline a short try is left, so that the error can be published. */
  async withTimeout<T>(send: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const { requestMs } = this.options
    const shortTry = requestMs / 4
    const allowedMs = Math.max(shortTry, Math.min(requestMs, this.deadline - Date.now()))
    // `AbortSignal.timeout` keeps no process alive, so one whose connection was dropped silently would just end.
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
