import * as z from 'zod'
import { branchReadingsOf, meantPatterns, splitPatternLines } from '../change/pattern-readings.js'
import { expandBraces, MOST_EXPANSIONS } from '../change/patterns.js'
import { messageOf } from '../util/error.js'
import { unique } from '../util/lists.js'
import { clip, formatNumber, unknownName } from '../util/text.js'
import { withLowerCaseKeys } from '../util/validation.js'
import { compileExpression } from './expressions.js'
import { CODE_OWNERS, loginOf } from './names.js'

export const LONGEST_PATTERN = 1000
const MOST_PATTERNS = 20_000

/** A mapping with these keys and no others, in any letter case. A key with nothing under it is an empty one. */
export function mapping<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape>>, z.input<z.ZodObject<Shape>>> {
  const object = z.strictObject(shape, {
    // One line for each key, in the order of `keys`, so that each can be given its own line number.
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => unknownName('key', key.replaceAll('\n', ' '), Object.keys(shape))).join('\n')
        : undefined,
  })
  return z.preprocess((value: z.input<z.ZodObject<Shape>>) => withLowerCaseKeys(value) ?? {}, object)
}

/** Gives the entries that one text in a list stands for. */
type Splitter = (text: string) => string[]

/** The names of people, lenses and rules hold no spaces or commas. */
function splitNames(text: string): string[] {
  return text.split(/[\s,]+/).filter((name) => name !== '')
}

/** A label may hold spaces and commas, so the whole text stays one of the labels. */
export function splitLabels(text: string): string[] {
  const lines = text.replaceAll('\u00a0', ' ').split('\n')
  const parts = lines.flatMap((line) => line.split(/,(?!\d)/))
  const labels = [lines.join(' '), ...lines, ...parts].map((label) => label.trim()).filter((label) => label !== '')
  return unique([text, ...labels].flatMap((label) => [label, label.normalize('NFC'), label.normalize('NFD')]))
}

/** A text past the limit for one pattern is no wrapped name, so each of its lines is a pattern. */
export function splitPatterns(text: string): string[] {
  return text.length > LONGEST_PATTERN ? text.split('\n').filter((line) => line !== '') : splitPatternLines(text)
}

function splitBranches(text: string): string[] {
  return text.length > LONGEST_PATTERN ? splitPatterns(text) : branchReadingsOf(text)
}

function splitEntries(value: unknown, split: Splitter): unknown {
  const entriesOf = (entry: unknown): unknown[] => {
    const entries = typeof entry === 'string' ? split(entry) : []
    // An empty text stays, so that it is refused.
    return entries.length > 0 ? entries : [entry]
  }
  if (Array.isArray(value)) return value.flatMap(entriesOf)
  const entries = entriesOf(value)
  return entries.length === 1 ? entries[0] : entries
}

/** A list, for which one entry may stand, and in which one text may hold several entries. */
export function listOf<Out>(item: z.ZodType<Out>, atLeast = 0, split: Splitter = splitNames): z.ZodType<Out[]> {
  const list = z.union([item.transform((one) => [one]), z.array(item).min(atLeast, 'must not be empty')])
  return z.preprocess((value) => splitEntries(value, split), list)
}

/** A list that only adds to something, so that a key whose entries are all commented out does no harm. */
export function additions<Out>(item: z.ZodType<Out>, split?: Splitter): z.ZodType<Out[]> {
  return z.preprocess((value) => value ?? [], listOf(item, 0, split)).default([])
}

/** One of these words, in any letter case. `isUnlisted` admits further ones, which no message suggests. */
export function nameAmong<const Word extends string>(
  kind: string,
  words: readonly Word[],
  isUnlisted?: (word: string) => word is Word,
): z.ZodType<Word, string> {
  return z.string().transform((given, context) => {
    const word = given.trim().toLowerCase()
    const found = isUnlisted?.(word) ? word : words.find((candidate) => candidate === word)
    if (found === undefined) context.addIssue(unknownName(kind, given, words))
    return found ?? z.NEVER
  })
}

/** Like `nameAmong`, and editors are told that there are no others. */
export function choice<const Word extends string>(kind: string, words: readonly Word[]): z.ZodType<Word, string> {
  return nameAmong(kind, words).meta({ enum: [...words] })
}

export const expression: z.ZodType<RegExp, string> = z
  .string()
  .min(1, 'must not be empty')
  .transform((source, context) => {
    try {
      return compileExpression(source)
    } catch (error) {
      const reason = messageOf(error).split(': ').at(-1) ?? ''
      context.addIssue(`"${clip(source, 60)}" is not a JavaScript regular expression (${reason})`)
      return z.NEVER
    }
  })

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

export function staysInRepository(path: string): boolean {
  return path.split(/[\\/]/).every((step) => !['', '.', '..'].includes(step))
}

export const repositoryPath: z.ZodType<string, string> = z
  .string()
  .transform((path) => path.trim().replace(/^\.?\//, ''))
  .refine(staysInRepository, 'must be the path of a file inside the repository')

/** Makes the schema of a path pattern. The patterns that one schema reads share one limit. */
export function patternSchema(): z.ZodType<string, string> {
  let total = 0
  return z.string().superRefine((pattern, context) => {
    // Past the limit the policy is refused already, and expanding more would only take time.
    if (total > MOST_PATTERNS) return
    const expansions = pattern.length > LONGEST_PATTERN ? 1 : meantPatterns(pattern).flatMap(expandBraces).length
    total += expansions
    if (/^!?\s*$/.test(pattern)) context.addIssue('must not be empty')
    else if (pattern.length > LONGEST_PATTERN) {
      context.addIssue(`a pattern may have ${formatNumber(LONGEST_PATTERN)} characters. Split it.`)
    } else if (expansions > MOST_EXPANSIONS) {
      context.addIssue(`its braces expand to more than ${formatNumber(MOST_EXPANSIONS)} patterns. Use a wildcard.`)
    } else if (total > MOST_PATTERNS) {
      context.addIssue(`a policy may have ${formatNumber(MOST_PATTERNS)} patterns, braces expanded. Use wildcards.`)
    } else if (/\\[a-z0-9]/i.test(pattern)) {
      context.addIssue('a backslash only escapes a wildcard. Separate directories with "/".')
    }
  })
}

const ONLY_SUBTRACTS = "only subtracts, so it matches nothing. Start it with '**'."

function addsSomething(patterns: string[]): boolean {
  const isRefusedAlready = patterns.length === 0 || patterns.some(({ length }) => length > LONGEST_PATTERN)
  return isRefusedAlready || patterns.some((text) => meantPatterns(text).some((one) => !one.startsWith('!')))
}

export function patternList(pattern: z.ZodType<string>): z.ZodType<string[]> {
  return listOf(pattern, 1, splitPatterns).refine(addsSomething, ONLY_SUBTRACTS)
}

export function branchList(pattern: z.ZodType<string>): z.ZodType<string[]> {
  return listOf(pattern, 1, splitBranches).refine(addsSomething, ONLY_SUBTRACTS)
}
