import type { Evidence } from '../change/evidence.js'
import type { Verdict } from '../change/forge.js'
import type { Change } from '../change/model.js'
import type { Finding, Ruling } from '../findings/finding.js'
import type { Report } from '../findings/report.js'
import type { Plan } from '../plan/plan.js'
import type { Policy } from '../policy/policy.js'

/** A required lens, and who filled it. */
export interface Seat {
  lens: string
  approvers: string[]
  /** Whether a report may fill it. */
  agents: boolean
  filledBy?: { kind: 'approval' | 'report'; name: string }
}

/** Something that was offered as evidence and did not count. */
export interface Ignored {
  kind: 'approval' | 'request for changes' | 'override' | 'overrule' | 'record' | 'report'
  /** A login, or for a report its lens. */
  from: string
  reason: string
}

/** A report about the change as it is now. */
export interface CurrentReport extends Pick<Report, 'lens' | 'reviewer' | 'status' | 'summary'> {
  id: string
  /** Its lens is required and under `reports.lenses`. Otherwise it is advice. */
  counted: boolean
  recorded: boolean
}

/** Whether the reviews that a plan asks for are in. Plain JSON. */
export interface Gate {
  verdict: Verdict
  /** Why it could not decide, and what to do. */
  error?: string
  seats: Seat[]
  /** The required lenses that are open. */
  missing: string[]
  /** The lenses still to hand to a reviewer. */
  dispatch: string[]
  changesRequestedBy: string[]
  /** The mistakes in the policy as this change would leave it. */
  brokenPolicy?: string
  override?: Ruling
  ignored: Ignored[]
  reports: CurrentReport[]
  findings: Finding[]
  /** Null when no report counts. */
  score: number | null
}

/** All that the gate judges. */
export interface GateInput {
  change: Change
  policy: Policy
  plan: Plan
  evidence: Evidence
  /** Handed in by the workflow or the user, as opposed to those recorded in reviews. */
  reports: Report[]
  brokenPolicy?: string
}
