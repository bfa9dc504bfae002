// Wording for earlier reviews: whether each is current or stale, what changed since, and which findings are open.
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

/** Says whether the reviews are still current, as in "The approvals by @a and @b still stand." */
function describeStatus(reviews: EarlierReview[], { kind, kept, reopened }: EarlierReview, format: Format): string {
  const names = firstFew(reviews, MAX_REVIEWERS, ({ from }) =>
    kind === 'approval' ? formatLogin(from, format) : format.code(from),
  )
  const isOne = reviews.length === 1
  const subject =
    kind === 'approval'
      ? `The ${isOne ? 'approval' : 'approvals'} by ${formatList(names, 'and')}`
      : `The ${formatList(names, 'and')} ${isOne ? 'report' : 'reports'}`
  const verb = isOne ? 'counts' : 'count'
  if (kept.length === 0) return `${subject} ${format.strong(`no longer ${verb}`)}.`
  if (reopened.length === 0) return `${subject} ${format.strong(`still ${verb}`)}.`
  return `${subject} ${verb} for ${lensList(kept, format)}, but ${format.strong('no longer')} for ${lensList(reopened, format)}.`
}

function describeChanges({ commit, changedFiles }: EarlierReview, result: Result, format: Format): string {
  const since = `since ${format.code(shortCommitId(commit))}`
  const link = linkToChanges(commit, result)
  const files = pathList(changedFiles ?? [], MAX_FILES, format)
  const what = files ? `The diff has changed ${since} in ${files}.` : `There was a push ${since}.`
  return link === undefined ? what : `${what} ${format.link('See what changed', link)}`
}

/** A stale review with no changed files to name and no link gets no line here. "Did not count" already covers it. */
function isWorthALine({ kept, reopened, changedFiles = [], commit }: EarlierReview, result: Result): boolean {
  const canShowChanges = changedFiles.length > 0 || linkToChanges(commit, result) !== undefined
  return kept.length > 0 || (reopened.length > 0 && canShowChanges)
}

/** Returns one line for each group of reviews with the same commit and status. Stale reviews come first. */
export function earlierReviewLines(result: Result, format: Format): string[] {
  const shown = result.gate.earlierReviews.filter((review) => isWorthALine(review, result))
  const alike = groupBy(shown, ({ kind, commit, kept, reopened }) => {
    const status = kind === 'approval' && kept.length > 0 && reopened.length > 0 ? [kept, reopened] : kept.length > 0
    return JSON.stringify([kind, commit, status])
  })
  const lines = [...alike.values()].map((reviews) => {
    const [first] = reviews
    const text = `${describeStatus(reviews, first, format)} ${describeChanges(first, result, format)}`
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

function describeResolution({ fixed, refuted, overruled, lenses, commit }: EarlierFinding, format: Format): string {
  if (fixed) return `fixed, says ${format.text(fixed.by)}: ${format.text(fixed.reason)}`
  if (refuted) return `refuted by ${format.text(refuted.by)}: ${format.text(refuted.reason)}`
  if (overruled) return `overruled by ${formatLogin(overruled.by, format)}: ${format.text(overruled.reason)}`
  return `reported by ${lensList(lenses, format)} on ${format.code(shortCommitId(commit))}`
}

export function earlierFindingLine(finding: EarlierFinding, format: Format): string {
  const { severity, title, id } = finding
  const heading = `${severity}: ${format.text(title)}`
  const parts = [isOpen(finding) ? format.strong(heading) : heading, placeOf(finding, format), `id ${format.code(id)}`]
  return [...parts, describeResolution(finding, format)].filter(Boolean).join(' · ')
}

/** Returns the earlier findings with the open ones first. */
export function earlierFindingsInOrder({ gate }: Result): EarlierFinding[] {
  return gate.earlierFindings.toSorted((a, b) => Number(isOpen(b)) - Number(isOpen(a)))
}
