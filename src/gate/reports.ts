import type { Review } from '../change/evidence.js'
import { claimsToBeRecord, decodeRecord } from '../findings/record.js'
import type { Report } from '../findings/report.js'
import { memoize } from '../util/lists.js'
import { compareText, digest } from '../util/text.js'
import { fingerprintOf, type Facts, type SignedReview } from './facts.js'
import type { GateInput, Ignored } from './model.js'

export const idOf: (report: Report) => string = memoize(digest)
const recordIn = memoize((review: Review) => decodeRecord(review.body))

export interface Reports {
  /** By id, so that a report and its record are one. Oldest first. */
  current: Map<string, { report: Report; recorded: boolean }>
  ignored: Ignored[]
}

function whyUntrusted(review: SignedReview, { policy }: GateInput, facts: Facts): string | undefined {
  if (review.editedByOther) return 'someone else edited it'
  if (review.state === 'dismissed') return 'it was dismissed'
  return facts.isOneOf(review, policy.reports['recorded-by']) ? undefined : 'they are not under reports.recorded-by'
}

/** An order that does not depend on the names of files, with the verifier after those whom it checks. */
function inTurn(a: Report, b: Report): number {
  return (
    Number(a.lens === 'verify') - Number(b.lens === 'verify') ||
    compareText(a.lens, b.lens) ||
    compareText(idOf(a), idOf(b))
  )
}

/** Gathers the reports about the change as it is now: those recorded in reviews, and those handed in. */
export function gatherReports(reviews: SignedReview[], given: GateInput, facts: Facts): Reports {
  const { current, ignored }: Reports = { current: new Map(), ignored: [] }
  const diffsSeen = new Map<string, string | undefined>()
  for (const review of reviews.filter(({ body }) => claimsToBeRecord(body))) {
    const distrust = whyUntrusted(review, given, facts)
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
    diffsSeen.set(id, diff)
    const reason = facts.staleness({ commit: report.commit, submittedAt: review.submittedAt, diff })
    if (reason === undefined) current.set(id, { report, recorded: true })
    else ignored.push({ kind: 'report', from: report.lens, reason })
  }
  // Each push leaves stale records behind. Only a lens's last is worth a word, and none once it has a current one.
  const renewed = new Set([...current.values()].map(({ report }) => report.lens))
  const worthShowing = ignored.filter(({ kind, from }) => kind !== 'report' || !renewed.has(from))
  const shown = [...new Map(worthShowing.map((entry) => [entry.kind + entry.from, entry])).values()]

  for (const report of given.reports.toSorted(inTurn)) {
    const id = idOf(report)
    if (current.has(id)) continue
    // A report has no date. After a change of base, only its commit and its old record can tell what it saw.
    const sawOtherBase =
      report.commit !== given.change.headCommit ||
      (diffsSeen.has(id) && diffsSeen.get(id) !== fingerprintOf(given.change))
    const reason =
      given.evidence.retargetedAt && sawOtherBase
        ? 'it may be from before the base branch was changed'
        : facts.staleness(report)
    if (reason === undefined) current.set(id, { report, recorded: false })
    else shown.push({ kind: 'report', from: report.lens, reason })
  }
  return { current, ignored: shown }
}
