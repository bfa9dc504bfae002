// Makes events of the forge's reviews, the store's reports and the reports that are handed in, and sorts them.
import { claimsToBeRecord, decodeRecord, idOfReport } from '../../agents/report/record.js'
import type { Report } from '../../agents/report/report.js'
import { fingerprintOf } from '../../diff/file.js'
import { groupBy, memoize } from '../../util/lists.js'
import { clip, compareText } from '../../util/text.js'
import { NOW, type Event, type ReportEvent, type ReviewEvent, type RulingEvent, type VoidEvent } from '../events.js'
import { isGateApproval, lastBaseChange, type Review } from '../evidence.js'
import type { GateInput, Ignored } from '../model.js'
import { ADMINS, isAdmin, isOneOf, type SignedReview } from '../people.js'
import { OTHER_BASE, versionOf } from '../revisions.js'

const OVERRIDE = /^\/review-tier[ \t]+override(?!\S)/i
const OVERRULE = /^\/review-tier[ \t]+overrule(?!\S)[ \t]*(\S*)/i
const MAX_REASON_LENGTH = 500

const recordIn = memoize((review: Review) => decodeRecord(review.body))

/** Without those of deleted accounts, and the approvals that the gate itself gave. */
function signedReviews({ evidence }: GateInput): SignedReview[] {
  return evidence.reviews.filter((review): review is SignedReview => {
    return review.author !== undefined && !isGateApproval(review)
  })
}

function rulingIn(given: ReviewEvent): RulingEvent | undefined {
  const body = given.review.body.trim()
  const [words, target] = OVERRIDE.exec(body) ?? OVERRULE.exec(body) ?? []
  if (words === undefined) return undefined
  const ruling = { by: given.review.author, reason: clip(body.slice(words.length).trim(), MAX_REASON_LENGTH) }
  return { kind: 'ruling', at: given.at, ruling, target: target?.toLowerCase().replace(/[`:,]/g, ''), given }
}

/** A review comes before the ruling that it holds, so that a request for changes does not end its own. */
function eventsOfPerson(review: SignedReview, input: GateInput): Event[] {
  const { submittedAt: at, commit, state } = review
  const event: ReviewEvent = { kind: 'review', at, version: versionOf({ commit, at }, input), review }
  const ruling = rulingIn(event)
  return [...(state === 'commented' ? [] : [event]), ...(ruling ? [ruling] : [])]
}

/** Whoever edits a record can also wipe its marker. */
function mayBeRecord({ body, state, editedByOther }: Review): boolean {
  return claimsToBeRecord(body) || (editedByOther && state === 'commented')
}

export function possibleRecords(input: GateInput): SignedReview[] {
  return signedReviews(input).filter(mayBeRecord)
}

function isRecorder(review: SignedReview, input: GateInput): boolean {
  return isOneOf(review, input.policy.reports['recorded-by'], input)
}

function whyVoid(review: SignedReview): string | undefined {
  if (review.editedByOther) return 'someone else may have edited it'
  if (review.state === 'dismissed') return 'it was dismissed'
  return recordIn(review) ? undefined : 'it is damaged, or from a later release'
}

function eventOfRecord(review: SignedReview, input: GateInput): ReportEvent | VoidEvent {
  const { submittedAt: at, editedAt = at } = review
  const record = recordIn(review)
  if (!record || whyVoid(review) !== undefined) return { kind: 'void', at: editedAt, lens: record?.report.lens }
  const { id, diff, report } = record
  const doubt = record.otherBase ? OTHER_BASE : undefined
  const seen = versionOf({ commit: report.commit, at, diff, doubt }, input)
  const carried = record.carried && { ...record.carried, to: versionOf({ commit: record.carried.to, at }, input) }
  const event = { kind: 'report', at, id, report, origin: 'record', fixes: record.fixes } as const
  // Where the forge has the very diff that was reviewed, on whichever commit, all goes by that.
  if (carried?.to.id === seen.id && seen.otherBase === undefined) return { ...event, version: carried.to }
  return { ...event, version: seen, carried: seen.files && !seen.isCurrent ? undefined : carried }
}

/** The last of each author's records that do not count. */
export function ignoredRecords(input: GateInput): Ignored[] {
  const byAuthor = new Map<string, Ignored>()
  for (const review of possibleRecords(input).toSorted((a, b) => compareText(a.submittedAt, b.submittedAt))) {
    const { author: from, canPush, body } = review
    const mayBeAdmin = canPush && isAdmin(from, input) === undefined
    const whyNoRecorder =
      mayBeAdmin && input.policy.reports['recorded-by'].includes(ADMINS)
        ? 'whether they are an admin, as reports.recorded-by asks, was not read'
        : 'they are not under reports.recorded-by'
    const reason = isRecorder(review, input) ? whyVoid(review) : claimsToBeRecord(body) && whyNoRecorder
    if (reason) byAuthor.set(from, { kind: 'record', from, reason })
  }
  return [...byAuthor.values()]
}

/** A report came before those that were stored after it, even if the forge's clock dates their records earlier. */
function storedReports(records: Event[], input: GateInput): ReportEvent[] {
  const recordedAt = new Map(records.flatMap((event) => (event.kind === 'report' ? [[event.id, event.at]] : [])))
  const events: ReportEvent[] = []
  let latest = NOW
  for (const { report, storedAt, diff, doubt } of (input.local?.reports ?? []).toReversed()) {
    const id = idOfReport(report)
    const at = storedAt < latest ? storedAt : latest
    const version = versionOf({ commit: report.commit, at, diff, doubt }, input)
    events.unshift({ kind: 'report', at, version, id, report, origin: 'store' })
    const recorded = recordedAt.get(id) ?? NOW
    latest = recorded < latest ? recorded : latest
  }
  return events
}

function otherStoredEvents({ local }: GateInput): Event[] {
  const { overrulings = [], lost = [] } = local ?? {}
  return [
    ...overrulings.map(({ findingId, by, reason, storedAt: at }): RulingEvent => {
      return { kind: 'ruling', at, ruling: { by, reason }, target: findingId }
    }),
    ...lost.map(({ lens, storedAt: at }): VoidEvent => ({ kind: 'void', at, lens })),
  ]
}

/** An order that does not depend on the names of files, with the verifier after those whom it checks. */
function inReadingOrder(a: Report, b: Report): number {
  return (
    Number(a.lens === 'verify') - Number(b.lens === 'verify') ||
    compareText(a.lens, b.lens) ||
    compareText(idOfReport(a), idOfReport(b))
  )
}

/** A report that is handed in has no date, so only its commit and its old record can tell which base it saw. */
function handedInEvent(report: Report, input: GateInput): ReportEvent {
  const { change, evidence } = input
  const id = idOfReport(report)
  const oldRecord = evidence.reviews.map(recordIn).findLast((record) => record?.id === id)
  const isOfOtherDiff = report.commit !== change.headCommit || (oldRecord && oldRecord.diff !== fingerprintOf(change))
  const doubt =
    lastBaseChange(evidence) && isOfOtherDiff ? 'it may be from before the base branch was changed' : undefined
  const version = versionOf({ commit: report.commit, at: NOW, diff: doubt && oldRecord?.diff, doubt }, input)
  return { kind: 'report', at: NOW, version, id, report, origin: 'handed in' }
}

/**
 * Overlapping runs may record a report twice, and one that is stored or handed in may have a record. Each is one event,
 * as old as its first record, unless a change of base or a void record has since made the gate ask for it again.
 * The store has a report twice only if an agent gave it twice.
 */
function withoutRepeats(events: Event[]): Event[] {
  const voidTimes = events.flatMap((event) => (event.kind === 'void' ? event.at : []))
  const isRenewal = (copy: ReportEvent, original: ReportEvent): boolean =>
    (copy.origin === 'store' && original.origin === 'store') ||
    (copy.version.otherBase === undefined &&
      (original.version.otherBase !== undefined || voidTimes.some((time) => original.at <= time && time < copy.at)))

  const reports = events.filter((event) => event.kind === 'report')
  const recordsFirst = reports.toSorted((a, b) => Number(b.origin === 'record') - Number(a.origin === 'record'))
  const repeats = new Set<Event>()
  for (const copies of groupBy(recordsFirst, ({ id }) => id).values()) {
    for (const [index, copy] of copies.entries()) {
      if (!copies.slice(0, index).every((original) => isRenewal(copy, original))) repeats.add(copy)
    }
  }
  return events.filter((event) => !repeats.has(event))
}

/** Oldest first. */
export function gatherEvents(input: GateInput): Event[] {
  const records = possibleRecords(input)
    .filter((review) => isRecorder(review, input))
    .map((review) => eventOfRecord(review, input))
  const events = [
    ...signedReviews(input).flatMap((review) => eventsOfPerson(review, input)),
    ...storedReports(records, input),
    ...otherStoredEvents(input),
    ...records,
    ...input.reports.toSorted(inReadingOrder).map((report) => handedInEvent(report, input)),
  ]
  return withoutRepeats(events.sort((a, b) => compareText(a.at, b.at)))
}
