// Puts together what people and agents have said about a change, and who may approve it. Nothing is decided yet.
import { compareText } from '../util/text.js'
import { eligibilityOf, type Eligibility } from './approvals/eligibility.js'
import { readPeopleHistory, type Overrule, type PeopleHistory } from './approvals/reviews.js'
import type { AgentHistory } from './findings/findings.js'
import { collectReports } from './findings/reports.js'
import { highRiskReport } from './findings/risk.js'
import { trackFindings } from './findings/tracking.js'
import type { GateInput, Screening } from './model.js'
import type { Directory } from './people.js'
import { readScreening } from './screening/screening.js'

export interface History {
  people: PeopleHistory
  agents: AgentHistory
  screening: Screening
  eligibility: Eligibility
}

export function readHistory(input: GateInput, directory: Directory = input.evidence): History {
  const { change, policy, plan, evidence, local } = input
  const people = readPeopleHistory(change, evidence)
  const stored = (local?.overrulings ?? []).map(({ findingId: target, by, reason, storedAt: at }): Overrule => {
    return { at, target, resolution: { by, reason }, laterStates: new Set() }
  })
  const overrules = [...people.overrules, ...stored].sort((a, b) => compareText(a.at, b.at))

  const { reports, voids } = collectReports(input, directory)
  const highRisk = highRiskReport(reports, policy)
  const agents = { reports, voids, highRisk, findings: trackFindings(reports, policy) }

  const approvalReplacesScreening = plan.lenses.includes('risk') || highRisk !== undefined || voids.length > 0
  const eligibility = eligibilityOf(input, evidence, directory, approvalReplacesScreening)
  return { people: { ...people, overrules }, agents, screening: readScreening(input, evidence, people), eligibility }
}
