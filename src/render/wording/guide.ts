// Wording for the reading guide: what to read, in which order, and what can be skipped.
import { shortCommitId } from '../../diff/change.js'
import { sizeOf } from '../../diff/file.js'
import { ANY_WRITER } from '../../diff/ownership.js'
import { waitingFiles, type EarlierReview } from '../../gate/model.js'
import type { GuideEntry, RuleLine } from '../../plan/guide.js'
import { groupBy, present, sum } from '../../util/lists.js'
import { formatList, plural } from '../../util/text.js'
import type { Format } from '../format.js'
import { linkToChangedFile } from '../links.js'
import type { Result } from '../result.js'
import { isWaived, skippableLinesNote } from './contents.js'
import { loginList } from './people.js'

const MAX_REASONS = 2
const MAX_RULE_LINES = 4

export interface Guide {
  title: string
  /** A sentence to come before the files. */
  lead?: string
  entries: GuideEntry[]
  /** A sentence to come after them. */
  rest?: string
}

function linksToLines(path: string, ruleLines: RuleLine[], result: Result, format: Format): string {
  const links = ruleLines.slice(0, MAX_RULE_LINES).map((place) => {
    const label = `${place.removed ? 'removed line' : 'line'} ${place.line}`
    return format.linked(label, linkToChangedFile(path, place, result))
  })
  return `See ${formatList(links, 'and')}.`
}

export function guideLine(
  { path, lines, reasons, ruleLines, line }: GuideEntry,
  result: Result,
  format: Format,
): string {
  const file = format.linked(format.code(path), linkToChangedFile(path, { line }, result))
  const size = lines > 0 ? `${file}, ${plural(lines, 'changed line')}` : file
  if (reasons.length === 0) return size
  const why = reasons.slice(0, MAX_REASONS).map((reason) => format.text(reason))
  return present([`${size}.`, ...why, ruleLines && linksToLines(path, ruleLines, result, format)]).join(' ')
}

/** Summarises the files that do not fit in a list, as in "3 more files, with 40 lines". */
export function restOf(entries: GuideEntry[]): string {
  const lines = sum(entries, (entry) => entry.lines)
  return `${plural(entries.length, 'more file')}, with ${plural(lines, 'line')}`
}

/** Returns the guide for the people who approved the same earlier commit. It lists only what has changed since. */
function guideForReturning(reviews: [EarlierReview, ...EarlierReview[]], format: Format): Guide {
  const [{ commit, guide = [] }] = reviews
  const readers = loginList(
    reviews.map(({ from }) => from),
    format,
  )
  const lead = `Only this has changed since the approval of ${format.code(shortCommitId(commit))}.`
  return { title: `What ${readers} should read again`, lead, entries: guide }
}

/** Also lists files that a full review could skip, such as a rename or a lockfile, since nobody else will see them. */
function spotCheckGuide({ plan, change }: Result): Guide {
  const guided = new Set(plan.guide.map(({ path }) => path))
  const unguided = new Set(plan.nonInert.filter((path) => !guided.has(path)))
  const rest = change.files.filter(({ path }) => unguided.has(path))
  return {
    title: 'What to spot-check',
    lead: 'Ask of each file whether its change is correct, complete and necessary.',
    entries: [...plan.guide, ...rest.map((file) => ({ path: file.path, lines: sizeOf(file), reasons: [] }))],
  }
}

/** If only some files are waiting for a code owner, moves those to the front and labels them. */
function withOwnedFilesFirst(entries: GuideEntry[], { gate }: Result): GuideEntry[] {
  const waiting = waitingFiles(gate).filter(({ owners }) => !owners.includes(ANY_WRITER))
  const owned = new Set(waiting.flatMap(({ paths }) => paths))
  const others = entries.filter(({ path }) => !owned.has(path))
  if (others.length === 0) return entries
  const first = entries.filter(({ path }) => owned.has(path))
  return [...first.map((entry) => ({ ...entry, reasons: ['Waits for its code owner.', ...entry.reasons] })), ...others]
}

/** Returns the guides to show. Those for returning reviewers come before the one for the whole change. */
export function guidesOf(result: Result, format: Format): Guide[] {
  const { gate, plan } = result
  if (isWaived(result) && plan.nonInert.length > 0) return [spotCheckGuide(result)]
  if (gate.verdict === 'pass' || gate.missing.length === 0) return []
  const returning = gate.earlierReviews.filter(({ guide }) => guide?.length)
  const again = [...groupBy(returning, ({ commit }) => commit).values()].map((same) => guideForReturning(same, format))
  const newWork = gate.newWork?.length ? new Set(gate.newWork) : undefined
  const toRead = plan.guide.filter(({ path }) => newWork?.has(path) ?? true)
  const whole = {
    title: again.length > 0 ? 'What a new reviewer should read' : 'What to read, in this order',
    entries: withOwnedFilesFirst(toRead, result),
    rest: newWork ? undefined : skippableLinesNote(plan),
  }
  return [...again, ...(whole.entries.length > 0 ? [whole] : [])]
}
