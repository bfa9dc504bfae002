import { braceExpand } from 'minimatch'
import { globTest, plainPartOf, type PathTest } from './glob.js'
import { memoize } from './lists.js'

export const MOST_EXPANSIONS = 1000

/** Stops one past the limit, so that a caller can tell that the limit was passed. */
export function expandBraces(pattern: string): string[] {
  return braceExpand(pattern, { braceExpandMax: MOST_EXPANSIONS + 1 })
}

/** The pattern that matches this path and nothing else. */
export function patternFor(path: string): string {
  return `/${path.replace(/[\\*?[\]{}]/g, '\\$&')}`
}

function globsFor(pattern: string): string[] {
  const body = pattern.replace(/^\.(\/|$)|^\//, '').replace(/\/$/, '')
  if (body === '') return ['**']
  const isAnchored = pattern.slice(0, -1).includes('/')
  const glob = isAnchored ? body : `**/${body}`
  // `app/[id]/` is a character class to git, and a directory to whoever wrote it. Both readings match.
  const readings = /(?<!\\)\[/.test(glob) ? [glob, glob.replace(/(?<!\\)[[\]]/g, '\\$&')] : [glob]
  return readings.flatMap((reading) => (pattern.endsWith('/') ? [`${reading}/**/*`] : [reading, `${reading}/**/*`]))
}

interface Entry {
  subtracts: boolean
  plain: string
  tests: PathTest[]
}

function entriesFor(pattern: string): Entry[] {
  const subtracts = pattern.startsWith('!')
  return expandBraces(pattern.slice(Number(subtracts)).toLowerCase()).map((expanded) => ({
    subtracts,
    plain: plainPartOf(expanded),
    tests: globsFor(expanded).map(globTest),
  }))
}

/**
 * Reads a list of patterns like `.gitignore`, with braces and without regard to case.
 * The result is the last matching pattern's word: true, false for a `!` pattern, undefined if none matches.
 */
export const lastMatch: (patterns: readonly string[]) => (path: string) => boolean | undefined = memoize((patterns) => {
  const entries = patterns.flatMap(entriesFor).reverse()
  return (path) => {
    const lower = path.toLowerCase()
    const entry = entries.find(({ plain, tests }) => lower.includes(plain) && tests.some((test) => test(lower)))
    return entry && !entry.subtracts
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
