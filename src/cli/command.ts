import { parseArgs, type ParseArgsConfig } from 'node:util'
import * as z from 'zod'
import { openRepository, type Repository } from '../git/repository.js'
import { messageOf, ReviewTierError } from '../util/error.js'
import { unknownName } from '../util/text.js'

const DAY_MS = 24 * 60 * 60 * 1000
const DAYS_IN: Record<string, number> = { day: 1, week: 7, month: 30, year: 365 }

type Flags = NonNullable<ParseArgsConfig['options']>

export interface Command {
  /** What `--help` prints. */
  usage: string
  /** Resolves to whether all is well. Errors are thrown, and `main` turns both into the exit code. */
  run(args: string[]): Promise<boolean>
}

export function readArguments<const Given extends Flags>(
  args: string[],
  options: Given,
): ReturnType<typeof parseArgs<{ options: Given; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options, allowPositionals: true })
  } catch (error) {
    const [cause = ''] = messageOf(error).split('\n')
    const unknown = /^Unknown option '(.+?)'/.exec(cause)?.[1]
    const flags = Object.keys(options).map((name) => `--${name}`)
    if (unknown) throw new ReviewTierError(unknownName('flag', unknown, flags))
    const hint = cause.includes('ambiguous') ? ' Its value cannot start with a dash.' : ''
    throw new ReviewTierError(`${cause.replace(/\.$/, '')}.${hint} See --help.`)
  }
}

export function refuseTargets(command: string, [extra]: string[]): void {
  if (extra !== undefined) throw new ReviewTierError(`${command} takes only flags, but got "${extra}". See --help.`)
}

export function openHere(command: string, positionals: string[]): Promise<Repository> {
  refuseTargets(command, positionals)
  return openRepository(process.cwd())
}

/** Git and `Date` would each take almost any text for a date, and then cover nothing or everything without a word. */
export function readSince(text: string): Date {
  const [, count, unit = ''] = /^(\d{1,4})[ .](day|week|month|year)s?(?:[ .]ago)?$/.exec(text) ?? []
  if (count) return new Date(Date.now() - Number(count) * (DAYS_IN[unit] ?? 0) * DAY_MS)
  const [day] = text.split('T')
  if (z.iso.date().safeParse(day).success && !Number.isNaN(Date.parse(text))) return new Date(text)
  throw new ReviewTierError(`--since takes a date such as 2025-01-31 or "6 months ago", but got "${text}".`)
}
