// With `publish: approval`, the gate approves passing changes, so a team can keep its "one approval required" rule.
import type { Forge, Outline, OwnReview, PullRequestState, StaleTest } from '../forge/interface/forge.js'
import { GATE_APPROVAL_MARKER } from '../gate/evidence.js'
import { MARKDOWN } from '../render/format.js'
import { blocks, escapeText } from '../render/markdown.js'
import type { Result } from '../render/result.js'
import { headline } from '../render/wording/verdict.js'
import { ReviewTierError } from '../util/error.js'
import { statusNameFor, type StatusOptions } from './status.js'

export interface ApprovalChanges {
  toWithdraw: OwnReview[]
  reason: string
  toGive?: Approval
}

interface Approval {
  state: PullRequestState
  body: string
}

/** Marks this gate's approvals, as other workflows share the account. Encoding keeps `-->` out of the status name. */
export function approvalMarker({ statusName }: StatusOptions): string {
  return `${GATE_APPROVAL_MARKER}${encodeURI(statusNameFor({}, { statusName }))} -->`
}

/** Returns this gate's approvals. Those edited by someone else count too, because the edit may remove the marker. */
function activeApprovals(ownReviews: OwnReview[], options: StatusOptions): OwnReview[] {
  const marker = approvalMarker(options)
  return ownReviews.filter(
    ({ state, body, editedByOther }) => state === 'approved' && (body.startsWith(marker) || editedByOther),
  )
}

function whyNoApproval({ gate }: Result, { state }: Outline): string | undefined {
  if (gate.verdict !== 'pass') return `review-tier's verdict is now "${gate.verdict}".`
  if (gate.override) return 'An override is no review, so review-tier does not approve on it.'
  return state.isDraft ? 'review-tier does not approve a draft.' : undefined
}

/** Returns the approvals to give or withdraw, or undefined if nothing needs to change. */
export function approvalChanges(result: Result, outline: Outline, options: StatusOptions): ApprovalChanges | undefined {
  const { state, ownReviews } = outline
  if (!state.isOpen) return undefined
  const active = activeApprovals(ownReviews, options)
  const reason = whyNoApproval(result, outline)
  if (reason !== undefined) return active.length > 0 ? { toWithdraw: active, reason } : undefined
  if (active.some(({ commit }) => commit === state.head)) return undefined

  const { tier, rationale } = result.plan
  const body = blocks([
    approvalMarker(options),
    `${headline(result, MARKDOWN)}. The tier is **${tier}**: ${escapeText(rationale)}`,
  ])
  return { toWithdraw: [], reason: '', toGive: { state, body } }
}

/** Approves only if the branch blocks later pushes. Otherwise a push whose run is skipped or cancelled could merge. */
export async function giveApproval(
  forge: Forge,
  { state, body }: Approval,
  options: StatusOptions,
  isStale?: StaleTest,
): Promise<void> {
  const statusName = statusNameFor(state, options)
  if (await forge.holdsPushesBack(state.target, statusName)) return forge.approve(state.head, body, isStale)
  throw new ReviewTierError(
    `No approval was given, since it would outlive a later push: ${state.target} neither requires ${statusName} nor ` +
      'dismisses approvals on a push. Have it do either, as "review-tier protect" does for the default branch.',
  )
}

export function approvalChangesAfterError({ state, ownReviews }: Outline, options: StatusOptions): ApprovalChanges {
  return {
    toWithdraw: state.isOpen ? activeApprovals(ownReviews, options) : [],
    reason: 'review-tier could not decide.',
  }
}
