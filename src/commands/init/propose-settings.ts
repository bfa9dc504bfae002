import type { PastChange } from '../../git/history.js'
import { groupBy } from '../../util/lists.js'
import { plural } from '../../util/text.js'
import { isSentToReview, wasFixed, type Replayed } from '../backtest/replay.js'
import { percent } from '../backtest/text.js'
import type { Setting, Threshold } from './policy-text.js'

const FEWEST_CHANGES_TO_FIT = 10

/** The three lenses of `3-axis`, and `security`. */
const MOST_SEATS = 4

function range(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1)
}

/** `changes` were planned under the built-in ladder. A lower threshold adds those that no rule takes back down. */
function sentUnder({ lines, files }: Threshold, changes: Replayed[]): Replayed[] {
  return changes.filter(
    (change) => isSentToReview(change) || (change.bias !== 'down' && change.lines >= lines && change.files >= files),
  )
}

/**
 * Lowers the `1-reviewer` threshold as far as the budget allows, files first. Picking the pair that caught most
 * later-fixed changes in the past does no better on newer history.
 */
export function proposeThreshold(changes: Replayed[], builtIn: Threshold, budget: number): Setting<Threshold> {
  const recent = `the last ${plural(changes.length, 'change')}`
  if (changes.length < FEWEST_CHANGES_TO_FIT) {
    return { reason: `The built-in thresholds stand, since ${FEWEST_CHANGES_TO_FIT} changes are needed to fit others.` }
  }
  const already = changes.filter(isSentToReview).length
  const [best] = range(builtIn.files)
    .flatMap((files) => range(builtIn.lines).map((lines) => ({ lines, files })))
    .map((value) => ({ value, sent: sentUnder(value, changes) }))
    .filter(({ sent }) => sent.length > already && sent.length * 100 <= budget * changes.length)
    .sort((a, b) => a.value.files - b.value.files || b.sent.length - a.sent.length || b.value.lines - a.value.lines)
  if (!best) {
    const reason =
      `The built-in thresholds stand. With the rules they send ${percent(already, changes.length)} of ${recent} ` +
      (already * 100 > budget * changes.length
        ? `above inline. That is over the budget of ${budget}%, but init proposes nothing laxer.`
        : `above inline, and no lower ones add to that within the budget of ${budget}%.`)
    return { reason }
  }
  const laterFixed = changes.filter(wasFixed).length
  const held =
    laterFixed > 0
      ? `, among them ${best.sent.filter(wasFixed).length} of the ${laterFixed} that needed a fix later`
      : ''
  const reason =
    `With the rules, this sends ${percent(best.sent.length, changes.length)} of ${recent} above inline${held}. The budget is ` +
    `${budget}%. The built-in ${builtIn.lines} lines in ${builtIn.files} files send ${percent(already, changes.length)}.`
  return { value: best.value, reason }
}

/** Lets the regular authors, less the one whose change it is, fill every seat between them. */
export function proposeLensesPerPerson(history: PastChange[]): Setting<number> | undefined {
  const byPeople = history.filter(({ author }) => !/\[bot\]$|[ _-]bot$/i.test(author))
  const regular = Math.min(3, byPeople.length / 20)
  const authors = groupBy(byPeople, (change) => (change.merged[0] ?? change).authorName.toLowerCase())
  const team = [...authors.values()].filter((changes) => changes.length >= regular).length
  if (team === 0 || team > MOST_SEATS) return undefined
  const reason =
    `${plural(team, 'person', 'people')} made changes regularly, and one change can need ${MOST_SEATS} lenses.` +
    (team === 1 ? ' An author cannot approve their own change: see "reports" for agents, and "override".' : '')
  return { value: Math.ceil(MOST_SEATS / Math.max(1, team - 1)), reason }
}
