// Reads which other changes a change's title, description and commit messages name.
import { visibleDescription, type Change } from '../../diff/change.js'
import { unique } from '../../util/lists.js'
import type { References } from './originals.js'

/** Matches `#5`, `owner/repo#5`, a link to a pull request, and GitLab's `merge request !5`. */
const NUMBER = /(?<![\w.-])(?:([\w.-]{1,100}\/[\w.-]{1,100})(?:#|\/pull\/)|#|merge request !)(\d{1,9})\b/g
const COMMIT = /\b(?:cherry.picked from commit|reverts commit|backport of) ([0-9a-f]{7,64})\b/gi
const ABOUT_A_REVERT = /^\W{0,5}(this )?(reverts?|reapply)\b/i

/** If `repository` is given, the numbers of other repositories are left out. */
function referencesIn(text: string, repository?: string): References {
  const numbers = [...text.matchAll(NUMBER)]
    .filter(([, named]) => !named || repository === undefined || named.toLowerCase() === repository.toLowerCase())
    .map(([, , number]) => Number(number))
  return { numbers: unique(numbers), commits: unique([...text.matchAll(COMMIT)].flatMap(([, id]) => id ?? [])) }
}

function textOf(change: Change): string {
  return [change.title, visibleDescription(change), ...change.commits.map(({ message }) => message)].join('\n')
}

export function namedBy(change: Change): References {
  return referencesIn(textOf(change), change.repository ?? '')
}

/** Returns what is named on the lines of a text that announce a revert. */
export function revertedIn(text: string, repository?: string): References {
  const lines = text.split('\n').filter((line) => ABOUT_A_REVERT.test(line))
  return referencesIn(lines.join('\n'), repository)
}

export function revertedBy(change: Change): References {
  return revertedIn(textOf(change), change.repository ?? '')
}

function hasReferences({ numbers, commits }: References): boolean {
  return numbers.length + commits.length > 0
}

export function claimsToRevert(change: Change): boolean {
  return ABOUT_A_REVERT.test(change.title) || hasReferences(revertedBy(change))
}
