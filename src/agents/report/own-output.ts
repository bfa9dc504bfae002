// Recognises briefs, reports and results saved in the working tree, so that they do not count as part of the change.
import * as z from 'zod'
import { sum } from '../../util/lists.js'
import { UnusableAnswer, extractReports } from './answer.js'
import { tryJson } from './embedded-json.js'
import { isEvent } from './envelopes.js'
import { hasTooManyEntries, reportSchema, type Report } from './report.js'

export const BRIEF_HEADING = '# Review brief'

const OUTPUT_NAME = /\.(json|jsonl|ndjson|md|txt|log|out)$/i
const COMMIT_FIELD = /"commit\\?"\s*:\s*\\?"([0-9a-f]{7,64})\\?"/i

/** Allows for a model's remarks and its command's envelope. A file with more lines is not treated as just a report. */
const MAX_LINES_AROUND_REPORT = 200

const resultSchema = z.object({
  subject: z.object({ head: z.string() }),
  plan: z.object({ tier: z.string() }),
  gate: z.object({ verdict: z.string() }),
})
const savedSchema = z.object({ format: z.literal('review-tier/change'), change: z.object({ headCommit: z.string() }) })

export function mayBeOwnOutput(path: string): boolean {
  return OUTPUT_NAME.test(path)
}

function validReportsIn(text: string): Report[] {
  try {
    const written = extractReports(text)
    return written.some(hasTooManyEntries) ? [] : (z.array(reportSchema).safeParse(written).data ?? [])
  } catch (error) {
    if (error instanceof UnusableAnswer) return []
    throw error
  }
}

/** Returns the report if the text holds little else. Lines that are an agent's events do not count to the limit. */
function soleReportIn(text: string): Report | undefined {
  const reports = COMMIT_FIELD.test(text) ? validReportsIn(text) : []
  if (reports.length === 0) return undefined
  const lines = text.split('\n').filter((line) => !isEvent(tryJson(line))).length
  const linesOfReports = sum(reports, (report) => JSON.stringify(report, null, 2).split('\n').length)
  return lines - linesOfReports <= MAX_LINES_AROUND_REPORT ? reports[0] : undefined
}

/** Returns the commit or digest that a brief, result, saved pull request or report is about, or else undefined. */
export function subjectOfOutput(content: string): string | undefined {
  const text = content.trim()
  if (text.startsWith(BRIEF_HEADING)) return COMMIT_FIELD.exec(text)?.[1]
  const value = tryJson(text)
  const subject =
    resultSchema.safeParse(value).data?.subject.head ??
    savedSchema.safeParse(value).data?.change.headCommit ??
    soleReportIn(text)?.commit
  return subject !== undefined && /^[0-9a-f]{7,64}$/.test(subject) ? subject : undefined
}
