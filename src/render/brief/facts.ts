import { sizeOf } from '../../change/file.js'
import { awaitsVerdict } from '../../gate/judge.js'
import type { Result } from '../../gate/model.js'
import type { Match } from '../../plan/truth.js'
import { clip, plural } from '../../util/text.js'
import { placeOf } from '../finding-words.js'
import { PLAIN } from '../format.js'
import { blocks, firstFew } from '../markdown.js'
import { linesOf, oneLine } from '../plain.js'
import { matchLabel, sizeLine, STORY_NOTES } from '../plan-words.js'
import { companions } from './companions.js'

function list(title: string, items: string[], most: number, longest = 200): string | false {
  const shown = firstFew(items, most, (item) => oneLine(clip(item, longest)))
  return items.length > 0 && [`${title}:`, ...shown.map((item) => `  ${item}`)].join('\n')
}

function identity({ change, plan }: Result): string {
  const fields = {
    Repository: change.repository,
    'Pull request': change.number,
    Title: change.title,
    'Target branch': change.base,
    'Base commit': change.baseCommit,
    Head: change.headCommit,
    'Get the diff with': change.diffCommand,
    Size: sizeLine(plan),
    'Design doc': plan.designDoc,
  }
  return Object.entries(fields)
    .flatMap(([name, value]) => (value ? `${name}: ${oneLine(clip(String(value), 260))}` : []))
    .join('\n')
}

function reasons({ plan, basis }: Result, lens: string, scale: number): string[] {
  const quote = (match: Match): string => `  ${matchLabel(match, PLAIN)}${match.line ? `: ${match.text ?? ''}` : ''}`
  const byRules = plan.rules
    .filter(({ require, suggest }) => require.includes(lens) || suggest.includes(lens))
    .flatMap(({ name, why = '', matches }) => [
      `Rule ${name}. ${why}`,
      ...firstFew(matches, Math.max(3, 12 * scale), quote),
    ])
  const byTier = basis.policy.tiers[plan.tier].require.includes(lens)
    ? [`The tier is ${plan.tier}: ${plan.rationale}`]
    : []
  return byTier.length + byRules.length > 0 ? [...byTier, ...byRules] : ['It was asked for by name.']
}

function readingOrder({ plan, change }: Result): string[] {
  const sizes = new Map(change.files.map((file) => [file.path, sizeOf(file)]))
  return plan.segments.flatMap(({ files }, index) => {
    const segment = plan.segments.length > 1 ? `[segment ${index + 1}] ` : ''
    return files.map((path) => `${segment}${path} (${plural(sizes.get(path) ?? 0, 'line')})`)
  })
}

function findingsToVerify({ gate }: Result, scale: number): string {
  const waiting = gate.findings.filter(awaitsVerdict)
  const entries = firstFew(waiting, Math.min(40, 320 * scale), (finding) => {
    const evidence = finding.evidence
      .flatMap(({ detail }) => detail ?? [])
      .join(' ')
      .replace(/\s+/g, ' ')
    const head = `${finding.id} [${finding.severity}] ${placeOf(finding, PLAIN)} ${PLAIN.text(finding.title, 200)}`
    return evidence ? `${head}\n    ${PLAIN.text(evidence, Math.max(100, 1500 * scale))}` : head
  })
  return ['Findings to verify, by id:', ...(entries.length > 0 ? entries : ['none'])].join('\n  ')
}

/** All that a brief says in the author's or another reviewer's words, as the content of one fenced block. */
export function facts(result: Result, lens: string, scale: number): string {
  const { plan, change } = result
  const { generated, unsized, renameOnly, deleted } = plan.triage
  const label = (paths: string[], why: string): string[] => paths.map((path) => `${path} (${why})`)
  const commits = plan.story.commits.map(({ id = '', subject, notes }) =>
    [id.slice(0, 7), clip(subject, 100), ...notes.map((note) => `[${STORY_NOTES[note]}]`)].join(' ').trim(),
  )
  const description = clip(change.description.trim(), Math.max(300, 3000 * scale))
  return blocks([
    identity(result),
    lens === 'verify'
      ? findingsToVerify(result, scale)
      : list('Why this lens was called', reasons(result, lens, scale), 80 * scale),
    description && list('Description', linesOf(description).filter(Boolean), 200 * scale, 1000),
    list('Files to read, in this order', readingOrder(result), 300 * scale),
    plan.unread.files > 0 && `${plural(plan.unread.files, 'further file')} could not be listed. The diff has them.`,
    list('Deleted', deleted, 60 * scale),
    list(
      'Skipped',
      [...label(generated, 'generated'), ...label(unsized, 'binary'), ...label(renameOnly, 'only renamed')],
      40 * scale,
    ),
    list('Companions worth opening, if they exist', companions(plan), 12 * scale),
    list('Commits, oldest first', commits, 60 * scale),
    list(
      'Lint suppressions added',
      plan.story.suppressions.map(({ path, line, text }) => `${path}:${line}: ${text}`),
      20 * scale,
    ),
  ])
}
