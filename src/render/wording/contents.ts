import type { LineTotals } from '../../classify/size.js'
import type { Plan } from '../../plan/plan.js'
import { sum } from '../../util/lists.js'
import { formatList, plural } from '../../util/text.js'
import type { Result } from '../result.js'

/** In the order in which they are said. */
const WORDS: [keyof LineTotals, string][] = [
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

const NEEDLESS: (keyof LineTotals)[] = ['comments', 'whiteSpace', 'moved', 'vendored', 'generated']

function amountsOf(account: LineTotals, words: typeof WORDS): string[] {
  return words.filter(([key]) => account[key] > 0).map(([key, what]) => `${plural(account[key], 'line')} of ${what}`)
}

/** How much of a change that needs review needs no reading, and why. */
export function needlessLines({ account, guide, triage }: Plan): string | undefined {
  // A rule may call for a generated file, such as a lockfile that names a new host.
  const generated = new Set(triage.generated)
  const calledFor = sum(guide, ({ path, lines }) => (generated.has(path) ? lines : 0))
  const needless = WORDS.filter(([key]) => NEEDLESS.includes(key))
  const amounts = amountsOf({ ...account, generated: account.generated - calledFor }, needless)
  return amounts.length > 0 ? `You can skip ${formatList(amounts, 'and')}.` : undefined
}

/** What a change that passes with no review consists of, and what is left to whoever merges it. */
export function waiverLine({ plan, gate }: Result): string | undefined {
  if (gate.verdict !== 'pass' || gate.seats.length > 0 || gate.override) return undefined
  const amounts = amountsOf(plan.account, WORDS)
  const content = amounts.length > 0 ? `It has ${formatList(amounts, 'and')}.` : 'No line of text changes.'
  if (plan.nonInert.length === 0) return `No reviewer is required. ${content}`
  return `No reviewer is required, so whoever merges this change should spot-check it. ${content}`
}
