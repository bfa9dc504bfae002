import { isAdded } from '../../classify/lines.js'
import { unique } from '../../util/lists.js'
import { matchAt, withheldAmong, type Finder } from '../matching/file-conditions.js'
import type { Match } from '../matching/result.js'

/** Matches one word of an identifier, in any style: `parseURLQuery` and `parse_url_query` both have three. */
const NAME_PART = /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g

/** An import only names things that the code may use. */
const IMPORT = /^\s{0,80}(import |from \S{1,200} import |use |using [\w.]{1,200};|"[\w./-]{1,200}"$)/

/** Finds new code whose identifiers contain at least `atLeast` different `wanted` words. Plurals count. */
export function wordsInNewCode(wanted: string[], atLeast: number): Finder {
  const wordOf = new Map(wanted.flatMap((word) => [word, `${word}s`].map((form) => [form, word])))
  const wordsIn = (text: string): string[] =>
    unique(unique(text.match(NAME_PART) ?? []).flatMap((part) => wordOf.get(part.toLowerCase()) ?? []))
  return (files) => {
    const found = new Set<string>()
    const matched: Match[] = []
    for (const entry of files) {
      const added = entry.toRead.filter((line) => isAdded(line) && !IMPORT.test(line.text))
      // The first line with each word shows the reviewer where to look.
      const unseen = new Set(wordsIn(added.map(({ text }) => text).join('\n')))
      for (const line of added) {
        if (unseen.size === 0) break
        const words = wordsIn(line.text).filter((word) => unseen.delete(word))
        for (const word of words) found.add(word)
        if (words.length > 0) matched.push(matchAt(entry, line))
      }
    }
    return found.size >= atLeast ? matched : withheldAmong(files, ['added'])
  }
}
