// Tells whose request for changes blocks the change.
import { writesAs } from '../../policy/bots.js'
import { teamOf } from '../../policy/names.js'
import { lensOf, reviewBotsOf } from '../../policy/policy.js'
import { unique } from '../../util/lists.js'
import type { Ignored, PlannedChange, Screening } from '../model.js'
import { isOneOf, isRefusedTeam, type Directory } from '../people.js'
import type { Reason } from '../reasons.js'
import type { PersonReview } from './reviews.js'

/**
 * Returns who can block the change without being able to push: the approvers of any lens. A team that the token may
 * not read is left out unless this change needs it, so that a stranger's review cannot turn the verdict into an error.
 */
export function possibleObjectors({ plan, policy }: PlannedChange, directory: Directory): string[] {
  const required = new Set(plan.lenses.flatMap((lens) => lensOf(policy, lens).approvers))
  const all = unique([...policy.lenses.values()].flatMap(({ approvers }) => approvers))
  return all.filter((entry) => required.has(entry) || !isRefusedTeam(teamOf(entry) ?? '', directory))
}

/** A request that `screening` lists as an objection is not also listed as ignored. */
export function checkChangeRequests(
  requests: PersonReview[],
  planned: PlannedChange,
  directory: Directory,
  screening: Screening | undefined,
): { changesRequestedBy: string[]; ignored: Ignored<Reason>[] } {
  const objectors = possibleObjectors(planned, directory)
  const bots = reviewBotsOf(planned.policy)
  const changesRequestedBy: string[] = []
  const ignored: Ignored<Reason>[] = []
  for (const { review } of requests) {
    const { author: from, canPush } = review
    const isReviewBot = bots.some((bot) => writesAs(bot, from))
    if ((canPush && !isReviewBot) || isOneOf(review, objectors, directory, 'hinders')) changesRequestedBy.push(from)
    else if (!screening?.objections.some(({ kind, by }) => kind === 'request for changes' && by === from)) {
      ignored.push({ kind: 'request for changes', from, reason: isReviewBot ? 'review-bot' : 'cannot-object' })
    }
  }
  return { changesRequestedBy, ignored }
}
