import type { Command, OptionValues } from 'commander'
import * as z from 'zod'
import { ReviewTierError } from '../util/error.js'

const DAY_MS = 24 * 60 * 60 * 1000
const DAYS_IN: Record<string, number> = { day: 1, week: 7, month: 30, year: 365 }

export interface Subcommand<Flags = OptionValues> {
  /** Declares the arguments and flags to commander, which also generates the help from them. */
  declare(command: Command): void
  /** Resolves to true for exit code 0 and false for exit code 1. A thrown error becomes exit code 2. */
  run(operands: string[], flags: Flags): Promise<boolean>
}

/** Collects the values of a flag that may be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value]
}

/** Parses `--since` strictly. Git and `Date` accept almost any text, and would silently select all or nothing. */
export function readSince(text: string): Date {
  const [, count, unit = ''] = /^(\d{1,4})[ .](day|week|month|year)s?(?:[ .]ago)?$/.exec(text) ?? []
  if (count) return new Date(Date.now() - Number(count) * (DAYS_IN[unit] ?? 0) * DAY_MS)
  const [day] = text.split('T')
  if (z.iso.date().safeParse(day).success && !Number.isNaN(Date.parse(text))) return new Date(text)
  throw new ReviewTierError(`--since takes a date such as 2025-01-31 or "6 months ago", but got "${text}".`)
}
