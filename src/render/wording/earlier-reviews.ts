// Words for a returning reviewer: whether their review still stands, what changed since, and what is unanswered.
import { shortCommitId } from '../../diff/change.js'
import { isOpen, type EarlierFinding, type EarlierReview } from '../../gate/model.js'
import { groupBy } from '../../util/lists.js'
import { formatList, plural } from '../../util/text.js'
import { pathList, type Format } from '../format.js'
import { linkToChanges } from '../links.js'
import { firstFew } from '../markdown.js'
import type { Result } from '../result.js'
import { placeOf } from './findings.js'
import { formatLogin, lensList } from './people.js'

const MAX_REVIEWERS = 8
const MAX_FILES = 10

/** As in "The approvals by @a and @b stand". */
function describeStanding(reviews: EarlierReview[], { kind, kept, reopened }: EarlierReview, format: Format): string {
  const names = firstFew(reviews, MAX_REVIEWERS, ({ from }) =>
    kind === 'approval' ? formatLogin(from, format) : format.code(from),
  )
  const isOne = reviews.length === 1
  const subject =
    kind === 'approval'
      ? `The ${isOne ? 'approval' : 'approvals'} by ${formatList(names, 'and')}`
      : `The ${formatList(names, 'and')} ${isOne ? 'report' : 'reports'}`
  const stands = isOne ? 'stands' : 'stand'
  if (kept.length === 0) return `${subject} ${format.strong(`no longer ${stands}`)}.`
  if (reopened.length === 0) return `${subject} ${format.strong(`still ${stands}`)}.`
  return `${subject} ${stands} for ${lensList(kept, format)}, but ${format.strong('no longer')} for ${lensList(reopened, format)}.`
}

function describeChanges({ commit, changedFiles }: EarlierReview, result: Result, format: Format): string {
  const since = `since ${format.code(shortCommitId(commit))}`
  const link = linkToChanges(commit, result)
  const files = pathList(changedFiles ?? [], MAX_FILES, format)
  const what = files ? `The diff has changed ${since} in ${files}.` : `There was a push ${since}.`
  return link === undefined ? what : `${what} ${format.link('See what changed', link)}`
}

/** For a review that lapsed, with no file to name and no page to link, the line on what did not count says it all. */
function isWorthALine({ kept, reopened, changedFiles = [], commit }: EarlierReview, result: Result): boolean {
  const canShowChanges = changedFiles.length > 0 || linkToChanges(commit, result) !== undefined
  return kept.length > 0 || (reopened.length > 0 && canShowChanges)
}

/** One line for each set of reviews that share a commit and a fate. Those that must be renewed come first. */
export function earlierReviewLines(result: Result, format: Format): string[] {
  const shown = result.gate.earlierReviews.filter((review) => isWorthALine(review, result))
  const alike = groupBy(shown, ({ kind, commit, kept, reopened }) => {
    const fate = kind === 'approval' && kept.length > 0 && reopened.length > 0 ? [kept, reopened] : kept.length > 0
    return JSON.stringify([kind, commit, fate])
  })
  const lines = [...alike.values()].map((reviews) => {
    const [first] = reviews
    const text = `${describeStanding(reviews, first, format)} ${describeChanges(first, result, format)}`
    return { text, isReopened: first.reopened.length > 0 }
  })
  return lines.sort((a, b) => Number(b.isReopened) - Number(a.isReopened)).map(({ text }) => text)
}

/** Says what the open earlier findings mean for the verdict. */
export function earlierFindingsNote({ gate, settings }: Result): string | undefined {
  const open = gate.earlierFindings.filter(isOpen).length
  if (open === 0) return undefined
  const have = `${plural(open, 'finding')} blocked an earlier version of this change, and ${open === 1 ? 'has' : 'have'} not been answered.`
  return settings.reports['earlier-findings'] === 'require'
    ? `${have} The policy requires an answer to each.`
    : `${have} The policy lets the change pass without an answer, so check for yourself that each is fixed.`
}

function fateOf({ fixed, refuted, overruled, lenses, commit }: EarlierFinding, format: Format): string {
  if (fixed) return `fixed, says ${format.text(fixed.by)}: ${format.text(fixed.reason)}`
  if (refuted) return `refuted by ${format.text(refuted.by)}: ${format.text(refuted.reason)}`
  if (overruled) return `overruled by ${formatLogin(overruled.by, format)}: ${format.text(overruled.reason)}`
  return `reported by ${lensList(lenses, format)} on ${format.code(shortCommitId(commit))}`
}

export function earlierFindingLine(finding: EarlierFinding, format: Format): string {
  const { severity, title, id } = finding
  const heading = `${severity}: ${format.text(title)}`
  const parts = [isOpen(finding) ? format.strong(heading) : heading, placeOf(finding, format), `id ${format.code(id)}`]
  return [...parts, fateOf(finding, format)].filter(Boolean).join(' · ')
}

/** The open ones first. */
export function earlierFindingsInOrder({ gate }: Result): EarlierFinding[] {
  return gate.earlierFindings.toSorted((a, b) => Number(isOpen(b)) - Number(isOpen(a)))
}
