import type { Command, OptionValues } from 'commander'
import * as z from 'zod'
import { ReviewTierError } from '../util/error.js'

const DAY_MS = 24 * 60 * 60 * 1000
const DAYS_IN: Record<string, number> = { day: 1, week: 7, month: 30, year: 365 }

export interface Subcommand<Flags = OptionValues> {
  /** Tells commander of its arguments and flags, from which commander also writes the help. */
  declare(command: Command): void
  /** Resolves to whether all is well. Errors are thrown, and `main` turns both into the exit code. */
  run(operands: string[], flags: Flags): Promise<boolean>
}

/** For a flag that may be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value]
}

/** Git and `Date` would each take almost any text for a date, and then cover nothing or everything without a word. */
export function readSince(text: string): Date {
  const [, count, unit = ''] = /^(\d{1,4})[ .](day|week|month|year)s?(?:[ .]ago)?$/.exec(text) ?? []
  if (count) return new Date(Date.now() - Number(count) * (DAYS_IN[unit] ?? 0) * DAY_MS)
  const [day] = text.split('T')
  if (z.iso.date().safeParse(day).success && !Number.isNaN(Date.parse(text))) return new Date(text)
  throw new ReviewTierError(`--since takes a date such as 2025-01-31 or "6 months ago", but got "${text}".`)
}
