// The conditions that a rule can have. To add one, add an entry to `DEFINITIONS`: the policy's schema and type, the
// planner and `lint` all follow from it.
import * as z from 'zod'
import { isRoutineBotChange } from '../classify/bots.js'
import type { Classification } from '../classify/classify.js'
import { codeSize, nonGeneratedFiles, totalSize } from '../classify/size.js'
import { not, truthOf } from '../classify/truth.js'
import { FILE_STATUSES, subjectOf, type Change } from '../diff/change.js'
import { comparable, expandBraces, matches } from '../diff/patterns.js'
import {
  onlyPaths,
  someFile,
  someFind,
  someLine,
  type Finder,
  type LineSearch,
  type OnlyPath,
} from '../rules/matching/file-conditions.js'
import { allHold, MAX_QUOTE_LENGTH, result, type ConditionResult, type Match } from '../rules/matching/result.js'
import type { Scope } from '../rules/matching/selection.js'
import { memoize, unique } from '../util/lists.js'
import { isBot, sameLogin } from '../util/logins.js'
import { clip } from '../util/text.js'
import { author, branchList, choice, expression, label, listOf, mapping, patternList } from './fields.js'
import { loginOf } from './names.js'

interface Condition<Value> {
  /** Builds the value's schema from the schema of one pattern. If absent, only built-in rules can use the condition. */
  schema?: (pattern: z.ZodType<string>) => z.ZodType<Value>
  /** What the condition depends on. An unlisted file could make `any file` true or `every file` false. */
  reads: 'any file' | 'every file' | 'pull request'
  /** Conditions that select files must all hold for the same file. Those that search read the selected files. */
  role?: 'selects' | 'searches'
  /** Returns the file patterns in the value, for `lint`. */
  patterns?: (value: Value) => string[]
  test: (value: Value, classification: Classification, scope: Scope) => ConditionResult
}

/** Infers the type of a condition's value from its schema. */
function condition<Value>(definition: Condition<Value>): Condition<Value> {
  return definition
}

const SELECTS_FILES = {
  reads: 'any file',
  role: 'selects',
  test: (_: unknown, classification: Classification, scope: Scope) => someFile(classification, scope),
} as const

function searchesLines(search: Omit<LineSearch, 'expression'>, description?: string): Condition<RegExp> {
  return {
    schema: description === undefined ? undefined : () => expression.describe(description),
    reads: 'any file',
    role: 'searches',
    test: (wanted, classification, scope) => someLine(classification, scope, { ...search, expression: wanted }),
  }
}

const count = z.int().nonnegative()

/** Cheap conditions come first, since testing stops at the first that fails. */
const DEFINITIONS = {
  'min-lines': condition({
    schema: () => count.describe('At least this many lines changed, outside generated files.'),
    reads: 'any file',
    test(atLeast, classification) {
      if (totalSize(classification).lines >= atLeast) return result('yes')
      return result(nonGeneratedFiles(classification).some(({ file }) => file.sizeWithheld) ? 'maybe' : 'no')
    },
  }),
  'min-files': condition({
    schema: () => count.describe('At least this many files changed.'),
    reads: 'any file',
    test: (atLeast, classification) => result(truthOf(totalSize(classification).files >= atLeast)),
  }),
  'min-code': condition({
    schema: () => count.describe('At least this many lines of code are added.'),
    reads: 'any file',
    test(atLeast, classification) {
      const code = codeSize(classification)
      if (code.lines - code.unreadLines >= atLeast) return result('yes')
      return result(code.lines >= atLeast || code.unsizedPaths.length > 0 ? 'maybe' : 'no')
    },
  }),
  labels: condition({
    schema: () => listOf(label, 1).describe('The pull request has one of these labels.'),
    reads: 'pull request',
    test(labels, { change }) {
      const wanted = new Set(labels.map(comparable))
      const found = change.labels.filter((name) => wanted.has(comparable(name))).map((text) => ({ text }))
      return result(truthOf(found.length > 0), found)
    },
  }),
  authors: condition({
    schema: () => listOf(author, 1).describe('One of these users or bots opened it. `*[bot]` is any bot.'),
    reads: 'pull request',
    test(authors, { change }) {
      const { author = '' } = change
      if (!authors.some((entry) => isAuthor(entry, author))) return result('no')
      return result(isBot(author) && !isRoutineBotChange(author, change) ? 'maybe' : 'yes')
    },
  }),
  base: condition({
    schema: (pattern) => branchList(pattern).describe('The target branch matches one of these patterns.'),
    reads: 'pull request',
    test: (patterns, { change: { base } }) => result(truthOf(base !== undefined && matches(anchored(patterns), base))),
  }),
  branch: condition({
    schema: (pattern) => branchList(pattern).describe("The pull request's own branch matches. A fork's never lowers."),
    reads: 'pull request',
    test(patterns, { change: { branch, fork } }) {
      if (branch === undefined || !matches(anchored(patterns), branch)) return result('no')
      return result(fork ? 'maybe' : 'yes', [{ text: branch }])
    },
  }),
  outside: condition({
    schema: () => z.boolean().describe('With `true`, the author cannot push. With `false`, they can.'),
    reads: 'pull request',
    test(wanted, { change: { fork, outside } }) {
      if (fork && outside === undefined) return result('maybe', [{ text: "the author's permission", unread: true }])
      return result(truthOf(wanted === (outside ?? false)))
    },
  }),
  title: condition({
    schema: () => expression.describe('The title or a commit subject matches this expression.'),
    reads: 'pull request',
    test: (wanted, { change }) => someText(change, unique([change.title, ...change.commits.map(subjectOf)]), wanted),
  }),
  text: condition({
    schema: () => expression.describe('The title, description, branch name or a commit message matches.'),
    reads: 'pull request',
    test(wanted, { change }) {
      const messages = change.commits.map(({ message }) => message)
      return someText(change, unique([change.title, change.description, change.branch ?? '', ...messages]), wanted)
    },
  }),
  commits: condition({
    schema: () =>
      mapping({ match: expression, 'at-least': z.int().positive().default(1) }).describe(
        'Enough commit subjects match, as in `{ match: ^wip, at-least: 2 }`.',
      ),
    reads: 'pull request',
    test: (wanted, { change }) => someText(change, change.commits.map(subjectOf), wanted.match, wanted['at-least']),
  }),
  'only-paths': condition<OnlyPath[]>({
    schema(pattern) {
      const entry = z.union([
        pattern.transform((path) => ({ path: [path] })),
        mapping({ path: patternList(pattern), 'each-line': expression.optional() }),
      ])
      return listOf(entry, 1).describe('Every changed file matches. With `each-line`, so must its changed lines.')
    },
    reads: 'every file',
    patterns: (entries) => entries.flatMap(({ path }) => path),
    test: (entries, classification, scope) =>
      totalSize(classification).files === 0 ? result('no') : onlyPaths(classification, entries, scope),
  }),
  paths: condition<string[]>({
    ...SELECTS_FILES,
    schema: (pattern) => patternList(pattern).describe('Some changed file matches one of these patterns.'),
    patterns: (patterns) => patterns,
  }),
  status: condition<NonNullable<Scope['status']>>({
    ...SELECTS_FILES,
    schema: () =>
      listOf(choice('status', FILE_STATUSES), 1).describe('The files that the rule is about changed in this way.'),
  }),
  diff: searchesLines({}, 'A changed line matches. A generated file is read only if `paths` names it.'),
  added: searchesLines(
    { addedOnly: true },
    'An added line matches. A generated file is read only if `paths` names it.',
  ),

  // The remaining conditions use the classification, and only built-in rules can have them.
  where: condition<NonNullable<Scope['where']>>(SELECTS_FILES),
  code: searchesLines({ inCode: true }),
  addedCode: searchesLines({ inCode: true, addedOnly: true }),
  finds: condition<Finder>({
    reads: 'any file',
    role: 'searches',
    test: (find, classification, scope) => someFind(classification, scope, find),
  }),
}

/** Tests whether `atLeast` texts match. Returns `maybe` if unlisted commits could supply the missing matches. */
function someText({ unlisted }: Change, texts: string[], expression: RegExp, atLeast = 1): ConditionResult {
  const found: Match[] = []
  for (const text of texts) {
    const match = text !== '' && expression.exec(text)
    if (!match) continue
    const isShort = text.length <= MAX_QUOTE_LENGTH && !text.includes('\n')
    found.push({ text: isShort ? text : clip(match[0], MAX_QUOTE_LENGTH) })
  }
  if (found.length >= atLeast) return result('yes', found)
  if (found.length + unlisted.commits < atLeast) return result('no')
  return result('maybe', [...found, { text: 'unlisted commits', unread: true }])
}

/** In a bot's name, `*` matches any text, so `*[bot]` is any bot. */
function isAuthor(entry: string, author: string): boolean {
  if (!isBot(entry) || !entry.includes('*')) return sameLogin(loginOf(entry), author)
  const name = entry.slice(0, -'[bot]'.length).replaceAll('*', '.*')
  return new RegExp(`^${name}\\[bot\\]$`, 'i').test(author)
}

/** Branch patterns are anchored: `main` is not `feature/main`. */
const anchored = memoize((patterns: string[]): string[] =>
  patterns.flatMap(expandBraces).map((pattern) => pattern.replace(/^(!?)\/?/, '$1/')),
)

type Name = keyof typeof DEFINITIONS
type Values = { [N in Name]: Parameters<(typeof DEFINITIONS)[N]['test']>[0] }

/** This type lets TypeScript link each condition's functions to the type of its value. */
const CONDITIONS: { [N in Name]: Condition<Values[N]> } = DEFINITIONS
const NAMES = Object.keys(CONDITIONS).filter((name): name is Name => name in CONDITIONS)

export interface Conditions extends Partial<Values> {
  unless?: Conditions
}

/** Returns the schema of each condition that a policy can use, except `unless`. */
export function conditionSchemas(pattern: z.ZodType<string>): Record<string, z.ZodType> {
  const entries = NAMES.flatMap((name): [string, z.ZodType][] => {
    const schema = CONDITIONS[name].schema?.(pattern)
    return schema ? [[name, schema.optional()]] : []
  })
  return Object.fromEntries(entries)
}

/** A condition together with the value that a rule gives it. */
interface GivenCondition extends Pick<Condition<unknown>, 'reads' | 'role'> {
  name: Name
  patterns: string[]
  test: (classification: Classification) => ConditionResult
}

function givenIn(conditions: Partial<Values>): GivenCondition[] {
  return NAMES.flatMap(<N extends Name>(name: N): (GivenCondition & { name: N })[] => {
    const value: Values[N] | undefined = conditions[name]
    if (value === undefined) return []
    const { reads, role, patterns, test }: Condition<Values[N]> = CONDITIONS[name]
    const testValue = (classification: Classification): ConditionResult => test(value, classification, conditions)
    return [{ name, reads, role, patterns: patterns?.(value) ?? [], test: testValue }]
  })
}

/** Returns each file pattern with the key that it is under, such as `unless.paths`. */
export function patternsIn(conditions: Conditions): { key: string; pattern: string }[] {
  const own = givenIn(conditions).flatMap(({ name, patterns }) => patterns.map((pattern) => ({ key: name, pattern })))
  const nested = conditions.unless ? patternsIn(conditions.unless) : []
  return [...own, ...nested.map(({ key, pattern }) => ({ key: `unless.${key}`, pattern }))]
}

/** The match that is reported when only unlisted files could make a condition true. */
export const UNLISTED_FILES: Match = { text: 'unlisted files', unread: true }

function testCondition({ reads, test }: GivenCondition, classification: Classification): ConditionResult {
  const listedResult = test(classification)
  if (classification.change.unlisted.files === 0) return listedResult
  if (reads === 'any file' && listedResult.truth === 'no') return result('maybe', [UNLISTED_FILES])
  if (reads === 'every file' && listedResult.truth === 'yes') return result('maybe', listedResult.matches)
  return listedResult
}

export function testConditions(conditions: Conditions, classification: Classification): ConditionResult {
  const given = givenIn(conditions)
  // A search, or any one selecting condition, already applies the whole selection, so skip the other selecting ones.
  const selecting = given.find(({ role }) => role === 'searches') ?? given.find(({ role }) => role === 'selects')
  const results: ConditionResult[] = []
  for (const one of given) {
    if (one.role === 'selects' && one !== selecting) continue
    const tested = testCondition(one, classification)
    if (tested.truth === 'no') return result('no')
    results.push(tested)
  }
  if (conditions.unless) results.push(result(not(testConditions(conditions.unless, classification).truth)))
  return allHold(results)
}
