import * as z from 'zod'
import { messageOf, ReviewTierError, type ErrorCode } from './error.js'
import { clip } from './text.js'

const MAX_PROBLEMS_SHOWN = 10

/** Parse options that stop Zod from compiling the schema, which is not worth the time for only a few values. */
export const UNCOMPILED: { jitless: true } = { jitless: true }

/** An ISO 8601 time with any offset. It is normalized to UTC with milliseconds, so that times compare as strings. */
export const timestamp: z.ZodType<string, string> = z.iso
  .datetime({ offset: true })
  .transform((given) => new Date(given).toISOString())

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function withLowerCaseKeys(value: unknown): unknown {
  if (!isMapping(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key.toLowerCase(), entry]))
}

export function fieldName(path: readonly PropertyKey[]): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${clip(String(step), 60)}`))
  return steps.join('').replace(/^\./, '')
}

/** Returns the parsed value, or throws an error that lists the invalid fields. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, problem: string, code?: ErrorCode): T {
  const result = schema.safeParse(value, { error: ({ input }) => (input === undefined ? 'is missing' : undefined) })
  if (result.success) return result.data
  const { issues } = result.error
  const lines = issues
    .slice(0, MAX_PROBLEMS_SHOWN)
    .map(({ path, message }) => `${fieldName(path) || 'the top level'}: ${message}`)
  if (issues.length > lines.length) lines.push(`and ${issues.length - lines.length} more`)
  throw new ReviewTierError([`${problem}:`, ...lines].join('\n'), { code })
}

export function parseJson(text: string, problem: string, remedy: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    const cause = text.trim() ? `it is not complete JSON (${clip(messageOf(error), 120)})` : 'it is empty'
    throw new ReviewTierError(`${problem}: ${cause}. ${remedy}`)
  }
}
