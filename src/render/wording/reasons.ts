// Words the reasons that the gate returns as values.
import { shortCommitId } from '../../diff/change.js'
import type { GateEvaluation } from '../../gate/gate.js'
import type { Gate } from '../../gate/model.js'
import type { CreditReason, Reason, Unread } from '../../gate/reasons.js'
import { formatList } from '../../util/text.js'

const SQUASH = 'and there are too many commits to list them all, so squash some'

const REASONS: Record<Extract<Reason, string>, string> = {
  'base-changed': 'the base branch was changed after it',
  'other-base': 'it saw the change against another base',
  'maybe-other-base': 'it may be from before the base branch was changed',
  'short-commit-id': 'it does not give the full id of a commit',
  'unknown-commit': 'its commit is gone, or not known',
  'older-than-void-record': 'it is older than a void record, which may have blocked',
  'on-blocked-revision': 'it is of code that its lens blocked',
  superseded: 'its lens has a later report',
  'no-risk-rating': 'it lacks "risk", a number from 0 to 100',

  author: 'they are the author',
  contributor: 'they authored a commit, and the policy excludes contributors',
  requester: 'they asked a bot for this change, and the policy excludes requesters',
  'maybe-contributor': `the policy excludes contributors, ${SQUASH}`,
  'maybe-requester': `the policy excludes requesters, ${SQUASH}`,
  'own-work': 'they authored commits that need review, and nobody approves their own work',
  'unread-commits': 'they authored commits that could not be read, and nobody approves their own work',

  'cannot-object': 'they cannot push and are no approver',
  'review-bot': 'a review bot never blocks',
  'people-only': 'only people can fill the lenses of this change',
  'unnamed-bot': 'a bot counts only for a lens that names it among its approvers',
  'owner-cannot-push': 'they cannot push, as a code owner must, and are not a named approver',
  'team-unread': 'they are not known to be an approver of a required lens',
  'not-approver': 'they are not an approver of a required lens',
  'cannot-push': 'they cannot push and are not a named approver',

  dismissed: 'it was dismissed',
  'edited-by-other': 'someone else edited it',
  'no-reason': 'it gives no reason',
  'changes-requested-later': 'they requested changes after it',
  'later-review-dismissed': 'a later review of theirs was dismissed',
  'may-not-override': 'they are not among those who may override',
  'not-an-approval': 'it must be an approval',
  'approval-dismissed': 'their approval no longer counts',
  'overruled-by-bot': 'only a person can overrule',
  'not-file-owner': "they do not own the finding's file",
  'may-not-fill-lens': 'they may not fill that lens',
  'before-finding': 'it was given before the finding was reported',
  'more-severe-later': 'the finding was reported as more severe after it',
  'unknown-target': 'it names no finding, and no lens that is required or that agents review',

  'record-edited': 'someone else may have edited it',
  'record-damaged': 'it is damaged, or from a later release',
  'not-recorder': 'they are not under reports.recorded-by',
  'admin-unread': 'whether they are an admin, as reports.recorded-by asks, was not read',
}

const SINCE_COMMIT = {
  push: 'and there was a push after it',
  'changed-diff': 'and the diff has changed since',
  'unknown-diff': 'which cannot be compared with the change as it is now',
}

const CREDIT_REASONS: Record<Extract<CreditReason, string>, string> = {
  'outside-author': 'its author cannot push to this repository',
  'too-many-files': 'it has too many files to list',
  'revert-needs-security': 'the revert needs a security review',
  'original-needed-security': 'it needed a security review, so taking it back does too',
  'revert-of-revert': 'it is a revert itself, so this lands again what someone took back',
  'merged-while-blocked': 'it was merged over a request for changes or an open finding',
  'merged-by-override': 'it was merged by an override',
}

function describeReason(reason: Reason): string {
  if (typeof reason === 'string') return REASONS[reason]
  if ('onCommit' in reason) return `it is on ${shortCommitId(reason.onCommit)}, ${SINCE_COMMIT[reason.since]}`
  return `${describeReason(reason.cannotOverrideEither)}, and they may not override`
}

function describeUnread(unread: Unread): string {
  const saveAgain = 'or save the pull request again under this policy.'
  if ('feedback' in unread) return unread.feedback
  if ('team' in unread) return `Cannot read the team ${unread.team}: ${unread.cause ?? 'its members were not read'}.`
  if ('admins' in unread) {
    const problem = `The verdict depends on who is an admin, which was not read for: ${unread.admins.join(', ')}.`
    return `${problem} Pass that as the evidence's admins, ${saveAgain}`
  }
  return `The policy asks for code owners, but CODEOWNERS was not read. Pass its text as the change's codeOwners, ${saveAgain}`
}

export function describeCreditReason(reason: CreditReason): string {
  if (typeof reason === 'string') return CREDIT_REASONS[reason]
  if ('given' in reason) return reason.given
  if ('unread' in reason) return `its reviews could not be evaluated: ${reason.unread.map(describeUnread).join('\n')}`
  return `it was merged without a review for ${formatList(reason.mergedWithout, 'and')} that this policy accepts`
}

/** Returns the gate as the result shows it, and warnings about what was not read but made no difference. */
export function describeGate({ gate: { notCredited, ...outcome }, unread }: GateEvaluation): {
  gate: Gate
  warnings: string[]
} {
  const ignored = outcome.ignored.map((entry) => ({ ...entry, reason: describeReason(entry.reason) }))
  const gate: Gate = { ...outcome, ignored: [...new Map(ignored.map((one) => [JSON.stringify(one), one])).values()] }
  if (notCredited) gate.notCredited = notCredited.map((one) => ({ ...one, reason: describeCreditReason(one.reason) }))
  const problems = unread.map(describeUnread)
  return gate.verdict === 'error'
    ? { gate: { ...gate, error: problems.join('\n') }, warnings: [] }
    : { gate, warnings: problems }
}
