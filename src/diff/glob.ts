import { Minimatch, type MinimatchOptions } from 'minimatch'
import { groupBy, lazy, unique } from '../util/lists.js'

export type PathTest = (path: string) => boolean

/** Limits minimatch to git's wildcards, and makes it behave the same on every platform. */
const GIT_OPTIONS: MinimatchOptions = {
  dot: true,
  nobrace: true,
  nocomment: true,
  nonegate: true,
  optimizationLevel: 0,
  platform: 'linux',
  preserveMultipleSlashes: true,
}

/** A word is a run of letters and digits. Every non-ASCII character counts as a letter. */
const BETWEEN_WORDS = /[^a-zA-Z0-9\u0080-\uffff]/
const WORD_WITH_STARS = /[*a-zA-Z0-9\u0080-\uffff]+/g
/** The index key for a glob without a whole word, such as `*auth*`. Every lookup checks this key. */
const NO_WORD = ''

/** Compiles the glob on first use, since most globs are never tested. */
export function globTest(glob: string, { extglobs = false } = {}): PathTest {
  const getMatcher = lazy(() => new Minimatch(glob, { ...GIT_OPTIONS, noext: !extglobs }))
  return (path) => getMatcher().match(path)
}

/** Replaces `?`, character classes, extglobs and escapes with `*`. The result can only match more paths. */
function withStarsOnly(glob: string): string {
  return glob.replace(/(\[|[@+!]?\().*[\])]|[?\\]/gs, '*')
}

/**
 * Returns the longest text that `/${path}/` contains for every matching path: `.ts/` for `*.ts`, and `/test/` for
 * `test`. Searching for it is much faster than matching the glob, and rules out nearly every other path.
 */
export function literalPartOf(glob: string): string {
  const parts = `/${withStarsOnly(glob)}/`.split('*')
  return parts.reduce((longest, part) => (part.length > longest.length ? part : longest))
}

/** Returns the words that touch no wildcard, which every matching path contains: `src` and `ts` for `src/auth*.ts`. */
function wholeWordsOf(glob: string): string[] {
  const words = withStarsOnly(glob).match(WORD_WITH_STARS) ?? []
  return words.filter((word) => !word.includes('*'))
}

/**
 * Indexes items by the rarest word of their glob, because testing thousands of globs on each path is too slow. The
 * returned function lists the few items that could match a path, in order. The caller must still test them.
 */
export function indexByGlob<Item extends { glob: string }>(items: readonly Item[]): (path: string) => Item[] {
  const entries = items.map((item, position) => ({
    item,
    position,
    words: wholeWordsOf(item.glob),
    literalPart: literalPartOf(item.glob),
  }))
  const wordCounts = new Map<string, number>()
  for (const word of entries.flatMap(({ words }) => words)) wordCounts.set(word, (wordCounts.get(word) ?? 0) + 1)

  const rarestOf = (words: string[]): string =>
    words.toSorted((a, b) => (wordCounts.get(a) ?? 0) - (wordCounts.get(b) ?? 0))[0] ?? NO_WORD
  const byWord = groupBy(entries, ({ words }) => rarestOf(words))

  return (path) => {
    const betweenSlashes = `/${path}/`
    return unique([NO_WORD, ...path.split(BETWEEN_WORDS)])
      .flatMap((word) => byWord.get(word) ?? [])
      .filter(({ literalPart }) => betweenSlashes.includes(literalPart))
      .sort((a, b) => a.position - b.position)
      .map(({ item }) => item)
  }
}
