// Divides a change among its reviewers: which lenses have several, and which files each reviewer has to read.
import { awaitsVerdict, type Finding } from '../../gate/findings/finding.js'
import { isOpen, lastReportOf, type EarlierFinding } from '../../gate/model.js'
import type { Segment, Triage } from '../../plan/advice.js'
import type { Plan } from '../../plan/plan.js'
import type { Result } from '../../render/result.js'
import { memoize, unique } from '../../util/lists.js'
import type { Part } from '../report/report.js'
import { SLICES } from './lenses.js'

/** One reviewer's task. Without `part`, the reviewer covers the whole lens. */
export interface Assignment {
  lens: string
  part?: Part
}

/** The groups of files that each lens skips. A file is still read if it matched a rule that asks for the lens. */
const SKIPPED_GROUPS = new Map<string, (keyof Triage)[]>([
  ['spec', ['test']],
  ['test', ['docs', 'style']],
  ['security', ['test', 'docs', 'style']],
  ['architecture', ['test', 'docs', 'style']],
])

/** When only file rules ask for one of these lenses, its reviewer reads just the files that matched those rules. */
const SPECIALISTS = [
  'dynamic',
  'consumer',
  'performance',
  'database',
  'dependency',
  'infrastructure',
  'frontend',
  'docs',
]

/** Returns the segments that `code` has to read. After a whole review, those that have changed since or that blocked. */
const segmentsToRead = memoize(({ plan: { segments }, gate }: Result): Segment[] => {
  const last = lastReportOf('code', gate)
  if (!last?.isWhole || !last.changedFiles) return segments
  // Findings that were answered since the last review stay in, so that the parts keep their numbers while they report.
  const earlier = gate.earlierFindings.filter((finding) => isOpen(finding) || finding.commit === last.commit)
  const blockers = [...earlier, ...gate.findings.filter(({ blocking, reportedEarlier }) => blocking && reportedEarlier)]
  const ownBlockers = blockers.filter(({ evidence }) => evidence.some(({ lens }) => lens === 'code'))
  const changed = new Set([...last.changedFiles, ...ownBlockers.map(({ path }) => path)])
  const touched = segments.filter(({ files }) => files.some((path) => changed.has(path)))
  return touched.length > 0 ? touched : segments.slice(0, 1)
})

function countParts(lens: string, result: Result): number {
  const { rules, unread } = result.plan
  if (lens === 'dynamic' && rules.some(({ builtIn, name }) => builtIn && name === 'hard')) return SLICES.length
  // A file that could not be listed is in no segment, so such a change is not split.
  return lens === 'code' && unread.files === 0 ? segmentsToRead(result).length : 1
}

/** Most lenses get one reviewer. `code` gets one per segment, and `dynamic` one per slice under `review:hard`. */
export function assignmentsOf(lens: string, result: Result): Assignment[] {
  const of = countParts(lens, result)
  return of > 1 ? Array.from({ length: of }, (_, index) => ({ lens, part: { number: index + 1, of } })) : [{ lens }]
}

/** Whether a finding is this reviewer's to answer. It goes to the segment with its file, or else to part 1. */
function isInPart({ path = '' }: Finding, result: Result, { lens, part }: Assignment): boolean {
  const segment = lens === 'code' ? segmentsToRead(result).findIndex(({ files }) => files.includes(path)) : 0
  return !part || part.number === Math.max(0, segment) + 1
}

/** Returns the findings that blocked an earlier revision, and that this reviewer must answer. */
export function findingsToAnswer(result: Result, assignment: Assignment): EarlierFinding[] {
  const { lens } = assignment
  return result.gate.earlierFindings
    .filter((finding) => isOpen(finding) && (lens === 'verify' || finding.lenses.includes(lens)))
    .filter((finding) => isInPart(finding, result, assignment))
}

/** Returns this reviewer's findings from earlier revisions that do not block, and are still open. */
export function keptFindings(result: Result, assignment: Assignment): Finding[] {
  return result.gate.findings
    .filter(({ keptFrom, evidence }) => keptFrom !== undefined && evidence.some(({ lens }) => lens === assignment.lens))
    .filter((finding) => isInPart(finding, result, assignment))
}

/** Returns the lenses, other than this one, that have a reviewer of their own. */
export function otherLenses({ plan, gate }: Result, lens: string): string[] {
  const all = [...plan.lenses, ...gate.dispatch, ...gate.reports.map((report) => report.lens)]
  return unique(all).filter((one) => ![lens, 'verify', 'risk'].includes(one))
}

/** Returns the lenses that have no reviewer, and whose questions the `code` reviewer asks instead. */
export function lensesLeftToCode(result: Result): string[] {
  const { plan, settings } = result
  const suggested = settings.reports.lenses.includes('all') ? plan.suggested : []
  const covered = ['code', ...otherLenses(result, 'code')]
  return unique(['test', ...suggested]).filter((lens) => !covered.includes(lens))
}

/** Returns the paths of the hand-written files, including deleted ones, in the order of the reading guide. */
export function writtenPaths({ guide, segments, triage }: Plan): string[] {
  const written = new Set([...segments.flatMap(({ files }) => files), ...triage.deleted])
  return unique([...guide.map(({ path }) => path).filter((path) => written.has(path)), ...written])
}

function focusOf(result: Result, assignment: Assignment): (path: string) => boolean {
  const { plan, gate, settings } = result
  const { lens, part } = assignment
  if (lens === 'code') {
    const segments = segmentsToRead(result).filter((_, index) => !part || part.number === index + 1)
    const deleted = (part?.number ?? 1) === 1 ? plan.triage.deleted : []
    const own = new Set([...segments.flatMap(({ files }) => files), ...deleted])
    return (path) => own.has(path)
  }
  if (lens === 'verify') {
    const findings = [...gate.findings.filter(awaitsVerdict), ...findingsToAnswer(result, assignment)]
    return (path) => findings.some((finding) => finding.path === path)
  }
  const askingRules = plan.rules.filter(({ require, suggest }) => require.includes(lens) || suggest.includes(lens))
  const matched = new Set(askingRules.flatMap(({ matches }) => matches.map(({ path }) => path)))
  const isOnlyFromFileRules =
    !settings.tiers[plan.tier].require.includes(lens) &&
    askingRules.every(({ matches }) => matches.some(({ path }) => path !== undefined))
  if (SPECIALISTS.includes(lens) && isOnlyFromFileRules) return (path) => matched.has(path)
  const skipped = new Set(SKIPPED_GROUPS.get(lens)?.flatMap((group) => plan.triage[group]))
  return (path) => matched.has(path) || !skipped.has(path)
}

/** Returns the files whose diff a reviewer has to read, in order. The reviewer can look up the others if needed. */
export function filesToRead(result: Result, assignment: Assignment): string[] {
  const all = writtenPaths(result.plan)
  const own = result.plan.unread.files > 0 ? all : all.filter(focusOf(result, assignment))
  return own.length > 0 ? own : all
}
