// The retries of a run of hundreds of requests, which must share a quota and outlast passing faults.
import pLimit from 'p-limit'
import { hasCode, type ReviewTierError } from '../../../util/error.js'
import { Retries, type RetryOptions } from '../../retry.js'

const MOST_REQUESTS_AT_ONCE = 4
/** After this many requests in a row have failed on every try, GitHub is taken to be down. */
const MOST_OUTAGES_IN_A_ROW = 8

/** Gives each request a deadline of its own, keeps few open at once, and sends none once that is of no use. */
export class LongRunRetries extends Retries {
  /** Why nothing more is sent. */
  stoppedBy?: ReviewTierError
  private outagesInARow = 0
  private readonly limit = pLimit(MOST_REQUESTS_AT_ONCE)

  constructor(private readonly perRequest?: RetryOptions) {
    super(perRequest)
  }

  override retry<T>(work: () => Promise<T>): Promise<T> {
    return this.limit(async () => {
      if (this.stoppedBy) throw this.stoppedBy
      try {
        const reply = await new Retries(this.perRequest).retry(work)
        this.outagesInARow = 0
        return reply
      } catch (error) {
        if (hasCode(error, 'unavailable')) this.outagesInARow++
        const isDown = this.outagesInARow >= MOST_OUTAGES_IN_A_ROW
        if (hasCode(error, 'rate-limited') || (isDown && hasCode(error, 'unavailable'))) this.stoppedBy ??= error
        throw error
      }
    })
  }
}
