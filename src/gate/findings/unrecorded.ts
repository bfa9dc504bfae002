// Finds the reports that the verdict rests on and that the forge does not have, so that the two can be made to agree.
import type { RecordContent } from '../../agents/report/record.js'
import { isScoreTooLow, type Gate, type GateInput } from '../model.js'
import { assessmentsOf, fixOf, type Assessment } from './assess.js'
import { costOf } from './finding.js'
import type { Fix } from './fixes.js'
import { currentReports, reportingLenses } from './lenses.js'
import { isUnanswered, standsToday } from './outcomes.js'
import { highRiskReport } from './risk.js'
import { historyOf, type NumberedReport } from './tracking.js'

export interface UnrecordedReport {
  record: RecordContent
  /** Whether later runs could pass the change for want of it. */
  holdsChangeBack: boolean
}

function sourcesOf({ sighting }: Assessment): NumberedReport[] {
  return sighting.mentions.map(({ source }) => source)
}

/** Oldest first. A finding stays on this machine if no report that tells of it has to go. */
export function unrecordedReports(gate: Gate, input: GateInput): UnrecordedReport[] {
  const { reports, findings } = historyOf(input)
  const all = assessmentsOf(input)
  const isScoreLow = isScoreTooLow(gate.score, input.policy)
  const holds = (one: Assessment): boolean =>
    isUnanswered(one) || (isScoreLow && costOf(one.finding) > 0 && standsToday(one, input))
  const holding = new Set(all.flat().filter(holds).flatMap(sourcesOf))
  const highRisk = highRiskReport(input)
  if (highRisk) holding.add(highRisk)
  const wanted = new Set([...currentReports(input), ...reportingLenses(input).flatMap(({ block }) => block ?? [])])

  // The forge must know all that was said of a finding, or nothing of it. Its reports may hold further findings.
  const isKnown = (source: NumberedReport): boolean =>
    source.origin === 'record' || wanted.has(source) || holding.has(source)
  const stories = all.flatMap((assessments) => {
    const answers = findings.get(assessments[0]?.finding.id ?? '')?.answers ?? []
    const wouldBlock = assessments.some(({ finding }) => finding.blocking || (finding.refuted ?? finding.corrected))
    return wouldBlock ? [[...assessments.flatMap(sourcesOf), ...answers.map(({ source }) => source)]] : []
  })
  for (let known = -1; known < wanted.size;) {
    known = wanted.size
    for (const story of stories) if (story.some(isKnown)) for (const source of story) wanted.add(source)
  }

  const fixesBy = (source: NumberedReport): [string, Fix][] =>
    all.flat().flatMap(({ answer, finding: { id } }) => {
      const fixed = answer?.source === source && answer.verdict === 'fixed' ? fixOf(answer, id) : undefined
      return fixed ? [[id, fixed.fix]] : []
    })
  return reports
    .filter((source) => source.origin !== 'record' && isKnown(source))
    .map((source) => {
      const { id, report, version } = source
      const { headCommit: to } = input.change
      const stands = currentReports(input).includes(source)
      const isLocalWork = source.origin === 'store' && to !== undefined && report.commit !== to
      const fixes = source.origin === 'store' ? fixesBy(source) : []
      const record = {
        id,
        report,
        diff: version.otherBase === undefined && version.id !== report.commit ? version.id : undefined,
        otherBase: version.otherBase !== undefined || undefined,
        carried: isLocalWork ? { to, stands } : undefined,
        fixes: fixes.length > 0 ? Object.fromEntries(fixes) : undefined,
      }
      return { record, holdsChangeBack: gate.verdict !== 'pass' && holding.has(source) }
    })
}
