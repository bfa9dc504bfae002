// Implements `wait-for-bots`. GitHub can hold the run that Copilot's review starts, so an earlier run waits for it.
import * as core from '@actions/core'
import { setTimeout as sleep } from 'node:timers/promises'
import type { ForgeSnapshot } from '../forge/interface/forge.js'
import { ReviewTierError } from '../util/error.js'

/** How often one wait looks at the pull request, however long it is. Each look costs some of the rate limit. */
const LOOKS = 15

export class Wait {
  private looksLeft: number

  constructor(private readonly minutes: number) {
    this.looksLeft = minutes > 0 ? LOOKS : 0
  }

  /** Returns whether the pull request changed before the time ran out. A failure ends the wait, and the verdict stays. */
  async untilChanged(snapshot: ForgeSnapshot): Promise<boolean> {
    if (snapshot.state.isDraft || !snapshot.state.isOpen) return false
    if (this.looksLeft === LOOKS) core.info(`Waiting up to ${this.minutes} minutes for the review bots.`)
    try {
      while (this.looksLeft-- > 0) {
        await sleep((this.minutes * 60_000) / LOOKS)
        if (await snapshot.hasChanged()) return true
      }
    } catch (error) {
      if (!(error instanceof ReviewTierError)) throw error
    }
    return false
  }
}
