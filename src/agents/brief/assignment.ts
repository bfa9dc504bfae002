// Shares a change out among its reviewers: which lenses have several, and which files each one has to read.
import { awaitsVerdict } from '../../gate/findings/finding.js'
import { isOpen, type EarlierFinding } from '../../gate/model.js'
import type { Triage } from '../../plan/advice.js'
import type { Plan } from '../../plan/plan.js'
import type { Result } from '../../render/result.js'
import { unique } from '../../util/lists.js'
import type { Part } from '../report/report.js'
import { SLICES } from './lenses.js'

/** What one reviewer is given. Without a part, that is the whole lens. */
export interface Assignment {
  lens: string
  part?: Part
}

/** The groups of files that have no bearing on a lens's question, unless one of them called the lens. */
const BESIDE_THE_QUESTION = new Map<string, (keyof Triage)[]>([
  ['spec', ['test']],
  ['test', ['docs', 'style']],
  ['security', ['test', 'docs', 'style']],
  ['architecture', ['test', 'docs', 'style']],
])

/** These start from the files that called them. */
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
  // A file that could not be listed is in no segment.
  return lens === 'code' && unread.files === 0 ? segments.length : 1
}

/** `code` has a reviewer for each segment, and the hard review has one for each slice. */
export function assignmentsOf(lens: string, plan: Plan): Assignment[] {
  const of = countParts(lens, plan)
  return of > 1 ? Array.from({ length: of }, (_, index) => ({ lens, part: { number: index + 1, of } })) : [{ lens }]
}

/** The open earlier findings that a reviewer can answer. Each goes to the segment with its file, or else to the first part. */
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

/** Every file that someone wrote, in the guide's order. */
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
  const calls = plan.rules.filter(({ require, suggest }) => require.includes(lens) || suggest.includes(lens))
  const called = new Set(calls.flatMap(({ matches }) => matches.map(({ path }) => path)))
  const isCalledByFiles =
    !settings.tiers[plan.tier].require.includes(lens) &&
    calls.every(({ matches }) => matches.some(({ path }) => path !== undefined))
  if (SPECIALISTS.includes(lens) && isCalledByFiles) return (path) => called.has(path)
  const aside = new Set(BESIDE_THE_QUESTION.get(lens)?.flatMap((group) => plan.triage[group]))
  return (path) => called.has(path) || !aside.has(path)
}

/** The files whose diff a reviewer has to read, in order. The rest are there to be looked up. */
export function filesToRead(result: Result, assignment: Assignment): string[] {
  const all = writtenPaths(result.plan)
  const own = result.plan.unread.files > 0 ? all : all.filter(focusOf(result, assignment))
  return own.length > 0 ? own : all
}
