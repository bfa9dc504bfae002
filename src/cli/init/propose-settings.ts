import type { PastChange } from '../../git/history.js'
import type { Policy } from '../../policy/policy.js'
import { groupBy } from '../../util/lists.js'
import { plural } from '../../util/text.js'
import { needsAnybody, wasFixed, type Replayed } from '../backtest/replay.js'
import { percent } from '../backtest/text.js'
import type { ProposedSetting } from './policy-text.js'

const MIN_CHANGES_TO_FIT = 10

/** Below this range a typo would need a reviewer, and above it a whole feature would not. */
const STRICTEST_CODE = 5
const LAXEST_CODE = 200

/** The three lenses of `3-axis`, and `security`. */
const MAX_SEATS = 4

const TOO_FEW_CHANGES: ProposedSetting = {
  reason: `The preset's thresholds are kept, since ${MIN_CHANGES_TO_FIT} changes by people are needed to fit others.`,
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index)
}

function laterFixedAmong(sent: Replayed[], changes: Replayed[]): string {
  const laterFixed = changes.filter(wasFixed).length
  if (laterFixed === 0) return ''
  return `, among them ${sent.filter(wasFixed).length} of the ${laterFixed} that needed a fix later`
}

/** Returns the policy with the highest `code` threshold. One replay under it shows what any lower one would do. */
export function withLaxestCode(policy: Policy): Policy {
  const tiers = { ...policy.tiers, '1-reviewer': { ...policy.tiers['1-reviewer'], code: LAXEST_CODE } }
  return { ...policy, tiers }
}

/**
 * Moves the preset's `code` threshold only as far as the budget requires, and not at all if no threshold meets it.
 * `changes` must have been planned under `withLaxestCode`.
 */
export function proposeCodeThreshold(changes: Replayed[], presetCode: number, budget: number): ProposedSetting {
  if (changes.length < MIN_CHANGES_TO_FIT) return TOO_FEW_CHANGES
  // A stricter threshold also reviews the changes that reach it, unless a rule biases them down.
  const reviewedAt = (code: number): Replayed[] =>
    changes.filter((change) => needsAnybody(change) || (change.bias !== 'down' && change.codeLines >= code))
  const shareAt = (code: number): string =>
    `${percent(reviewedAt(code).length, changes.length)} of people's last ${plural(changes.length, 'change')}`

  const fitting = range(STRICTEST_CODE, LAXEST_CODE).filter(
    (code) => reviewedAt(code).length <= (budget * changes.length) / 100,
  )
  const [strictest] = fitting
  if (strictest === undefined) {
    const reason =
      `The preset's threshold is kept, since none meets the budget of ${budget}%: rules and size alone send ` +
      `${shareAt(LAXEST_CODE)} to review. "review-tier backtest" says which.`
    return { reason }
  }
  // Of the thresholds that review the same changes, take the nearest to the preset's.
  const reviewed = reviewedAt(strictest)
  const code = fitting.findLast((one) => one <= presetCode && reviewedAt(one).length === reviewed.length) ?? strictest
  const reason =
    `Review starts at ${plural(code, 'new line')} of code: with the rules, ${shareAt(code)} then need ` +
    `anybody${laterFixedAmong(reviewed, changes)}. The budget is ${budget}%.`
  return { keys: { code }, reason }
}

export function isByPerson({ author }: PastChange): boolean {
  return !/\[bot\]$|[ _-]bot$/i.test(author)
}

/** Counts the people who made at least three changes, or at least 5% of the changes if that is fewer. */
function countRegularAuthors(history: PastChange[]): number {
  const byPeople = history.filter(isByPerson)
  const minChanges = Math.min(3, byPeople.length / 20)
  const byAuthor = groupBy(byPeople, (change) => (change.merged[0] ?? change).authorName.toLowerCase())
  return [...byAuthor.values()].filter((changes) => changes.length >= minChanges).length
}

/** Proposes settings under which a small team's regular authors, minus a change's own author, can fill every seat. */
export function proposeApprovals(history: PastChange[], policy: Policy): ProposedSetting | undefined {
  const authors = countRegularAuthors(history)
  const maxPeople = policy.approvals['max-people']
  if (authors === 0 || authors > (maxPeople ?? MAX_SEATS)) return undefined
  const reviewers = Math.max(1, authors - 1)
  const need = maxPeople === undefined ? `${MAX_SEATS} lenses` : `${maxPeople} reviewers`
  const reason =
    `${plural(authors, 'person', 'people')} made changes regularly, and one change could need ${need}. With this, ${plural(reviewers, 'approval')} will do.` +
    (authors === 1
      ? ' Nobody can approve their own change, so if you work alone, run "review-tier init --agents --force".'
      : '')
  if (maxPeople !== undefined) return { keys: { 'max-people': reviewers }, reason }
  return { keys: { 'lenses-per-person': Math.ceil(MAX_SEATS / reviewers) }, reason }
}
