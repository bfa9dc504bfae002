import * as z from 'zod'
import { decodeRecord } from '../../../findings/record.js'
import type { Report } from '../../../findings/report.js'
import type { Result } from '../../../gate/model.js'
import { idOf } from '../../../gate/reports.js'
import { inlineComments, recordBody, type ExistingComment, type InlineComment } from '../../../render/record.js'
import { ReviewTierError } from '../../../util/error.js'
import { readList } from '../connections.js'
import { isFault } from '../faults.js'
import { REVIEWS, type PostedReview } from '../pull.js'
import type { PullRequest } from '../source.js'

const PURPOSE = { to: 'record the report', needs: '"pull-requests: write"' }

const commentSchema = z
  .object({ path: z.string(), line: z.number().nullish(), body: z.string() })
  .transform(({ line, ...comment }): ExistingComment => ({ ...comment, line: line ?? undefined }))

/** A report that is about to be posted. */
export interface Draft {
  report: Report
  inline: InlineComment[]
}

/** Covers a poster whom `recorded-by` ignores, whose records the gate does not know as such. */
function hasPosted(reviews: PostedReview[], report: Report, { basis }: Result): boolean {
  const since = basis.evidence.retargetedAt ?? ''
  return reviews.some(
    ({ isOwn, editedByOther, submittedAt, body }) =>
      isOwn && !editedByOther && submittedAt > since && decodeRecord(body)?.id === idOf(report),
  )
}

/** The current reports that were handed in and have no record yet. */
export async function draftRecords({ client, number, last }: PullRequest, result: Result): Promise<Draft[]> {
  const reports = result.gate.reports
    .filter(({ recorded }) => !recorded)
    .flatMap(({ id }) => result.basis.reports.find((report) => idOf(report) === id) ?? [])
    .filter((report) => !hasPosted(last?.pull.reviews ?? [], report, result))
  const hasFindings = reports.some(({ findings }) => findings.length > 0)
  const existing = hasFindings ? await client.list(PURPOSE, `/pulls/${number}/comments`, z.array(commentSchema)) : []
  return reports.map((report) => {
    const inline = inlineComments(report, result, existing)
    existing.push(...inline)
    return { report, inline }
  })
}

export async function postRecord(
  { client, number }: PullRequest,
  result: Result,
  { report, inline }: Draft,
): Promise<void> {
  const post = async (comments: InlineComment[], commit: string | undefined): Promise<void> => {
    const body = recordBody(report, result, comments)
    if (body === undefined) {
      throw new ReviewTierError(
        `The ${report.lens} report has too many findings for one review, so it was not recorded. Split it.`,
      )
    }
    const placed = comments.map(({ path, line, body, finding }) => ({
      path,
      line,
      side: finding.side === 'old' ? 'LEFT' : 'RIGHT',
      body,
    }))
    await client.send(PURPOSE, `POST /pulls/${number}/reviews`, {
      commit_id: commit,
      event: 'COMMENT',
      body,
      comments: placed,
    })
  }
  let hasTried = false
  await client.persist(async () => {
    if (hasTried && hasPosted(await readList(client, number, REVIEWS), report, result)) return
    hasTried = true
    await post(inline, report.commit).catch((error: unknown) => {
      // GitHub refuses a whole review for one line that it cannot place, or a commit that a rebase dropped.
      // The record still names the commit that it is about.
      if (isFault(error, 'invalid')) return post([], result.change.headCommit)
      throw error
    })
  })
}
