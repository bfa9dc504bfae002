import type { Result } from '../gate/result.js'
import type { Plan } from '../plan/plan.js'
import type { FiredRule } from '../plan/rules.js'
import type { StoryCommit } from '../plan/story.js'
import type { Match } from '../account/truth.js'
import { present } from '../util/lists.js'
import { formatList, formatNumber, plural } from '../util/text.js'
import { pathList, type Format } from './format.js'
import { lensList, letsAgentsReview } from './gate-words.js'
import { firstFew } from './markdown.js'

export const STORY_NOTES: Record<StoryCommit['notes'][number], string> = {
  'fixes-feature': 'fixes an earlier feature commit',
  'replies-to-review': 'replies to a review',
  defers: 'declares a deferral',
  'repeats-subject': 'repeats a subject',
}

export function sizeLine({ lines, files }: Plan): string {
  return `${plural(lines, 'line')} in ${plural(files, 'file')}`
}

/** Only under a policy that goes by lines of code. */
export function codeLine({ codeLines, codeThreshold }: Plan): string | undefined {
  if (codeThreshold === undefined) return undefined
  return `It adds ${plural(codeLines, 'line')} of code; review starts at ${formatNumber(codeThreshold)}.`
}

/** The rules that bear on the tier or the required lenses. The others only suggest. */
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

export function matchLabel({ path, line, text, unread }: Match, format: Format): string {
  const place = path !== undefined && line ? `${path}:${line}` : path
  return format.code(place ?? text ?? '') + (unread ? ' (could not be read)' : '')
}

const MOST_PATHS = 5
const MOST_SUPPRESSIONS = 3

function leftOutLine({ leftOut, triage }: Plan): string | false {
  if (!leftOut) return false
  const files = leftOut.files - triage.generated.length
  const amounts = present([leftOut.lines > 0 && plural(leftOut.lines, 'line'), files > 0 && plural(files, 'file')])
  return amounts.length > 0 && `Left out as vendored, only renamed or only white space: ${formatList(amounts, 'and')}.`
}

/** What the size leaves out, and what could not be read. */
export function caveats(plan: Plan, format: Format): string[] {
  const { triage, unread, generatedLines } = plan
  const listed = (paths: string[]): string => pathList(paths, MOST_PATHS, format)
  return present([
    triage.generated.length > 0 &&
      `Left out as generated: ${plural(generatedLines, 'line')} in ${listed(triage.generated)}.`,
    leftOutLine(plan),
    triage.unsized.length > 0 && `Unsized (binary): ${listed(triage.unsized)}.`,
    unread.patches.length > 0 &&
      `No patch could be read for ${listed(unread.patches)}. Rules that would have read it count as fired.`,
    unread.commits > 0 &&
      `${plural(unread.commits, 'commit')} could not be listed. Rules that read commits count as fired.`,
  ])
}

export function spotCheck(format: Format): string[] {
  return [
    'read the whole diff once',
    'ask of each file whether it is correct, complete and needed',
    `on meeting state, races or security, add the label ${format.code('review:1-reviewer')}, ${format.code('review:hard')} or ${format.code('review:security')}`,
  ]
}

function commitNotes({ story }: Plan): string[] {
  return Object.entries(STORY_NOTES).flatMap(([note, words]) => {
    const count = story.commits.filter(({ notes }) => notes.some((one) => one === note)).length
    return count > 0 ? [`${words} (${count})`] : []
  })
}

/** What the briefs tell agents about how to review. People need none of it. */
function adviceForAgents({ depth, secondOpinion, segments, lenses }: Plan): string[] {
  if (lenses.length === 0) return []
  return present([
    depth === 'essential' && 'Keep to errors, security and accessibility; no nits.',
    secondOpinion && 'A second reviewer should verify the findings.',
    segments.length > 1 && `Read it in ${formatNumber(segments.length)} segments, which the briefs list.`,
  ])
}

/** Says only what departs from an ordinary change. */
export function adviceLines(result: Result, format: Format): string[] {
  const { plan } = result
  const { scope, suggested, story, designDoc, lenses } = plan
  const notes = commitNotes(plan)
  const suppressions = firstFew(story.suppressions, MOST_SUPPRESSIONS, (match) => matchLabel(match, format)).join(', ')
  const unreported = suggested.filter((lens) => !result.gate.reports.some((report) => report.lens === lens))
  const isReviewed = lenses.length > 0
  const lacksDesignDoc = lenses.includes('spec') && designDoc === undefined
  return present([
    scope === 'excessive' && 'This is too much to review well. Consider a split into smaller changes.',
    scope === 'large' && story.commits.length > 1 && 'This is a large change: review it commit by commit.',
    ...(letsAgentsReview(result) ? adviceForAgents(plan) : []),
    unreported.length > 0 && `Also worth a look, not required: ${lensList(unreported, format)}.`,
    isReviewed && designDoc !== undefined && `Design doc: ${format.code(designDoc)}.`,
    lacksDesignDoc && `No design doc was found for the ${format.code('spec')} lens to read.`,
    isReviewed && notes.length > 0 && `Among the commits: ${notes.join(', ')}.`,
    suppressions && `Adds ${plural(story.suppressions.length, 'lint suppression')}: ${suppressions}.`,
  ])
}
