import { braceExpand } from 'minimatch'
import { memoize } from '../util/lists.js'
import { globTest, literalPartOf, type PathTest } from './glob.js'
import { readingsOf } from './pattern-readings.js'

export const MOST_EXPANSIONS = 1000

/** Stops one past the limit, so that a caller can tell that the limit was passed. */
export function expandBraces(pattern: string): string[] {
  return braceExpand(pattern, { braceExpandMax: MOST_EXPANSIONS + 1 })
}

/** The pattern that matches this path and nothing else. */
export function patternFor(path: string): string {
  return `/${path.replace(/[\\*?[\]{}|,]|(?<=[@+!])\(/g, '\\$&')}`
}

/** One glob of a list of patterns, whose braces are expanded. */
interface Entry {
  glob: string
  literalPart: string
  isDirectory: boolean
  subtracts: boolean
}

/** A pattern without an inner slash matches at any depth. */
function globOf(pattern: string): string {
  const isAnchored = pattern.slice(0, -1).includes('/')
  const body = pattern.replace(/^\.(\/|$)|^\//, '').replace(/\/$/, '') || '**'
  return isAnchored ? body : `**/${body}`
}

/** Made on first use, which for most entries never comes. */
const testFor = memoize(({ glob, isDirectory }: Entry): PathTest => {
  const tests: PathTest[] = []
  const addReading = (reading: string, { extglobs = false, withContents = true } = {}): void => {
    if (!isDirectory) tests.push(globTest(reading, { extglobs }))
    if (isDirectory || withContents) tests.push(globTest(`${reading}/**/*`, { extglobs }))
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
})

/** Letter case does not count, and neither does whether an accent is composed with its letter or follows it. */
function comparable(text: string): string {
  return text.normalize().toLowerCase()
}

function entriesOf(pattern: string): Entry[] {
  const subtracts = pattern.startsWith('!')
  return expandBraces(comparable(subtracts ? pattern.slice(1) : pattern)).map((expanded) => {
    const glob = globOf(expanded)
    return { glob, literalPart: literalPartOf(glob), isDirectory: expanded.endsWith('/'), subtracts }
  })
}

function escapeForRegExp(text: string): string {
  return text.replace(/[^\w/-]/g, '\\$&')
}

/**
 * Reads a list of patterns like `.gitignore`, with braces and extglobs and without regard to case.
 * The last pattern that matches a path decides: true, or false for a `!` pattern. If none matches, it is undefined.
 */
export const lastMatch: (patterns: readonly string[]) => (path: string) => boolean | undefined = memoize((patterns) => {
  const entries = patterns.flatMap(readingsOf).flatMap(entriesOf)
  // Trying every glob on every path takes seconds for a large change, so the literal parts are looked for first.
  const anyLiteralPart = new RegExp(entries.map(({ literalPart }) => escapeForRegExp(literalPart)).join('|'))
  return (given) => {
    const path = comparable(given)
    const betweenSlashes = `/${path}/`
    if (!anyLiteralPart.test(betweenSlashes)) return undefined
    const last = entries.findLast((entry) => betweenSlashes.includes(entry.literalPart) && testFor(entry)(path))
    return last && !last.subtracts
  }
})

export function matches(patterns: readonly string[], path: string): boolean {
  return lastMatch(patterns)(path) === true
}

export function negate(patterns: readonly string[]): string[] {
  return patterns.map((pattern) => `!${pattern}`)
}

/** Keeps a directory named like a file, such as `notes.md/`, from passing its contents off as that kind of file. */
export function filesOnly(patterns: readonly string[]): string[] {
  return [...patterns, ...patterns.map((pattern) => `!${pattern}/`)]
}
