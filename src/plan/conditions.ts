import { sameLogin } from '../change/evidence.js'
import { subjectOf, type Change } from '../change/model.js'
import { expandBraces, matches } from '../change/patterns.js'
import type { Conditions } from '../policy/model.js'
import { loginOf } from '../policy/names.js'
import { memoize, unique } from '../util/lists.js'
import { clip } from '../util/text.js'
import { onlyPaths, someLine, somePath } from './file-conditions.js'
import { allOf, LONGEST_QUOTE, MAYBE, NO, outcome, YES, type Outcome } from './outcome.js'
import type { Size } from './size.js'

export interface Subject {
  change: Change
  size: Size
}

/** For texts that include the commits' messages, some of which may be unlisted. */
function someText({ unlisted }: Change, texts: string[], expression: RegExp, atLeast = 1): Outcome {
  const found = texts.flatMap((text) => {
    const match = text !== '' && expression.exec(text)
    if (!match) return []
    const isShort = text.length <= LONGEST_QUOTE && !text.includes('\n')
    return [{ text: isShort ? text : clip(match[0], LONGEST_QUOTE) }]
  })
  if (found.length >= atLeast) return outcome(YES, found)
  const couldHold = found.length + unlisted.commits >= atLeast
  return couldHold ? outcome(MAYBE, [...found, { text: 'unlisted commits', unread: true }]) : outcome(NO)
}

/** Branch patterns are anchored: `main` is not `feature/main`. */
const anchored = memoize((patterns: string[]): string[] =>
  patterns.flatMap(expandBraces).map((pattern) => pattern.replace(/^(!?)\/?/, '$1/')),
)

/** Cheap conditions come first, and the caller stops at the first that fails. */
function* outcomesOf(conditions: Conditions, subject: Subject): Generator<Outcome> {
  const { change, size } = subject
  const { labels, authors, base, title, text, commits, paths, diff, added, unless } = conditions
  const subjects = change.commits.map(subjectOf)
  yield outcome(size.lines >= (conditions['min-lines'] ?? 0) && size.files >= (conditions['min-files'] ?? 0))
  if (labels) {
    const present = change.labels.filter((label) => labels.some((one) => one.toLowerCase() === label.toLowerCase()))
    yield outcome(
      present.length > 0,
      present.map((label) => ({ text: label })),
    )
  }
  if (authors) yield outcome(authors.some((entry) => sameLogin(loginOf(entry), change.author)))
  if (base) yield outcome(change.base !== undefined && matches(anchored(base), change.base))
  if (title) yield someText(change, unique([change.title, ...subjects]), title)
  if (text) {
    const messages = change.commits.map(({ message }) => message)
    yield someText(change, unique([change.title, change.description, change.branch ?? '', ...messages]), text)
  }
  if (commits) yield someText(change, subjects, commits.match, commits['at-least'])
  if (conditions['only-paths']) {
    yield onlyPaths(change.files, conditions['only-paths'])
    if (change.unlisted.files > 0) yield outcome(MAYBE)
  }
  if (paths && !diff && !added) yield somePath(change.files, paths)
  if (diff) yield someLine(size.counted, diff, false, paths)
  if (added) yield someLine(size.counted, added, true, paths)
  if (unless) yield outcome(YES - testConditions(unless, subject).truth)
}

export function testConditions(conditions: Conditions, subject: Subject): Outcome {
  const outcomes: Outcome[] = []
  for (const next of outcomesOf(conditions, subject)) {
    if (next.truth === NO) return outcome(NO)
    outcomes.push(next)
  }
  return allOf(outcomes)
}
