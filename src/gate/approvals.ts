import { isBot, sameLogin, type Review } from '../change/evidence.js'
import { lensOf } from '../policy/policy.js'
import { unique } from '../util/lists.js'
import { compareText } from '../util/text.js'
import type { Facts, SignedReview } from './facts.js'
import type { GateInput, Ignored } from './model.js'
import type { Candidate } from './seats.js'

/** Oldest first, without those of deleted accounts. */
export function signedReviews(reviews: Review[]): SignedReview[] {
  return reviews
    .filter((review): review is SignedReview => review.author !== undefined)
    .sort((a, b) => compareText(a.submittedAt, b.submittedAt))
}

/** Each person's last review that was not a mere comment, in the order of their logins. */
export function standingVerdicts(reviews: SignedReview[]): SignedReview[] {
  const latest = new Map(
    reviews.filter(({ state }) => state !== 'commented').map((one) => [one.author.toLowerCase(), one]),
  )
  return [...latest].sort(([a], [b]) => compareText(a, b)).map(([, review]) => review)
}

/** Why this person can fill no lens of this change, whatever the lens. */
export function disqualification(
  login: string,
  { change, policy }: Pick<GateInput, 'change' | 'policy'>,
): string | undefined {
  if (sameLogin(login, change.author)) return 'they are the author'
  if (!policy.approvals['exclude-contributors']) return undefined
  if (change.commits.some(({ authors }) => authors?.some((author) => sameLogin(author, login)))) {
    return 'they authored a commit, and the policy excludes contributors'
  }
  return change.unlisted.commits > 0
    ? 'the policy excludes contributors, and there are too many commits to list them all, so squash some'
    : undefined
}

export interface Approvals {
  candidates: Candidate[]
  changesRequestedBy: string[]
  ignored: Ignored[]
}

export function readApprovals(verdicts: SignedReview[], given: GateInput, facts: Facts): Approvals {
  const { plan, policy } = given
  const approversOf = (lenses: string[]): string[] => unique(lenses.flatMap((lens) => lensOf(policy, lens).approvers))
  const [required, all] = [approversOf(plan.lenses), approversOf([...policy.lenses.keys()])]
  // A passer-by must not be able to cause an error, so a team that this change does not need counts only if it can be read.
  const mayBlock = all.filter((entry) => required.includes(entry) || !facts.isUnreadable(entry))
  const result: Approvals = { candidates: [], changesRequestedBy: [], ignored: [] }
  for (const review of verdicts) {
    const from = review.author
    if (review.state === 'changes-requested') {
      if (review.canPush || facts.isOneOf(review, mayBlock, false)) result.changesRequestedBy.push(from)
      else result.ignored.push({ kind: 'request for changes', from, reason: 'they cannot push and are no approver' })
    } else if (review.state === 'approved' && plan.lenses.length > 0) {
      const barred = disqualification(from, given)
      const lenses = plan.lenses.filter((lens) => !barred && facts.isOneOf(review, lensOf(policy, lens).approvers))
      const reason = barred ?? (lenses.length > 0 ? facts.staleness(review) : whyNoLens(review, facts))
      if (reason === undefined) result.candidates.push({ login: from, lenses })
      else result.ignored.push({ kind: 'approval', from, reason })
    }
  }
  return result
}

function whyNoLens({ author, canPush }: SignedReview, facts: Facts): string {
  if (isBot(author)) return 'a bot counts only for a lens that names it among its approvers'
  if (facts.unreadable.size > 0) return 'they are not known to be an approver of a required lens'
  return canPush ? 'they are not an approver of a required lens' : 'they cannot push and are not a named approver'
}
