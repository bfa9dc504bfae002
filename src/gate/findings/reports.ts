// Collects agents' reports in the order of time: records on the forge, the local store's, and those that are handed in.
import { claimsToBeRecord, idOfReport, recordsIn, type RecordContent } from '../../agents/report/record.js'
import type { Report } from '../../agents/report/report.js'
import type { Change } from '../../diff/change.js'
import { fingerprintOf } from '../../diff/file.js'
import { groupBy, unique } from '../../util/lists.js'
import { compareText } from '../../util/text.js'
import { lastBaseChange, signedReviews, type Evidence, type SignedReview } from '../evidence.js'
import type { GateInput, Ignored, LocalReport } from '../model.js'
import { ADMINS, isAdmin, isOneOf, type Directory } from '../people.js'
import type { RecordReason } from '../reasons.js'
import { revisionOf, type Revision } from '../revisions.js'
import type { DatedReview } from '../staleness.js'
import type { Fix } from './fixes.js'
import { digestLines, type LineDigests } from './lines.js'

/** The time of a report that is handed in. It has no date, and sorts after everything that has one. */
export const NOW = '9999'

interface GivenReport extends DatedReview {
  /** The same for a report and its record. */
  id: string
  report: Report
  origin: 'record' | 'store' | 'handed in'
  /** For a record of work that was never pushed: the head when it was recorded, and whether the report counted there. */
  recordedOn?: { head: Revision; wasCurrent: boolean }
  /** By finding: the fixes that it confirmed, if its record holds them. */
  fixes?: Record<string, Fix>
  /** For each of its findings, in order. */
  lines?: LineDigests[]
}

export interface DatedReport extends GivenReport {
  /** Its position among all reports, which orders those of the same time. */
  number: number
}

/** A report that can no longer be trusted or read, and that may have blocked. */
export interface VoidReport {
  /** When it became void. */
  at: string
  /** The lens that it names, if that can still be read. */
  lens?: string
}

/** Returns the reviews that are records, and the edited comments, since an edit can also remove a record's marker. */
export function possibleRecords(evidence: Evidence): SignedReview[] {
  return signedReviews(evidence).filter(
    ({ body, state, editedByOther }) => claimsToBeRecord(body) || (editedByOther && state === 'commented'),
  )
}

function whyVoid(review: SignedReview): RecordReason | undefined {
  if (review.editedByOther) return 'record-edited'
  if (review.state === 'dismissed') return 'dismissed'
  return recordsIn(review) ? undefined : 'record-damaged'
}

/** Digests the lines of each finding, if the diff that the report saw is at hand. */
function linesOf({ commit, findings }: Report, change: Change, evidence: Evidence): LineDigests[] | undefined {
  const reviewed = isOfHead(commit, change) ? change.files : evidence.earlierDiffs[commit]
  return reviewed && findings.map((finding) => digestLines(finding, reviewed))
}

/** Whether a report's line numbers are those of the head. An earlier commit's may not be, even if the diff is the same. */
export function isOfHead(commit: string, change: Change): boolean {
  return commit === change.headCommit || commit === fingerprintOf(change)
}

function readRecords(review: SignedReview, change: Change, evidence: Evidence): (GivenReport | VoidReport)[] {
  const { submittedAt: at, editedAt = at } = review
  const records = recordsIn(review)?.records
  if (records && whyVoid(review) === undefined) return records.map((one) => readRecord(one, at, change, evidence))
  const lenses = records?.length ? unique(records.map(({ report }) => report.lens)) : [undefined]
  return lenses.map((lens) => ({ at: editedAt, lens }))
}

function readRecord(record: RecordContent, at: string, change: Change, evidence: Evidence): GivenReport {
  const { id, diff, report, carried, fixes, lines } = record
  const otherBase = record.otherBase ? 'other-base' : undefined
  const revision = revisionOf({ commit: report.commit, at, diff, otherBase }, change, evidence)
  const given = { at, id, report, origin: 'record', fixes, lines, revision } as const
  if (!carried) return given

  // The head at the time of recording is only a substitute. It is not needed if the forge has the reviewed diff itself.
  const head = revisionOf({ commit: carried.to, at }, change, evidence)
  if (head.id === revision.id && revision.otherBase === undefined) return { ...given, revision: head }
  return revision.files && !revision.isCurrent ? given : { ...given, recordedOn: { head, wasCurrent: carried.stands } }
}

/** Returns the last record of each author that does not count. `recorders` is the policy's `reports.recorded-by`. */
export function ignoredRecords(evidence: Evidence, recorders: string[], directory: Directory): Ignored<RecordReason>[] {
  const byAuthor = new Map<string, Ignored<RecordReason>>()
  for (const review of possibleRecords(evidence).sort((a, b) => compareText(a.submittedAt, b.submittedAt))) {
    const { author: from, canPush, body } = review
    const mayBeAdmin = canPush && isAdmin(from, directory) === undefined && recorders.includes(ADMINS)
    const whyNoRecorder = mayBeAdmin ? 'admin-unread' : 'not-recorder'
    const reason = isOneOf(review, recorders, directory) ? whyVoid(review) : claimsToBeRecord(body) && whyNoRecorder
    if (reason) byAuthor.set(from, { kind: 'record', from, reason })
  }
  return [...byAuthor.values()]
}

/**
 * This machine's clock may be ahead of the forge's. So a stored report is dated no later than the record of any
 * report that was stored after it, which keeps the two in order.
 */
function readStored(stored: LocalReport[], records: GivenReport[], change: Change, evidence: Evidence): GivenReport[] {
  const recordedAt = new Map(records.map(({ id, at }) => [id, at]))
  const reports: GivenReport[] = []
  let latest = NOW
  for (const { report, storedAt, diff, otherBase } of stored.toReversed()) {
    const id = idOfReport(report)
    const at = storedAt < latest ? storedAt : latest
    const reviewed = { commit: report.commit, at, diff, otherBase: otherBase ? 'other-base' : undefined } as const
    reports.unshift({ at, revision: revisionOf(reviewed, change, evidence), id, report, origin: 'store' })
    const recorded = recordedAt.get(id) ?? NOW
    latest = recorded < latest ? recorded : latest
  }
  return reports
}

/** Orders handed-in reports whatever their files are called, with the verifier after the reports that it checks. */
function inReadingOrder(a: Report, b: Report): number {
  return (
    Number(a.lens === 'verify') - Number(b.lens === 'verify') ||
    compareText(a.lens, b.lens) ||
    compareText(idOfReport(a), idOfReport(b))
  )
}

/** A handed-in report has no date, so only its commit and an earlier record of it can tell which base it saw. */
function readHandedIn(report: Report, change: Change, evidence: Evidence): GivenReport {
  const id = idOfReport(report)
  const oldRecord = evidence.reviews
    .flatMap((review) => recordsIn(review)?.records ?? [])
    .findLast((record) => record.id === id)
  const isOfOtherDiff = report.commit !== change.headCommit || (oldRecord && oldRecord.diff !== fingerprintOf(change))
  const otherBase = lastBaseChange(evidence) && isOfOtherDiff ? 'maybe-other-base' : undefined
  const reviewed = { commit: report.commit, at: NOW, diff: otherBase && oldRecord?.diff, otherBase } as const
  return { at: NOW, revision: revisionOf(reviewed, change, evidence), id, report, origin: 'handed in' }
}

/**
 * Overlapping runs may record a report twice, and a stored or handed-in report may also have a record. Only the first
 * record is kept. A copy counts as a new review if the agent gave the same answer again, or if a change of base or a
 * void record had made the gate ask for one.
 */
function withoutCopies(reports: GivenReport[], voids: VoidReport[]): GivenReport[] {
  const isNewReview = (copy: GivenReport, original: GivenReport): boolean =>
    (copy.origin === 'store' && original.origin === 'store') ||
    (copy.revision.otherBase === undefined &&
      (original.revision.otherBase !== undefined || voids.some(({ at }) => original.at <= at && at < copy.at)))

  const recordsFirst = reports.toSorted((a, b) => Number(b.origin === 'record') - Number(a.origin === 'record'))
  const needless = new Set<GivenReport>()
  for (const copies of groupBy(recordsFirst, ({ id }) => id).values()) {
    for (const [index, copy] of copies.entries()) {
      if (!copies.slice(0, index).every((original) => isNewReview(copy, original))) needless.add(copy)
    }
  }
  return reports.filter((report) => !needless.has(report))
}

export function collectReports(
  { change, policy, evidence, local, reports: handedIn }: Omit<GateInput, 'plan'>,
  directory: Directory,
): { reports: DatedReport[]; voids: VoidReport[] } {
  const byTime = (a: { at: string }, b: { at: string }): number => compareText(a.at, b.at)
  const recorded = possibleRecords(evidence)
    .filter((review) => isOneOf(review, policy.reports['recorded-by'], directory))
    .flatMap((review) => readRecords(review, change, evidence))
  const records = recorded.filter((one) => 'report' in one)
  const lost = (local?.lost ?? []).map(({ lens, storedAt }) => ({ at: storedAt, lens }))
  const voids = [...lost, ...recorded.filter((one) => !('report' in one))].sort(byTime)
  const all = [
    ...readStored(local?.reports ?? [], records, change, evidence),
    ...records,
    ...handedIn.toSorted(inReadingOrder).map((report) => readHandedIn(report, change, evidence)),
  ]
  const reports = withoutCopies(all.sort(byTime), voids).map((one, number) => ({
    ...one,
    number,
    lines: one.lines ?? linesOf(one.report, change, evidence),
  }))
  return { reports, voids }
}

/** Returns the reports that review the whole change: alone, or together with all the other parts of their lens. */
export function wholeReviews(reports: DatedReport[]): DatedReport[] {
  const complete = reports.filter(({ report }) => report.status === 'complete')
  const keyOf = ({ report, revision }: DatedReport): string =>
    JSON.stringify([report.lens, revision.id, report.part?.of])
  const bySet = groupBy(complete, keyOf)
  return complete.filter((source) => {
    const parts = new Set(bySet.get(keyOf(source))?.map(({ report }) => report.part?.number))
    return parts.size === (source.report.part?.of ?? 1)
  })
}

/** Whether one report is of a later revision than another. A slow reviewer can report last on the older of two commits. */
export function isOfLaterRevision(one: DatedReport, other: DatedReport, { commits }: Change): boolean {
  if (other.revision.isCurrent || one.revision.id === other.revision.id) return false
  if (one.revision.isCurrent) return true
  const placeOf = ({ revision }: DatedReport): number => commits.findIndex(({ id }) => id === revision.commit)
  const areListed = placeOf(one) >= 0 && placeOf(other) >= 0 && placeOf(one) !== placeOf(other)
  return areListed ? placeOf(one) > placeOf(other) : one.number > other.number
}
