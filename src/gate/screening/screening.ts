// This folder keeps a change from merging unread. Review bots and an agent screen what would need no person, and an
// objection makes such a change take one approval. Both use the seat of the lens `risk`.
import { chooseRatedFiles } from '../../agents/report/rated-files.js'
import { heedsObjections, isScreening, reviewBotsOf } from '../../policy/policy.js'
import { isBot } from '../../util/logins.js'
import { compareText } from '../../util/text.js'
import type { Approval } from '../approvals/approvals.js'
import type { PeopleHistory } from '../approvals/reviews.js'
import type { Evidence } from '../evidence.js'
import type { LensStates } from '../findings/lenses.js'
import type { Credit, PlannedChange, Screening, Seat } from '../model.js'
import type { DatedReview, Staleness } from '../staleness.js'
import { checkBot } from './bots.js'
import { findObjections } from './objections.js'

/** Returns what the bots have reported, and every objection. Nothing is decided yet. */
export function readScreening(
  { change, policy }: PlannedChange,
  evidence: Evidence,
  { changesRequested }: PeopleHistory,
): Screening {
  const bots = reviewBotsOf(policy)
  return {
    bots: bots.map((bot) => checkBot(bot, change, evidence)),
    objections: heedsObjections(policy) ? findObjections(change, evidence, bots, changesRequested) : [],
    ...(evidence.feedback?.unreadable !== undefined && { unreadable: evidence.feedback.unreadable }),
  }
}

/** Whether only an approval can fill `risk`. Threads that could not be read may hold an objection. */
export function needsApproval({ objections, unreadable, isTooLargeToRate }: Screening): boolean {
  return objections.length > 0 || unreadable !== undefined || isTooLargeToRate === true
}

function withSizeChecked(screening: Screening, planned: PlannedChange): Screening {
  const isRated = planned.policy.reports['max-risk'] !== undefined
  return isRated && !chooseRatedFiles(planned, screening.pushed).isEnough
    ? { ...screening, isTooLargeToRate: true }
    : screening
}

interface Reviews {
  approvals: Approval[]
  lenses: LensStates
  credit?: Credit
  staleness: Staleness
}

/**
 * Returns what applies to the `risk` seat, or undefined if the change needs none. `seats` are those of the other lenses.
 * A change that has other lenses needs the seat for an objection that no person would see, or for an unread push.
 */
export function screeningNeeded(
  all: Screening,
  seats: Seat[],
  planned: PlannedChange,
  { approvals, lenses, credit, staleness }: Reviews,
): Screening | undefined {
  const { plan, policy } = planned
  if (plan.lenses.includes('risk')) {
    return isScreening(policy, 'risk') || needsApproval(all) ? withSizeChecked(all, planned) : undefined
  }
  const open = seats.filter(({ filledBy }) => !filledBy)
  if (open.some(({ agents }) => !agents)) return undefined

  const holders = seats.flatMap(({ filledBy: by }) => (by?.kind === 'approval' ? [by.name, ...(by.others ?? [])] : []))
  const approved = approvals.filter(({ review }) => holders.includes(review.author))
  const reported = seats.flatMap(({ lens, filledBy }) =>
    filledBy?.kind === 'report' ? lenses.of(lens).whole.filter((one) => !lenses.staleReports.has(one)) : [],
  )
  const hasReadAll = (review: DatedReview): boolean => staleness.whyStale(review, { lens: 'risk' }) === undefined
  const isRead = credit?.isRead === true || [...approved, ...reported].some(hasReadAll)
  const isForPush = isScreening(policy, 'risk') && seats.length > 0 && open.length === 0 && !isRead

  const byPeople = approved.filter(({ review }) => !isBot(review.author))
  if (!isForPush) return byPeople.length === 0 && needsApproval(all) ? { ...all, bots: [] } : undefined

  // A person who approved has seen the objections up to then.
  const objections = all.objections.filter(({ at }) => byPeople.every((approval) => approval.at < at))
  const last = [...approved, ...reported].sort((a, b) => compareText(a.at, b.at)).at(-1)
  const pushed = last && staleness.interdiffSince(last.revision)
  return withSizeChecked({ ...all, objections, isForPush, pushed }, planned)
}
