// Stores agents' reports on the pull request, where later runs read them back. All that is new goes in one review.
import { encodeRecords, recordsIn, type Records } from '../agents/report/record.js'
import type { Forge, ForgeSnapshot, LineComment } from '../forge/interface/forge.js'
import { lastBaseChange } from '../gate/evidence.js'
import { findingIdsOf, openFindingsOf } from '../gate/findings/open.js'
import { unrecordedOverrules, unrecordedReports, type UnrecordedReport } from '../gate/findings/unrecorded.js'
import type { ForgeEvaluation } from '../load/evaluate.js'
import { placeFindings } from '../render/inline-comments.js'
import { maxRecordLength, reviewBody, type ReviewContent } from '../render/record.js'
import type { Result } from '../render/result.js'
import { hasCode, ReviewTierError } from '../util/error.js'
import { compareText } from '../util/text.js'

/** A review that is about to be posted. */
export interface ReviewDraft extends ReviewContent {
  reports: UnrecordedReport[]
}

/**
 * Returns what this account has recorded, so that nothing is posted twice, even if `recorded-by` makes the gate ignore
 * it. Reviews from before a change of base or an edit are omitted, as the gate needs their reports again.
 */
function postedBefore({ ownReviews, evidence }: ForgeSnapshot): Records[] {
  const edits = evidence.reviews.filter(({ editedByOther }) => editedByOther)
  const resets = [lastBaseChange(evidence) ?? '', ...edits.map(({ editedAt, submittedAt }) => editedAt ?? submittedAt)]
  const since = resets.sort(compareText).at(-1) ?? ''
  return ownReviews
    .filter(({ state, submittedAt }) => state !== 'dismissed' && submittedAt > since)
    .flatMap((review) => recordsIn(review) ?? [])
}

/** Returns the reports that still have to be recorded, oldest first. */
export function reportsToRecord({ result, input, agents, snapshot }: ForgeEvaluation): UnrecordedReport[] {
  const posted = new Set(postedBefore(snapshot).flatMap(({ records }) => records.map(({ id }) => id)))
  return unrecordedReports(agents, result.gate.verdict, input).filter(({ record }) => !posted.has(record.id))
}

/** Without `readComments`, the findings go in the review's body. Returns undefined if there is nothing to post. */
export async function draftReview(
  { result, input, agents, snapshot }: ForgeEvaluation,
  reports: UnrecordedReport[],
  readComments?: () => Promise<LineComment[]>,
): Promise<ReviewDraft | undefined> {
  const ids = new Set(reports.map(({ record }) => record.id))
  const posted = postedBefore(snapshot).flatMap(({ overrules }) => overrules)
  const overrules = unrecordedOverrules(agents, input.local?.overrulings ?? [], ids).filter(
    ({ finding, storedAt }) => !posted.some((other) => other.finding === finding && other.storedAt === storedAt),
  )
  if (reports.length + overrules.length === 0) return undefined

  const open = openFindingsOf(ids, agents, result.change)
  const existing = open.length > 0 ? await readComments?.() : undefined
  const findingIds = new Set([...findingIdsOf(ids, agents), ...overrules.map(({ finding }) => finding)])
  return { reports, overrules, findingIds, ...placeFindings(open, result, existing) }
}

/** Splits reports that do not fit in one review, since shortening them to fit would lose their text. */
function inBatches(reports: UnrecordedReport[], maxLength: number): UnrecordedReport[][] {
  const batches: UnrecordedReport[][] = []
  let room = 0
  for (const report of reports) {
    const length = encodeRecords({ records: [report.record], overrules: [] })?.length ?? 0
    if (length > room) {
      batches.push([])
      room = maxLength
    }
    batches.at(-1)?.push(report)
    room -= length
  }
  return batches
}

/** Returns the reviews to post, which is one unless the reports are very large. The last one shows the findings. */
export function splitReview(draft: ReviewDraft, { terms }: Result): ReviewDraft[] {
  const batches = inBatches(draft.reports, maxRecordLength(terms))
  const first = batches
    .slice(0, -1)
    .map((reports) => ({ reports, overrules: [], findingIds: new Set<string>(), inline: [], listed: [] }))
  return [...first, { ...draft, reports: batches.at(-1) ?? [] }]
}

export async function postReview(forge: Forge, result: Result, draft: ReviewDraft): Promise<void> {
  const records = draft.reports.map(({ record }) => record)
  const post = async (content: ReviewContent): Promise<void> => {
    const body = reviewBody(records, content, result)
    if (body === undefined) {
      const problem = `The ${records[0]?.report.lens ?? ''} report has too many findings for one review, so it was not recorded.`
      throw new ReviewTierError(`${problem} Split it.`, { code: 'invalid-report' })
    }
    await forge.postRecord({ commit: result.change.headCommit, body, comments: content.inline })
  }
  try {
    await post(draft)
  } catch (error) {
    if (!hasCode(error, 'rejected') || draft.inline.length === 0) throw error
    // The forge rejected the place of a comment.
    await post({ ...draft, inline: [], listed: [...draft.inline, ...draft.listed] })
  }
}
