import { deflateRawSync, inflateRawSync } from 'node:zlib'
import * as z from 'zod'
import { memoize } from '../../util/lists.js'
import { clip, digest } from '../../util/text.js'
import { hasTooManyEntries, IDENTIFYING_LENGTH, MAX_REPORT_MEBIBYTES, reportSchema, type Report } from './report.js'

const MARKER = '<!-- review-tier:record '
const VERSION_1 = /^<!-- review-tier:record v1 ([A-Za-z0-9+/=]+) -->/

/** Length limits for a report's text fields, tried in turn until the record fits. */
const PROSE_LENGTHS = [Infinity, 16_000, 4000, 1000, 250, 60, 1]

const recordSchema = z.object({
  /** The digest of the report before any shortening. It prevents the same report from being posted twice. */
  id: z.string(),
  /** The fingerprint of the diff that was reviewed, which saves later runs a comparison. */
  diff: z.string().optional(),
  /** For unpushed work, which the forge cannot compare: the head when posted, and whether the report was current. */
  carried: z.object({ to: z.string(), stands: z.boolean() }).optional(),
  /** For each finding that the report calls fixed, and that was still fixed when posted: digests of the fix's lines. */
  fixes: z.record(z.string(), z.array(z.string())).optional(),
  /** True if the change's base at the time of posting was not the one that the report was made against. */
  otherBase: z.boolean().optional(),
  report: z.custom((report) => !hasTooManyEntries(report)).pipe(reportSchema),
})

/** A report as it is stored in a review. */
export type RecordContent = z.output<typeof recordSchema>

export const idOfReport: (report: Report) => string = memoize(digest)

function shorten(report: Report, length: number): Report {
  const cut = (text: string | undefined, min = 0): string | undefined => text && clip(text, Math.max(min, length))
  return {
    ...report,
    summary: cut(report.summary),
    findings: report.findings.map((finding) => ({
      ...finding,
      title: clip(finding.title, Math.max(IDENTIFYING_LENGTH, length)),
      cause: cut(finding.cause, IDENTIFYING_LENGTH),
      category: cut(finding.category),
      detail: cut(finding.detail),
      fix: cut(finding.fix),
      // Half a suggestion would be wrong code.
      suggestion: cut(finding.suggestion) === finding.suggestion ? finding.suggestion : undefined,
    })),
    verdicts: report.verdicts?.map((verdict) => ({ ...verdict, reason: cut(verdict.reason?.trim()) })),
  }
}

/** Encodes a record as an HTML comment. Returns undefined if it exceeds `maxLength` even with its prose removed. */
export function encodeRecord(content: RecordContent, maxLength: number): string | undefined {
  for (const length of PROSE_LENGTHS) {
    const record: RecordContent = { ...content, report: shorten(content.report, length) }
    // Base64 cannot contain `-->`, so the record cannot close the comment that hides it.
    const marker = `${MARKER}v1 ${deflateRawSync(JSON.stringify(record)).toString('base64')} -->`
    if (marker.length <= maxLength) return marker
  }
  return undefined
}

export function claimsToBeRecord(body: string): boolean {
  return body.startsWith(MARKER)
}

/** Returns undefined if the record is damaged, or if a later release wrote it in a newer format. */
export function decodeRecord(body: string): RecordContent | undefined {
  const encoded = VERSION_1.exec(body)?.[1]
  if (encoded === undefined) return undefined
  try {
    const maxOutputLength = 2 * MAX_REPORT_MEBIBYTES * 1024 * 1024
    const json = inflateRawSync(Buffer.from(encoded, 'base64'), { maxOutputLength }).toString()
    return recordSchema.parse(JSON.parse(json))
  } catch {
    return undefined
  }
}
