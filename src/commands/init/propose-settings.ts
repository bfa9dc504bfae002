import type { PastChange } from '../../git/history.js'
import type { Extent } from '../../account/size.js'
import type { Policy } from '../../policy/policy.js'
import { groupBy, unique } from '../../util/lists.js'
import { plural } from '../../util/text.js'
import { isAboveInline, needsAnybody, wasFixed, type Replayed } from '../backtest/replay.js'
import { percent } from '../backtest/text.js'
import type { ProposedSetting } from './policy-text.js'

const FEWEST_CHANGES_TO_FIT = 10

/** Below this range a typo would need a reviewer, and above it a whole feature would not. */
const STRICTEST_CODE = 5
const LAXEST_CODE = 200

/** The three lenses of `3-axis`, and `security`. */
const MOST_SEATS = 4

const TOO_FEW_CHANGES: ProposedSetting = {
  reason: `The preset's thresholds stand, since ${FEWEST_CHANGES_TO_FIT} changes are needed to fit others.`,
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index)
}

/** The changes above `inline` under a stricter threshold. It adds those that reach it, unless a rule takes them down. */
function aboveInlineWith(changes: Replayed[], reachesThreshold: (change: Replayed) => boolean): Replayed[] {
  return changes.filter((change) => isAboveInline(change) || (change.bias !== 'down' && reachesThreshold(change)))
}

function laterFixedAmong(sent: Replayed[], changes: Replayed[]): string {
  const laterFixed = changes.filter(wasFixed).length
  if (laterFixed === 0) return ''
  return `, among them ${sent.filter(wasFixed).length} of the ${laterFixed} that needed a fix later`
}

/** One replay under this policy tells what any stricter `code` threshold would do. */
export function withLaxestCode(policy: Policy): Policy {
  const tiers = { ...policy.tiers, '1-reviewer': { ...policy.tiers['1-reviewer'], code: LAXEST_CODE } }
  return { ...policy, tiers }
}

/**
 * Moves the preset's `code` threshold no further than the budget calls for. It is lowered while all the changes that
 * need anybody fit the budget. It is raised only while those above `inline` do not, since no threshold can win back
 * what rules spend on single lenses. `changes` were planned under `withLaxestCode`.
 */
export function proposeCodeThreshold(changes: Replayed[], presetCode: number, budget: number): ProposedSetting {
  if (changes.length < FEWEST_CHANGES_TO_FIT) return TOO_FEW_CHANGES
  const sentAt = (code: number): Replayed[] => aboveInlineWith(changes, ({ codeLines }) => codeLines >= code)
  const reviewedAt = (code: number): Replayed[] => unique([...sentAt(code), ...changes.filter(needsAnybody)])
  const budgeted = (budget * changes.length) / 100

  let code = presetCode
  for (const stricter of range(STRICTEST_CODE, presetCode).reverse()) {
    const count = reviewedAt(stricter).length
    if (count <= budgeted && count > reviewedAt(code).length) code = stricter
  }
  const mostSent = Math.max(budgeted, sentAt(LAXEST_CODE).length)
  while (sentAt(code).length > mostSent) code++

  const reviewed = reviewedAt(code)
  const reason =
    `Review starts at ${plural(code, 'new line')} of code: with the rules, ${percent(reviewed.length, changes.length)} ` +
    `of the last ${plural(changes.length, 'change')} then need anybody${laterFixedAmong(reviewed, changes)}.`
  const excess = reviewed.length > budgeted ? ' Rules and size spend the rest: "review-tier backtest" says which.' : ''
  return { keys: { code }, reason: `${reason} The budget is ${budget}%.${excess}` }
}

/**
 * Lowers the `lines` and `files` of `1-reviewer` as far as the budget allows, files first. Picking the pair that caught
 * most later-fixed changes in the past does no better on newer history. `changes` were planned under `builtIn`.
 */
export function proposeSizeThreshold(changes: Replayed[], builtIn: Extent, budget: number): ProposedSetting {
  if (changes.length < FEWEST_CHANGES_TO_FIT) return TOO_FEW_CHANGES
  const share = (count: number): string => percent(count, changes.length)
  const recent = `the last ${plural(changes.length, 'change')}`
  const budgeted = (budget * changes.length) / 100
  const already = changes.filter(isAboveInline).length

  const fitting: (Extent & { sent: Replayed[] })[] = []
  for (const files of range(1, builtIn.files)) {
    for (const lines of range(1, builtIn.lines)) {
      const sent = aboveInlineWith(changes, (change) => change.lines >= lines && change.files >= files)
      if (sent.length > already && sent.length <= budgeted) fitting.push({ lines, files, sent })
    }
  }
  const [best] = fitting.sort((a, b) => a.files - b.files || b.sent.length - a.sent.length || b.lines - a.lines)
  if (!best) {
    const standing = `The built-in thresholds stand. With the rules they send ${share(already)} of ${recent} above inline`
    if (already > budgeted) {
      return { reason: `${standing}. That is over the budget of ${budget}%, but init proposes nothing laxer.` }
    }
    return { reason: `${standing}, and no lower ones add to that within the budget of ${budget}%.` }
  }
  const { lines, files, sent } = best
  const reason =
    `With the rules, this sends ${share(sent.length)} of ${recent} above inline${laterFixedAmong(sent, changes)}. ` +
    `The budget is ${budget}%. The built-in ${builtIn.lines} lines in ${builtIn.files} files send ${share(already)}.`
  return { keys: { lines, files }, reason }
}

/** The people who made three of the changes, or one in twenty if that is fewer. */
function countRegularAuthors(history: PastChange[]): number {
  const byPeople = history.filter(({ author }) => !/\[bot\]$|[ _-]bot$/i.test(author))
  const fewestChanges = Math.min(3, byPeople.length / 20)
  const byAuthor = groupBy(byPeople, (change) => (change.merged[0] ?? change).authorName.toLowerCase())
  return [...byAuthor.values()].filter((changes) => changes.length >= fewestChanges).length
}

/** Lets the regular authors, less the one whose change it is, fill every seat between them. */
export function proposeApprovals(history: PastChange[], policy: Policy): ProposedSetting | undefined {
  const authors = countRegularAuthors(history)
  const maxPeople = policy.approvals['max-people']
  if (authors === 0 || authors > (maxPeople ?? MOST_SEATS)) return undefined
  const reviewers = Math.max(1, authors - 1)
  const need = maxPeople === undefined ? `${MOST_SEATS} lenses` : `${maxPeople} reviewers`
  const reason =
    `${plural(authors, 'person', 'people')} made changes regularly, and one change can need ${need}.` +
    (authors === 1 ? ' An author cannot approve their own change: see "reports" for agents, and "override".' : '')
  if (maxPeople !== undefined) return { keys: { 'max-people': reviewers }, reason }
  return { keys: { 'lenses-per-person': Math.ceil(MOST_SEATS / reviewers) }, reason }
}
