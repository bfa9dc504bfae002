import { shortCommitId } from '../../diff/change.js'
import { sizeOf } from '../../diff/file.js'
import { awaitsVerdict, type Finding } from '../../gate/findings/finding.js'
import type { AnnotatedCommit } from '../../plan/story.js'
import { PLAIN } from '../../render/format.js'
import { blocks, firstFew, type SizeBudget } from '../../render/markdown.js'
import { linesOf, oneLine } from '../../render/plain.js'
import type { Result } from '../../render/result.js'
import { placeOf } from '../../render/wording/findings.js'
import { matchLabel, sizeLine } from '../../render/wording/plan.js'
import type { Match } from '../../rules/matching/result.js'
import { unique } from '../../util/lists.js'
import { clip, plural } from '../../util/text.js'
import { filesToRead, writtenPaths, type Assignment } from './assignment.js'

const COMMIT_NOTES: Record<AnnotatedCommit['notes'][number], string> = {
  'fixes-feature': 'fixes an earlier feature commit',
  'replies-to-review': 'replies to a review',
  defers: 'declares a deferral',
  'repeats-subject': 'repeats a subject',
}

/** The limit for each part of a brief. `shrinkToFit` lowers these if the brief is too long. */
const MAX = {
  reasons: 80,
  matchesOfRule: 12,
  findings: 40,
  titlesOfFinding: 3,
  evidenceCharacters: 1500,
  descriptionCharacters: 3000,
  descriptionLines: 200,
  filesToRead: 300,
  deletedFiles: 60,
  skippedFiles: 40,
  otherFiles: 60,
  commits: 60,
  bodyCharacters: 500,
  suppressions: 20,
}

/** The limits never shrink below these. */
const MIN = { matchesOfRule: 3, evidenceCharacters: 100, descriptionCharacters: 300 }

export function titledList(title: string, items: string[], maxItems: number, maxLength = 200): string | false {
  const shown = firstFew(items, maxItems, (item) => oneLine(clip(item, maxLength)))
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

function reasonsForLens(result: Result, lens: string, room: SizeBudget): string[] {
  const { plan, settings } = result
  const quote = (match: Match): string =>
    `  ${matchLabel(match, result, PLAIN)}${match.line ? `: ${match.text ?? ''}` : ''}`
  const byRules = plan.rules
    .filter(({ require, suggest }) => require.includes(lens) || suggest.includes(lens))
    .flatMap(({ name, why = '', matches }) => [
      `Rule ${name}. ${why}`,
      ...firstFew(matches, room.limit(MAX.matchesOfRule, MIN.matchesOfRule), quote),
    ])
  const byTier = settings.tiers[plan.tier].require.includes(lens) ? [`The tier is ${plan.tier}: ${plan.rationale}`] : []
  return byTier.length + byRules.length > 0 ? [...byTier, ...byRules] : ['It was asked for by name.']
}

/** Lists findings that the reviewer is to give a verdict on. A lens sees only what it reported, and `verify` all of it. */
export function findingEntries(title: string, findings: Finding[], lens: string, room: SizeBudget): string {
  const maxLength = room.limit(MAX.evidenceCharacters, MIN.evidenceCharacters)
  const entries = firstFew(findings, room.priorityLimit(MAX.findings), (finding) => {
    const own = finding.evidence.filter((reported) => reported.lens === lens)
    const reports = lens === 'verify' || own.length === 0 ? finding.evidence : own
    const titles = unique(reports.map((reported) => reported.title)).slice(0, MAX.titlesOfFinding)
    const evidence = reports
      .flatMap(({ detail }) => detail ?? [])
      .join(' ')
      .replace(/\s+/g, ' ')
    const what = titles.map((one) => PLAIN.text(one, 200)).join(' | ')
    const head = `${finding.id} [${finding.severity}] ${placeOf(finding, PLAIN)} ${what}`
    return evidence ? `${head}\n    ${PLAIN.text(evidence, maxLength)}` : head
  })
  return [`${title}:`, ...(entries.length > 0 ? entries : ['none'])].join('\n  ')
}

function commitLines({ plan, change }: Result, room: SizeBudget): string[] {
  const maxLength = room.limit(MAX.bodyCharacters)
  return plan.story.commits.map(({ id = '', subject, notes }, index) => {
    const head = [shortCommitId(id), clip(subject, 100), ...notes.map((note) => `[${COMMIT_NOTES[note]}]`)]
      .join(' ')
      .trim()
    const body = linesOf(change.commits[index]?.message.slice(0, 10 * maxLength) ?? '')
      .slice(1)
      .join(' ')
      .replace(/\s+/g, ' ')
      .trim()
    return body ? `${head} | ${clip(body, maxLength)}` : head
  })
}

/** Returns the facts that every reviewer gets. They quote the author, so the caller must put them in a fenced block. */
export function changeFacts(result: Result, room: SizeBudget): string {
  const { plan, change } = result
  const { generated, unsized, renameOnly, deleted } = plan.triage
  const label = (paths: string[], why: string): string[] => paths.map((path) => `${path} (${why})`)
  const description = clip(change.description.trim(), room.limit(MAX.descriptionCharacters, MIN.descriptionCharacters))
  return blocks([
    headerFields(result),
    description &&
      titledList('Description', linesOf(description).filter(Boolean), room.limit(MAX.descriptionLines), 1000),
    titledList('Commits, oldest first', commitLines(result, room), room.limit(MAX.commits), 1000),
    plan.unread.files > 0 && `${plural(plan.unread.files, 'further file')} could not be listed. The diff has them.`,
    titledList('Deleted', deleted, room.limit(MAX.deletedFiles)),
    titledList(
      'Skipped',
      [...label(generated, 'generated'), ...label(unsized, 'binary'), ...label(renameOnly, 'only renamed')],
      room.limit(MAX.skippedFiles),
    ),
    titledList(
      'Lint suppressions added',
      plan.story.suppressions.map(({ path, line, text }) => `${path}:${line}: ${text}`),
      room.limit(MAX.suppressions),
    ),
  ])
}

/** Returns the facts that only this reviewer gets. They must be fenced too. */
export function assignmentFacts(result: Result, assignment: Assignment, room: SizeBudget): string {
  const { plan, change, gate } = result
  const sizes = new Map(change.files.map((file) => [file.path, sizeOf(file)]))
  const deleted = new Set(plan.triage.deleted)
  const own = new Set(filesToRead(result, assignment))
  const toOpen = [...own].filter((path) => !deleted.has(path))
  const rest = writtenPaths(plan).filter((path) => !own.has(path) && !deleted.has(path))
  return blocks([
    assignment.lens === 'verify'
      ? findingEntries('Findings to verify, by id', gate.findings.filter(awaitsVerdict), 'verify', room)
      : titledList('Why this lens was called', reasonsForLens(result, assignment.lens, room), room.limit(MAX.reasons)),
    titledList(
      'Your files, in the order to read them',
      toOpen.map((path) => `${path} (${plural(sizes.get(path) ?? 0, 'line')})`),
      room.limit(MAX.filesToRead),
    ),
    titledList('The rest of the change, to look up if you need it', rest, room.limit(MAX.otherFiles)),
  ])
}
