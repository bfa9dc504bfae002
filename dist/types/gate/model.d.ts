import type { Report } from '../agents/report/report.js';
import type { Change } from '../diff/change.js';
import type { OwnedFiles } from '../diff/ownership.js';
import type { GuideEntry } from '../plan/guide.js';
import type { Plan } from '../plan/plan.js';
import type { CreditKind } from '../policy/names.js';
import type { Policy } from '../policy/policy.js';
import type { Refusal } from './credit/originals.js';
import type { Evidence } from './evidence.js';
import type { Finding, Resolution } from './findings/finding.js';
export type Verdict = 'pass' | 'waiting' | 'blocked' | 'error';
/** A report that `review-tier run` got on this machine. */
export interface LocalReport {
    report: Report;
    storedAt: string;
    /** The fingerprint of the diff that it saw. */
    diff?: string;
    /** Why it cannot vouch for this change. It then fills nothing, though its findings want an answer. */
    doubt?: string;
}
/** A finding that the user set aside with `review-tier overrule`. */
export interface LocalOverrule extends Resolution {
    findingId: string;
    storedAt: string;
}
/** What this machine has kept of a change's reviews. */
export interface LocalReviews {
    /** Oldest first. */
    reports: LocalReport[];
    overrulings: LocalOverrule[];
    /** The reports that can no longer be read. */
    lost: {
        lens: string;
        storedAt: string;
    }[];
}
/** A merged change whose reviews count for this one. */
export interface Credited {
    number: number;
    kind: CreditKind;
    /** Empty if it needed nobody. */
    reviewers: string[];
    /** The lenses that this policy asks of it, and that nobody filled. */
    missing: string[];
}
/** What became of the merged changes that this one stands on. */
export interface CreditOutcome {
    credited: Credited[];
    notCredited: Refusal[];
    /** The paths that they leave to be reviewed. Absent if none of them is credited. */
    newWork?: string[];
}
export interface Credit extends CreditOutcome {
    /** The required lenses that they fill. */
    lenses: string[];
}
/** All that the gate judges. */
export interface GateInput {
    change: Change;
    policy: Policy;
    plan: Plan;
    evidence: Evidence;
    /** Handed in by the workflow or the user, as opposed to those recorded in reviews. */
    reports: Report[];
    local?: LocalReviews;
    credit?: Credit;
    brokenPolicy?: string;
    /** Takes the members of a team that cannot be read to be whoever suits the change. Otherwise they are whoever does not. */
    hasBenefitOfDoubt?: boolean;
}
/** A required lens, and who filled it. */
export interface Seat {
    lens: string;
    approvers: string[];
    /** Whether a report may fill it. */
    agents: boolean;
    /** Where code owners filled it together, `others` are the rest of them. */
    filledBy?: {
        kind: 'approval' | 'report' | 'credit';
        name: string;
        others?: string[];
    };
    /** For an open lens: the entries of the policy whose approval would help. The author and the barred are left out. */
    candidates?: string[];
    /** An open lens whose record became void takes a review from after this time. */
    voidedAt?: string;
    /** For an open lens that code owners can fill: the files that lack an approval, and from whom. */
    waitingFiles?: OwnedFiles[];
}
/** Something that was offered as evidence and did not count. */
export interface Ignored {
    kind: 'approval' | 'request for changes' | 'override' | 'overrule' | 'record' | 'report';
    /** A login, or for a report its lens. */
    from: string;
    reason: string;
}
/** A report that counts for the change as it is now. */
export interface CurrentReport extends Pick<Report, 'lens' | 'reviewer' | 'status' | 'summary' | 'risk' | 'part'> {
    id: string;
    /** Its lens is required and under `reports.lenses`, so it can fill a seat. */
    counted: boolean;
    recorded: boolean;
}
/** A finding that was grave enough to block when the diff was different. It is open until it is answered. */
export interface EarlierFinding extends Finding {
    /** The lenses that reported it. A report of any of them, or of `verify`, can answer it. */
    lenses: string[];
    /** The commit on which it was last reported or confirmed. */
    commit: string;
    fixed?: Resolution;
}
/** An approval, or a lens's last report, that was given when the diff was different. */
export interface EarlierReview {
    kind: 'approval' | 'report';
    /** A login, or for a report its lens. */
    from: string;
    commit: string;
    /** The required lenses for which it still counts, and those for which it no longer does. */
    kept: string[];
    reopened: string[];
    /** The files of the delta. Absent if the two diffs could not be compared. */
    changedFiles?: string[];
    /** For an approval that no longer stands for some lens: what its giver has to read of the delta. */
    guide?: GuideEntry[];
}
/** Whether the reviews that a plan asks for are in. Plain JSON. */
export interface Gate extends Partial<CreditOutcome> {
    verdict: Verdict;
    /** Why it could not decide, and what to do. */
    error?: string;
    /** One for each required lens. */
    seats: Seat[];
    /** The required lenses that are open. */
    missing: string[];
    /** The fewest further approvals that could fill them. */
    peopleNeeded: number;
    /** The lenses still to hand to a reviewer. */
    dispatch: string[];
    changesRequestedBy: string[];
    /** The mistakes in the policy as this change would leave it. */
    brokenPolicy?: string;
    override?: Resolution;
    /** What the screening said that put the risk above `reports.max-risk`. */
    highRisk?: Pick<Report, 'risk' | 'summary'>;
    ignored: Ignored[];
    reports: CurrentReport[];
    /** Those of the current reports, merged. */
    findings: Finding[];
    earlierFindings: EarlierFinding[];
    earlierReviews: EarlierReview[];
    /** Null when no report counts. */
    score: number | null;
}
export declare function isOpen({ fixed, refuted, overruled }: EarlierFinding): boolean;
export declare function waitingFiles({ seats }: Pick<Gate, 'seats'>): OwnedFiles[];
/** The lens's last report on an earlier diff, if that report still counts or the lens is to be dispatched again. */
export declare function lastReportOf(lens: string, { earlierReviews }: Gate): EarlierReview | undefined;
export declare function isScoreTooLow(score: number | null, { reports }: Pick<Policy, 'reports'>): boolean;
/** The earlier findings that hold the change back until they are answered. */
export declare function awaitedFindings({ earlierFindings }: Pick<Gate, 'earlierFindings'>, { reports }: Pick<Policy, 'reports'>): EarlierFinding[];
