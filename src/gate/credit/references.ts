// Reads which other changes a change's title, description and commit messages name.
import type { Change } from '../../diff/change.js'
import { unique } from '../../util/lists.js'
import type { References } from './originals.js'

/** `#5`, `owner/repo#5`, or a link to a pull request. */
const NUMBER = /(?<![\w.-])(?:([\w.-]{1,100}\/[\w.-]{1,100})(?:#|\/pull\/)|#)(\d{1,9})\b/g
const COMMIT = /\b(?:cherry.picked from commit|reverts commit|backport of) ([0-9a-f]{7,64})\b/gi
const ABOUT_A_REVERT = /^\W{0,5}(this )?(reverts?|reapply)\b/i

/** A number of another repository is left out. */
function referencesIn(lines: string[], repository = ''): References {
  const text = lines.join('\n')
  const numbers = [...text.matchAll(NUMBER)]
    .filter(([, named = repository]) => named.toLowerCase() === repository.toLowerCase())
    .map(([, , number]) => Number(number))
  return { numbers: unique(numbers), commits: unique([...text.matchAll(COMMIT)].flatMap(([, id]) => id ?? [])) }
}

function linesOf({ title, description, commits }: Change): string[] {
  return [title, description, ...commits.map(({ message }) => message)].flatMap((text) => text.split('\n'))
}

export function namedBy(change: Change): References {
  return referencesIn(linesOf(change), change.repository)
}

export function revertedBy(change: Change): References {
  const lines = linesOf(change).filter((line) => ABOUT_A_REVERT.test(line))
  return referencesIn(lines, change.repository)
}

export function hasReferences({ numbers, commits }: References): boolean {
  return numbers.length + commits.length > 0
}

export function claimsToRevert(change: Change): boolean {
  return ABOUT_A_REVERT.test(change.title) || hasReferences(revertedBy(change))
}
