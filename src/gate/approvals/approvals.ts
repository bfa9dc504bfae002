// Reads people's last reviews: who objects, and whose approval is for which lenses.
import { teamOf } from '../../policy/names.js'
import { lensOf, takesCodeOwners } from '../../policy/policy.js'
import { memoize, unique } from '../../util/lists.js'
import { isBot } from '../../util/logins.js'
import { compareText } from '../../util/text.js'
import type { ReviewEvent } from '../events.js'
import { completeReportOf, reportingLenses } from '../findings/lenses.js'
import { takesPerson } from '../findings/risk.js'
import { historyOf, wholeReviews } from '../findings/tracking.js'
import type { GateInput, Ignored } from '../model.js'
import { approversOf, isOneOf, isRefusedTeam, membersOf, namesIn, type SignedReview } from '../people.js'
import { whyOutdated } from '../staleness.js'
import { whyBarred } from './contributors.js'
import { mayFill, pathsOwnedBy } from './owners.js'

/** The people whose last review has this state, in the order of their logins. */
export function lastReviews(state: SignedReview['state'], input: GateInput): ReviewEvent[] {
  return [...historyOf(input).reviews]
    .sort(([a], [b]) => compareText(a, b))
    .flatMap(([, event]) => (event.review.state === state ? event : []))
}

/**
 * Those whose request for changes blocks although they cannot push: the approvers of any lens. A passer-by must not be
 * able to cause an error, so a team that this change does not need is among them only if it can be read.
 */
export const possibleObjectors = memoize((input: GateInput): string[] => {
  const { plan, policy } = input
  const required = new Set(plan.lenses.flatMap((lens) => lensOf(policy, lens).approvers))
  const all = unique([...policy.lenses.values()].flatMap(({ approvers }) => approvers))
  return all.filter((entry) => required.has(entry) || !isRefusedTeam(teamOf(entry) ?? '', input))
})

export function readObjections(input: GateInput): { changesRequestedBy: string[]; ignored: Ignored[] } {
  const objections = lastReviews('changes-requested', input).map(({ review }) => review)
  const blocks = (review: SignedReview): boolean =>
    review.canPush || isOneOf(review, possibleObjectors(input), input, 'hinders')
  const reason = 'they cannot push and are no approver'
  return {
    changesRequestedBy: objections.filter(blocks).map(({ author }) => author),
    ignored: objections
      .filter((review) => !blocks(review))
      .map(({ author }) => ({ kind: 'request for changes', from: author, reason })),
  }
}

/** The lenses that the plan requires, `risk` once it takes a person, and any whose void record has had no review since. */
export const awaitedLenses = memoize((input: GateInput): string[] => {
  const approvals = lastReviews('approved', input).filter(({ review }) => whyBarred(review.author, input) === undefined)
  const unreviewed = reportingLenses(input).filter(({ lens, voidedAt, reports }) => {
    if (takesPerson({ lens, voidedAt }, input)) return true
    if (voidedAt === undefined || completeReportOf(lens, input)) return false
    const reviews = [...wholeReviews(reports), ...approvals.filter(({ review }) => mayFill(review, lens, input))]
    return reviews.every((said) => whyOutdated(said, { lens, voidedAt }) !== undefined)
  })
  return unique([...input.plan.lenses, ...unreviewed.map(({ lens }) => lens)])
})

/** An approval by someone who may fill an awaited lens. */
export interface Approval extends ReviewEvent {
  /** The lenses that have them among their approvers. */
  lenses: Set<string>
  /** The changed paths that they own, if a lens asks for code owners. */
  ownedPaths?: string[]
}

function whyNoLens({ author, canPush }: SignedReview, input: GateInput): string {
  const lenses = awaitedLenses(input)
  if (isBot(author) && input.plan.peopleOnly) return 'only people can fill the lenses of this change'
  if (isBot(author)) return 'a bot counts only for a lens that names it among its approvers'
  if (!canPush && lenses.some((lens) => takesCodeOwners(input.policy, lens))) {
    return 'they cannot push, as a code owner must, and are not a named approver'
  }
  if (lenses.flatMap((lens) => namesIn(approversOf(lens, input)).teams).some((team) => !membersOf(team, input))) {
    return 'they are not known to be an approver of a required lens'
  }
  return canPush ? 'they are not an approver of a required lens' : 'they cannot push and are not a named approver'
}

export function readApprovals(input: GateInput): { approvals: Approval[]; ignored: Ignored[] } {
  const awaited = awaitedLenses(input)
  const needsOwners = awaited.some((lens) => takesCodeOwners(input.policy, lens))
  const approvals: Approval[] = []
  const ignored: Ignored[] = []
  for (const event of awaited.length === 0 ? [] : lastReviews('approved', input)) {
    const { review } = event
    const lenses = new Set(awaited.filter((lens) => isOneOf(review, approversOf(lens, input), input)))
    const ownedPaths = needsOwners ? pathsOwnedBy(review, input) : undefined
    const hasNoLens = lenses.size === 0 && !ownedPaths
    const reason = whyBarred(review.author, input) ?? (hasNoLens ? whyNoLens(review, input) : undefined)
    if (reason === undefined) approvals.push({ ...event, lenses, ownedPaths })
    else ignored.push({ kind: 'approval', from: review.author, reason })
  }
  return { approvals, ignored }
}
