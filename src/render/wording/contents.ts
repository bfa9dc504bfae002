import type { LineTotals } from '../../classify/size.js'
import type { Seat } from '../../gate/model.js'
import type { Plan } from '../../plan/plan.js'
import { sum } from '../../util/lists.js'
import { formatList, plural } from '../../util/text.js'
import type { Result } from '../result.js'

/** The label for each kind of line, in the order in which they are listed. */
const LABELS: [keyof LineTotals, string][] = [
  ['code', 'code'],
  ['removedCode', 'removed code'],
  ['addedTests', 'added tests'],
  ['removedTests', 'removed tests'],
  ['data', 'data'],
  ['style', 'styles'],
  ['prose', 'prose'],
  ['example', 'examples'],
  ['comments', 'comments'],
  ['whiteSpace', 'white space'],
  ['moved', 'moved text'],
  ['vendored', 'vendored files'],
  ['generated', 'generated files'],
]

const SKIPPABLE: (keyof LineTotals)[] = ['comments', 'whiteSpace', 'moved', 'vendored', 'generated']

function amountsOf(totals: LineTotals, labels: typeof LABELS): string[] {
  return labels.filter(([key]) => totals[key] > 0).map(([key, what]) => `${plural(totals[key], 'line')} of ${what}`)
}

/** Returns a sentence on the lines that a reviewer can skip, such as comments and generated files. */
export function skippableLinesNote({ account, guide, triage }: Plan): string | undefined {
  // A generated file cannot be skipped if a rule fired on it, as on a lockfile that names a new host.
  const generated = new Set(triage.generated)
  const linesToRead = sum(guide, ({ path, lines }) => (generated.has(path) ? lines : 0))
  const skippable = LABELS.filter(([key]) => SKIPPABLE.includes(key))
  const amounts = amountsOf({ ...account, generated: account.generated - linesToRead }, skippable)
  return amounts.length > 0 ? `You can skip ${formatList(amounts, 'and')}.` : undefined
}

/** Whether the change passes with no review, or is `inline` and has only been screened. */
export function isWaived({ plan, gate }: Result): boolean {
  const isScreened = ({ lens, filledBy }: Seat): boolean =>
    lens === 'risk' && filledBy?.kind === 'report' && plan.tier === 'inline'
  return gate.verdict === 'pass' && !gate.override && gate.seats.every(isScreened)
}

/** For a change that passes with no reviewer, says what it contains and whether it needs a spot-check. */
export function waiverLine(result: Result): string | undefined {
  const { plan } = result
  if (!isWaived(result)) return undefined
  const amounts = amountsOf(plan.account, LABELS)
  const content = amounts.length > 0 ? `It has ${formatList(amounts, 'and')}.` : 'No line of text changes.'
  if (plan.nonInert.length === 0) return `No reviewer is required. ${content}`
  return `No reviewer is required, so whoever merges this change should spot-check it. ${content}`
}
