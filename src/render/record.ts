import { encodeRecord, type RecordContent } from '../agents/report/record.js'
import { bySeverity } from '../gate/findings/finding.js'
import { plural } from '../util/text.js'
import { MARKDOWN } from './format.js'
import {
  explanation,
  findingHeading,
  MAX_EXPLANATION_LENGTH,
  mergedFinding,
  type InlineComment,
} from './inline-comments.js'
import { blocks, code, escapeText, firstFew, shrinkToFit } from './markdown.js'
import type { Result } from './result.js'
import { placeOf } from './wording/findings.js'

/** The bytes of a review that are reserved for visible text, however long the hidden record is. */
const MIN_VISIBLE_BYTES = 5000
const MAX_SUMMARY_LENGTH = 8000
const MAX_FINDINGS = 2000
const MAX_VERDICTS = 200

/** Returns the body of the review that records a report, or undefined if its findings do not fit in one review. */
export function recordBody(record: RecordContent, result: Result, inline: InlineComment[]): string | undefined {
  const { terms } = result
  const { lens, reviewer, status, summary, findings, verdicts = [], risk, part } = record.report
  const marker = encodeRecord(record, terms.largestComment - MIN_VISIBLE_BYTES)
  if (marker === undefined) return undefined

  const unplaced = bySeverity(findings).filter((finding) => !inline.some((comment) => comment.finding === finding))
  const partLabel = part ? `, part ${part.number} of ${part.of}` : ''
  const count = plural(findings.length, 'finding') + (inline.length > 0 ? `, ${inline.length} inline` : '')
  return shrinkToFit(terms.largestComment, (room) => {
    const findingTexts = firstFew(unplaced, room.limit(MAX_FINDINGS), (finding) =>
      blocks([
        `${findingHeading(finding, mergedFinding(finding, result)?.id)} ${placeOf(finding, MARKDOWN)}`,
        explanation(finding, room.limit(MAX_EXPLANATION_LENGTH)),
      ]),
    )
    const verdictTexts = firstFew(
      verdicts,
      room.limit(MAX_VERDICTS),
      ({ finding, verdict, reason = '' }) => `${code(finding)} is **${verdict}**. ${escapeText(reason)}`,
    )
    return blocks([
      marker,
      `### ${code(lens)} review${reviewer ? ` by ${escapeText(reviewer)}` : ''}${partLabel}: ${risk === undefined ? count : `${risk} of 100`}`,
      status === 'incomplete' && 'The reviewer could not finish, so this fills no lens.',
      summary && escapeText(summary.replace(/\s+/g, ' '), room.limit(MAX_SUMMARY_LENGTH)),
      ...findingTexts,
      ...verdictTexts,
    ])
  })
}
