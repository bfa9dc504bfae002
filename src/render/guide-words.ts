// Words for the guide: what to read, in which order, and how much needs no reading.
import { shortCommitId } from '../change/model.js'
import type { EarlierReview } from '../gate/model.js'
import type { Result } from '../gate/result.js'
import type { GuideEntry } from '../plan/guide.js'
import { groupBy, sum } from '../util/lists.js'
import { plural } from '../util/text.js'
import { needlessLines } from './account-words.js'
import type { Format } from './format.js'
import { linkToChangedFile } from './links.js'
import { accountList } from './people-words.js'

const MOST_REASONS = 2

export interface Guide {
  title: string
  /** A sentence to come before the files. */
  lead?: string
  entries: GuideEntry[]
  /** A sentence to come after them. */
  rest?: string
}

export function guideLine({ path, lines, reasons, line }: GuideEntry, result: Result, format: Format): string {
  const file = format.linked(format.code(path), linkToChangedFile(path, line, result))
  const why = reasons.slice(0, MOST_REASONS).map((reason) => format.text(reason))
  return `${file}${lines > 0 ? `, ${plural(lines, 'changed line')}` : ''}. ${why.join(' ')}`
}

/** Stands for the files that a list has no room for. */
export function restOf(entries: GuideEntry[]): string {
  const lines = sum(entries, (entry) => entry.lines)
  return `${plural(entries.length, 'more file')}, with ${plural(lines, 'line')}`
}

/** For those who approved one earlier commit. */
function guideForReturning(reviews: [EarlierReview, ...EarlierReview[]], format: Format): Guide {
  const [{ commit, guide = [] }] = reviews
  const readers = accountList(
    reviews.map(({ from }) => from),
    format,
  )
  const lead = `Only this has changed since the approval of ${format.code(shortCommitId(commit))}.`
  return { title: `What ${readers} should read again`, lead, entries: guide }
}

/** The guides for those who have reviewed come first. There are none where nobody has to read anything. */
export function guidesOf(result: Result, format: Format): Guide[] {
  const { gate, plan } = result
  if (gate.verdict === 'pass' || gate.missing.length === 0) return []
  const returning = gate.earlierReviews.filter(({ guide }) => guide?.length)
  const again = [...groupBy(returning, ({ commit }) => commit).values()].map((same) => guideForReturning(same, format))
  const newWork = gate.newWork?.length ? new Set(gate.newWork) : undefined
  const whole = {
    title: again.length > 0 ? 'What a new reviewer should read' : 'What to read, in this order',
    entries: plan.guide.filter(({ path }) => newWork?.has(path) ?? true),
    rest: newWork ? undefined : needlessLines(plan),
  }
  return [...again, ...(whole.entries.length > 0 ? [whole] : [])]
}
