import type { Report } from '../agents/report/report.js';
import type { Change, ChangedFile } from '../diff/change.js';
import type { OwnedFiles } from '../diff/ownership.js';
import type { GuideEntry } from '../plan/guide.js';
import type { Plan } from '../plan/plan.js';
import type { CreditKind } from '../policy/names.js';
import type { Policy } from '../policy/policy.js';
import type { Evidence, Resolution } from './evidence.js';
import type { Finding } from './findings/finding.js';
import type { CreditReason, Reason } from './reasons.js';
export type Verdict = 'pass' | 'waiting' | 'blocked' | 'error';
/** A report that `review-tier run` stored on this machine. */
export interface LocalReport {
    report: Report;
    storedAt: string;
    /** The fingerprint of the diff that it reviewed. */
    diff?: string;
    /** Whether it reviewed against a different base. If so it fills no lens, but its findings still need an answer. */
    otherBase?: boolean;
}
/** A finding that the user dismissed with `review-tier overrule`. */
export interface LocalOverrule extends Resolution {
    findingId: string;
    storedAt: string;
}
/** The reports and overrules that the local store has for a change. */
export interface LocalReviews {
    /** Oldest first. */
    reports: LocalReport[];
    overrulings: LocalOverrule[];
    /** On a pull request, the ids of the findings whose stored overrules do not count there. */
    unpublishedOverrules?: string[];
    /** The reports whose files are damaged. */
    lost: {
        lens: string;
        storedAt: string;
    }[];
    /** The name of the policy's check that failed when they last ran. */
    failedCheck?: string;
}
/** A merged change whose reviews count for this one. */
export interface Credited {
    number: number;
    kind: CreditKind;
    /** Empty if it needed no review. */
    reviewers: string[];
    /** The lenses that the current policy requires of the merged change, but that nobody filled. */
    missing: string[];
}
/** Which merged changes give review credit to this backport, revert or promotion, and which do not. */
export interface CreditOutcome<Why = string> {
    credited: Credited[];
    /** Without a number, the reason applies to every merged change. */
    notCredited: {
        number?: number;
        reason: Why;
    }[];
    /** The paths that still need a review. Absent if no change is credited. */
    newWork?: string[];
}
export interface Credit extends CreditOutcome<CreditReason> {
    /** The required lenses that the credited changes fill. */
    lenses: string[];
    /** Whether the credited changes leave nothing that would need screening. */
    isRead?: boolean;
}
/** A change with the policy that applies to it and the plan that follows from the two. */
export interface PlannedChange {
    change: Change;
    policy: Policy;
    plan: Plan;
}
export interface GateInput extends PlannedChange {
    evidence: Evidence;
    /** The reports that the workflow or the user passed in. Recorded reports are in `evidence.reviews` instead. */
    reports: Report[];
    local?: LocalReviews;
    credit?: Credit;
    brokenPolicy?: string;
}
/** A required lens, and who filled it. */
export interface Seat {
    lens: string;
    approvers: string[];
    /** Whether a report may fill it. */
    agents: boolean;
    /** If several code owners filled it together, `name` is one of them and `others` lists the rest. */
    filledBy?: {
        kind: 'approval' | 'report' | 'credit';
        name: string;
        others?: string[];
    };
    /** For an open lens, the approvers whose approval would help. It omits the author and anyone else who is barred. */
    candidates?: string[];
    /** For an open lens, when its record became void. Only a review from after this time can fill it. */
    voidedAt?: string;
    /** For an open lens that code owners can fill, the files that still need an approval, and their owners. */
    waitingFiles?: OwnedFiles[];
}
/** A review or a report that did not count, and why. */
export interface Ignored<Why = string> {
    kind: 'approval' | 'request for changes' | 'override' | 'overrule' | 'record' | 'report';
    /** A login, or for a report its lens. */
    from: string;
    reason: Why;
}
/** A report that counts for the change as it is now. */
export interface CurrentReport extends Pick<Report, 'lens' | 'reviewer' | 'status' | 'summary' | 'risk' | 'part'> {
    id: string;
    /** Whether it can fill a seat, which needs its lens to be both required and open to agents. */
    counted: boolean;
    recorded: boolean;
}
/** A finding on an earlier revision that was severe enough to block. It stays open until it is answered. */
export interface EarlierFinding extends Finding {
    /** The lenses that reported it. A report of any of them, or of `verify`, can answer it. */
    lenses: string[];
    /** The commit on which it was last reported or confirmed. */
    commit: string;
    fixed?: Resolution;
}
/** An approval, or a lens's last report, that was given on an earlier revision. */
export interface EarlierReview {
    kind: 'approval' | 'report';
    /** A login, or for a report its lens. */
    from: string;
    commit: string;
    /** The required lenses for which it still counts, and those for which it no longer does. */
    kept: string[];
    reopened: string[];
    /** The files in the interdiff. Absent if the two diffs could not be compared. */
    changedFiles?: string[];
    /** For a report: whether its lens reviewed all of that revision, so that only what changed since is left to read. */
    isWhole?: boolean;
    /** For an approval that is stale for some lens, the parts of the interdiff that the approver has to read. */
    guide?: GuideEntry[];
}
/** What a review bot has reported on the head commit. */
export interface BotResult {
    name: string;
    /**
     * `pending`: it has not finished. `not-clean`: its result is not the clean one. `problem-in-review`: its review
     * or summary contradicts its result. The others say why its result does not count.
     */
    outcome: 'clean' | 'pending' | 'not-clean' | 'problem-in-review' | 'given-settings' | 'other-base' | 'edited';
    /** The state and the first line of its result. */
    reported?: string;
    url?: string;
}
/** Something that keeps a change from passing without a person. */
export interface Objection {
    /** A `resolved thread` is a named bot's, which the author resolved while its lines were unchanged. */
    kind: 'thread' | 'resolved thread' | 'request for changes';
    by: string;
    at: string;
    path?: string;
    line?: number;
    url?: string;
    /** Whether an open thread's lines have changed since it was started. */
    isOutdated?: boolean;
}
/** What decides the seat of `risk`, beside an agent's rating and an approval. */
export interface Screening {
    bots: BotResult[];
    objections: Objection[];
    /** The required reviews are in, and only what was pushed after them is screened. */
    isForPush?: boolean;
    /** The interdiff of that push, if it can be worked out. */
    pushed?: ChangedFile[];
    /** The brief cannot hold all that can change behaviour, so no rating of the risk counts. */
    isTooLargeToRate?: boolean;
    /** Why the threads and checks could not be read. */
    unreadable?: string;
}
/** The result of the gate: whether the change has the reviews that its plan requires. It is plain JSON. */
export interface Gate extends Partial<CreditOutcome> {
    verdict: Verdict;
    /** Why the gate could not reach a verdict, and what to do about it. */
    error?: string;
    /** One for each required lens. */
    seats: Seat[];
    /** The required lenses that are open. */
    missing: string[];
    /** The fewest further approvals that could fill them. */
    peopleNeeded: number;
    /** The lenses that still have to be sent to a reviewer. */
    dispatch: string[];
    changesRequestedBy: string[];
    /** The errors that the policy would have if this change were merged. */
    brokenPolicy?: string;
    /** The policy's check that failed when `review-tier run` last ran them on this machine. */
    failedCheck?: string;
    override?: Resolution;
    /** The screening's result, if it rated the risk above `reports.max-risk`. */
    highRisk?: Pick<Report, 'risk' | 'summary'>;
    /** Present if the change is screened, or an objection makes it take a person. */
    screening?: Screening;
    ignored: Ignored[];
    reports: CurrentReport[];
    /** The merged findings of the current reports. */
    findings: Finding[];
    earlierFindings: EarlierFinding[];
    earlierReviews: EarlierReview[];
    /** Null when no report counts. */
    score: number | null;
}
/** The gate's result with its reasons as values, before `render/` turns them into sentences. */
export interface GateOutcome extends Omit<Gate, 'error' | 'ignored' | 'notCredited'>, Partial<CreditOutcome<CreditReason>> {
    ignored: Ignored<Reason>[];
}
export declare function isOpen({ fixed, refuted, overruled }: EarlierFinding): boolean;
export declare function waitingFiles({ seats }: Pick<Gate, 'seats'>): OwnedFiles[];
/** Returns the lens's last report on an earlier revision, if it still counts or the lens must be dispatched again. */
export declare function lastReportOf(lens: string, { earlierReviews }: Gate): EarlierReview | undefined;
export declare function isScoreTooLow(score: number | null, { reports }: Pick<Policy, 'reports'>): boolean;
/** Returns the earlier findings that must be answered before the change can pass. */
export declare function awaitedFindings({ earlierFindings }: Pick<Gate, 'earlierFindings'>, { reports }: Pick<Policy, 'reports'>): EarlierFinding[];
