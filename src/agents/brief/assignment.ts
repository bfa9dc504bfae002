// Divides a change among its reviewers: which lenses have several, and which files each reviewer has to read.
import { awaitsVerdict } from '../../gate/findings/finding.js'
import { isOpen, type EarlierFinding } from '../../gate/model.js'
import type { Triage } from '../../plan/advice.js'
import type { Plan } from '../../plan/plan.js'
import type { Result } from '../../render/result.js'
import { unique } from '../../util/lists.js'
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

function countParts(lens: string, { rules, segments, unread }: Plan): number {
  if (lens === 'dynamic' && rules.some(({ builtIn, name }) => builtIn && name === 'hard')) return SLICES.length
  // A file that could not be listed is in no segment, so such a change is not split.
  return lens === 'code' && unread.files === 0 ? segments.length : 1
}

/** Most lenses get one reviewer. `code` gets one per segment, and `dynamic` one per slice under `review:hard`. */
export function assignmentsOf(lens: string, plan: Plan): Assignment[] {
  const of = countParts(lens, plan)
  return of > 1 ? Array.from({ length: of }, (_, index) => ({ lens, part: { number: index + 1, of } })) : [{ lens }]
}

/** Returns the open earlier findings for a reviewer. Each goes to the segment with its file, or else to part 1. */
export function findingsToAnswer({ gate, plan }: Result, { lens, part }: Assignment): EarlierFinding[] {
  const partFor = ({ path = '' }: EarlierFinding): number =>
    lens === 'code'
      ? Math.max(
          0,
          plan.segments.findIndex(({ files }) => files.includes(path)),
        ) + 1
      : 1
  return gate.earlierFindings
    .filter((finding) => isOpen(finding) && (lens === 'verify' || finding.lenses.includes(lens)))
    .filter((finding) => !part || part.number === partFor(finding))
}

/** Returns the paths of the hand-written files, including deleted ones, in the order of the reading guide. */
export function writtenPaths({ guide, segments, triage }: Plan): string[] {
  const written = new Set([...segments.flatMap(({ files }) => files), ...triage.deleted])
  return unique([...guide.map(({ path }) => path).filter((path) => written.has(path)), ...written])
}

function focusOf(result: Result, assignment: Assignment): (path: string) => boolean {
  const { plan, gate, settings } = result
  const { lens, part } = assignment
  if (lens === 'code' && part) {
    const own = new Set([
      ...(plan.segments[part.number - 1]?.files ?? []),
      ...(part.number === 1 ? plan.triage.deleted : []),
    ])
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
