import type { Review } from '../change/evidence.js'
import { memoize } from '../change/lists.js'
import { digest } from '../change/text.js'
import { claimsToBeRecord, decodeRecord } from '../findings/record.js'
import type { Report } from '../findings/report.js'
import type { Inquiry, SignedReview } from './inquiry.js'
import type { Case, Ignored } from './model.js'

export const idOf: (report: Report) => string = memoize(digest)
const recordIn = memoize((review: Review) => decodeRecord(review.body))

export interface Reports {
  /** By id, so that a report and its record are one. */
  current: Map<string, { report: Report; recorded: boolean }>
  ignored: Ignored[]
}

function whyUntrusted(review: SignedReview, { policy }: Case, inquiry: Inquiry): string | undefined {
  if (review.editedByOther) return 'someone else edited it'
  if (review.state === 'dismissed') return 'it was dismissed'
  return inquiry.isOneOf(review, policy.reports['recorded-by']) ? undefined : 'they are not under reports.recorded-by'
}

/** Gathers the reports about the change as it is now: those recorded in reviews, and those handed in. */
export function gatherReports(reviews: SignedReview[], given: Case, inquiry: Inquiry): Reports {
  const { current, ignored }: Reports = { current: new Map(), ignored: [] }
  for (const review of reviews.filter(({ body }) => claimsToBeRecord(body))) {
    const distrust = whyUntrusted(review, given, inquiry)
    const record = distrust === undefined ? recordIn(review) : undefined
    if (!record) {
      ignored.push({
        kind: 'record',
        from: review.author,
        reason: distrust ?? 'it is damaged, or from a later release',
      })
      continue
    }
    const { id, diff, report } = record
    const reason = inquiry.staleness({ commit: report.commit, submittedAt: review.submittedAt, diff })
    if (reason === undefined) current.set(id, { report, recorded: true })
    else ignored.push({ kind: 'report', from: report.lens, reason })
  }
  // Each push leaves stale records behind. Only a lens's last is worth a word, and none once it has a current one.
  const renewed = new Set([...current.values()].map(({ report }) => report.lens))
  const worthShowing = ignored.filter(({ kind, from }) => kind !== 'report' || !renewed.has(from))
  const shown = [...new Map(worthShowing.map((entry) => [entry.kind + entry.from, entry])).values()]

  for (const report of given.reports) {
    const recorded = current.has(idOf(report))
    const reason = recorded ? undefined : inquiry.staleness(report)
    if (reason === undefined) current.set(idOf(report), { report, recorded })
    else shown.push({ kind: 'report', from: report.lens, reason })
  }
  return { current, ignored: shown }
}
