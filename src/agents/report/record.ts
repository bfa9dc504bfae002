// Encodes and decodes records: the reports, and overrules of their findings, that a review holds in an HTML comment.
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import * as z from 'zod'
import { memoize } from '../../util/lists.js'
import { clip, digest } from '../../util/text.js'
import { hasTooManyEntries, IDENTIFYING_LENGTH, MAX_REPORT_MEBIBYTES, reportSchema, type Report } from './report.js'

const MARKER = '<!-- review-tier:record '
const ENCODED = /^<!-- review-tier:record v([12]) ([A-Za-z0-9+/=]+) -->/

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
  /** For each finding, in order: digests of its lines, which show when they have changed. */
  lines: z.array(z.array(z.string())).optional(),
  report: z.custom((report) => !hasTooManyEntries(report)).pipe(reportSchema),
})

/** A report as it is stored in a review. */
export type RecordContent = z.output<typeof recordSchema>

/** Format 2 holds several reports, oldest first. Format 1 holds a single one. */
const recordsSchema = z.object({
  records: z.array(recordSchema),
  /** The findings that the review's author overrules. `storedAt` tells a repeated overrule from the first. */
  overrules: z
    .array(z.object({ finding: z.string(), reason: z.string(), storedAt: z.string().optional() }))
    .default([]),
})

export type Records = z.output<typeof recordsSchema>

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

/** Encodes records as an HTML comment. Returns undefined if it exceeds `maxLength` even with their prose removed. */
export function encodeRecords({ records, overrules }: Records, maxLength = Infinity): string | undefined {
  for (const length of PROSE_LENGTHS) {
    const shortened = records.map((record) => ({ ...record, report: shorten(record.report, length) }))
    // Base64 cannot contain `-->`, so a record cannot close the comment that hides it.
    const encoded = deflateRawSync(JSON.stringify({ records: shortened, overrules })).toString('base64')
    const marker = `${MARKER}v2 ${encoded} -->`
    if (marker.length <= maxLength) return marker
  }
  return undefined
}

export function claimsToBeRecord(body: string): boolean {
  return body.startsWith(MARKER)
}

function decode(body: string): Records | undefined {
  const [, version, encoded] = ENCODED.exec(body) ?? []
  if (encoded === undefined) return undefined
  try {
    const maxOutputLength = 2 * MAX_REPORT_MEBIBYTES * 1024 * 1024
    const json: unknown = JSON.parse(inflateRawSync(Buffer.from(encoded, 'base64'), { maxOutputLength }).toString())
    return recordsSchema.parse(version === '1' ? { records: [json] } : json)
  } catch {
    return undefined
  }
}

/** Returns undefined if the review holds no record, or one that is damaged or in the format of a later release. */
export const recordsIn: (review: { body: string }) => Records | undefined = memoize(({ body }) => decode(body))
