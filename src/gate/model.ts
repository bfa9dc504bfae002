import type { Report } from '../agents/report/report.js'
import type { Change } from '../diff/change.js'
import type { OwnedFiles } from '../diff/ownership.js'
import type { GuideEntry } from '../plan/guide.js'
import type { Plan } from '../plan/plan.js'
import type { CreditKind } from '../policy/names.js'
import type { Policy } from '../policy/policy.js'
import type { Evidence, Resolution } from './evidence.js'
import type { Finding } from './findings/finding.js'
import type { CreditReason, Reason } from './reasons.js'

export type Verdict = 'pass' | 'waiting' | 'blocked' | 'error'

/** A report that `review-tier run` stored on this machine. */
export interface LocalReport {
  report: Report
  storedAt: string
  /** The fingerprint of the diff that it reviewed. */
  diff?: string
  /** It reviewed the change against another base. It then fills no lens, but its findings still need an answer. */
  otherBase?: boolean
}

/** A finding that the user set aside with `review-tier overrule`. */
export interface LocalOverrule extends Resolution {
  findingId: string
  storedAt: string
}

/** What the local store holds on a change. */
export interface LocalReviews {
  /** Oldest first. */
  reports: LocalReport[]
  overrulings: LocalOverrule[]
  /** The reports whose files are damaged. */
  lost: { lens: string; storedAt: string }[]
}

/** A merged change whose reviews count for this one. */
export interface Credited {
  number: number
  kind: CreditKind
  /** Empty if it needed no review. */
  reviewers: string[]
  /** The lenses that this policy requires of it, and that nobody filled. */
  missing: string[]
}

/** Which of the merged changes that this one repeats count for it. */
export interface CreditOutcome<Why = string> {
  credited: Credited[]
  /** Without a number, the reason applies to every merged change. */
  notCredited: { number?: number; reason: Why }[]
  /** The paths that still need a review. Absent if no change is credited. */
  newWork?: string[]
}

export interface Credit extends CreditOutcome<CreditReason> {
  /** The required lenses that the credited changes fill. */
  lenses: string[]
}

/** A change with the policy that applies to it and the plan that follows from the two. */
export interface PlannedChange {
  change: Change
  policy: Policy
  plan: Plan
}

/** Everything that the gate evaluates. */
export interface GateInput extends PlannedChange {
  evidence: Evidence
  /** The reports that the workflow or the user handed in. Recorded ones are among the evidence's reviews. */
  reports: Report[]
  local?: LocalReviews
  credit?: Credit
  brokenPolicy?: string
}

/** A required lens, and who filled it. */
export interface Seat {
  lens: string
  approvers: string[]
  /** Whether a report may fill it. */
  agents: boolean
  /** Where code owners filled it together, `others` are the rest of them. */
  filledBy?: { kind: 'approval' | 'report' | 'credit'; name: string; others?: string[] }
  /** For an open lens: the entries of the policy whose approval would help. The author and the barred are left out. */
  candidates?: string[]
  /** An open lens whose record became void takes a review from after this time. */
  voidedAt?: string
  /** For an open lens that code owners can fill: the files that lack an approval, and from whom. */
  waitingFiles?: OwnedFiles[]
}

/** Something that was offered as evidence and did not count. */
export interface Ignored<Why = string> {
  kind: 'approval' | 'request for changes' | 'override' | 'overrule' | 'record' | 'report'
  /** A login, or for a report its lens. */
  from: string
  reason: Why
}

/** A report that counts for the change as it is now. */
export interface CurrentReport extends Pick<Report, 'lens' | 'reviewer' | 'status' | 'summary' | 'risk' | 'part'> {
  id: string
  /** Its lens is required and under `reports.lenses`, so it can fill a seat. */
  counted: boolean
  recorded: boolean
}

/** A finding that was grave enough to block when the diff was different. It is open until it is answered. */
export interface EarlierFinding extends Finding {
  /** The lenses that reported it. A report of any of them, or of `verify`, can answer it. */
  lenses: string[]
  /** The commit on which it was last reported or confirmed. */
  commit: string
  fixed?: Resolution
}

/** An approval, or a lens's last report, that was given when the diff was different. */
export interface EarlierReview {
  kind: 'approval' | 'report'
  /** A login, or for a report its lens. */
  from: string
  commit: string
  /** The required lenses for which it still counts, and those for which it no longer does. */
  kept: string[]
  reopened: string[]
  /** The files of the delta. Absent if the two diffs could not be compared. */
  changedFiles?: string[]
  /** For an approval that no longer stands for some lens: what its giver has to read of the delta. */
  guide?: GuideEntry[]
}

/** Whether the reviews that a plan asks for are in. Plain JSON. */
export interface Gate extends Partial<CreditOutcome> {
  verdict: Verdict
  /** Why it could not decide, and what to do. */
  error?: string
  /** One for each required lens. */
  seats: Seat[]
  /** The required lenses that are open. */
  missing: string[]
  /** The fewest further approvals that could fill them. */
  peopleNeeded: number
  /** The lenses still to hand to a reviewer. */
  dispatch: string[]
  changesRequestedBy: string[]
  /** The mistakes in the policy as this change would leave it. */
  brokenPolicy?: string
  override?: Resolution
  /** What the screening said that put the risk above `reports.max-risk`. */
  highRisk?: Pick<Report, 'risk' | 'summary'>
  ignored: Ignored[]
  reports: CurrentReport[]
  /** Those of the current reports, merged. */
  findings: Finding[]
  earlierFindings: EarlierFinding[]
  earlierReviews: EarlierReview[]
  /** Null when no report counts. */
  score: number | null
}

/** The gate with its reasons as values, before `render/` words them. */
export interface GateOutcome
  extends Omit<Gate, 'error' | 'ignored' | 'notCredited'>, Partial<CreditOutcome<CreditReason>> {
  ignored: Ignored<Reason>[]
}

export function isOpen({ fixed, refuted, overruled }: EarlierFinding): boolean {
  return !fixed && !refuted && !overruled
}

export function waitingFiles({ seats }: Pick<Gate, 'seats'>): OwnedFiles[] {
  return seats.flatMap((seat) => seat.waitingFiles ?? [])
}

/** The lens's last report on an earlier diff, if that report still counts or the lens is to be dispatched again. */
export function lastReportOf(lens: string, { earlierReviews }: Gate): EarlierReview | undefined {
  return earlierReviews.find(({ kind, from }) => kind === 'report' && from === lens)
}

export function isScoreTooLow(score: number | null, { reports }: Pick<Policy, 'reports'>): boolean {
  return score !== null && score < reports['min-score']
}

/** The earlier findings that hold the change back until they are answered. */
export function awaitedFindings(
  { earlierFindings }: Pick<Gate, 'earlierFindings'>,
  { reports }: Pick<Policy, 'reports'>,
): EarlierFinding[] {
  return reports['earlier-findings'] === 'require' ? earlierFindings.filter(isOpen) : []
}
