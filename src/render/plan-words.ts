import type { Match } from '../plan/truth.js'
import type { Plan } from '../plan/plan.js'
import type { FiredRule } from '../plan/rules.js'
import type { StoryCommit } from '../plan/story.js'
import { formatList, formatNumber, plural } from '../util/text.js'
import type { Format } from './format.js'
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

/** The rules that bear on the tier or the required lenses. The others only suggest. */
export function decidingRules(plan: Plan): FiredRule[] {
  return plan.rules.filter(
    ({ bias, floor, require, suggest, peopleOnly }) =>
      bias !== undefined ||
      floor !== undefined ||
      peopleOnly ||
      [...require, ...suggest].some((lens) => plan.lenses.includes(lens)),
  )
}

export function effectsOf(
  { bias, floor, require, suggest, peopleOnly }: FiredRule,
  plan: Plan,
  format: Format,
): string {
  const added = [...require, ...suggest].filter((lens) => plan.lenses.includes(lens))
  return [
    bias && { up: 'tier up', down: 'tier down', hold: 'no discount' }[bias],
    floor && `at least ${floor}`,
    added.length > 0 &&
      `adds ${formatList(
        firstFew(added, 8, (lens) => format.code(lens)),
        'and',
      )}`,
    peopleOnly && 'people only',
  ]
    .filter(Boolean)
    .join(', ')
}

export function matchLabel({ path, line, text, unread }: Match, format: Format): string {
  const place = path === undefined ? (text ?? '') : line ? `${path}:${line}` : path
  return format.code(place) + (unread ? ' (could not be read)' : '')
}

function paths(list: string[], most: number, format: Format): string {
  return firstFew(list, most, (path) => format.code(path)).join(', ')
}

/** What the size leaves out, and what could not be read. */
export function caveats(plan: Plan, most: number, format: Format): string[] {
  const { triage, unread, generatedLines } = plan
  return [
    triage.generated.length > 0 &&
      `Left out as generated: ${plural(generatedLines, 'line')} in ${paths(triage.generated, most, format)}.`,
    triage.unsized.length > 0 && `Unsized (binary): ${paths(triage.unsized, most, format)}.`,
    unread.patches.length > 0 &&
      `No patch could be read for ${paths(unread.patches, most, format)}. Rules that would have read it count as fired.`,
    unread.commits > 0 &&
      `${plural(unread.commits, 'commit')} could not be listed. Rules that read commits count as fired.`,
  ].flatMap((line) => line || [])
}

export function spotCheck(format: Format): string[] {
  return [
    'read the whole diff once',
    'ask of each file whether it is correct, complete and needed',
    `on meeting state, races or security, add the label ${format.code('review:1-reviewer')}, ${format.code('review:hard')} or ${format.code('review:security')}`,
  ]
}

/** Says only what departs from an ordinary change. */
export function adviceLines(plan: Plan, format: Format): string[] {
  const { scope, depth, suggested, segments, story, designDoc, lenses } = plan
  const noted = Object.entries(STORY_NOTES).flatMap(([note, words]) => {
    const count = story.commits.filter(({ notes }) => notes.some((one) => one === note)).length
    return count > 0 ? [`${words} (${count})`] : []
  })
  const suppressions = firstFew(story.suppressions, 3, (match) => matchLabel(match, format)).join(', ')
  const isReviewed = lenses.length > 0
  return [
    scope === 'excessive' && 'This is too much to review well. Consider a split into smaller changes.',
    scope === 'large' && story.commits.length > 1 && 'This is a large change: review it commit by commit.',
    isReviewed && depth === 'essential' && 'Keep to errors, security and accessibility; no nits.',
    isReviewed && plan.secondOpinion && 'A second reviewer should verify the findings.',
    segments.length > 1 && `Read it in ${formatNumber(segments.length)} segments, which the briefs list.`,
    suggested.length > 0 &&
      `Also worth a look, not required: ${formatList(
        firstFew(suggested, 12, (lens) => format.code(lens)),
        'and',
      )}.`,
    isReviewed && designDoc !== undefined && `Design doc: ${format.code(designDoc)}.`,
    lenses.includes('spec') &&
      designDoc === undefined &&
      `No design doc was found for the ${format.code('spec')} lens to read.`,
    isReviewed && noted.length > 0 && `Among the commits: ${noted.join(', ')}.`,
    suppressions && `Adds ${plural(story.suppressions.length, 'lint suppression')}: ${suppressions}.`,
  ].flatMap((line) => line || [])
}
