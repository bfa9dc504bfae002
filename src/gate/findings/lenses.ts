// Works out what agents have done for each lens: which reports are current, and whether the lens has blocked.
import type { Change } from '../../diff/change.js'
import { isAgentLens, isScreening } from '../../policy/policy.js'
import { groupBy, unique } from '../../util/lists.js'
import { isScoreTooLow, type PlannedChange } from '../model.js'
import type { StaleReason } from '../reasons.js'
import type { LensHistory, Staleness } from '../staleness.js'
import type { Assessment } from './assess.js'
import { costOf, scoreOf } from './finding.js'
import { isOfLaterRevision, wholeReviews, type DatedReport, type VoidReport } from './reports.js'

export interface LensState extends LensHistory {
  /** Oldest first. */
  reports: DatedReport[]
  /** Those of `reports` that review the whole change. */
  whole: DatedReport[]
  block?: DatedReport
  /** Screening rated the risk too high, or a void record may have. Only an approval can then fill the lens. */
  takesPerson: boolean
  /** The current report that can fill the lens. */
  filledBy?: DatedReport
}

export interface LensStates {
  /** The lenses that have a report, or may have had one. */
  reporting: LensState[]
  of: (lens: string) => LensState
  /** Oldest first. */
  currentReports: DatedReport[]
  staleReports: Map<DatedReport, StaleReason>
}

interface Reports {
  reports: DatedReport[]
  voids: VoidReport[]
  highRisk?: DatedReport
}

function isSuperseded(source: DatedReport, { whole }: LensState, change: Change): boolean {
  return whole.some((other) => isOfLaterRevision(other, source, change))
}

/** Whether a lens has reviewed a later revision than the one with this finding, after its last report on that one. */
export function hasReviewedSince({ last }: Assessment, state: LensState, change: Change): boolean {
  const lastOnRevision = state.reports.findLast(({ revision }) => revision.id === last.revision.id)
  return isSuperseded(lastOnRevision && lastOnRevision.number > last.number ? lastOnRevision : last, state, change)
}

/** Returns the findings that blocked an earlier revision. Under too low a score, that is every one that cost points. */
function earlierBlocks(assessments: Assessment[], { policy }: PlannedChange): Assessment[] {
  const earlier = assessments.filter(({ revision }) => !revision.isCurrent)
  return [...groupBy(earlier, ({ revision }) => revision.id).values()].flatMap((ofRevision) => {
    const isScoreLow = isScoreTooLow(scoreOf(ofRevision.map(({ finding }) => finding)), policy)
    return ofRevision.filter(({ finding }) => finding.blocking || (isScoreLow && costOf(finding) > 0))
  })
}

/**
 * Returns the lenses that need a new review because a record is void. An edit can change the lens that a record names,
 * so it may have been that of any required lens with no report. If it names no lens, one new review has to do.
 */
function lensesVoidedBy({ at, lens }: VoidReport, reports: DatedReport[], { plan, policy }: PlannedChange): string[] {
  const forAgents = (lenses: Iterable<string>): string[] => [...lenses].filter((one) => isAgentLens(policy, one))
  const required = forAgents(plan.lenses)
  if (lens === undefined || !policy.lenses.has(lens) || !isAgentLens(policy, lens)) {
    return required.length > 0
      ? required
      : forAgents(unique([...plan.suggested, 'code', ...policy.lenses.keys()])).slice(0, 1)
  }
  const reported = reports.flatMap((source) => (source.at <= at ? source.report.lens : []))
  return [lens, ...required.filter((one) => !reported.includes(one))]
}

function whyReportStale(
  source: DatedReport,
  state: LensState,
  { change, policy }: PlannedChange,
  staleness: Staleness,
): StaleReason | undefined {
  const { at, report, recordedOn, origin } = source
  if (isSuperseded(source, state, change)) return 'superseded'
  if (isScreening(policy, report.lens) && report.status === 'complete' && report.risk === undefined) {
    return 'no-risk-rating'
  }
  // A report on uncommitted work counts as one on the head, once exactly that work is committed.
  const isCommittedSince = origin === 'store' && source.revision.isCurrent && report.commit === source.revision.id
  const revision = isCommittedSince ? { ...source.revision, commit: change.headCommit } : source.revision
  return staleness.whyReportStale({ at, revision: recordedOn?.wasCurrent ? recordedOn.head : revision }, state)
}

export function lensStatesOf(
  { reports, voids, highRisk }: Reports,
  assessments: Assessment[],
  planned: PlannedChange,
  staleness: Staleness,
): LensStates {
  const states = new Map<string, LensState>()
  const newState = (lens: string, own: DatedReport[] = []): LensState => {
    const takesPerson = highRisk !== undefined && isScreening(planned.policy, lens)
    return { lens, reports: own, whole: wholeReviews(own), takesPerson }
  }
  const findOrAdd = (lens: string): LensState => {
    const state = states.get(lens) ?? newState(lens)
    states.set(lens, state)
    return state
  }

  for (const [lens, own] of groupBy(reports, ({ report }) => report.lens)) states.set(lens, newState(lens, own))
  for (const lost of voids) {
    for (const state of lensesVoidedBy(lost, reports, planned).map(findOrAdd)) {
      state.voidedAt = lost.at
      state.takesPerson = isScreening(planned.policy, state.lens)
    }
  }
  for (const block of earlierBlocks(assessments, planned).sort((a, b) => a.last.number - b.last.number)) {
    for (const state of block.lenses.map(findOrAdd)) {
      if (!hasReviewedSince(block, state, planned.change)) state.block = block.last
    }
  }

  const staleReports = new Map<DatedReport, StaleReason>()
  for (const source of reports) {
    const reason = whyReportStale(source, findOrAdd(source.report.lens), planned, staleness)
    if (reason !== undefined) staleReports.set(source, reason)
  }
  const currentReports = reports.filter((source) => !staleReports.has(source))
  for (const source of wholeReviews(currentReports)) {
    const state = findOrAdd(source.report.lens)
    if (!state.block && !state.takesPerson) state.filledBy ??= source
  }
  return {
    reporting: [...states.values()],
    of: (lens) => states.get(lens) ?? newState(lens),
    currentReports,
    staleReports,
  }
}
