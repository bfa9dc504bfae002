// A pull request that no rule can cut short: every changed line must be read, and none matches.
import { file } from '../support/github/state.js'

const KINDS = [
  'src/%/orders/list#.ts',
  'src/%/view/panel#.tsx',
  'src/%/billing/total#.py',
  'src/%/sync/step#.go',
  'tests/%/case#.test.ts',
  'docs/%/page#.md',
]

const LINES = [
  '-  const subtotal# = items.reduce((sum, item) => sum + item.price, 0)',
  '+  const subtotal# = items.reduce((sum, item) => sum + item.price * item.count, 0)',
  '+  if (subtotal# > limit) return formatAmount(subtotal#, currency)',
  '+  // Rounded once, at the end, so that the lines add up.',
  '+  }',
]

/** Files of 20 changed lines each, in a directory for every ten. */
export function workload(count) {
  return Array.from({ length: count }, (_, n) => {
    const path = KINDS[n % KINDS.length].replace('%', `area${Math.floor(n / 60)}`).replace('#', n)
    return file(
      path,
      Array.from({ length: 20 }, (_, line) => LINES[line % LINES.length].replaceAll('#', n * 20 + line)),
    )
  })
}
