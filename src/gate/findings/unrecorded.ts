// Finds the reports that the verdict depends on and the forge does not have yet, so that they can be recorded there.
import type { RecordContent, Records } from '../../agents/report/record.js'
import type { Policy } from '../../policy/policy.js'
import { isScoreTooLow, type LocalOverrule, type PlannedChange, type Verdict } from '../model.js'
import { fixOf, isUnanswered, type Assessment } from './assess.js'
import { costOf } from './finding.js'
import type { AgentReviews } from './findings.js'
import type { Fix } from './fixes.js'
import type { DatedReport } from './reports.js'

export interface UnrecordedReport {
  record: RecordContent
  /** Whether later runs could wrongly pass the change if it is not recorded. */
  holdsChangeBack: boolean
}

function sourcesOf({ occurrences }: Assessment): DatedReport[] {
  return occurrences.map(({ source }) => source)
}

/** Returns the reports that keep the change from passing. */
function blockingReports({ history, assessments, applying, shown }: AgentReviews, policy: Policy): Set<DatedReport> {
  const isScoreLow = isScoreTooLow(shown.score, policy)
  const blocks = (one: Assessment): boolean =>
    isUnanswered(one) || (isScoreLow && costOf(one.finding) > 0 && applying.has(one))
  return new Set([
    ...assessments.flat().filter(blocks).flatMap(sourcesOf),
    ...(history.highRisk ? [history.highRisk] : []),
  ])
}

/** The forge must have all reports on a severe finding or none. Each of those may hold further findings, so this repeats. */
function addRelatedReports(wanted: Set<DatedReport>, { history, assessments }: AgentReviews): void {
  const byFinding = assessments.flatMap((ofFinding) => {
    const answers = history.findings.byId.get(ofFinding[0]?.finding.id ?? '')?.answers ?? []
    const isSevere = ofFinding.some(({ finding }) => finding.blocking || (finding.refuted ?? finding.corrected))
    return isSevere ? [[...ofFinding.flatMap(sourcesOf), ...answers.map(({ source }) => source)]] : []
  })
  for (let known = -1; known < wanted.size;) {
    known = wanted.size
    for (const related of byFinding) {
      if (related.some((source) => wanted.has(source))) for (const source of related) wanted.add(source)
    }
  }
}

function recordOf(source: DatedReport, { assessments, lenses }: AgentReviews, head: string | undefined): RecordContent {
  const { id, report, revision, origin, lines } = source
  const isLocalWork = origin === 'store' && head !== undefined && report.commit !== head
  const fixes = (origin === 'store' ? assessments.flat() : []).flatMap(({ answer, finding }): [string, Fix][] => {
    const fixed = answer?.source === source && answer.verdict === 'fixed' ? fixOf(answer, finding.id) : undefined
    return fixed ? [[finding.id, fixed.fix]] : []
  })
  return {
    id,
    report,
    diff: revision.otherBase === undefined && revision.id !== report.commit ? revision.id : undefined,
    otherBase: revision.otherBase !== undefined || undefined,
    carried: isLocalWork ? { to: head, stands: !lenses.staleReports.has(source) } : undefined,
    lines: lines?.some(({ length }) => length > 0) ? lines : undefined,
    fixes: fixes.length > 0 ? Object.fromEntries(fixes) : undefined,
  }
}

/** Returns them oldest first. A finding that was raised and fixed on this machine stays here. */
export function unrecordedReports(
  agents: AgentReviews,
  verdict: Verdict,
  { change, policy }: PlannedChange,
): UnrecordedReport[] {
  const { history, lenses, applying } = agents
  const blocking = blockingReports(agents, policy)
  const wanted = new Set([
    ...history.reports.filter(({ origin }) => origin === 'record'),
    ...lenses.currentReports,
    ...[...applying].flatMap(sourcesOf),
    ...lenses.reporting.flatMap(({ block }) => block ?? []),
    ...blocking,
  ])
  addRelatedReports(wanted, agents)
  return history.reports
    .filter((source) => source.origin !== 'record' && wanted.has(source))
    .map((source) => ({
      record: recordOf(source, agents, change.headCommit),
      holdsChangeBack: verdict !== 'pass' && blocking.has(source),
    }))
}

/**
 * Returns the stored overrules to record beside these reports. A recorded one covers all that the forge has of its
 * finding, so it is left out if the finding came back more severe after it.
 */
export function unrecordedOverrules(
  { history: { findings }, assessments }: AgentReviews,
  stored: LocalOverrule[],
  reportIds: Set<string>,
): Records['overrules'] {
  const latest = new Map(stored.map((overrule) => [findings.shownId(overrule.findingId), overrule]))
  return assessments.flatMap((ofFinding) => {
    const finding = ofFinding[0]?.finding.id ?? ''
    const { reason, storedAt } = latest.get(finding) ?? {}
    const isOnForge = ofFinding.flatMap(sourcesOf).some(({ id, origin }) => origin === 'record' || reportIds.has(id))
    const isOverruled = ofFinding.every((one) => one.finding.overruled ?? one.answer ?? !one.finding.counted)
    return reason !== undefined && isOnForge && isOverruled ? { finding, reason, storedAt } : []
  })
}
