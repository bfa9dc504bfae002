// Gathers all of a change's reports, whether recorded, stored or handed in, and sorts them into rounds.
import type { Review } from '../change/evidence.js'
import { fingerprintOf } from '../change/file.js'
import { isCommitId, isHead } from '../change/model.js'
import { mentionsIn, type Mention } from '../findings/merge.js'
import { claimsToBeRecord, decodeRecord } from '../findings/record.js'
import type { Report } from '../findings/report.js'
import { groupBy, memoize } from '../util/lists.js'
import { compareText, digest } from '../util/text.js'
import type { Facts, SignedReview } from './facts.js'
import { BASE_WAS_CHANGED, currentDiffId, diffIdOf, predatesBaseChange, whyStale, type Reviewed } from './freshness.js'
import type { GateInput, Ignored } from './model.js'

export const idOf: (report: Report) => string = memoize(digest)
const recordIn = memoize((review: Review) => decodeRecord(review.body))

export interface DatedReport extends Reviewed {
  /** The same for a report and its record. */
  id: string
  report: Report
  commit: string
  recorded: boolean
  /** Why it may have been written for another base branch. */
  otherBase?: string
}

function whyUntrusted(review: SignedReview, facts: Facts): string | undefined {
  if (review.editedByOther) return 'someone else edited it'
  if (review.state === 'dismissed') return 'it was dismissed'
  const isRecorder = facts.isOneOf(review, facts.input.policy.reports['recorded-by'])
  return isRecorder ? undefined : 'they are not under reports.recorded-by'
}

function readRecords(reviews: SignedReview[], facts: Facts): { records: DatedReport[]; ignored: Ignored[] } {
  const records = new Map<string, DatedReport>()
  // Keyed by author, so that the summary mentions only the last ignored record of each.
  const ignored = new Map<string, Ignored>()
  for (const review of reviews.filter(({ body }) => claimsToBeRecord(body))) {
    const { author: from, submittedAt } = review
    const distrust = whyUntrusted(review, facts)
    const record = distrust === undefined ? recordIn(review) : undefined
    if (!record) {
      ignored.set(from, { kind: 'record', from, reason: distrust ?? 'it is damaged, or from a later release' })
      continue
    }
    const otherBase = predatesBaseChange(review, facts.input) ? BASE_WAS_CHANGED : undefined
    // Overlapping runs may record one report twice. It is as old as its first record.
    const key = `${record.id} ${otherBase ?? ''}`
    const dated = { ...record, commit: record.report.commit, submittedAt, recorded: true, otherBase }
    if (!records.has(key)) records.set(key, dated)
  }
  return { records: [...records.values()], ignored: [...ignored.values()] }
}

function readStored(records: DatedReport[], input: GateInput): DatedReport[] {
  return (input.local?.reports ?? []).flatMap(({ report, storedAt: submittedAt, diff, doubt }) => {
    const id = idOf(report)
    const otherBase = predatesBaseChange({ submittedAt }, input) ? BASE_WAS_CHANGED : doubt
    // A report adds nothing to its record, unless a change of base has voided that.
    const isRecorded = records.some((record) => record.id === id && (!record.otherBase || otherBase !== undefined))
    if (isRecorded) return []
    return { id, report, commit: report.commit, submittedAt, diff, recorded: false, otherBase }
  })
}

/** An order that does not depend on the names of files, with the verifier after those whom it checks. */
function inReadingOrder(a: Report, b: Report): number {
  return (
    Number(a.lens === 'verify') - Number(b.lens === 'verify') ||
    compareText(a.lens, b.lens) ||
    compareText(idOf(a), idOf(b))
  )
}

/** A report that is handed in has no date, so only its commit and its old record can tell which base it saw. */
function mayHaveSeenOtherBase(
  report: Report,
  oldRecord: DatedReport | undefined,
  { change, evidence }: GateInput,
): boolean {
  if (evidence.retargetedAt === undefined) return false
  return report.commit !== change.headCommit || (oldRecord !== undefined && oldRecord.diff !== fingerprintOf(change))
}

function readHandedIn(records: DatedReport[], input: GateInput): DatedReport[] {
  const recordsById = new Map(records.map((record) => [record.id, record]))
  const distinct = new Map(input.reports.toSorted(inReadingOrder).map((report) => [idOf(report), report]))
  return [...distinct].flatMap(([id, report]) => {
    const record = recordsById.get(id)
    const isDoubtful = mayHaveSeenOtherBase(report, record, input)
    // A report adds nothing to its record, unless that is from before a change of base which left the diff alone.
    if (record && (record.otherBase === undefined || isDoubtful)) return []
    const otherBase = isDoubtful ? 'it may be from before the base branch was changed' : undefined
    return { id, report, commit: report.commit, recorded: false, otherBase }
  })
}

/** Oldest first: the recorded and the stored reports by their dates, and then those that were handed in. */
export function gatherReports(reviews: SignedReview[], facts: Facts): { reports: DatedReport[]; ignored: Ignored[] } {
  const { records, ignored } = readRecords(reviews, facts)
  const dated = [...records, ...readStored(records, facts.input)]
  dated.sort((a, b) => compareText(a.submittedAt ?? '', b.submittedAt ?? ''))
  return { reports: [...dated, ...readHandedIn(dated, facts.input)], ignored }
}

export function whyReportIsStale(dated: DatedReport, facts: Facts): string | undefined {
  return dated.otherBase ?? whyStale(dated, facts)
}

export interface IndexedReport extends DatedReport {
  /** Its position among all of the change's reports. */
  index: number
}

/** The reports on one version of the diff. */
export interface Round {
  diffId: string
  /** Its position among the rounds, oldest first. */
  number: number
  /** Whether its diff is the change's diff now. */
  isCurrent: boolean
  reports: IndexedReport[]
  /** The latest of `reports`, which stands for the round's commit and time. */
  last: IndexedReport
  mentions: Mention[]
}

/** A report that names no commit by its full id belongs to no round, since nothing says what it saw. */
export function sortIntoRounds(reports: DatedReport[], facts: Facts): Round[] {
  const indexed = reports
    .map((dated, index) => ({ ...dated, index }))
    .filter(({ commit }) => isCommitId(commit) || isHead(commit, facts.input.change))
  const byDiff = groupBy(indexed, (dated) =>
    dated.otherBase ? `another base, ${dated.diff ?? dated.commit}` : (diffIdOf(dated, facts) ?? dated.commit),
  )
  const rounds = [...byDiff].flatMap(([diffId, own]) => {
    const last = own.at(-1)
    const mentions = own.flatMap(({ report, index }) => mentionsIn(report, index))
    return last ? { diffId, isCurrent: diffId === currentDiffId(facts.input), reports: own, last, mentions } : []
  })
  // A revert can bring an old diff back, and its round is then the latest again.
  rounds.sort((a, b) => Number(a.isCurrent) - Number(b.isCurrent) || a.last.index - b.last.index)
  return rounds.map((round, number) => ({ ...round, number }))
}
