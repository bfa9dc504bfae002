// Catches the slips that commander would take for a target or for a flag's value.
import type { Command } from 'commander'
import { distance } from 'fastest-levenshtein'
import { existsSync } from 'node:fs'
import { parse } from 'node:path'
import { findCommit, findRepository } from '../git/repository.js'
import { ReviewTierError } from '../util/error.js'
import { unknownName } from '../util/text.js'

/** How many letters of a command's name may be wrong for the word to be taken as a slip. */
const MAX_TYPING_ERRORS = 2

function takesValue(word: string | undefined, program: Command): boolean {
  return program.commands.some(({ options }) => options.some(({ long, required }) => required && long === word))
}

/** The position of the first word that is neither a flag nor a flag's value, or -1. */
export function findCommandWord(args: string[], program: Command): number {
  return args.findIndex(
    (word, index) => word === '--' || !(word.startsWith('-') || takesValue(args[index - 1], program)),
  )
}

/** Commander would take `--save --json` for a wish to write the file `--json`. */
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

/** Whether one pattern of a shell's could have given both names: `*.json`, `out/*` or `code.*`. */
function areAlike(report: string, other: string): boolean {
  const [one, two] = [parse(report), parse(other)]
  return one.ext === two.ext || (one.dir === two.dir && (one.dir !== '' || one.name === two.name))
}

/**
 * A shell turns `--report out/*.json` into one flag and many names. Taken for the target, the further names would
 * pass as a tiny change, so each gets a flag of its own. A file to review that looks like them goes before the flag.
 */
export function withEveryReport(args: string[]): string[] {
  let report: string | undefined
  return args.flatMap((arg, index) => {
    if (report !== undefined && existsSync(arg) && areAlike(report, arg)) return ['--report', arg]
    report = args[index - 1] === '--report' ? arg : /^--report=(.+)/s.exec(arg)?.[1]
    return arg
  })
}
