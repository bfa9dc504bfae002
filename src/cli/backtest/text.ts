import { TIERS } from '../../policy/names.js'
import type { Policy } from '../../policy/policy.js'
import type { Paint } from '../../render/format.js'
import { oneLine } from '../../render/plain.js'
import { clip, formatNumber, plural } from '../../util/text.js'
import { whoReadsLines } from '../who-reads.js'
import {
  namesOfDecidingRules,
  type Backtest,
  type FixSummary,
  type RuleSummary,
  type Summary,
  type Tally,
} from './backtest.js'
import { needsAnybody, wasFixed, wasReverted, type Replayed } from './replay.js'
import type { Counts, Screening } from './screening.js'

const BAR_WIDTH = 30
const MAX_LISTED = 40
const MAX_NAME_LENGTH = 40

export function percent(part: number, whole: number): string {
  const share = whole === 0 ? 0 : (100 * part) / whole
  return share > 0 && share < 0.5 ? '<1%' : `${Math.round(share)}%`
}

function tierChart({ tiers, changes }: Tally, paint: Paint): string[] {
  const labelWidth = Math.max(...TIERS.map((tier) => tier.length))
  const countWidth = formatNumber(changes).length
  return TIERS.map((tier) => {
    const count = tiers[tier]
    const figures = `${formatNumber(count).padStart(countWidth)} ${percent(count, changes).padStart(4)}`
    const bar = count === 0 ? '' : ` ${paint('cyan', '█'.repeat(Math.ceil((BAR_WIDTH * count) / changes)))}`
    return `  ${tier.padEnd(labelWidth)}  ${figures}${bar}`
  })
}

function reviewLoad(summary: Summary, policy: Policy): string[] {
  const { changes, security, approvals, approvalsPerWeek, routes } = summary
  const share = (count: number): string => percent(count, changes)
  return [
    ...whoReadsLines(policy, (route) => share(routes[route])),
    `  ${share(security)} of changes need the security lens.`,
    `  The reviews take ${plural(approvals, 'approval')}: ${(approvals / changes).toFixed(2)} per change, ${approvalsPerWeek} per week.`,
  ]
}

function ruleTable({ rules }: Backtest, policy: Policy, paint: Paint): string[] {
  const deciding = namesOfDecidingRules(policy)
  const suggesting = new Set(policy.rules.map(({ name }) => name).filter((name) => !deciding.has(name)))
  // Show the user's own rules even if they never fired, because that is worth knowing.
  const shown = rules.filter(({ name, fired, builtIn }) => !suggesting.has(name) && (fired > 0 || !builtIn))
  if (shown.length === 0) return ['No rule asked for review, so size alone decided.']

  const rows = shown
    .sort((a, b) => b.approvals - a.approvals)
    .map((rule) => ({ ...rule, label: `  ${clip(oneLine(rule.name), MAX_NAME_LENGTH)}` }))
  const heading = 'What each rule costs'
  const width = Math.max(heading.length, ...rows.map(({ label }) => label.length))
  const line = (label: string, fired: string, approvals: string, folders: string): string =>
    `${label.padEnd(width)}${fired.padStart(9)}${approvals.padStart(11)}  ${folders}`.trimEnd()
  const foldersOf = ({ folders }: RuleSummary): string =>
    folders.map(({ path, approvals }) => `${clip(oneLine(path), MAX_NAME_LENGTH)} (${approvals})`).join(', ')
  return [
    paint('bold', line(heading, 'changes', 'approvals', 'mostly in')),
    ...rows.map((row) => line(row.label, formatNumber(row.fired), formatNumber(row.approvals), foldersOf(row))),
    paint(
      'dim',
      '  These are the approvals that only this rule asks for. The rest are due to size, or to several rules.',
    ),
    paint('dim', '  To keep a built-in rule off a folder, name it under "except".'),
  ]
}

function changeList(changes: Replayed[], remarkOn: (change: Replayed) => string): string[] {
  const rest = changes.length - MAX_LISTED
  return [
    ...changes
      .slice(0, MAX_LISTED)
      .map((change) => `  ${change.commit.slice(0, 10)}  ${remarkOn(change)}  ${clip(oneLine(change.title), 70)}`),
    ...(rest > 0 ? [`  and ${formatNumber(rest)} more, which --json lists`] : []),
  ]
}

function differences(changes: Replayed[], name: string, paint: Paint): string[] {
  const differing = changes.filter(({ tier, against }) => against?.tier !== tier)
  if (differing.length === 0) return ['No change gets another tier.']
  return [
    paint('bold', `The tier differs for ${plural(differing.length, 'change')} (${name} → this policy)`),
    ...changeList(differing, ({ tier, against }) => `${against?.tier ?? ''} → ${tier}`.padEnd(19)),
  ]
}

function reverts({ reverted, changes }: Backtest, paint: Paint): string[] {
  if (reverted.changes === 0) return ['None of these changes was reverted.']
  const waived = changes.filter((change) => wasReverted(change) && !needsAnybody(change))
  const counts = `${formatNumber(reverted.reviewed)} reviewed and ${formatNumber(waived.length)} waived`
  return [
    paint('bold', `${plural(reverted.changes, 'reverted change')}: ${counts}`),
    ...changeList(waived, () => 'waived'),
  ]
}

function laterFixes({ count, laterFixed }: FixSummary, { summary, changes }: Backtest, paint: Paint): string[] {
  const fixes = plural(count, 'fix', 'fixes')
  const method = [
    '  This is an estimate: a fix is known by its title, and blamed on whoever wrote the source lines that it changed.',
    '  Blame favours whoever adds lines, and recent changes have had less time to be fixed.',
  ].map((line) => paint('dim', line))
  if (laterFixed.changes === 0) return [`History shows ${fixes}, and no change that one of them had to fix.`, ...method]

  const reviewed = percent(summary.reviewed, summary.changes)
  const caught = percent(laterFixed.reviewed, laterFixed.changes)
  const largest = changes.toSorted((a, b) => b.sourceLinesAdded - a.sourceLinesAdded).slice(0, summary.reviewed)
  const caughtByLargest = percent(largest.filter(wasFixed).length, laterFixed.changes)
  return [
    paint('bold', `${plural(laterFixed.changes, 'later-fixed change')}, traced from ${fixes}`),
    ...tierChart(laterFixed, paint),
    `  The ${reviewed} of changes that are reviewed hold ${caught} of them.`,
    `  As many changes, picked by source lines added, hold ${caughtByLargest}.`,
    ...method,
  ]
}

function totalOf({ reverted, laterFixed, others }: Counts): number {
  return reverted + laterFixed + others
}

function screeningTable({ waived, rated, cuts, changes }: Screening, paint: Paint): string[] {
  if (changes.length === 0) return ['The rules waived only inert changes, so there was nothing to screen.']
  const line = (cells: string[]): string => cells.map((cell) => cell.padStart(13)).join('')
  const rows = cuts.map(({ maxRisk, flagged, byLines }) =>
    line([
      String(maxRisk),
      `${flagged.reverted} of ${rated.reverted}`,
      `${flagged.laterFixed} of ${rated.laterFixed}`,
      `${flagged.others} of ${rated.others}`,
      `${byLines.reverted} and ${byLines.laterFixed}`,
    ]),
  )
  const unrated = changes.length - totalOf(rated)
  return [
    paint(
      'bold',
      `Screening ${totalOf(rated)} of the ${plural(totalOf(waived), 'waived change')}: how many go to a person`,
    ),
    line(['max-risk', 'reverted', 'later fixed', 'the others', 'by lines']),
    ...rows,
    ...(unrated > 0 ? [`  ${plural(unrated, 'more change')} got no rating, and --json says why.`] : []),
    paint(
      'dim',
      '  The others are the cost. "By lines" is how many reverted and fixed ones lines of code catch at that cost.',
    ),
    paint('dim', '  The sample favours changes with bugs, and a model may remember a public project.'),
  ]
}

interface PolicyNames {
  policy: string
  against?: { name: string; policy: Policy }
}

export function backtestText(result: Backtest, policy: Policy, names: PolicyNames, paint: Paint): string {
  const { changes, summary, against, fixes, screening } = result
  const [from, to] = [changes.at(-1), changes[0]].map((change) => change?.date.slice(0, 10))
  if (!from || !to) return 'No changes to replay in that time.'

  const heading = `${plural(changes.length, 'change')} from ${from} to ${to}, under ${oneLine(names.policy)}`
  const sections = [
    [paint('bold', heading), ...reviewLoad(summary, policy)],
    ruleTable(result, policy, paint),
    [paint('bold', 'Tiers'), ...tierChart(summary, paint)],
    reverts(result, paint),
  ]
  if (against && names.against) {
    const other = oneLine(names.against.name)
    sections.push([
      paint('bold', `Under ${other}`),
      ...reviewLoad(against, names.against.policy),
      ...tierChart(against, paint),
    ])
    sections.push(differences(changes, other, paint))
  }
  if (fixes) sections.push(laterFixes(fixes, result, paint))
  if (screening) sections.push(screeningTable(screening, paint))
  const caveat = 'History cannot show labels, descriptions or squashed commits, so rules on those fire more in use.'
  sections.push([paint('dim', caveat)])
  return sections.map((lines) => lines.join('\n')).join('\n\n')
}
