// Catches typing errors that commander would accept as a target or as a flag's value.
import type { Command } from 'commander'
import { distance } from 'fastest-levenshtein'
import { existsSync } from 'node:fs'
import { findCommit, findRepository } from '../git/repository.js'
import { ReviewTierError } from '../util/error.js'
import { unknownName } from '../util/text.js'

/** A word this close to a command's name counts as a misspelling of it. */
const MAX_TYPING_ERRORS = 2

function takesValue(word: string | undefined, program: Command): boolean {
  return program.commands.some(({ options }) => options.some(({ long, required }) => required && long === word))
}

/** Returns the position of the first word that is neither a flag nor a flag's value, or -1. */
export function findCommandWord(args: string[], program: Command): number {
  return args.findIndex(
    (word, index) => word === '--' || !(word.startsWith('-') || takesValue(args[index - 1], program)),
  )
}

/** Commander would read `--save --json` as a request to write a file named `--json`. */
export function refuseMissingValues(args: string[], program: Command): void {
  for (const [index, flag] of args.entries()) {
    if (flag === '--') return
    const next = args[index + 1] ?? ''
    if (takesValue(flag, program) && /^-./.test(next)) {
      throw new ReviewTierError(
        `${flag} takes a value, which cannot start with a dash. If "${next}" is its value, write ${flag}=${next}.`,
      )
    }
  }
}

/** Without a command the first word is a target, so it is a mistyped command only if it names no file or commit. */
export async function refuseMistypedCommand(word: string, names: string[]): Promise<void> {
  const isNearCommand = names.some((name) => distance(word.toLowerCase(), name) <= MAX_TYPING_ERRORS)
  if (!isNearCommand || !/^[a-z]+$/i.test(word) || existsSync(word)) return
  const repository = await findRepository(process.cwd())
  if (repository && (await findCommit(repository, word))) return
  throw new ReviewTierError(unknownName('command', word, names))
}

/**
 * A shell expands `--report out/*.json` into one flag and many names, and commander would take the second for the
 * target. So every file that directly follows a report is a report too. A file to review goes before the flag.
 */
export function withEveryReport(args: string[]): string[] {
  let followsReport = false
  return args.flatMap((arg, index) => {
    if (followsReport && existsSync(arg)) return ['--report', arg]
    followsReport = args[index - 1] === '--report' || arg.startsWith('--report=')
    return arg
  })
}
