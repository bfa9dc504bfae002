import { baseNameOf, sizeOf } from '../../change/file.js'
import { shortCommitId } from '../../change/model.js'
import { awaitsVerdict, type Finding } from '../../findings/finding.js'
import type { Result } from '../../gate/result.js'
import type { Match } from '../../account/truth.js'
import { clip, plural } from '../../util/text.js'
import { placeOf } from '../finding-words.js'
import { PLAIN } from '../format.js'
import { blocks, firstFew, type Room } from '../markdown.js'
import { linesOf, oneLine } from '../plain.js'
import { matchLabel, sizeLine, STORY_NOTES } from '../plan-words.js'

/** How much of each part a brief shows when it has all the room that it wants. */
const MOST = {
  reasons: 80,
  matchesOfRule: 12,
  findings: 40,
  evidenceCharacters: 1500,
  descriptionCharacters: 3000,
  descriptionLines: 200,
  filesToRead: 300,
  deletedFiles: 60,
  skippedFiles: 40,
  companions: 12,
  commits: 60,
  suppressions: 20,
}

/** What it shows however little room there is. */
const LEAST = { matchesOfRule: 3, evidenceCharacters: 100, descriptionCharacters: 300 }

export function titledList(title: string, items: string[], most: number, longest = 200): string | false {
  const shown = firstFew(items, most, (item) => oneLine(clip(item, longest)))
  return items.length > 0 && [`${title}:`, ...shown.map((item) => `  ${item}`)].join('\n')
}

function headerFields({ change, plan }: Result): string {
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

function reasonsForLens({ plan, settings }: Result, lens: string, room: Room): string[] {
  const quote = (match: Match): string => `  ${matchLabel(match, PLAIN)}${match.line ? `: ${match.text ?? ''}` : ''}`
  const byRules = plan.rules
    .filter(({ require, suggest }) => require.includes(lens) || suggest.includes(lens))
    .flatMap(({ name, why = '', matches }) => [
      `Rule ${name}. ${why}`,
      ...firstFew(matches, room.limit(MOST.matchesOfRule, LEAST.matchesOfRule), quote),
    ])
  const byTier = settings.tiers[plan.tier].require.includes(lens) ? [`The tier is ${plan.tier}: ${plan.rationale}`] : []
  return byTier.length + byRules.length > 0 ? [...byTier, ...byRules] : ['It was asked for by name.']
}

function readingOrder({ plan, change }: Result): string[] {
  const sizes = new Map(change.files.map((file) => [file.path, sizeOf(file)]))
  return plan.segments.flatMap(({ files }, index) => {
    const segment = plan.segments.length > 1 ? `[segment ${index + 1}] ` : ''
    return files.map((path) => `${segment}${path} (${plural(sizes.get(path) ?? 0, 'line')})`)
  })
}

/** Lists findings that the reviewer is to give a verdict on, each with its id and its evidence. */
export function findingEntries(title: string, findings: Finding[], room: Room): string {
  const longest = room.limit(MOST.evidenceCharacters, LEAST.evidenceCharacters)
  const entries = firstFew(findings, room.priorityLimit(MOST.findings), (finding) => {
    const details = finding.evidence.flatMap(({ detail }) => detail ?? [])
    const evidence = details.join(' ').replace(/\s+/g, ' ')
    const head = `${finding.id} [${finding.severity}] ${placeOf(finding, PLAIN)} ${PLAIN.text(finding.title, 200)}`
    return evidence ? `${head}\n    ${PLAIN.text(evidence, longest)}` : head
  })
  return [`${title}:`, ...(entries.length > 0 ? entries : ['none'])].join('\n  ')
}

/** By extension: where a file's stylesheet or test usually is, with `%` for its name. */
const COMPANION_NAMES: [RegExp, string][] = [
  [/^(jsx|tsx|vue|svelte)$/, '%.css, %.module.css, %.test.*'],
  [/^[cm]?[jt]s$/, '%.test.*, %.spec.*'],
  [/^py$/, 'test_%.py'],
  [/^go$/, '%_test.go'],
  [/^rb$/, '%_spec.rb, %_test.rb'],
  [/^(java|kt|cs|php)$/, '%Test*'],
  [/^(css|scss|sass|less)$/, 'the component that imports it'],
]

/** The repository is not at hand, so these are names to look for rather than files known to exist. */
function companions({ triage }: Result['plan']): string[] {
  return [...triage.source, ...triage.style].flatMap((path) => {
    const name = baseNameOf(path)
    const dot = name.lastIndexOf('.')
    const convention = COMPANION_NAMES.find(([extension]) => extension.test(name.slice(dot + 1)))?.[1]
    return convention ? `${path}: ${convention.split('%').join(name.slice(0, dot))}` : []
  })
}

/** All that a brief says in the author's or another reviewer's words, as the content of one fenced block. */
export function changeFacts(result: Result, lens: string, room: Room): string {
  const { plan, change } = result
  const { generated, unsized, renameOnly, deleted } = plan.triage
  const label = (paths: string[], why: string): string[] => paths.map((path) => `${path} (${why})`)
  const commits = plan.story.commits.map(({ id = '', subject, notes }) =>
    [shortCommitId(id), clip(subject, 100), ...notes.map((note) => `[${STORY_NOTES[note]}]`)].join(' ').trim(),
  )
  const description = clip(
    change.description.trim(),
    room.limit(MOST.descriptionCharacters, LEAST.descriptionCharacters),
  )
  return blocks([
    headerFields(result),
    lens === 'verify'
      ? findingEntries('Findings to verify, by id', result.gate.findings.filter(awaitsVerdict), room)
      : titledList('Why this lens was called', reasonsForLens(result, lens, room), room.limit(MOST.reasons)),
    description &&
      titledList('Description', linesOf(description).filter(Boolean), room.limit(MOST.descriptionLines), 1000),
    titledList('Files to read, in this order', readingOrder(result), room.limit(MOST.filesToRead)),
    plan.unread.files > 0 && `${plural(plan.unread.files, 'further file')} could not be listed. The diff has them.`,
    titledList('Deleted', deleted, room.limit(MOST.deletedFiles)),
    titledList(
      'Skipped',
      [...label(generated, 'generated'), ...label(unsized, 'binary'), ...label(renameOnly, 'only renamed')],
      room.limit(MOST.skippedFiles),
    ),
    titledList('Companions worth opening, if they exist', companions(plan), room.limit(MOST.companions)),
    titledList('Commits, oldest first', commits, room.limit(MOST.commits)),
    titledList(
      'Lint suppressions added',
      plan.story.suppressions.map(({ path, line, text }) => `${path}:${line}: ${text}`),
      room.limit(MOST.suppressions),
    ),
  ])
}
