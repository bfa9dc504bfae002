// Renders the review that records agents' reports. It shows what is open now, and folds the rest.
import { encodeRecords, type RecordContent, type Records } from '../agents/report/record.js'
import type { Report } from '../agents/report/report.js'
import type { ForgeTraits } from '../forge/interface/traits.js'
import { isActive } from '../gate/findings/finding.js'
import { isOpen } from '../gate/model.js'
import { present, unique } from '../util/lists.js'
import { plural } from '../util/text.js'
import { MARKDOWN } from './format.js'
import { explanation, findingHeading, MAX_EXPLANATION_LENGTH, type ShownFindings } from './inline-comments.js'
import { blocks, bullets, code, escapeText, firstFew, folded, shrinkToFit, type SizeBudget } from './markdown.js'
import type { Result } from './result.js'
import { earlierFindingLine } from './wording/earlier-reviews.js'
import { findingFacts, placeOf } from './wording/findings.js'
import { lensList } from './wording/people.js'

/** The bytes of a review that are reserved for visible text, however long the hidden record is. */
const MIN_VISIBLE_BYTES = 5000
const MAX = { summaryCharacters: 8000, findings: 2000, closedFindings: 200, reports: 100 }

export interface ReviewContent extends ShownFindings, Pick<Records, 'overrules'> {
  /** The findings that this review has news of. No other is named in it. */
  findingIds: Set<string>
}

export function maxRecordLength({ largestComment }: ForgeTraits): number {
  return largestComment - MIN_VISIBLE_BYTES
}

function heading(reports: Report[], { inline, listed, overrules }: ReviewContent): string {
  if (reports.length === 0) return `### ${plural(overrules.length, 'finding')} overruled`
  const rating = reports.findLast(({ risk }) => risk !== undefined)?.risk
  const open = inline.length + listed.length
  const facts = present([
    rating !== undefined && `a risk of ${rating} of 100`,
    open > 0 && plural(open, 'open finding'),
    inline.length > 0 && `${inline.length} inline`,
  ])
  const lenses = lensList(unique(reports.map(({ lens }) => lens)), MARKDOWN)
  return present([`### Review of ${lenses}`, facts.join(', ')]).join(': ')
}

function closedFindings({ findingIds }: ReviewContent, { gate }: Result): string[] {
  const setAside = gate.findings.filter((finding) => findingIds.has(finding.id) && !isActive(finding))
  const answered = gate.earlierFindings.filter((finding) => findingIds.has(finding.id) && !isOpen(finding))
  return [
    ...setAside.map((one) => [`${one.severity}: ${escapeText(one.title)}`, ...findingFacts(one, MARKDOWN)].join(' · ')),
    ...answered.map((finding) => earlierFindingLine(finding, MARKDOWN)),
  ]
}

function reportLine({ lens, reviewer, part, status, summary = '' }: Report, room: SizeBudget): string {
  const who = present([
    code(lens),
    part && `part ${part.number} of ${part.of}`,
    reviewer && `by ${escapeText(reviewer)}`,
  ])
  return present([
    `${who.join(', ')}.`,
    status === 'incomplete' && 'It could not finish, so this fills no lens.',
    escapeText(summary.replace(/\s+/g, ' '), room.limit(MAX.summaryCharacters)),
  ]).join(' ')
}

/** Returns undefined if the records do not fit in one review. */
export function reviewBody(records: RecordContent[], content: ReviewContent, result: Result): string | undefined {
  const { terms, gate } = result
  const marker = encodeRecords({ records, overrules: content.overrules }, maxRecordLength(terms))
  if (marker === undefined) return undefined

  const reports = records.map(({ report }) => report)
  const current = records.filter(({ id }) => gate.reports.some((report) => report.id === id))
  const open = [...gate.findings.filter(isActive), ...gate.earlierFindings.filter(isOpen)]
  const shown = new Set([...content.inline, ...content.listed].map(({ id }) => id))
  const others = unique(open.map(({ id }) => id)).filter((id) => !shown.has(id)).length
  const described = current.filter(({ report }) => report.summary ?? report.reviewer ?? report.status === 'incomplete')
  const closed = closedFindings(content, result)
  return shrinkToFit(terms.largestComment, (room) =>
    blocks([
      marker,
      heading(reports, content),
      shown.size === 0 &&
        reports.some(({ risk }) => risk === undefined) &&
        (others > 0 ? 'No new finding is shown.' : 'No finding is open.'),
      ...firstFew(content.listed, room.priorityLimit(MAX.findings), ({ finding, id }) =>
        blocks([
          `${findingHeading(finding, id)} ${placeOf(finding, MARKDOWN)}`,
          explanation(finding, room.limit(MAX_EXPLANATION_LENGTH)),
        ]),
      ),
      others > 0 && `Still open, and not shown here: ${plural(others, 'finding')}.`,
      folded(
        plural(closed.length, 'closed finding'),
        bullets(firstFew(closed, room.limit(MAX.closedFindings), String)),
      ),
      folded(
        'What the reviewers checked',
        bullets(firstFew(described, room.limit(MAX.reports), ({ report }) => reportLine(report, room))),
      ),
    ]),
  )
}
