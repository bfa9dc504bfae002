import { Minimatch, type MinimatchOptions } from 'minimatch'
import { groupBy, lazy, unique } from '../util/lists.js'

export type PathTest = (path: string) => boolean

/** Git's wildcards and no others, read alike on every platform. */
const AS_GIT: MinimatchOptions = {
  dot: true,
  nobrace: true,
  nocomment: true,
  nonegate: true,
  optimizationLevel: 0,
  platform: 'linux',
  preserveMultipleSlashes: true,
}

/** A word is a run of letters and digits. All that lies beyond ASCII counts as a letter. */
const BETWEEN_WORDS = /[^a-zA-Z0-9\u0080-\uffff]/
const WORD_WITH_STARS = /[*a-zA-Z0-9\u0080-\uffff]+/g
/** A glob without a whole word, such as `*auth*`, is filed here, where every path looks. */
const NO_WORD = ''

/** Compiles on first use, which for most globs never comes. */
export function globTest(glob: string, { extglobs = false } = {}): PathTest {
  const getMatcher = lazy(() => new Minimatch(glob, { ...AS_GIT, noext: !extglobs }))
  return (path) => getMatcher().match(path)
}

/** Writes classes, extglobs and escapes as `*` too. That can only let more paths match. */
function withStarsOnly(glob: string): string {
  return glob.replace(/(\[|[@+!]?\().*[\])]|[?\\]/gs, '*')
}

/**
 * The longest text that every matching path contains, once the path is put between slashes: `.ts/` for `*.ts`, and
 * `/test/` for `test`. Looking for it is many times as fast as matching, and rules out nearly every other path.
 */
export function literalPartOf(glob: string): string {
  const parts = `/${withStarsOnly(glob)}/`.split('*')
  return parts.reduce((longest, part) => (part.length > longest.length ? part : longest))
}

/** The words that no wildcard touches, so that every matching path has them: `src` and `ts` for `src/auth*.ts`. */
function wholeWordsOf(glob: string): string[] {
  const words = withStarsOnly(glob).match(WORD_WITH_STARS) ?? []
  return words.filter((word) => !word.includes('*'))
}

/**
 * For lists of thousands of globs, where even a look at each would take too long. Each item is filed under the rarest
 * word of its glob, and a path looks only under the words that it has.
 *
 * The result gives the few items that could match a path, in their order. The caller still has to test them.
 */
export function indexByGlob<Item extends { glob: string }>(items: readonly Item[]): (path: string) => Item[] {
  const entries = items.map((item, position) => ({
    item,
    position,
    words: wholeWordsOf(item.glob),
    literalPart: literalPartOf(item.glob),
  }))
  const uses = new Map<string, number>()
  for (const word of entries.flatMap(({ words }) => words)) uses.set(word, (uses.get(word) ?? 0) + 1)

  const rarestOf = (words: string[]): string =>
    words.toSorted((a, b) => (uses.get(a) ?? 0) - (uses.get(b) ?? 0))[0] ?? NO_WORD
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
