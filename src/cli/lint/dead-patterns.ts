import { distance } from 'fastest-levenshtein'
import { directoriesAbove } from '../../diff/file.js'
import { expandBraces, isIncludedBy, isSubtractedBy, preparePath, type PreparedPath } from '../../diff/patterns.js'
import { followMoves } from '../../git/history.js'
import type { ListedFile } from '../../git/listing.js'
import { patternsIn } from '../../policy/conditions.js'
import type { Settings } from '../../policy/schema.js'
import { unique } from '../../util/lists.js'

const MAX_TYPOS = 2

export interface WrittenPattern {
  /** Where the pattern is in the policy, as in `rules.payments.paths`. */
  key: string
  pattern: string
}

function writtenAt(key: string, patterns: string[]): WrittenPattern[] {
  return patterns.map((pattern) => ({ key, pattern }))
}

/** Expands `src/{a,b}.ts`, where each file must exist, but not `*.{js,ts}`, which only lists kinds of file. */
function partsThatMustMatch(pattern: string): string[] {
  return /(?<!\\)[*?]/.test(pattern) || pattern.includes('\\') ? [pattern] : unique(expandBraces(pattern))
}

/** Returns a test for whether the pattern matches a path, either to include it or to exclude it. */
function matcherFor(pattern: string): (path: PreparedPath) => boolean {
  const list = [pattern]
  return (path) => isIncludedBy(list, path) || isSubtractedBy(list, path)
}

export function findDeadPatterns({ generated, except, rules, weights }: Settings, paths: string[]): WrittenPattern[] {
  const preparedPaths = paths.map(preparePath)
  return [
    ...writtenAt('generated', generated),
    ...writtenAt('weights', Object.keys(weights)),
    ...Object.entries(except).flatMap(([name, patterns = []]) => writtenAt(`except.${name}`, patterns)),
    ...Object.entries(rules).flatMap(([name, rule]) =>
      patternsIn(rule).map(({ key, pattern }) => ({ key: `rules.${name}.${key}`, pattern })),
    ),
  ]
    .flatMap(({ key, pattern }) => writtenAt(key, partsThatMustMatch(pattern)))
    .filter(({ pattern }) => !preparedPaths.some(matcherFor(pattern)))
}

/** Returns where the files that a pattern once matched are now. For a directory or wildcard, it names their folder. */
export function movedTo(pattern: string, changed: ListedFile[], paths: string[]): string[] {
  const isMatched = matcherFor(pattern)
  const names = followMoves((path) => isMatched(preparePath(path)), changed)
  const moved = paths.filter((path) => names.has(path))
  if (moved.length === 1 && !/\*|\/$/.test(pattern)) return moved
  const shared = directoriesAbove(moved[0] ?? '').findLast((one) => moved.every((path) => path.startsWith(one)))
  return shared ? [shared] : moved
}

function stemOf(path: string): string {
  return (path.split('/').findLast(Boolean) ?? '').replace(/(?<=.)\.\w+$/, '').toLowerCase()
}

/** Returns the path that a pattern probably means: the same name in another folder, or one that differs by a typo. */
export function lookAlike(pattern: string, paths: string[]): string | undefined {
  const wanted = pattern.replace(/^!?\.?\/?/, '').replace(/\/\*{0,2}$/, '')
  const stem = stemOf(wanted)
  const [nearest] = unique([...paths, ...paths.flatMap(directoriesAbove)])
    .map((path) => ({ path, edits: distance(wanted, path.replace(/\/$/, '')) }))
    .filter(({ path, edits }) => edits <= Math.min(MAX_TYPOS, wanted.length / 4) || stemOf(path) === stem)
    .sort((a, b) => a.edits - b.edits)
  return nearest?.path
}
