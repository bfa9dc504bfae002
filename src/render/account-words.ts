import type { LineTotals } from '../account/size.js'
import type { Result } from '../gate/result.js'
import type { Plan } from '../plan/plan.js'
import { formatList, formatNumber, plural } from '../util/text.js'

/** In the order in which they are said. Each follows a number or "lines". */
const WORDS: [keyof LineTotals, string][] = [
  ['code', 'of code'],
  ['removedCode', 'of removed code'],
  ['addedTests', 'of added tests'],
  ['removedTests', 'of removed tests'],
  ['data', 'of data'],
  ['style', 'of styles'],
  ['prose', 'of prose'],
  ['example', 'of examples'],
  ['comments', 'of comments'],
  ['whiteSpace', 'of white space'],
  ['moved', 'of moved text'],
  ['vendored', 'of vendored files'],
  ['generated', 'of generated files'],
]

const NEEDLESS: (keyof LineTotals)[] = ['comments', 'whiteSpace', 'moved', 'vendored', 'generated']

function amountsOf({ account }: Plan, words: typeof WORDS): string[] {
  return words
    .filter(([key]) => account[key] > 0)
    .map(([key, what], index) => `${index === 0 ? plural(account[key], 'line') : formatNumber(account[key])} ${what}`)
}

/** How much of a change that needs review needs no reading, and why. */
export function needlessLines(plan: Plan): string | undefined {
  const amounts = amountsOf(
    plan,
    WORDS.filter(([key]) => NEEDLESS.includes(key)),
  )
  return amounts.length > 0 ? `You can skip ${formatList(amounts, 'and')}.` : undefined
}

/** Why a change needs no review, from its account. Undefined for one that needs some. */
export function waiverLine({ plan, gate }: Result): string | undefined {
  if (gate.verdict !== 'pass' || gate.seats.length > 0 || gate.override) return undefined
  const amounts = amountsOf(plan, WORDS)
  return `Nobody needs to read this: ${amounts.length > 0 ? formatList(amounts, 'and') : 'no line of text changes'}.`
}
