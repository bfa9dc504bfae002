import { braceExpand } from 'minimatch'
import { memoize } from '../util/lists.js'
import { clueTo, globTest, type PathTest } from './glob.js'

export const MOST_EXPANSIONS = 1000

/** Stops one past the limit, so that a caller can tell that the limit was passed. */
export function expandBraces(pattern: string): string[] {
  return braceExpand(pattern, { braceExpandMax: MOST_EXPANSIONS + 1 })
}

/** The pattern that matches this path and nothing else. */
export function patternFor(path: string): string {
  return `/${path.replace(/[\\*?[\]{}]/g, '\\$&')}`
}

function bodyOf(pattern: string): string {
  return pattern.replace(/^\.(\/|$)|^\//, '').replace(/\/$/, '') || '**'
}

function globsFor(pattern: string): string[] {
  const isAnchored = pattern.slice(0, -1).includes('/')
  const glob = isAnchored ? bodyOf(pattern) : `**/${bodyOf(pattern)}`
  // `app/[id]/` is a character class to git, and a directory to whoever wrote it. Both readings match.
  const readings = /(?<!\\)\[/.test(glob) ? [glob, glob.replace(/(?<!\\)[[\]]/g, '\\$&')] : [glob]
  return readings.flatMap((reading) => (pattern.endsWith('/') ? [`${reading}/**/*`] : [reading, `${reading}/**/*`]))
}

function literally(text: string): string {
  return text.replace(/[^\w/-]/g, '\\$&')
}

/** `name`, `name/`, `*.ext`, `name*` or `*name*` as an expression on the path between slashes. Most patterns are such. */
function shortcutFor(pattern: string): string | undefined {
  const [, star, name, end] = /^(\*?)([^*?[\\/]+)([*/]?)$/.exec(pattern) ?? []
  if (name === undefined || name === '.') return undefined
  return `${star ? '' : '/'}${literally(name)}${end === '*' ? '' : end ? '/[^]' : '/'}`
}

function either(sources: string[]): RegExp {
  return new RegExp(sources.join('|') || '^(?!)')
}

/** Tells whether any of these patterns matches a lower-case path that is put between slashes. */
function anyOf(patterns: string[]): PathTest {
  const shortcuts = either(patterns.flatMap((pattern) => shortcutFor(pattern) ?? []))
  const others = patterns
    .filter((pattern) => shortcutFor(pattern) === undefined)
    .map((pattern) => ({ clue: clueTo(bodyOf(pattern)), tests: globsFor(pattern).map(globTest) }))
  const clues = either(others.map(({ clue }) => literally(clue)))
  return (bounded) =>
    shortcuts.test(bounded) ||
    (clues.test(bounded) &&
      others.some(({ clue, tests }) => bounded.includes(clue) && tests.some((test) => test(bounded.slice(1, -1)))))
}

/**
 * Reads a list of patterns like `.gitignore`, with braces and without regard to case.
 * The result is the last matching pattern's word: true, false for a `!` pattern, undefined if none matches.
 */
export const lastMatch: (patterns: readonly string[]) => (path: string) => boolean | undefined = memoize((patterns) => {
  const runs: { word: boolean; expanded: string[] }[] = []
  for (const pattern of patterns) {
    const word = !pattern.startsWith('!')
    if (runs[0]?.word !== word) runs.unshift({ word, expanded: [] })
    runs[0]?.expanded.push(...expandBraces(pattern.slice(word ? 0 : 1).toLowerCase()))
  }
  const tests = runs.map(({ word, expanded }) => ({ word, test: anyOf(expanded) }))
  return (path) => {
    const bounded = `/${path}/`.toLowerCase()
    for (const { word, test } of tests) if (test(bounded)) return word
    return undefined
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
