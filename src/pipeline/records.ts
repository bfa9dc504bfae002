// Stores agents' reports on the pull request, where later runs read them back.
import type { Forge, ForgeSnapshot } from '../change/forge.js'
import { costOf } from '../findings/finding.js'
import { decodeRecord } from '../findings/record.js'
import type { Report } from '../findings/report.js'
import { isOpen, isScoreTooLow, type Gate } from '../gate/model.js'
import { idOf } from '../gate/reports.js'
import type { Result } from '../gate/result.js'
import { inlineComments, type InlineComment } from '../render/inline-comments.js'
import { recordBody } from '../render/record.js'
import { hasCode, ReviewTierError } from '../util/error.js'
import type { Judgement } from './review.js'

/** A report that is about to be posted. */
export interface RecordDraft {
  report: Report
  inline: InlineComment[]
}

/** If `recorded-by` leaves this account out, the gate ignores its records. They must still not be posted twice. */
function idsPostedBefore({ ownReviews, evidence }: ForgeSnapshot): string[] {
  const since = evidence.retargetedAt ?? ''
  return ownReviews
    .filter(({ editedByOther, submittedAt }) => !editedByOther && submittedAt > since)
    .flatMap(({ body }) => decodeRecord(body)?.id ?? [])
}

/** The reports that were stored or handed in, have no record yet, and either count today or hold a finding that is still open. */
export function unrecordedReports({ result: { gate }, input, snapshot }: Judgement<ForgeSnapshot>): Report[] {
  const posted = idsPostedBefore(snapshot)
  const countingIds = gate.reports.filter(({ recorded }) => !recorded).map(({ id }) => id)
  const offered = [...(input.local?.reports ?? []).map(({ report }) => report), ...input.reports]
  const counting = countingIds.flatMap((id) => offered.find((report) => idOf(report) === id) ?? [])
  // A push can overtake a reviewer. What that reviewer found must not be lost with its stale report.
  const overtaken = offered.filter(
    (report) => !countingIds.includes(idOf(report)) && hasOpenEarlierFinding(report, gate),
  )
  return [...overtaken, ...counting].filter((report) => !posted.includes(idOf(report)))
}

function hasOpenEarlierFinding({ lens, commit }: Report, { earlierFindings }: Gate): boolean {
  return earlierFindings.some(
    (finding) => isOpen(finding) && finding.commit === commit && finding.lenses.includes(lens),
  )
}

export async function draftRecords(forge: Forge, result: Result, reports: Report[]): Promise<RecordDraft[]> {
  const hasFindings = reports.some(({ findings }) => findings.length > 0)
  const existing = hasFindings ? await forge.readLineComments() : []
  return reports.map((report) => {
    const inline = inlineComments(report, result, existing)
    existing.push(...inline)
    return { report, inline }
  })
}

export async function postRecord(forge: Forge, result: Result, { report, inline }: RecordDraft): Promise<void> {
  const post = async (commit: string | undefined, comments: InlineComment[]): Promise<void> => {
    const body = recordBody(report, result, comments)
    if (body === undefined) {
      const problem = `The ${report.lens} report has too many findings for one review, so it was not recorded.`
      throw new ReviewTierError(`${problem} Split it.`, { code: 'invalid-report' })
    }
    await forge.postRecord({ commit, body, comments })
  }
  try {
    await post(report.commit, inline)
  } catch (error) {
    if (!hasCode(error, 'rejected')) throw error
    // A line could not be placed, or a rebase dropped the commit. The record still names the commit that it is about.
    await post(result.change.headCommit, [])
  }
}

/** Whether later runs could pass the change for want of this report. */
export function holdsChangeBack(report: Report, { gate, settings }: Result): boolean {
  if (gate.verdict === 'pass') return false
  const isScoreLow = isScoreTooLow(gate.score, settings)
  const holding = gate.findings.filter((finding) => finding.blocking || (isScoreLow && costOf(finding) > 0))
  const isFromItsLens = holding.some(({ evidence }) => evidence.some(({ lens }) => lens === report.lens))
  const confirmsFinding = report.verdicts?.some(({ verdict }) => verdict === 'confirmed') ?? false
  return confirmsFinding || (isFromItsLens && report.findings.length > 0) || hasOpenEarlierFinding(report, gate)
}
