import { isBot, sameLogin } from '../change/evidence.js'
import { subjectOf, type Change } from '../change/model.js'
import { expandBraces, matches } from '../change/patterns.js'
import type { Conditions } from '../policy/model.js'
import { loginOf } from '../policy/names.js'
import { memoize, unique } from '../util/lists.js'
import { clip } from '../util/text.js'
import { onlyPaths, someLine, someMajorUpgrade, somePath, usesWords } from './file-conditions.js'
import type { Size } from './size.js'
import { allHold, LONGEST_QUOTE, not, result, truthOf, type ConditionResult, type Match, type Truth } from './truth.js'

export interface MeasuredChange {
  change: Change
  size: Size
}

/** For texts that include the commits' messages, some of which may be unlisted. */
function someText({ unlisted }: Change, texts: string[], expression: RegExp, atLeast = 1): ConditionResult {
  const found: Match[] = []
  for (const text of texts) {
    const match = text !== '' && expression.exec(text)
    if (!match) continue
    const isShort = text.length <= LONGEST_QUOTE && !text.includes('\n')
    found.push({ text: isShort ? text : clip(match[0], LONGEST_QUOTE) })
  }
  if (found.length >= atLeast) return result('yes', found)
  if (found.length + unlisted.commits < atLeast) return result('no')
  return result('maybe', [...found, { text: 'unlisted commits', unread: true }])
}

function someLabel(change: Change, labels: string[]): ConditionResult {
  const wanted = new Set(labels.map((label) => label.toLowerCase()))
  const found = change.labels.filter((label) => wanted.has(label.toLowerCase())).map((text) => ({ text }))
  return result(truthOf(found.length > 0), found)
}

/** In the name of a bot, `*` stands for any text: `*[bot]` is any bot. */
function isAuthor(entry: string, author: string | undefined): boolean {
  if (!isBot(entry) || !entry.includes('*')) return sameLogin(loginOf(entry), author)
  const name = entry.slice(0, -'[bot]'.length).replaceAll('*', '.*')
  return new RegExp(`^${name}\\[bot\\]$`, 'i').test(author ?? '')
}

/** Branch patterns are anchored: `main` is not `feature/main`. */
const anchored = memoize((patterns: string[]): string[] =>
  patterns.flatMap(expandBraces).map((pattern) => pattern.replace(/^(!?)\/?/, '$1/')),
)

function changesLines({ total, counted }: Size, atLeast: number): Truth {
  if (total.lines >= atLeast) return 'yes'
  return counted.some(({ sizeWithheld }) => sizeWithheld) ? 'maybe' : 'no'
}

function addsCode({ code }: Size, atLeast: number): Truth {
  if (code.lines - code.unreadLines >= atLeast) return 'yes'
  return code.lines >= atLeast || code.hasUnsizedFile ? 'maybe' : 'no'
}

/** Cheap conditions come first, and the caller stops at the first that fails. */
function* resultsOf(conditions: Conditions, measured: MeasuredChange): Generator<ConditionResult> {
  const { change, size } = measured
  const { labels, authors, base, title, text, commits, paths, diff, added, unless } = conditions
  yield result(changesLines(size, conditions['min-lines'] ?? 0))
  yield result(truthOf(size.total.files >= (conditions['min-files'] ?? 0)))
  yield result(addsCode(size, conditions['min-code'] ?? 0))
  if (labels) yield someLabel(change, labels)
  if (authors) yield result(truthOf(authors.some((entry) => isAuthor(entry, change.author))))
  if (base) yield result(truthOf(change.base !== undefined && matches(anchored(base), change.base)))
  if (title) yield someText(change, unique([change.title, ...change.commits.map(subjectOf)]), title)
  if (text) {
    const messages = change.commits.map(({ message }) => message)
    yield someText(change, unique([change.title, change.description, change.branch ?? '', ...messages]), text)
  }
  if (commits) yield someText(change, change.commits.map(subjectOf), commits.match, commits['at-least'])
  if (conditions['only-paths']) {
    yield onlyPaths(change.files, conditions['only-paths'])
    if (change.unlisted.files > 0) yield result('maybe')
  }
  if (paths && !diff && !added) yield somePath(change.files, paths, conditions.ignoresCommentEdits)
  if (diff) yield someLine(size.counted, { expression: diff, addedOnly: false, paths })
  if (added) yield someLine(size.counted, { expression: added, addedOnly: true, paths })
  if (conditions.wordsInNewCode) yield usesWords(size.code.files, conditions.wordsInNewCode)
  if (conditions.majorUpgradeIn) yield someMajorUpgrade(size.counted, conditions.majorUpgradeIn)
  if (unless) yield result(not(testConditions(unless, measured).truth))
}

export function testConditions(conditions: Conditions, measured: MeasuredChange): ConditionResult {
  const results: ConditionResult[] = []
  for (const next of resultsOf(conditions, measured)) {
    if (next.truth === 'no') return result('no')
    results.push(next)
  }
  return allHold(results)
}
