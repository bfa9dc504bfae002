import type { Plan } from '../../plan/plan.js'
import type { FiredRule } from '../../plan/rules.js'
import type { Match } from '../../rules/matching/result.js'
import { present } from '../../util/lists.js'
import { formatList, formatNumber, plural } from '../../util/text.js'
import { pathList, type Format } from '../format.js'
import { linkToChangedFile } from '../links.js'
import { firstFew } from '../markdown.js'
import type { Result } from '../result.js'
import { lensList } from './people.js'

export function sizeLine({ lines, files }: Plan): string {
  return `${plural(lines, 'line')} in ${plural(files, 'file')}`
}

/** Returns the line under every verdict: the tier, the bias, whether a security review is required, and the size. */
export function tierLine(plan: Plan, format: Format): string {
  return [
    `Tier ${format.strong(plan.tier)}`,
    `bias ${format.strong(plan.bias)}`,
    `security review ${format.strong(plan.security ? 'required' : 'not required')}`,
    sizeLine(plan),
  ].join(' · ')
}

/** Returns undefined unless the policy has a threshold for lines of code. */
export function codeLine({ codeLines, codeThreshold, weighted }: Plan): string | undefined {
  if (codeThreshold === undefined) return undefined
  const byWeight =
    weighted && weighted.codeLines !== codeLines ? ` (${formatNumber(weighted.codeLines)} by weight)` : ''
  return `It adds ${plural(codeLines, 'line')} of code${byWeight}; review starts at ${formatNumber(codeThreshold)}.`
}

/** Returns the rules that affect the tier or the required lenses, omitting those that only suggest a lens. */
export function decidingRules(plan: Plan): FiredRule[] {
  return plan.rules.filter(
    ({ bias, floor, ceiling, require, suggest, peopleOnly }) =>
      (bias ?? floor ?? ceiling) !== undefined ||
      peopleOnly ||
      [...require, ...suggest].some((lens) => plan.lenses.includes(lens)),
  )
}

const BIAS_WORDS = { up: 'tier up', down: 'tier down', hold: 'no discount' }

export function effectsOf(rule: FiredRule, plan: Plan, format: Format): string {
  const { bias, floor, ceiling, require, suggest, peopleOnly } = rule
  const added = [...require, ...suggest].filter((lens) => plan.lenses.includes(lens))
  return present([
    bias && BIAS_WORDS[bias],
    floor && `at least ${floor}`,
    ceiling && `at most ${ceiling} by size`,
    added.length > 0 && `adds ${lensList(added, format)}`,
    peopleOnly && 'people only',
  ]).join(', ')
}

export function matchLabel(match: Match, result: Result, format: Format): string {
  const { path, line, removed, text, unread } = match
  const label = format.code((path !== undefined && line ? `${path}:${line}` : path) ?? text ?? '')
  const link = path !== undefined && line ? linkToChangedFile(path, match, result) : undefined
  return format.linked(label, link) + (unread ? ' (could not be read)' : removed ? ' (removed)' : '')
}

const MAX_PATHS = 5
const MAX_SUPPRESSIONS = 3

function leftOutLine({ leftOut, triage }: Plan): string | false {
  if (!leftOut) return false
  const files = leftOut.files - triage.generated.length
  const amounts = present([leftOut.lines > 0 && plural(leftOut.lines, 'line'), files > 0 && plural(files, 'file')])
  return (
    amounts.length > 0 &&
    `Left out as translations, changelogs, vendored files, renames or white space: ${formatList(amounts, 'and')}.`
  )
}

/** Returns notes on what the size excludes, and on what could not be read. */
export function caveats(plan: Plan, format: Format): string[] {
  const { triage, unread, generatedLines } = plan
  const listed = (paths: string[]): string => pathList(paths, MAX_PATHS, format)
  return present([
    triage.generated.length > 0 &&
      `Left out as generated: ${plural(generatedLines, 'line')} in ${listed(triage.generated)}.`,
    leftOutLine(plan),
    triage.unsized.length > 0 && `Unsized (binary): ${listed(triage.unsized)}.`,
    unread.patches.length > 0 &&
      `The patch of ${listed(unread.patches)} is missing, or opens or closes a block comment without its other end. ` +
        'Rules that would have read it count as fired.',
    unread.commits > 0 &&
      `${plural(unread.commits, 'commit')} could not be listed. Rules that read commits count as fired.`,
  ])
}

/** Returns advice for the reviewer. An ordinary change gets none. */
export function adviceLines(result: Result, format: Format): string[] {
  const { plan } = result
  const { scope, suggested, story } = plan
  const suppressions = firstFew(story.suppressions, MAX_SUPPRESSIONS, (match) =>
    matchLabel(match, result, format),
  ).join(', ')
  const unreported = suggested.filter((lens) => !result.gate.reports.some((report) => report.lens === lens))
  return present([
    scope === 'large' && story.commits.length > 1 && 'This is a large change: review it commit by commit.',
    unreported.length > 0 && `Also worth a look, not required: ${lensList(unreported, format)}.`,
    suppressions &&
      `Check that ${story.suppressions.length === 1 ? 'this lint suppression is' : 'these lint suppressions are'} needed: ${suppressions}.`,
  ])
}

export function splitAdvice(plan: Plan): string {
  return `Split this change if you can: ${sizeLine(plan)} is too much to review well.`
}
