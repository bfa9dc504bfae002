import * as z from 'zod'
import { expandBraces, MOST_EXPANSIONS } from '../change/patterns.js'
import { messageOf } from '../util/error.js'
import { clip, formatNumber, unknownName } from '../util/text.js'
import { withLowerCaseKeys } from '../util/validation.js'
import { ANY_BOT, loginOf } from './names.js'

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

/** A list, for which one entry may stand. */
export function listOf<Out, In>(item: z.ZodType<Out, In>, atLeast = 0): z.ZodType<Out[], In | In[]> {
  return z.union([item.transform((one) => [one]), z.array(item).min(atLeast, 'must not be empty')])
}

/** A list that only adds to something, so that a key whose entries are all commented out does no harm. */
export function additions<Out>(item: z.ZodType<Out>): z.ZodType<Out[]> {
  return z.preprocess((value) => value ?? [], listOf(item)).default([])
}

/** One of these words, in any letter case. */
export function word<const Word extends string>(kind: string, words: readonly Word[]): z.ZodType<Word, string> {
  return z.string().transform((given, context) => {
    const found = words.find((candidate) => candidate === given.trim().toLowerCase())
    if (found === undefined) context.addIssue(unknownName(kind, given, words))
    return found ?? z.NEVER
  })
}

/** Like `word`, and editors are told that there are no others. */
export function choice<const Word extends string>(kind: string, words: readonly Word[]): z.ZodType<Word, string> {
  return word(kind, words).meta({ enum: [...words] })
}

export const expression: z.ZodType<RegExp, string> = z
  .string()
  .min(1, 'must not be empty')
  .transform((source, context) => {
    try {
      return new RegExp(source, 'i')
    } catch (error) {
      const reason = messageOf(error).split(': ').at(-1) ?? ''
      context.addIssue(`"${clip(source, 60)}" is not a JavaScript regular expression (${reason})`)
      return z.NEVER
    }
  })

function readPerson(given: string, context: z.RefinementCtx): string {
  const name = given.trim().toLowerCase()
  if (/^(writers|admins|@[\w-]+(\/[\w.-]+)?)$/.test(name)) return name
  if (/^@?[\w-]+\[bot\]$/.test(name)) return name.replace(/^@/, '')
  const shown = clip(given, 60)
  if (name === ANY_BOT) context.addIssue(`"${ANY_BOT}" is only for a rule's authors. Name each bot, as in 'name[bot]'.`)
  else context.addIssue(`"${shown}" names nobody. Write '@${shown}', '@org/team', 'name[bot]', writers or admins.`)
  return z.NEVER
}

export const person: z.ZodType<string, string> = z.string().transform(readPerson)

export const author: z.ZodType<string, string> = z
  .string()
  .transform((given, context) => (given.trim().toLowerCase() === ANY_BOT ? ANY_BOT : readPerson(given, context)))
  .refine((name) => loginOf(name) !== undefined, {
    error: "takes only '@user', 'name[bot]' and '*[bot]', since the plan is made before teams and permissions are read",
  })

export const repositoryPath: z.ZodType<string, string> = z
  .string()
  .transform((path) => path.replace(/^\.?\//, ''))
  .refine((path) => path.split(/[\\/]/).every((step) => !['', '.', '..'].includes(step)), {
    error: 'must be the path of a file inside the repository',
  })

/** Makes the schema of a path pattern. The patterns that one schema reads share one limit. */
export function patternSchema(): z.ZodType<string, string> {
  let total = 0
  return z.string().superRefine((pattern, context) => {
    // Past the limit the policy is refused already, and expanding more would only take time.
    if (total > MOST_PATTERNS) return
    const expansions = pattern.length > LONGEST_PATTERN ? 1 : expandBraces(pattern).length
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
