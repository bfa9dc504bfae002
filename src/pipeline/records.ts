// Stores agents' reports on the pull request, where later runs read them back.
import type { Forge, ForgeSnapshot } from '../change/forge.js'
import { decodeRecord } from '../findings/record.js'
import type { Report } from '../findings/report.js'
import { idOf } from '../gate/reports.js'
import type { Result } from '../gate/result.js'
import { inlineComments, type InlineComment } from '../render/inline-comments.js'
import { recordBody } from '../render/record.js'
import { hasCode, ReviewTierError } from '../util/error.js'
import type { Judgement } from './review.js'

/** A report that is about to be posted. */
export interface Draft {
  report: Report
  inline: InlineComment[]
}

/** The gate does not know the records of a poster whom `recorded-by` leaves out, and these must not be repeated. */
function idsPostedBefore({ ownReviews, evidence }: ForgeSnapshot): string[] {
  const since = evidence.retargetedAt ?? ''
  return ownReviews
    .filter(({ editedByOther, submittedAt }) => !editedByOther && submittedAt > since)
    .flatMap(({ body }) => decodeRecord(body)?.id ?? [])
}

/** The current reports that were handed in and have no record yet. */
export function unrecordedReports({ result, input, snapshot }: Judgement<ForgeSnapshot>): Report[] {
  const posted = idsPostedBefore(snapshot)
  return result.gate.reports
    .filter(({ id, recorded }) => !recorded && !posted.includes(id))
    .flatMap(({ id }) => input.reports.find((report) => idOf(report) === id) ?? [])
}

export async function draftRecords(forge: Forge, result: Result, reports: Report[]): Promise<Draft[]> {
  const hasFindings = reports.some(({ findings }) => findings.length > 0)
  const existing = hasFindings ? await forge.readLineComments() : []
  return reports.map((report) => {
    const inline = inlineComments(report, result, existing)
    existing.push(...inline)
    return { report, inline }
  })
}

export async function postRecord(forge: Forge, result: Result, { report, inline }: Draft): Promise<void> {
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
export function holdsChangeBack(report: Report, { gate }: Result): boolean {
  if (gate.verdict === 'pass') return false
  const isInvolved = (lens: string): boolean => lens === report.lens
  const confirms = report.verdicts?.some(({ verdict }) => verdict === 'confirmed') ?? false
  const blockingLenses = gate.findings
    .filter((finding) => finding.blocking || (gate.verdict === 'blocked' && finding.counted))
    .flatMap(({ evidence }) => evidence.map(({ lens }) => lens))
  return confirms || (report.findings.length > 0 && blockingLenses.some(isInvolved))
}
