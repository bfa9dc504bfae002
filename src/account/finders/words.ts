import { unique } from '../../util/lists.js'
import { withheldAmong, type Finder } from '../file-conditions.js'
import { isAdded } from '../lines.js'
import type { Match } from '../truth.js'

/** One part of a name, in any style: `parseURLQuery` and `parse_url_query` both have three. */
const NAME_PART = /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g

/** The new lines of code have that many different words among the parts of their names. Plurals count. */
export function wordsInNewCode(wanted: string[], atLeast: number): Finder {
  const wordOf = new Map(wanted.flatMap((word) => [word, `${word}s`].map((form) => [form, word])))
  return (files) => {
    const found = new Set<string>()
    const matched: Match[] = []
    for (const { file, toRead } of files) {
      const newCode = toRead.filter(isAdded).map(({ text }) => text)
      const parts = newCode.join('\n').match(NAME_PART) ?? []
      const words = unique(unique(parts).flatMap((part) => wordOf.get(part.toLowerCase()) ?? []))
      for (const word of words) found.add(word)
      if (words.length > 0) matched.push({ path: file.path, text: words.join(', ') })
    }
    return found.size >= atLeast ? matched : withheldAmong(files, ['added'])
  }
}
