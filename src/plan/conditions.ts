import { sameLogin } from '../change/evidence.js'
import { isRenameOnly, isWithheld, namesOf, patchOf, sizeOf } from '../change/file.js'
import { memoize } from '../change/lists.js'
import { subjectOf, type Change, type ChangedFile } from '../change/model.js'
import { expandBraces, lastMatch, matches } from '../change/patterns.js'
import { clip } from '../change/text.js'
import type { Conditions, OnlyPath } from '../policy/model.js'
import { loginOf } from '../policy/names.js'
import type { Size } from './size.js'

/**
 * A condition is MAYBE where data could not be read, or only one name of a renamed file qualifies.
 * That is enough to raise and not enough to lower, also through any number of `unless`.
 */
export const [NO, MAYBE, YES] = [0, 0.5, 1]

/** A file, line or text that made a condition hold. */
export interface Match {
  path?: string
  line?: number
  text?: string
  /** It could not be read, and is assumed to match. */
  unread?: boolean
}

export interface Outcome {
  truth: number
  matches: Match[]
}

export interface Subject {
  change: Change
  size: Size
}

const LONGEST_QUOTE = 120

function outcome(truth: number | boolean, found: Match[] = []): Outcome {
  return { truth: Number(truth), matches: found }
}

function anyOf(outcomes: Outcome[]): Outcome {
  const held = outcomes.filter(({ truth }) => truth > NO)
  const truth = held.reduce((highest, next) => Math.max(highest, next.truth), NO)
  return outcome(
    truth,
    held.flatMap(({ matches }) => matches),
  )
}

function allOf(outcomes: Outcome[]): Outcome {
  const truth = outcomes.reduce((lowest, next) => Math.min(lowest, next.truth), YES)
  return outcome(
    truth,
    outcomes.flatMap(({ matches }) => matches),
  )
}

function byName(file: ChangedFile, truthOf: (name: string) => number | boolean): Outcome {
  const [truth = NO, previous = truth] = namesOf(file).map((name) => Number(truthOf(name)))
  const path = previous > truth ? file.previousPath : file.path
  return outcome(truth === previous ? truth : MAYBE, [{ path }])
}

function everyLine(file: ChangedFile, expression: RegExp): number {
  if (isRenameOnly(file)) return YES
  if (file.patch === undefined || file.patchWithheld) return MAYBE
  return Number(patchOf(file).lines.every(({ text }) => expression.test(text)))
}

function onlyPaths(files: ChangedFile[], entries: OnlyPath[]): Outcome {
  const outcomes: Outcome[] = []
  for (const file of files) {
    const found = byName(file, (name) =>
      entries.reduce((truth, { path, 'each-line': eachLine }) => {
        const word = lastMatch(path)(name)
        if (word === undefined) return truth
        return word ? Math.max(truth, eachLine ? everyLine(file, eachLine) : YES) : NO
      }, NO),
    )
    if (found.truth === NO) return found
    outcomes.push(found)
  }
  return files.length > 0 ? allOf(outcomes) : outcome(NO)
}

function someLine({ size }: Subject, expression: RegExp, addedOnly: boolean, paths?: string[]): Outcome {
  return anyOf(
    size.counted.map((file) => {
      const { truth } = byName(file, (name) => !paths || matches(paths, name))
      if (truth === NO || (addedOnly && file.additions === 0 && sizeOf(file) > 0)) return outcome(NO)
      const line = patchOf(file).lines.find(({ sign, text }) => (!addedOnly || sign === '+') && expression.test(text))
      if (line)
        return outcome(truth, [{ path: file.path, line: line.number, text: clip(line.text.trim(), LONGEST_QUOTE) }])
      return isWithheld(file) ? outcome(MAYBE, [{ path: file.path, unread: true }]) : outcome(NO)
    }),
  )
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
  if (title) yield someText(change, [...new Set([change.title, ...subjects])], title)
  if (text) {
    const messages = change.commits.map(({ message }) => message)
    yield someText(change, [...new Set([change.title, change.description, change.branch ?? '', ...messages])], text)
  }
  if (commits) yield someText(change, subjects, commits.match, commits['at-least'])
  if (conditions['only-paths']) {
    yield onlyPaths(change.files, conditions['only-paths'])
    if (change.unlisted.files > 0) yield outcome(MAYBE)
  }
  if (paths && !diff && !added) yield anyOf(change.files.map((file) => byName(file, (name) => matches(paths, name))))
  if (diff) yield someLine(subject, diff, false, paths)
  if (added) yield someLine(subject, added, true, paths)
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
