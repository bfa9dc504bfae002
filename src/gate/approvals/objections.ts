// Tells whose request for changes blocks the change.
import { teamOf } from '../../policy/names.js'
import { lensOf } from '../../policy/policy.js'
import { unique } from '../../util/lists.js'
import type { Ignored, PlannedChange } from '../model.js'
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

export function checkChangeRequests(
  requests: PersonReview[],
  objectors: string[],
  directory: Directory,
): { changesRequestedBy: string[]; ignored: Ignored<Reason>[] } {
  const changesRequestedBy: string[] = []
  const ignored: Ignored<Reason>[] = []
  for (const { review } of requests) {
    if (review.canPush || isOneOf(review, objectors, directory, 'hinders')) changesRequestedBy.push(review.author)
    else ignored.push({ kind: 'request for changes', from: review.author, reason: 'cannot-object' })
  }
  return { changesRequestedBy, ignored }
}
