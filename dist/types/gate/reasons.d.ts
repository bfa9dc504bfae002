/** Why a review no longer counts. */
export type StaleReason = 'base-changed' | 'other-base' | 'maybe-other-base' | 'short-commit-id' | 'unknown-commit' | 'older-than-void-record' | 'on-blocked-revision' | 'superseded' | 'no-risk-rating' | {
    onCommit: string;
    since: 'push' | 'changed-diff' | 'unknown-diff';
};
/** Why a person can fill no lens of a change. */
export type BarReason = 'author' | 'contributor' | 'requester' | 'maybe-contributor' | 'maybe-requester' | 'own-work' | 'unread-commits';
/** Why a person's review is not one that the policy asks for. */
export type ReviewerReason = 'cannot-object' | 'review-bot' | 'people-only' | 'unnamed-bot' | 'owner-cannot-push' | 'team-unread' | 'not-approver' | 'cannot-push';
/** Why an override or an overrule has no effect. */
export type CommandReason = 'dismissed' | 'edited-by-other' | 'no-reason' | 'changes-requested-later' | 'later-review-dismissed' | 'may-not-override' | 'not-an-approval' | 'approval-dismissed' | 'overruled-by-bot' | 'not-file-owner' | 'may-not-fill-lens' | 'before-finding' | 'more-severe-later' | 'unknown-target' | {
    cannotOverrideEither: Reason;
};
/** Why a record of a report is not trusted. */
export type RecordReason = 'record-edited' | 'dismissed' | 'record-damaged' | 'not-recorder' | 'admin-unread';
export type Reason = StaleReason | BarReason | ReviewerReason | CommandReason | RecordReason;
/** Something that was not read, and on which the verdict may depend. */
export type Unread = {
    codeOwners: true;
} | {
    feedback: string;
} | {
    admins: string[];
} | {
    team: string;
    cause?: string;
};
/** Why a merged change gives no credit. `given` is a reason that came with the originals when they were read. */
export type CreditReason = 'outside-author' | 'too-many-files' | 'revert-needs-security' | 'original-needed-security' | 'revert-of-revert' | 'merged-while-blocked' | 'merged-by-override' | {
    mergedWithout: string[];
} | {
    unread: Unread[];
} | {
    given: string;
};
