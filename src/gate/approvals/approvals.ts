// This folder handles people's reviews: approvals, requests for changes and the override. It knows nothing of findings.
// `checkApprovals` sorts the approvals into those that count and those that do not, with the reasons.
import { takesCodeOwners } from '../../policy/policy.js'
import { isBot } from '../../util/logins.js'
import type { SignedReview } from '../evidence.js'
import type { EarlierReview, Ignored } from '../model.js'
import { membersOf, namesIn } from '../people.js'
import type { Reason, ReviewerReason, StaleReason } from '../reasons.js'
import type { LensHistory, Staleness } from '../staleness.js'
import { approversOf, isApprover, type Eligibility } from './eligibility.js'
import { pathsOwnedBy } from './owners.js'
import type { PersonReview } from './reviews.js'

/** An approval by someone who may fill one of the lenses. */
export interface Approval extends PersonReview {
  /** The lenses that have its author among their approvers. */
  lenses: Set<string>
  /** The changed paths that its author owns, if a lens asks for code owners. */
  ownedPaths?: string[]
}

export interface CheckedApprovals {
  approvals: Approval[]
  ignored: Ignored<Reason>[]
  /** What has become of the approvals that were given on an earlier revision. */
  earlier: EarlierReview[]
}

function whyNoLens({ author, canPush }: SignedReview, lenses: string[], eligibility: Eligibility): ReviewerReason {
  const { policy, directory, peopleOnly } = eligibility
  if (isBot(author)) return peopleOnly ? 'people-only' : 'unnamed-bot'
  if (!canPush && lenses.some((lens) => takesCodeOwners(policy, lens))) return 'owner-cannot-push'
  const teams = lenses.flatMap((lens) => namesIn(approversOf(lens, eligibility)).teams)
  if (teams.some((team) => !membersOf(team, directory))) return 'team-unread'
  return canPush ? 'not-approver' : 'cannot-push'
}

/** Returns, for each lens that an approval could fill, why it is stale, or undefined if it is current. */
function stalenessByLens(
  approval: Approval,
  lenses: LensHistory[],
  { policy }: Eligibility,
  staleness: Staleness,
): Map<string, StaleReason | undefined> {
  const reasons = new Map<string, StaleReason | undefined>()
  for (const history of lenses) {
    const owned = takesCodeOwners(policy, history.lens) ? approval.ownedPaths : undefined
    if (!owned && !approval.lenses.has(history.lens)) continue
    const isCurrentAsOwner = owned?.length && owned.every(staleness.currentPathTest(approval, history))
    reasons.set(history.lens, isCurrentAsOwner ? undefined : staleness.whyStale(approval, history))
  }
  return reasons
}

/** Returns undefined if nothing was pushed since the approval, or if it was given against another base. */
function asEarlierReview(
  { review: { author: from, commit }, revision }: Approval,
  reasons: Map<string, StaleReason | undefined>,
  staleness: Staleness,
): EarlierReview | undefined {
  if (commit === undefined || revision.otherBase !== undefined || !staleness.whyChanged(revision)) return undefined
  const kept = [...reasons.keys()].filter((lens) => reasons.get(lens) === undefined)
  const reopened = [...reasons.keys()].filter((lens) => reasons.get(lens) !== undefined)
  const guide = reopened.length > 0 ? staleness.guideSince(revision) : undefined
  return { kind: 'approval', from, commit, kept, reopened, changedFiles: staleness.pathsChangedSince(revision), guide }
}

/** `lenses` are those that the change waits for. If there are none, no approval is needed and none is listed. */
export function checkApprovals(
  approved: PersonReview[],
  lenses: LensHistory[],
  eligibility: Eligibility,
  staleness: Staleness,
): CheckedApprovals {
  const names = lenses.map(({ lens }) => lens)
  const needsOwners = names.some((lens) => takesCodeOwners(eligibility.policy, lens))
  const checked: CheckedApprovals = { approvals: [], ignored: [], earlier: [] }
  const ignore = ({ author }: SignedReview, reason: Reason): void => {
    checked.ignored.push({ kind: 'approval', from: author, reason })
  }

  for (const given of lenses.length === 0 ? [] : approved) {
    const { review } = given
    const own = new Set(names.filter((lens) => isApprover(review, lens, eligibility)))
    const ownedPaths = needsOwners ? pathsOwnedBy(review, eligibility) : undefined
    const hasNoLens = own.size === 0 && !ownedPaths
    const reason = eligibility.whyBarred(review.author) ?? (hasNoLens && whyNoLens(review, names, eligibility))
    if (reason) ignore(review, reason)
    else checked.approvals.push({ ...given, lenses: own, ownedPaths })
  }

  for (const approval of checked.approvals) {
    const reasons = stalenessByLens(approval, lenses, eligibility, staleness)
    const [first, ...others] = reasons.values()
    if (first !== undefined && !others.includes(undefined)) ignore(approval.review, first)
    const earlier = asEarlierReview(approval, reasons, staleness)
    if (earlier) checked.earlier.push(earlier)
  }
  return checked
}
