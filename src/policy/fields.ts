import * as z from 'zod'
import { expandBraces, MAX_EXPANSIONS } from '../diff/patterns.js'
import { clip, formatNumber, unknownName } from '../util/text.js'
import { withLowerCaseKeys } from '../util/validation.js'
import { BOT_NAMES, type BotSetting } from './bots.js'
import { readExpression } from './expressions.js'
import { errorInEntry, errorInText, MAX_PATTERN_LENGTH, splitText } from './lists.js'
import { CODE_OWNERS, loginOf } from './names.js'

const MAX_PATTERNS = 20_000

/** Built-in rules that no longer exist, and what to write instead. */
const REPLACED_RULES = new Map([
  ['destructive-migration', '"migration", and "deployment" for Terraform'],
  ['edits-migration', '"migration"'],
])

function describeUnknown(kind: string, given: string, names: readonly string[]): string {
  const successor = names.includes('migration') ? REPLACED_RULES.get(given.trim().toLowerCase()) : undefined
  return successor ? `the rule "${given}" has been replaced. Write ${successor}.` : unknownName(kind, given, names)
}

/** The schema of a mapping with only these keys, in any letter case. A key with no value counts as an empty mapping. */
export function mapping<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape>>, z.input<z.ZodObject<Shape>>> {
  const object = z.strictObject(shape, {
    // Write one line per unknown key, in the order of `keys`, so that `schemaErrors` can locate each one.
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => describeUnknown('key', key.replaceAll('\n', ' '), Object.keys(shape))).join('\n')
        : undefined,
  })
  return z.preprocess((value: z.input<z.ZodObject<Shape>>) => withLowerCaseKeys(value) ?? {}, object)
}

/** The schema of a list. It also accepts a single string, which is split at commas and line breaks. */
export function listOf<Out>(item: z.ZodType<Out>, atLeast = 0): z.ZodType<Out[]> {
  const isLabel = Object.is(item, label)
  function entriesOf(value: unknown, context: z.RefinementCtx): unknown {
    for (const [index, entry] of Array.isArray(value) ? value.entries() : []) {
      const message = typeof entry === 'string' && errorInEntry(entry, isLabel)
      if (message) context.addIssue({ code: 'custom', path: [index], message })
    }
    if (typeof value !== 'string') return value
    const problem = errorInText(value, isLabel)
    if (problem !== undefined) context.addIssue(problem)
    const entries = splitText(value)
    return entries.length > 1 ? entries : (entries[0] ?? '')
  }
  const list = z.union([item.transform((one) => [one]), z.array(item).min(atLeast, 'must not be empty')])
  return z.preprocess(entriesOf, list)
}

/** The schema of an additive list. It accepts an empty value, as when all the entries are commented out. */
export function additions<Out>(item: z.ZodType<Out>): z.ZodType<Out[]> {
  return z.preprocess((value) => value ?? [], listOf(item)).default([])
}

/** Accepts one of `words`, in any letter case. `isUnlisted` accepts further words, which errors never suggest. */
export function nameAmong<const Word extends string>(
  kind: string,
  words: readonly Word[],
  isUnlisted?: (word: string) => word is Word,
): z.ZodType<Word, string> {
  return z.string().transform((given, context) => {
    const word = given.trim().toLowerCase()
    const found = isUnlisted?.(word) ? word : words.find((candidate) => candidate === word)
    if (found === undefined) context.addIssue(describeUnknown(kind, given, words))
    return found ?? z.NEVER
  })
}

/** Like `nameAmong`, but also lists the words as an enum in the JSON Schema, for editors. */
export function choice<const Word extends string>(kind: string, words: readonly Word[]): z.ZodType<Word, string> {
  return nameAmong(kind, words).meta({ enum: [...words] })
}

export const expression: z.ZodType<RegExp, string> = z
  .string()
  .transform((text, context) => readExpression(text, context) ?? z.NEVER)

export const label: z.ZodType<string, string> = z.string().trim().min(1, 'must not be empty')

/** The name of a bot with up to three wildcards, as in `*[bot]` or `*renovate*[bot]`. */
const BOT_PATTERN = /^[\w-]*(\*[\w-]*){1,3}\[bot\]$/i

function readPerson(given: string, context: z.RefinementCtx): string {
  const name = given.trim().toLowerCase()
  if (/^(writers|admins|@[\w-][\w.-]*(\/[\w.-]+)*)$/.test(name)) return name
  if (/^@?[\w.-]+\[bot\]$/.test(name)) return name.replace(/^@/, '')
  const shown = clip(given, 60)
  if (name === CODE_OWNERS) context.addIssue(`"${shown}" is only for a lens's approvers. Name the people here.`)
  else if (BOT_PATTERN.test(name))
    context.addIssue(`"${shown}" is only for a rule's authors. Name each bot, as in 'name[bot]'.`)
  else context.addIssue(`"${shown}" names nobody. Write '@${shown}', '@org/team', 'name[bot]', writers or admins.`)
  return z.NEVER
}

export const person: z.ZodType<string, string> = z.string().transform(readPerson)

export const approver: z.ZodType<string, string> = z
  .string()
  .transform((given, context) =>
    given.trim().toLowerCase() === CODE_OWNERS ? CODE_OWNERS : readPerson(given, context),
  )

export const author: z.ZodType<string, string> = z
  .string()
  .transform((given, context) =>
    BOT_PATTERN.test(given.trim()) ? given.trim().toLowerCase() : readPerson(given, context),
  )
  .refine((name) => loginOf(name) !== undefined, {
    error: "takes only '@user', 'name[bot]' and '*[bot]', since the plan is made before teams and permissions are read",
  })

const appSlug = z
  .string()
  .transform((given) =>
    given
      .trim()
      .toLowerCase()
      .replace(/\[bot\]$/, ''),
  )
  .refine((slug) => /^[\w-]+$/.test(slug), "must be the App's name as in its address, such as github-advanced-security")
  .refine(
    (slug) => slug !== 'github-actions',
    'cannot be github-actions, since a pull request can add a job of any name',
  )

export const reviewBot: z.ZodType<BotSetting> = z.union([
  choice('bot', BOT_NAMES),
  mapping({ app: appSlug, check: z.string().trim().min(1, 'must not be empty') }),
])

export function staysInRepository(path: string): boolean {
  return path.split(/[\\/]/).every((step) => !['', '.', '..'].includes(step))
}

export const repositoryPath: z.ZodType<string, string> = z
  .string()
  .transform((path) => path.trim().replace(/^\.?\//, ''))
  .refine(staysInRepository, 'must be the path of a file inside the repository')

/** Drops the spaces from ` a `, `! a`, `*.{js, ts}` and `@(a | b)`, and writes `(a|b)` and `@(a/b|c)` with braces. */
function normalizePattern(pattern: string): string {
  return pattern
    .trim()
    .replace(/^!\s+/, '!')
    .replace(/(?<!\\)\{.*\}/s, (braces) => braces.replace(/\s*([{,])\s*|\s+(?=\})/g, '$1'))
    .replace(/([@+?*!\\]?)\(([^()|]*(?<!\\)\|[^()]*)\)/g, (_, sign: string, written: string) => {
      const choices = written.split('|').map((one) => one.trim())
      // An extglob needs a prefix such as `@`, and cannot contain a slash.
      const needsBraces = sign === '' || (sign === '@' && written.includes('/'))
      return needsBraces ? `{${choices.join(',')}}` : `${sign}(${choices.join('|')})`
    })
}

/** Creates the schema of a path pattern. All patterns that one instance parses count towards `MAX_PATTERNS`. */
export function patternSchema(): z.ZodType<string, string> {
  let total = 0
  const written = z
    .string()
    .overwrite((pattern) => (pattern.length > MAX_PATTERN_LENGTH ? pattern : normalizePattern(pattern)))
  return written.superRefine((pattern, context) => {
    // Past the limit the policy is already invalid, so do not spend time on expanding more patterns.
    if (total > MAX_PATTERNS) return
    const expansions = pattern.length > MAX_PATTERN_LENGTH ? 1 : expandBraces(pattern).length
    total += expansions
    if (/^!?\s*$/.test(pattern)) context.addIssue('must not be empty')
    else if (pattern.length > MAX_PATTERN_LENGTH) {
      context.addIssue(`a pattern may have ${formatNumber(MAX_PATTERN_LENGTH)} characters. Split it.`)
    } else if (expansions > MAX_EXPANSIONS) {
      context.addIssue(`its braces expand to more than ${formatNumber(MAX_EXPANSIONS)} patterns. Use a wildcard.`)
    } else if (total > MAX_PATTERNS) {
      context.addIssue(`a policy may have ${formatNumber(MAX_PATTERNS)} patterns, braces expanded. Use wildcards.`)
    } else if (/\\[a-z0-9]/i.test(pattern)) {
      context.addIssue('a backslash only escapes a wildcard. Separate directories with "/".')
    }
  })
}

const ONLY_SUBTRACTS = "only subtracts, so it matches nothing. Start it with '**'."

function hasPositivePattern(patterns: string[]): boolean {
  // `listOf` already rejects an empty list.
  return patterns.length === 0 || patterns.some((pattern) => !pattern.startsWith('!'))
}

export function patternList(pattern: z.ZodType<string>): z.ZodType<string[]> {
  return listOf(pattern, 1).refine(hasPositivePattern, ONLY_SUBTRACTS)
}

export function branchList(pattern: z.ZodType<string>): z.ZodType<string[]> {
  const branch = pattern.transform((name) => name.replace(/^(!?)refs\/heads\//, '$1'))
  const name = branch.refine(
    (one) => !/^[^{]*[\s,]/.test(one),
    'the name of a branch has no comma or space. Give each its own entry.',
  )
  return listOf(name, 1).refine(hasPositivePattern, ONLY_SUBTRACTS)
}

const MAX_WEIGHT = 1000

export function weightsSchema(pattern: z.ZodType<string, string>): z.ZodType<Record<string, number>> {
  const range = `a weight is a number from 0 to ${formatNumber(MAX_WEIGHT)}`
  const weights = z
    .record(z.string(), z.number(range).min(0, range).max(MAX_WEIGHT, range))
    .transform((given, context) => {
      const entries = Object.entries(given).map(([key, weight]): [string, number] => {
        const { data = key, error } = pattern.safeParse(key)
        const message = error?.issues[0]?.message ?? errorInWeightKey(key)
        if (message !== undefined) context.addIssue({ code: 'custom', path: [key], message })
        return [data, weight]
      })
      return Object.fromEntries(entries)
    })
  return z.preprocess((given) => given ?? {}, weights).default({})
}

function errorInWeightKey(key: string): string | undefined {
  if (key.trim().startsWith('!')) return 'a weight takes no "!". Give those files a weight of their own, further down.'
  // JavaScript sorts such keys first, which would change which pattern is the last to match.
  if (/^\d+$/.test(key)) return `write a folder that is named by a number as "${key}/".`
  return errorInEntry(key, false)
}
