// Says in plain words what a policy lets merge unread, what it screens and what it sends to a reviewer.
import { isScreening, reviewBotsOf, type Policy } from '../policy/policy.js'
import { oneLine } from '../render/plain.js'
import { present } from '../util/lists.js'
import { formatList, formatNumber } from '../util/text.js'
import type { Route } from './backtest/replay.js'

const INERT = "prose, pictures, styles, translations, tests and bots' routine bumps"

function sizeOf({ code, lines, files }: Policy['tiers']['3-axis'], word: 'and' | 'or'): string {
  const extent = `${formatNumber(lines)} changed lines${files > 1 ? ` ${word} ${formatNumber(files)} files` : ''}`
  return code === undefined ? extent : `${formatNumber(code)} new lines of code, or ${extent}`
}

function describeRoutes(policy: Policy): Record<Route, string> {
  const { tiers, reports, rules } = policy
  const readers = present([
    ...reviewBotsOf(policy).map(({ name }) => name),
    reports['max-risk'] !== undefined && 'an agent',
  ])
  const reviewers = reports.lenses.length > 0 ? 'by a person or an agent' : 'by a person'
  const unscreened = 'nothing, since the policy sets neither reports.bots nor reports.max-risk'
  if (tiers.inline.require.length > 0)
    return { unread: 'nothing', screened: 'nothing', reviewed: `${reviewers}: everything` }
  if (rules.some(({ name, builtIn }) => builtIn && name === 'any-code')) {
    return { unread: `small changes to ${INERT}`, screened: 'nothing', reviewed: `${reviewers}: everything else` }
  }

  const screens = isScreening(policy, 'risk')
  const from =
    screens && reports['screen-up-to'] !== 'inline' ? sizeOf(tiers['3-axis'], 'or') : sizeOf(tiers['1-reviewer'], 'and')
  return {
    unread: screens ? `small changes to ${INERT}` : 'small changes, to code too',
    screened: screens ? `by ${oneLine(formatList(readers, 'and'))}: the rest. One approval will also do` : unscreened,
    reviewed: `${reviewers}: what a rule catches, and any change from ${from}`,
  }
}

/** `shareOf` gives the share of past changes that took each route. */
export function whoReadsLines(policy: Policy, shareOf?: (route: Route) => string): string[] {
  const described = describeRoutes(policy)
  const line = (route: Route, label: string): string =>
    `  ${label.padEnd(9)}${shareOf ? shareOf(route).padStart(5) : ''}  ${described[route]}.`
  return [line('unread', 'Unread'), line('reviewed', 'Reviewed'), line('screened', 'Screened')]
}
