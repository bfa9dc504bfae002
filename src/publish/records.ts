// Stores agents' reports on the pull request, where later runs read them back.
import { decodeRecord, type RecordContent } from '../agents/report/record.js'
import type { Change } from '../diff/change.js'
import { fingerprintOf } from '../diff/file.js'
import type { Forge, ForgeSnapshot } from '../forge/interface/forge.js'
import { lastBaseChange } from '../gate/evidence.js'
import { unrecordedReports, type UnrecordedReport } from '../gate/findings/unrecorded.js'
import type { Evaluation } from '../load/evaluate.js'
import { inlineComments, type InlineComment } from '../render/inline-comments.js'
import { recordBody } from '../render/record.js'
import type { Result } from '../render/result.js'
import { hasCode, ReviewTierError } from '../util/error.js'
import { compareText } from '../util/text.js'

/** A report that is about to be posted. */
export interface RecordDraft extends UnrecordedReport {
  inline: InlineComment[]
}

/**
 * Returns the ids of the records that this account has posted, so that none is posted twice, even if `recorded-by`
 * makes the gate ignore them. Those from before a change of base or an edit are omitted, as the gate needs them again.
 */
function idsPostedBefore({ ownReviews, evidence }: ForgeSnapshot): string[] {
  const edits = evidence.reviews.filter(({ editedByOther }) => editedByOther)
  const resets = [lastBaseChange(evidence) ?? '', ...edits.map(({ editedAt, submittedAt }) => editedAt ?? submittedAt)]
  const since = resets.sort(compareText).at(-1) ?? ''
  return ownReviews
    .filter(({ state, submittedAt }) => state !== 'dismissed' && submittedAt > since)
    .flatMap(({ body }) => decodeRecord(body)?.id ?? [])
}

/** Returns the reports that still have to be recorded, oldest first. */
export function reportsToRecord({ result, input, agents, snapshot }: Evaluation<ForgeSnapshot>): UnrecordedReport[] {
  const posted = idsPostedBefore(snapshot)
  return unrecordedReports(agents, result.gate.verdict, input).filter(({ record }) => !posted.includes(record.id))
}

/** Whether a report's line numbers match the head. Those of an earlier commit may not, even if the diff is the same. */
function hasLinesOfHead({ report: { commit } }: RecordContent, change: Change): boolean {
  return commit === change.headCommit || commit === fingerprintOf(change)
}

export async function draftRecords(forge: Forge, result: Result, reports: UnrecordedReport[]): Promise<RecordDraft[]> {
  const hasFindings = reports.some(({ record }) => record.report.findings.length > 0)
  const existing = hasFindings ? await forge.readLineComments() : []
  return reports.map((unrecorded) => {
    const { record } = unrecorded
    const inline = hasLinesOfHead(record, result.change) ? inlineComments(record.report, result, existing) : []
    existing.push(...inline)
    return { ...unrecorded, inline }
  })
}

export async function postRecord(forge: Forge, result: Result, { record, inline }: RecordDraft): Promise<void> {
  const post = async (commit: string | undefined, comments: InlineComment[]): Promise<void> => {
    const body = recordBody(record, result, comments)
    if (body === undefined) {
      const problem = `The ${record.report.lens} report has too many findings for one review, so it was not recorded.`
      throw new ReviewTierError(`${problem} Split it.`, { code: 'invalid-report' })
    }
    await forge.postRecord({ commit, body, comments })
  }
  try {
    await post(record.carried?.to ?? record.report.commit, inline)
  } catch (error) {
    if (!hasCode(error, 'rejected')) throw error
    // The forge rejected a line comment, or a rebase dropped the commit. The body still names the reviewed commit.
    await post(result.change.headCommit, [])
  }
}
