// Works out where each lens stands with its agents: which reports count today, and what older reviews cannot answer.
import { isAgentLens, isScreening } from '../../policy/policy.js'
import { groupBy, memoize, unique } from '../../util/lists.js'
import type { VoidEvent } from '../events.js'
import { isScoreTooLow, type GateInput } from '../model.js'
import { whyLapsed, type LensState } from '../staleness.js'
import { assessmentsOf, isOfLaterVersion, type Assessment } from './assess.js'
import { costOf, scoreOf } from './finding.js'
import { takesPerson } from './risk.js'
import { historyOf, wholeReviews, type NumberedReport } from './tracking.js'

export interface LensReports extends LensState {
  /** Oldest first. */
  reports: NumberedReport[]
  block?: NumberedReport
}

const wholeReviewsIn = memoize(wholeReviews)

/** Whether one of a lens's reports is a complete review of a later version. */
function isSuperseded(source: NumberedReport, reports: NumberedReport[], input: GateInput): boolean {
  return wholeReviewsIn(reports).some((other) => isOfLaterVersion(other, source, input))
}

/** Whether a lens has completely reviewed a later version than the one with this finding, since it last saw that one. */
export function hasReviewedSince({ last }: Assessment, { reports }: LensReports, input: GateInput): boolean {
  const lastSight = reports.findLast(({ version, number }) => version.id === last.version.id && number > last.number)
  return isSuperseded(lastSight ?? last, reports, input)
}

/** What held an earlier version back: its blocking findings, and under a low score all that cost points. */
function earlierBlocks(input: GateInput): Assessment[] {
  const earlier = assessmentsOf(input)
    .flat()
    .filter(({ sighting }) => !sighting.version.isCurrent)
  return [...groupBy(earlier, ({ sighting }) => sighting.version.id).values()].flatMap((round) => {
    const isScoreLow = isScoreTooLow(scoreOf(round.map(({ finding }) => finding)), input.policy)
    return round.filter(({ finding }) => finding.blocking || (isScoreLow && costOf(finding) > 0))
  })
}

/**
 * An edit can make a record name another lens, or none. So it may also have been that of any lens which has no report
 * left. Where nothing points to a lens, one review by any that agents may fill has to do.
 */
function lensesVoidedBy({ at, lens }: VoidEvent, input: GateInput): string[] {
  const { plan, policy } = input
  const forAgents = (lenses: Iterable<string>): string[] => [...lenses].filter((one) => isAgentLens(policy, one))
  const required = forAgents(plan.lenses)
  if (lens === undefined || !policy.lenses.has(lens) || !isAgentLens(policy, lens)) {
    return required.length > 0
      ? required
      : forAgents(unique([...plan.suggested, 'code', ...policy.lenses.keys()])).slice(0, 1)
  }
  const reported = historyOf(input).reports.flatMap((source) => (source.at <= at ? source.report.lens : []))
  return [lens, ...required.filter((one) => !reported.includes(one))]
}

const statesByLens = memoize((input: GateInput): Map<string, LensReports> => {
  const { reports, voids } = historyOf(input)
  const states = new Map<string, LensReports>()
  const stateOf = (lens: string): LensReports => {
    const state = states.get(lens) ?? { lens, reports: [] }
    states.set(lens, state)
    return state
  }
  for (const source of reports) stateOf(source.report.lens).reports.push(source)
  for (const event of voids) {
    for (const lens of lensesVoidedBy(event, input)) stateOf(lens).voidedAt = event.at
  }
  for (const block of earlierBlocks(input).sort((a, b) => a.last.number - b.last.number)) {
    for (const state of block.lenses.map(stateOf)) {
      if (!hasReviewedSince(block, state, input)) state.block = block.last
    }
  }
  return states
})

/** The lenses that have a report, or may have had one. */
export function reportingLenses(input: GateInput): LensReports[] {
  return [...statesByLens(input).values()]
}

export function stateOfLens(lens: string, input: GateInput): LensReports {
  return statesByLens(input).get(lens) ?? { lens, reports: [] }
}

/** Undefined if the report counts today. */
export function whyReportLapsed(source: NumberedReport, input: GateInput): string | undefined {
  const { at, report, carried, origin } = source
  const { change, policy } = input
  const state = stateOfLens(report.lens, input)
  if (isSuperseded(source, state.reports, input)) return 'its lens has a later report'
  if (isScreening(policy, report.lens) && report.status === 'complete' && report.risk === undefined) {
    return 'it lacks "risk", a number from 0 to 100'
  }
  // Work that was reviewed before its commit is the work of that commit.
  const isCommittedSince = origin === 'store' && source.version.isCurrent && report.commit === source.version.id
  const version = isCommittedSince ? { ...source.version, commit: change.headCommit } : source.version
  // Under `never`, a report that blocked goes on blocking, though it fills nothing.
  const block = policy.approvals.stale === 'never' ? undefined : state.block
  return whyLapsed({ at, version: carried?.stands ? carried.to : version }, { ...state, block }, input)
}

/** Oldest first. */
export const currentReports = memoize((input: GateInput): NumberedReport[] =>
  historyOf(input).reports.filter((source) => whyReportLapsed(source, input) === undefined),
)

/** The report that can fill a lens today. */
export function completeReportOf(lens: string, input: GateInput): NumberedReport | undefined {
  const state = stateOfLens(lens, input)
  if (state.block || takesPerson(state, input)) return undefined
  return wholeReviewsIn(currentReports(input)).find(({ report }) => report.lens === lens)
}
