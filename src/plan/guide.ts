// What a reviewer should read, and in which order.
import type { Account, FileAccount } from '../account/account.js'
import { isAdded } from '../account/lines.js'
import type { Match } from '../account/truth.js'
import type { FileKind } from '../change/file-kinds.js'
import { isWithheld, namesOf, sizeOf } from '../change/file.js'
import { patchOf } from '../change/patch.js'
import { groupBy, unique } from '../util/lists.js'
import type { FiredRule } from './rules.js'

/** One file to read. */
export interface GuideEntry {
  path: string
  /** The changed lines that someone would have to read. */
  lines: number
  /** What the rules that called for its review say, or else what kind of file it is. */
  reasons: string[]
  /** Where to start, in the file as the change leaves it. */
  line?: number
}

/** The kinds that are read even if no rule calls for it, in the order of reading. */
const KINDS_TO_READ = new Map<FileKind, string>([
  ['code', 'Code.'],
  ['test', 'Tests.'],
  ['data', 'Data or settings.'],
  ['example', 'An example.'],
  ['style', 'Styles.'],
  ['prose', 'Prose.'],
])
const KIND_ORDER = [...KINDS_TO_READ.keys()]

interface Call extends Match {
  why: string
}

interface Candidate {
  entry: FileAccount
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
function linesToRead({ file, kind, toRead, tests, unread }: FileAccount): number {
  return kind === 'code' ? toRead.length + tests.length + unread.added + unread.removed : sizeOf(file)
}

function needsReader({ entry: { file, kind }, calls, lines }: Candidate): boolean {
  return calls.length > 0 || (KINDS_TO_READ.has(kind) && (lines > 0 || isWithheld(file)))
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

/** A rule may name a removed line, whose number means nothing in the new file. */
function firstLineOf({ entry: { file, toRead }, calls }: Candidate): number | undefined {
  const added = patchOf(file).lines.filter(isAdded)
  const called = calls.find(({ line }) => added.some(({ number }) => number === line))
  return called?.line ?? (toRead.find(isAdded) ?? added[0])?.number
}

/** First the files that called for review, then by lines of code, then tests and prose. `lenses` are the required ones. */
export function guideTo({ files }: Account, rules: FiredRule[], lenses: string[]): GuideEntry[] {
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
      const reasons = calls.length > 0 ? unique(calls.map(({ why }) => why)) : [KINDS_TO_READ.get(entry.kind) ?? '']
      return { path: entry.file.path, lines, reasons, line: firstLineOf(candidate) }
    })
}
