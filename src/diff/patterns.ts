import { braceExpand } from 'minimatch'
import { groupBy, lazy, memoize, unique } from '../util/lists.js'
import { globTest, literalPartOf, type PathTest } from './glob.js'

export const MAX_EXPANSIONS = 1000

/** A suffix that makes a built-in pattern match only files, not directories. No path can contain this character. */
const FILES_ONLY = '\0'

/** Returns at most `MAX_EXPANSIONS + 1` patterns, so that a caller can tell when the limit is exceeded. */
export function expandBraces(pattern: string): string[] {
  return braceExpand(pattern, { braceExpandMax: MAX_EXPANSIONS + 1 })
}

/** Escapes and anchors a path, so that as a pattern it matches only that path. */
export function patternFor(path: string): string {
  return `/${path.replace(/[\\*?[\]{}|,]|(?<=[@+!])\(/g, '\\$&')}`
}

/** Converts a `.gitignore` pattern to a glob. A pattern without a leading or inner slash matches at any depth. */
function globOf(pattern: string): string {
  const isAnchored = pattern.slice(0, -1).includes('/')
  const body =
    pattern
      .replace(FILES_ONLY, '')
      .replace(/^\.(\/|$)|^\//, '')
      .replace(/\/$/, '') || '**'
  return isAnchored ? body : `**/${body}`
}

/** Compiles one pattern, whose braces must already be expanded. */
function patternTest(pattern: string): PathTest {
  const glob = globOf(pattern)
  const isDirectory = pattern.endsWith('/')
  const mayBeDirectory = !pattern.endsWith(FILES_ONLY)
  const tests: PathTest[] = []
  const addVariant = (variant: string, { extglobs = false, withContents = true } = {}): void => {
    if (!isDirectory) tests.push(globTest(variant, { extglobs }))
    if (isDirectory || (mayBeDirectory && withContents)) tests.push(globTest(`${variant}/**/*`, { extglobs }))
  }
  addVariant(glob)
  // Git reads `app/[id]/` as a character class, but the author may mean a literal directory. Match both.
  if (/(?<!\\)\[/.test(glob)) addVariant(glob.replace(/(?<!\\)[[\]]/g, '\\$&'))
  if (/[@+?*!]\(/.test(glob)) {
    // `docs/!(*.js)` is meant for files. If it matched the directory `docs/a`, it would include `docs/a/b.js`.
    const lastName = glob.slice(glob.lastIndexOf('/') + 1)
    const excludesFiles = lastName.includes('!(') && (lastName.includes('.') || glob.includes('**'))
    addVariant(glob, { extglobs: true, withContents: !excludesFiles })
  }
  return (path) => tests.some((test) => test(path))
}

/** Normalizes text for comparison, ignoring letter case, the Unicode form of accents, and no-break spaces. */
export function comparable(text: string): string {
  return text.normalize().toLowerCase().replaceAll('\u00a0', ' ')
}

/** A path in each form that matching needs. Prepare it once when testing it against many lists of patterns. */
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

/** Matches a pattern that is a name with only an outer `*` or a final slash: `*.ts`, `Dockerfile*`, `test/`. */
const SIMPLE_PATTERN = /^(\*?)(?!\.\/?$)([^*?[(\\/\0]+)([*/]?)\0?$/

/** Returns the regular expression that must follow a simple pattern's name in `PreparedPath.betweenSlashes`. */
function afterNameOf(ending: string, isFilesOnly: boolean): string {
  if (isFilesOnly) return ending === '*' ? '[^/]*/$' : '/$'
  if (ending === '*') return ''
  return ending === '/' ? '/[^]' : '/'
}

/** Builds one regular expression for each shape of simple pattern, such as `/(?:test|tests)/` for plain names. */
function expressionsFor(simplePatterns: string[]): string[] {
  const parsed = simplePatterns.map((pattern) => {
    const [, leadingStar, name = '', ending = ''] = SIMPLE_PATTERN.exec(pattern) ?? []
    return { before: leadingStar ? '' : '/', name, after: afterNameOf(ending, pattern.endsWith(FILES_ONLY)) }
  })
  return [...groupBy(parsed, ({ before, after }) => `${before} ${after}`).values()].map((sameShape) => {
    const names = sameShape.map(({ name }) => escapeForRegExp(name)).join('|')
    return `${sameShape[0].before}(?:${names})${sameShape[0].after}`
  })
}

/**
 * Returns a test for whether any of the patterns matches. Trying each glob on 3,000 paths takes seconds, so simple
 * patterns share one regular expression, and the others are tried only on paths that contain their literal part.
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

/** Consecutive patterns that all include, or that all exclude with `!`. Their order within the run does not matter. */
interface PatternRun {
  subtracts: boolean
  /** Compiles lazily, since many runs are never tested, such as exclusions from patterns that matched no path. */
  getTest: () => PreparedTest
}

const runsOf = memoize((list: readonly string[]): PatternRun[] => {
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
 * Matches a path against patterns as `.gitignore` does, but with braces and extglobs, and ignoring case. The last
 * matching pattern determines the result. If none matches, returns `wasIncluded`.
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

/** Makes patterns match only files. Otherwise `*.js` would also match everything in a directory `next.js/`. */
export function filesNamed(patterns: readonly string[]): string[] {
  return patterns.map((pattern) => `${pattern}${FILES_ONLY}`)
}
