// What a reviewer should read, and in which order.
import type { Classification, ClassifiedFile } from '../classify/classify.js'
import type { FileKind } from '../classify/file-kinds.js'
import { isAdded } from '../classify/lines.js'
import { isWithheld } from '../classify/special-files.js'
import { namesOf, sizeOf } from '../diff/file.js'
import { patchOf } from '../diff/patch.js'
import type { Match } from '../rules/matching/result.js'
import { groupBy, unique } from '../util/lists.js'
import type { FiredRule } from './rules.js'

/** One file to read. */
export interface GuideEntry {
  path: string
  /** The changed lines that someone would have to read. */
  lines: number
  /** What the rules that called for its review say. Empty if none did. */
  reasons: string[]
  /** The lines on which those rules fired. */
  ruleLines?: RuleLine[]
  /** Where to start, in the file as the change leaves it. */
  line?: number
}

export interface RuleLine {
  line: number
  /** The line is a removed one, so its number is that in the old file. */
  removed?: true
}

/** The kinds that are read even if no rule calls for it, in the order of reading. */
const KIND_ORDER: FileKind[] = ['code', 'test', 'data', 'example', 'style', 'prose']

interface Call extends Match {
  why: string
}

interface Candidate {
  entry: ClassifiedFile
  calls: Call[]
  lines: number
  /** The lines of code that it adds, which is where most faults are. */
  newCode: number
}

function callsByPath(rules: FiredRule[], lenses: string[]): Map<string | undefined, Call[]> {
  const calling = rules.filter(
    ({ bias, floor, require, suggest }) =>
      bias === 'up' || floor !== undefined || [...require, ...suggest].some((lens) => lenses.includes(lens)),
  )
  const calls = calling.flatMap(({ name, why, matches }) =>
    matches.map((match) => ({ ...match, why: why ?? `The rule ${name} names it.` })),
  )
  return groupBy(calls, ({ path }) => path)
}

/** Comments, white space and moved lines of a file of code need no reader. */
function linesToRead({ file, kind, toRead, tests, unread }: ClassifiedFile): number {
  return kind === 'code' ? toRead.length + tests.length + unread.added + unread.removed : sizeOf(file)
}

function needsReader({ entry: { file, kind }, calls, lines }: Candidate): boolean {
  return calls.length > 0 || (KIND_ORDER.includes(kind) && (lines > 0 || isWithheld(file)))
}

function rankOfKind({ entry }: Candidate): number {
  return KIND_ORDER.includes(entry.kind) ? KIND_ORDER.indexOf(entry.kind) : KIND_ORDER.length
}

function inReadingOrder(a: Candidate, b: Candidate): number {
  return (
    Number(b.calls.length > 0) - Number(a.calls.length > 0) ||
    rankOfKind(a) - rankOfKind(b) ||
    b.newCode - a.newCode ||
    b.lines - a.lines
  )
}

function ruleLinesOf({ calls }: Candidate): RuleLine[] {
  const lines = calls.flatMap(({ line, removed }) => (line === undefined ? [] : { line, ...(removed && { removed }) }))
  return [...new Map(lines.map((one) => [JSON.stringify(one), one])).values()].sort((a, b) => a.line - b.line)
}

function firstLineOf({ file, toRead }: ClassifiedFile, ruleLines: RuleLine[]): number | undefined {
  const called = ruleLines.find(({ removed }) => !removed)
  return called?.line ?? (toRead.find(isAdded) ?? patchOf(file).lines.find(isAdded))?.number
}

/** First the files that called for review, then by lines of code, then tests and prose. `lenses` are the required ones. */
export function guideTo({ files }: Classification, rules: FiredRule[], lenses: string[]): GuideEntry[] {
  const callsAt = callsByPath(rules, lenses)
  const candidates = files.map((entry): Candidate => {
    const calls = namesOf(entry.file).flatMap((name) => callsAt.get(name) ?? [])
    const newCode = entry.kind === 'code' ? entry.toRead.filter(isAdded).length + entry.unread.added : 0
    return { entry, calls, lines: linesToRead(entry), newCode }
  })
  return candidates
    .filter(needsReader)
    .sort(inReadingOrder)
    .map((candidate) => {
      const { entry, calls, lines } = candidate
      const ruleLines = ruleLinesOf(candidate)
      const reasons = unique(calls.map(({ why }) => why))
      return {
        path: entry.file.path,
        lines,
        reasons,
        ...(ruleLines.length > 0 && { ruleLines }),
        line: firstLineOf(entry, ruleLines),
      }
    })
}
