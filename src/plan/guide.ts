// Builds the reading guide: which files a reviewer should read, and in which order.
import type { Classification, ClassifiedFile } from '../classify/classify.js'
import type { FileKind } from '../classify/file-kinds.js'
import { isAdded } from '../classify/lines.js'
import { isWithheld } from '../classify/special-files.js'
import { namesOf, sizeOf } from '../diff/file.js'
import { patchOf } from '../diff/patch.js'
import type { Match } from '../rules/matching/result.js'
import { ANY_CODE } from '../rules/solo.js'
import { groupBy, unique } from '../util/lists.js'
import type { FiredRule } from './rules.js'

/** One file to read. */
export interface GuideEntry {
  path: string
  /** The number of changed lines that need review. */
  lines: number
  /** The `why` of each rule that required a review of this file. It is empty if none did. */
  reasons: string[]
  /** The lines on which those rules fired. */
  ruleLines?: RuleLine[]
  /** The line at which to start reading, numbered as in the new file. */
  line?: number
}

export interface RuleLine {
  line: number
  /** The line was removed, so `line` is its number in the old file. */
  removed?: true
}

/** The kinds of file that are listed even if no rule matches them, in reading order. */
const KIND_ORDER: FileKind[] = ['code', 'test', 'data', 'example', 'style', 'prose']

/** Replaces the reason of a rule that is only assumed to fire, which may not be true of the file. */
const NOT_READ = 'Its patch does not show all that changes.'

interface RuleMatch extends Match {
  why: string
}

interface Candidate {
  entry: ClassifiedFile
  ruleMatches: RuleMatch[]
  lines: number
  /** The number of lines of code that the file adds, since most bugs are in new code. */
  newCode: number
}

function ruleMatchesByPath(rules: FiredRule[], lenses: string[]): Map<string | undefined, RuleMatch[]> {
  const reviewRules = rules.filter(
    ({ bias, floor, require, suggest }) =>
      bias === 'up' || floor !== undefined || [...require, ...suggest].some((lens) => lenses.includes(lens)),
  )
  const ruleMatches = reviewRules.flatMap(({ name, why, matches }) =>
    matches.map((match) => ({ ...match, why: match.unread ? NOT_READ : (why ?? `The rule ${name} names it.`) })),
  )
  return groupBy(ruleMatches, ({ path }) => path)
}

/** Counts the lines to review. In a file of code, comments, white space and moved lines are left out. */
function linesToRead({ file, kind, toRead, tests, unread }: ClassifiedFile): number {
  return kind === 'code' ? toRead.length + tests.length + unread.added + unread.removed : sizeOf(file)
}

function needsReview({ entry: { file, kind }, ruleMatches, lines }: Candidate): boolean {
  return ruleMatches.length > 0 || (KIND_ORDER.includes(kind) && (lines > 0 || isWithheld(file)))
}

function rankOfKind({ entry }: Candidate): number {
  return KIND_ORDER.includes(entry.kind) ? KIND_ORDER.indexOf(entry.kind) : KIND_ORDER.length
}

function inReadingOrder(a: Candidate, b: Candidate): number {
  return (
    Number(b.ruleMatches.length > 0) - Number(a.ruleMatches.length > 0) ||
    rankOfKind(a) - rankOfKind(b) ||
    b.newCode - a.newCode ||
    b.lines - a.lines
  )
}

function ruleLinesOf({ ruleMatches }: Candidate): RuleLine[] {
  const lines = ruleMatches.flatMap(({ line, removed }) =>
    line === undefined ? [] : { line, ...(removed && { removed }) },
  )
  return [...new Map(lines.map((one) => [JSON.stringify(one), one])).values()].sort((a, b) => a.line - b.line)
}

function firstLineOf({ file, toRead }: ClassifiedFile, ruleLines: RuleLine[]): number | undefined {
  const firstRuleLine = ruleLines.find(({ removed }) => !removed)
  return firstRuleLine?.line ?? (toRead.find(isAdded) ?? patchOf(file).lines.find(isAdded))?.number
}

/** Sorts the files that rules matched first, then by kind, then by most new code. `lenses` are the required lenses. */
export function guideTo({ files }: Classification, rules: FiredRule[], lenses: string[]): GuideEntry[] {
  // `any-code` matches nearly every file. It puts them all in the guide, but tells nothing about any one of them.
  const anyCode = rules.find(({ name, builtIn }) => builtIn && name === ANY_CODE.name)
  const required = new Set(anyCode?.matches.map(({ path }) => path))
  const matchesByPath = ruleMatchesByPath(
    rules.filter((rule) => rule !== anyCode),
    lenses,
  )
  const candidates = files.map((entry): Candidate => {
    const ruleMatches = namesOf(entry.file).flatMap((name) => matchesByPath.get(name) ?? [])
    const newCode = entry.kind === 'code' ? entry.toRead.filter(isAdded).length + entry.unread.added : 0
    return { entry, ruleMatches, lines: linesToRead(entry), newCode }
  })
  return candidates
    .filter((candidate) => needsReview(candidate) || required.has(candidate.entry.file.path))
    .sort(inReadingOrder)
    .map((candidate) => {
      const { entry, ruleMatches, lines } = candidate
      const ruleLines = ruleLinesOf(candidate)
      const reasons = unique(ruleMatches.map(({ why }) => why))
      return {
        path: entry.file.path,
        lines,
        reasons,
        ...(ruleLines.length > 0 && { ruleLines }),
        line: firstLineOf(entry, ruleLines),
      }
    })
}
