import { TIERS } from '../../policy/names.js'
import type { Paint } from '../../render/format.js'
import { oneLine } from '../../render/plain.js'
import { clip, formatNumber, plural } from '../../util/text.js'
import type { Backtest, FixSummary, Summary, Tally } from './backtest.js'
import type { Replayed } from './replay.js'

const BAR_WIDTH = 30
const MOST_DIFFERENCES = 40

export function percent(part: number, whole: number): string {
  const share = whole === 0 ? 0 : (100 * part) / whole
  return share > 0 && share < 0.5 ? '<1%' : `${Math.round(share)}%`
}

function chart(rows: [label: string, count: number][], whole: number, paint: Paint): string[] {
  const labelWidth = Math.max(0, ...rows.map(([label]) => label.length))
  return rows.map(([label, count]) => {
    const bar = count === 0 ? '' : ` ${paint('cyan', '█'.repeat(Math.ceil((BAR_WIDTH * count) / whole)))}`
    const figures = `${formatNumber(count).padStart(formatNumber(whole).length)} ${percent(count, whole).padStart(4)}`
    return `  ${label.padEnd(labelWidth)}  ${figures}${bar}`
  })
}

function tierChart({ tiers, changes }: Tally, paint: Paint): string[] {
  return chart(
    TIERS.map((tier) => [tier, tiers[tier]]),
    changes,
    paint,
  )
}

function sentShare({ changes, tiers }: Tally): string {
  return percent(changes - tiers.inline, changes)
}

function load(summary: Summary, paint: Paint): string[] {
  const { changes, addOnOnly, security, seats, seatsPerWeek } = summary
  return [
    ...tierChart(summary, paint),
    `  ${sentShare(summary)} go to review by their tier, and ${percent(addOnOnly, changes)} more stay inline but need a lens.`,
    `  ${percent(security, changes)} need the security lens.`,
    `  ${plural(seats, 'review seat')} in all, ${seatsPerWeek} per week.`,
  ]
}

function ruleCounts({ rules, summary }: Backtest, paint: Paint): string[] {
  // A rule of the user's that never fires is worth knowing about.
  const shown = rules.filter(({ fired, builtIn }) => fired > 0 || !builtIn)
  if (shown.length === 0) return ['No rule fired.']
  const rows = shown.map(({ name, fired }): [string, number] => [clip(oneLine(name), 40), fired])
  return [paint('bold', 'Rules that fired'), ...chart(rows, summary.changes, paint)]
}

function differences(changes: Replayed[], name: string, paint: Paint): string[] {
  const lines = changes.flatMap(({ commit, tier, against, title }) =>
    against && against.tier !== tier
      ? `  ${commit.slice(0, 10)}  ${`${against.tier} → ${tier}`.padEnd(19)}  ${clip(oneLine(title), 70)}`
      : [],
  )
  if (lines.length === 0) return ['No change gets another tier.']
  const rest = lines.length - MOST_DIFFERENCES
  return [
    paint('bold', `The tier differs for ${plural(lines.length, 'change')} (${name} → this policy)`),
    ...lines.slice(0, MOST_DIFFERENCES),
    ...(rest > 0 ? [`  and ${formatNumber(rest)} more, which --json lists`] : []),
  ]
}

function laterFixes({ count: fixes, laterFixed, byLinesAdded }: FixSummary, summary: Summary, paint: Paint): string[] {
  const { changes } = laterFixed
  const method = [
    '  This is an estimate: a fix is known by its title, and blamed on whoever wrote the source lines that it changed.',
    '  A fix that only adds lines blames nobody, and recent changes have had less time to be fixed.',
  ].map((line) => paint('dim', line))
  if (changes === 0) return [`No later-fixed changes, after ${plural(fixes, 'fix', 'fixes')}.`, ...method]
  return [
    paint('bold', `${plural(changes, 'later-fixed change')}, traced from ${plural(fixes, 'fix', 'fixes')}`),
    ...tierChart(laterFixed, paint),
    `  The ${sentShare(summary)} of changes above inline hold ${sentShare(laterFixed)} ` +
      `of them. As many, picked by source lines added, hold ${percent(byLinesAdded, changes)}.`,
    ...method,
  ]
}

/** `names` say where the policy, and the one that it is compared with, came from. */
export function backtestText(result: Backtest, names: { policy: string; against?: string }, paint: Paint): string {
  const { changes, summary, against, fixes } = result
  const [from, to] = [changes.at(-1), changes[0]].map((change) => change?.date.slice(0, 10))
  if (!from || !to) return 'No changes to replay in that time.'
  const other = oneLine(names.against ?? '')
  const sections = [
    [
      paint('bold', `${plural(changes.length, 'change')} from ${from} to ${to}, under ${oneLine(names.policy)}`),
      ...load(summary, paint),
    ],
    ruleCounts(result, paint),
    ...(against
      ? [[paint('bold', `Under ${other}`), ...load(against, paint)], differences(changes, other, paint)]
      : []),
    ...(fixes ? [laterFixes(fixes, summary, paint)] : []),
    [paint('dim', 'History cannot show labels, descriptions or squashed commits, so rules on those fire more in use.')],
  ]
  return sections.map((lines) => lines.join('\n')).join('\n\n')
}
