// Renders an audit as a table for a terminal, or as CSV.
import { stringify } from 'csv-stringify/sync'
import type { Seat } from '../../gate/model.js'
import { PLAIN, type Paint, type Style } from '../../render/format.js'
import { linesOf, oneLine } from '../../render/plain.js'
import { formatLogin } from '../../render/wording/people.js'
import { ignoredLine } from '../../render/wording/verdict.js'
import { present } from '../../util/lists.js'
import { clip, formatList, formatNumber, plural } from '../../util/text.js'
import type { Audit, AuditedMerge, CutShort, Outcome } from './audit.js'
import type { RouteCounts } from './routes.js'

const MAX_CELL_LENGTH = 60
const STYLES: Record<Outcome, Style> = { passed: 'green', overridden: 'yellow', unreviewed: 'red', error: 'red' }

type Columns = Record<string, (merge: AuditedMerge) => string | undefined>

/** Names every code owner who approved. Unlike the summary, an audit must be complete. */
function accountList(logins: string[]): string {
  return formatList(
    logins.map((login) => formatLogin(login, PLAIN)),
    'and',
  )
}

function whoFilled(lens: string, { kind, name, others = [] }: NonNullable<Seat['filledBy']>): string {
  if (kind === 'credit') return `credited from ${name}`
  if (kind === 'report') return `${lens === 'risk' ? 'screened' : 'report'} by ${PLAIN.text(name)}`
  return `approved by ${accountList([name, ...others])}`
}

function filledLenses({ seats = [] }: AuditedMerge): string {
  return seats.flatMap(({ lens, filledBy }) => (filledBy ? `${lens}: ${whoFilled(lens, filledBy)}` : [])).join(', ')
}

/** The title comes last, so that wide characters in it cannot misalign other columns. */
const TABLE_COLUMNS: Columns = {
  Number: ({ number }) => `#${number}`,
  Merged: ({ mergedAt }) => mergedAt.slice(0, 10),
  Into: ({ base }) => base,
  Tier: ({ tier }) => tier,
  Outcome: ({ outcome, route }) => (route === 'credited' || route === 'screened' ? route : outcome),
  Title: ({ title }) => title,
}

function waivedLine({ lines = 0, files = 0, approvedBy = [] }: AuditedMerge): string {
  const approved = approvedBy.length > 0 ? `, and was approved by ${accountList(approvedBy)}` : ''
  return `Needed no review, with ${plural(lines, 'line')} in ${plural(files, 'file')}${approved}.`
}

function followUpLine({ reviewedAfterMergeBy: logins = [] }: AuditedMerge): string {
  return logins.length > 0
    ? `Reviewed after the merge by ${accountList(logins)}.`
    : 'Nobody else has reviewed it since the merge.'
}

function linesUnderRow(merge: AuditedMerge): string[] {
  const { outcome, reason, override, mergedBy, ignored = [], warnings } = merge
  const merger = mergedBy === undefined ? '' : ` by ${formatLogin(mergedBy, PLAIN)}`
  const isUnreviewed = outcome === 'unreviewed'
  return present([
    ...(outcome === 'error' ? linesOf(`Could not be evaluated: ${reason}`) : []),
    outcome === 'overridden' && override && `Overridden by ${formatLogin(override.by, PLAIN)}: ${override.reason}`,
    isUnreviewed && `Merged${merger} without its reviews. ${reason}.`,
    (isUnreviewed || outcome === 'overridden') && followUpLine(merge),
    merge.route === 'waived' && waivedLine(merge),
    filledLenses(merge),
    merge.reverted && 'It was reverted later.',
    ...(isUnreviewed ? ignored.map((entry) => `Not counted: ${ignoredLine(entry, PLAIN)}`) : []),
    ...warnings.map((warning) => `Warning: ${warning}`),
  ])
}

function table(merges: AuditedMerge[], paint: Paint): string[] {
  const columns = Object.entries(TABLE_COLUMNS).map(([heading, read]) => {
    const cellOf = (merge: AuditedMerge): string => oneLine(clip(read(merge) ?? '', MAX_CELL_LENGTH))
    const width = merges.reduce((widest, merge) => Math.max(widest, cellOf(merge).length), heading.length)
    return { heading, cellOf, width }
  })
  const line = (cells: string[]): string => cells.join('  ').trimEnd()
  const rows = merges.flatMap((merge) => {
    const cells = columns.map(({ heading, cellOf, width }) => {
      const cell = cellOf(merge).padEnd(width)
      return heading === 'Outcome' ? paint(STYLES[merge.outcome], cell) : cell
    })
    return [line(cells), ...linesUnderRow(merge).map((detail) => `    ${paint('dim', oneLine(detail))}`)]
  })
  return [paint('bold', line(columns.map(({ heading, width }) => heading.padEnd(width)))), ...rows]
}

function totals({ passed, overridden, unreviewed, error }: Audit['summary']): string {
  const parts = present([
    `${formatNumber(passed)} passed`,
    `${formatNumber(overridden)} overridden`,
    `${formatNumber(unreviewed)} merged without ${unreviewed === 1 ? 'its' : 'their'} reviews`,
    error > 0 && `${formatNumber(error)} could not be evaluated`,
  ])
  return `${formatList(parts, 'and')}.`
}

const ROUTE_NAMES: Partial<Record<string, string>> = { agents: 'reviewed by agents', people: 'reviewed by people' }

function routeTable(routes: RouteCounts, paint: Paint): string[] {
  const line = (route: string, merged: string, reverted: string): string =>
    `${route.padEnd(18)}  ${merged.padStart(6)}  ${reverted.padStart(8)}`
  const taken = Object.entries(routes).filter(([, { merged }]) => merged > 0)
  const rows = taken.map(([route, { merged, reverted }]) =>
    line(ROUTE_NAMES[route] ?? route, formatNumber(merged), formatNumber(reverted)),
  )
  return [paint('bold', line('Route', 'Merged', 'Reverted')), ...rows]
}

/** `policyName` is the `--policy` file, if one was used instead of the policy at the time of each merge. */
export function auditText(audit: Audit, policyName: string | undefined, paint: Paint): string {
  const { repository, base, since, pullRequests, summary, routes, cutShort, limits } = audit
  const count = pullRequests.length + (cutShort?.remaining ?? 0)
  const range = `merged ${base === undefined ? 'in' : `into ${oneLine(base)} of`} ${repository} since ${since.slice(0, 10)}`
  if (count === 0) return `No pull request was ${range}.`

  const policy = policyName === undefined ? 'the policy of its day' : oneLine(policyName)
  const sections = [
    [paint('bold', `${plural(count, 'pull request')} ${range}, each under ${policy}`)],
    table(pullRequests, paint),
    present([totals(summary), cutShort && `The audit was cut short, with ${formatNumber(cutShort.remaining)} to go.`]),
    routeTable(routes, paint),
    limits.map((limit) => paint('dim', limit)),
  ]
  return sections.map((lines) => lines.join('\n')).join('\n\n')
}

export function cutShortMessage({ reason, remaining, resumeSince }: CutShort, done: number): string {
  const progress = `The audit was cut short after ${formatNumber(done)} of ${plural(done + remaining, 'pull request')}.`
  return `${progress} ${reason}\nTo go on from there, run the same command with --since ${resumeSince}`
}

const CSV_COLUMNS: Columns = {
  number: ({ number }) => String(number),
  title: ({ title }) => title,
  url: ({ url }) => url,
  author: ({ author }) => author,
  base: ({ base }) => base,
  merged_at: ({ mergedAt }) => mergedAt,
  merged_by: ({ mergedBy }) => mergedBy,
  tier: ({ tier }) => tier,
  outcome: ({ outcome }) => outcome,
  reason: ({ reason }) => reason,
  filled: filledLenses,
  missing: ({ missing }) => missing?.join(', '),
  override_by: ({ override }) => override?.by,
  override_reason: ({ override }) => override?.reason,
  head: ({ head }) => head,
  policy_digest: ({ policy }) => policy?.digest,
  warnings: ({ warnings }) => warnings.join(' '),
  route: ({ route }) => route,
  credited: ({ credited }) => credited?.map(({ number }) => `#${number}`).join(' '),
  reverted: ({ reverted }) => String(reverted),
  lines: ({ lines }) => lines?.toString(),
  files: ({ files }) => files?.toString(),
  approved_by: ({ approvedBy }) => approvedBy?.join(' '),
  reviewed_after_merge_by: ({ reviewedAfterMergeBy }) => reviewedAfterMergeBy?.join(' '),
}

export function auditCsv({ pullRequests }: Audit): string {
  // Trim first: csv-stringify detects a formula only at the first character, but a spreadsheet may skip white space.
  const asCell = (text = ''): string => oneLine(text.trim())
  const rows = pullRequests.map((merge) => Object.values(CSV_COLUMNS).map((read) => asCell(read(merge))))
  return stringify([Object.keys(CSV_COLUMNS), ...rows], { escape_formulas: true, quoted_match: ';' })
}
