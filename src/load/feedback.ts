// Reads the review threads and the bots' results, if the policy has a use for them.
import type { Snapshot } from '../forge/interface/source.js'
import { NO_FEEDBACK, type Feedback } from '../gate/evidence.js'
import { heedsObjections, reviewBotsOf, type Policy } from '../policy/policy.js'
import { ReviewTierError } from '../util/error.js'

/** A failure is returned as part of the feedback, since it makes no difference to a change that a person approves. */
export async function readFeedback(snapshot: Snapshot, policy: Policy): Promise<Feedback | undefined> {
  if (!snapshot.readFeedback || !heedsObjections(policy)) return snapshot.evidence.feedback
  try {
    return await snapshot.readFeedback(reviewBotsOf(policy))
  } catch (error) {
    if (!(error instanceof ReviewTierError)) throw error
    return { ...NO_FEEDBACK, unreadable: error.message }
  }
}
