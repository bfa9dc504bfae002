import type { LineTotals } from '../account/size.js'
import type { Result } from '../gate/result.js'
import { formatList, formatNumber, plural } from '../util/text.js'

/** In the order in which they are said. Each follows a number, or "lines". */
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
  ['moved', 'moved'],
  ['vendored', 'vendored'],
  ['generated', 'generated'],
]

/** Why a change needs no review, from its account. Undefined for one that needs some. */
export function waiverLine({ plan, gate }: Result): string | undefined {
  if (gate.verdict !== 'pass' || gate.seats.length > 0 || gate.override) return undefined
  const amounts = WORDS.filter(([key]) => plan.account[key] > 0).map(([key, words], index) => {
    const lines = plan.account[key]
    return `${index === 0 ? plural(lines, 'line') : formatNumber(lines)} ${words}`
  })
  return `Nobody needs to read this: ${amounts.length > 0 ? formatList(amounts, 'and') : 'no line of text changes'}.`
}
