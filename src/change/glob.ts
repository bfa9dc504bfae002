import { Minimatch, type MinimatchOptions } from 'minimatch'
import { groupBy } from '../util/lists.js'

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

/** Compiles on first use, which for most globs never comes. */
export function globTest(glob: string, { extglobs = false } = {}): PathTest {
  let compiled: Minimatch | undefined
  return (path) => {
    compiled ??= new Minimatch(glob, { ...AS_GIT, noext: !extglobs })
    return compiled.match(path)
  }
}

/** What every path that matches a glob must contain. */
interface LiteralParts {
  /** The words that no wildcard touches: `src` and `ts` for `src/auth*.ts`. */
  words: string[]
  /** The longest text within one name: `auth` for `src/auth*.ts`. */
  longest: string
}

function literalPartsOf(glob: string): LiteralParts {
  // Classes, extglobs and escapes are all taken for `*`, which can only let more paths through.
  const simplified = glob.replace(/(\[|[@+!]?\().*[\])]|[?\\]/gs, '*')
  const words = (simplified.match(WORD_WITH_STARS) ?? []).filter((word) => !word.includes('*'))
  const [longest = ''] = simplified.split(/[*/]/).sort((a, b) => b.length - a.length)
  return { words, longest }
}

/**
 * Indexes items by the literal parts of their globs, since trying every glob on every path takes seconds for a large
 * change. Each item is filed under its rarest word, and a path looks only under the words that it has.
 *
 * The result gives the few items that could match a path, in their order. The caller still has to test them.
 */
export function indexByGlob<Item extends { glob: string }>(items: readonly Item[]): (path: string) => Item[] {
  const entries = items.map((item, position) => ({ item, position, ...literalPartsOf(item.glob) }))
  const uses = new Map<string, number>()
  for (const word of entries.flatMap(({ words }) => words)) uses.set(word, (uses.get(word) ?? 0) + 1)

  const rarestOf = (words: string[]): string | undefined =>
    words.toSorted((a, b) => (uses.get(a) ?? 0) - (uses.get(b) ?? 0))[0]
  const byWord = groupBy(entries, ({ words }) => rarestOf(words))
  const withoutWords = byWord.get(undefined) ?? []

  return (path) => {
    const found = withoutWords.filter(({ longest }) => path.includes(longest))
    for (const word of path.split(BETWEEN_WORDS)) {
      const filed = byWord.get(word)
      if (!filed) continue
      for (const entry of filed) if (path.includes(entry.longest) && !found.includes(entry)) found.push(entry)
    }
    if (found.length > 1) found.sort((a, b) => a.position - b.position)
    return found.map(({ item }) => item)
  }
}
