import { braceExpand } from 'minimatch'
import { groupBy, lazy, memoize, unique } from '../util/lists.js'
import { globTest, literalPartOf, type PathTest } from './glob.js'

export const MAX_EXPANSIONS = 1000

/** Ends a built-in pattern that matches no directory. No path can hold this character. */
const FILES_ONLY = '\0'

/** Stops one past the limit, so that a caller can tell that the limit was passed. */
export function expandBraces(pattern: string): string[] {
  return braceExpand(pattern, { braceExpandMax: MAX_EXPANSIONS + 1 })
}

/** The pattern that matches this path and nothing else. */
export function patternFor(path: string): string {
  return `/${path.replace(/[\\*?[\]{}|,]|(?<=[@+!])\(/g, '\\$&')}`
}

/** A pattern without an inner slash matches at any depth. */
function globOf(pattern: string): string {
  const isAnchored = pattern.slice(0, -1).includes('/')
  const body =
    pattern
      .replace(FILES_ONLY, '')
      .replace(/^\.(\/|$)|^\//, '')
      .replace(/\/$/, '') || '**'
  return isAnchored ? body : `**/${body}`
}

/** `pattern` has its braces expanded already. */
function patternTest(pattern: string): PathTest {
  const glob = globOf(pattern)
  const isDirectory = pattern.endsWith('/')
  const mayBeDirectory = !pattern.endsWith(FILES_ONLY)
  const tests: PathTest[] = []
  const addReading = (reading: string, { extglobs = false, withContents = true } = {}): void => {
    if (!isDirectory) tests.push(globTest(reading, { extglobs }))
    if (isDirectory || (mayBeDirectory && withContents)) tests.push(globTest(`${reading}/**/*`, { extglobs }))
  }
  addReading(glob)
  // `app/[id]/` is a character class to git, and a directory to whoever wrote it. Both readings match.
  if (/(?<!\\)\[/.test(glob)) addReading(glob.replace(/(?<!\\)[[\]]/g, '\\$&'))
  if (/[@+?*!]\(/.test(glob)) {
    // `docs/!(*.js)` is about files. Read as a directory too, it would let `docs/a/b.js` in through `docs/a`.
    const lastName = glob.slice(glob.lastIndexOf('/') + 1)
    const excludesFiles = lastName.includes('!(') && (lastName.includes('.') || glob.includes('**'))
    addReading(glob, { extglobs: true, withContents: !excludesFiles })
  }
  return (path) => tests.some((test) => test(path))
}

/** Letter case does not count, nor how an accent is encoded, nor whether a space is a no-break one. */
export function comparable(text: string): string {
  return text.normalize().toLowerCase().replaceAll('\u00a0', ' ')
}

/** A path in the forms that patterns are tried on. Whoever tries many lists on one path prepares it only once. */
export interface PreparedPath {
  given: string
  comparable: string
  betweenSlashes: string
}

export function preparePath(given: string): PreparedPath {
  const path = comparable(given)
  return { given, comparable: path, betweenSlashes: `/${path}/` }
}

type PreparedTest = (path: PreparedPath) => boolean

function escapeForRegExp(text: string): string {
  return text.replace(/[^\w/-]/g, '\\$&')
}

function alternatives(sources: string[]): RegExp {
  return new RegExp(unique(sources).join('|') || '^(?!)')
}

/** A name with a star before or after it, or with a slash after it: `*.ts`, `Dockerfile*`, `test/`. */
const SIMPLE_PATTERN = /^(\*?)(?!\.\/?$)([^*?[(\\/\0]+)([*/]?)\0?$/

/** What a path that is put between slashes must have after a simple pattern's name, as a regular expression. */
function afterNameOf(ending: string, isFilesOnly: boolean): string {
  if (isFilesOnly) return ending === '*' ? '[^/]*/$' : '/$'
  if (ending === '*') return ''
  return ending === '/' ? '/[^]' : '/'
}

/** Patterns of one shape share an expression, such as `/(?:test|tests)/`, whose names are then tried as one set. */
function expressionsFor(simplePatterns: string[]): string[] {
  const parsed = simplePatterns.map((pattern) => {
    const [, leadingStar, name = '', ending = ''] = SIMPLE_PATTERN.exec(pattern) ?? []
    return { before: leadingStar ? '' : '/', name, after: afterNameOf(ending, pattern.endsWith(FILES_ONLY)) }
  })
  return [...groupBy(parsed, ({ before, after }) => `${before} ${after}`).values()].map((alike) => {
    const names = alike.map(({ name }) => escapeForRegExp(name)).join('|')
    return `${alike[0].before}(?:${names})${alike[0].after}`
  })
}

/**
 * Tells whether any of the patterns matches. Trying each glob on each of 3,000 paths takes seconds, so the simple
 * patterns share one regular expression, and any other is tried only on a path that holds its literal part.
 */
function anyPatternTest(patterns: string[]): PreparedTest {
  const anySimplePattern = alternatives(expressionsFor(patterns.filter((pattern) => SIMPLE_PATTERN.test(pattern))))
  const others = patterns
    .filter((pattern) => !SIMPLE_PATTERN.test(pattern))
    .map((pattern) => ({ literalPart: literalPartOf(globOf(pattern)), getTest: lazy(() => patternTest(pattern)) }))
  const anyLiteralPart = alternatives(others.map(({ literalPart }) => escapeForRegExp(literalPart)))
  return ({ comparable: path, betweenSlashes }) => {
    if (anySimplePattern.test(betweenSlashes)) return true
    if (!anyLiteralPart.test(betweenSlashes)) return false
    return others.some(({ literalPart, getTest }) => betweenSlashes.includes(literalPart) && getTest()(path))
  }
}

/** Neighbours in a list that all add, or that all subtract. Their order among themselves does not matter. */
interface Run {
  subtracts: boolean
  /** Many runs are never asked, such as one that subtracts from patterns that no path has matched. */
  getTest: () => PreparedTest
}

const runsOf = memoize((list: readonly string[]): Run[] => {
  const runs: { subtracts: boolean; patterns: string[] }[] = []
  for (const pattern of list) {
    const subtracts = pattern.startsWith('!')
    if (runs.at(-1)?.subtracts !== subtracts) runs.push({ subtracts, patterns: [] })
    runs.at(-1)?.patterns.push(subtracts ? pattern.slice(1) : pattern)
  }
  return runs.map(({ subtracts, patterns }) => ({
    subtracts,
    getTest: lazy(() => anyPatternTest(patterns.map(comparable).flatMap(expandBraces))),
  }))
})

/**
 * Reads a list of patterns like `.gitignore`, with braces and extglobs and without regard to case. The last pattern
 * that matches a path decides whether it is included. If none matches, the path stays as it was.
 */
export function isIncludedBy(patterns: readonly string[], path: PreparedPath, wasIncluded = false): boolean {
  let isIncluded = wasIncluded
  for (const { subtracts, getTest } of runsOf(patterns)) {
    const couldChange = subtracts ? isIncluded : !isIncluded
    if (couldChange && getTest()(path)) isIncluded = !subtracts
  }
  return isIncluded
}

/** Whether the last pattern that matches the path is a `!` pattern. */
export function isSubtractedBy(patterns: readonly string[], path: PreparedPath): boolean {
  return !isIncludedBy(patterns, path, true)
}

export function matches(patterns: readonly string[], path: string): boolean {
  return isIncludedBy(patterns, preparePath(path))
}

export function negate(patterns: readonly string[]): string[] {
  return patterns.map((pattern) => `!${pattern}`)
}

/** Patterns for files of these names alone. Otherwise a pattern also takes in a directory such as `next.js/`. */
export function filesNamed(patterns: readonly string[]): string[] {
  return patterns.map((pattern) => `${pattern}${FILES_ONLY}`)
}
