// Picks the command that the arguments name, and runs it.
import { distance } from 'fastest-levenshtein'
import { existsSync } from 'node:fs'
import manifest from '../../package.json' with { type: 'json' }
import { findCommit, openRepository } from '../git/repository.js'
import { messageOf, ReviewTierError } from '../util/error.js'
import { unknownName } from '../util/text.js'
import { writeArtifactsOfFailure } from './artifacts.js'
import type { Command } from './command.js'
import { print, printAside } from './output.js'
import { BRIEF, CHECK, PLAN } from './review.js'
import { USAGE } from './usage.js'

/** How many letters of a command's name may be wrong for the word to be taken as a slip. */
const MOST_TYPING_ERRORS = 2

type LoadCommand = () => Command | Promise<Command>

/** The commands that a local plan does not need are loaded on demand, so that it starts quickly. */
export const COMMANDS: ReadonlyMap<string, LoadCommand> = new Map<string, LoadCommand>([
  ['plan', () => PLAN],
  ['check', () => CHECK],
  ['brief', () => BRIEF],
  ['run', async () => (await import('./run.js')).RUN],
  ['apply', async () => (await import('./apply.js')).APPLY],
  ['overrule', async () => (await import('./overrule.js')).OVERRULE],
  ['init', async () => (await import('./init.js')).INIT],
  ['lint', async () => (await import('./lint.js')).LINT],
  ['backtest', async () => (await import('./backtest.js')).BACKTEST],
  ['audit', async () => (await import('./audit.js')).AUDIT],
  ['hook', async () => (await import('./hook.js')).HOOK],
])

/** Without a command the first word is a target, so it is a mistyped command only if it names no file or commit. */
async function refuseMistypedCommand(word: string): Promise<void> {
  const names = [...COMMANDS.keys(), 'help']
  const isNearCommand = names.some((name) => distance(word.toLowerCase(), name) <= MOST_TYPING_ERRORS)
  if (!isNearCommand || !/^[a-z]+$/i.test(word) || existsSync(word)) return
  const repository = await openRepository(process.cwd()).catch(() => undefined)
  if (repository && (await findCommit(repository, word))) return
  throw new ReviewTierError(unknownName('command', word, names))
}

async function runCommand(args: string[]): Promise<boolean> {
  const [first = '', ...rest] = args
  const command = await COMMANDS.get(first)?.()
  if (args.includes('--help') || args.includes('-h') || first === 'help') {
    print(command?.usage ?? USAGE)
    return true
  }
  if (args.includes('--version')) {
    print(manifest.version)
    return true
  }
  if (command) return command.run(rest)
  await refuseMistypedCommand(first)
  return PLAN.run(args)
}

function printError(error: unknown): void {
  printAside(`review-tier: ${messageOf(error)}`)
}

/** Gives the exit code: 0 if all is well, 1 if it is not, and 2 for an error. */
export async function main(args: string[]): Promise<number> {
  try {
    return (await runCommand(args)) ? 0 : 1
  } catch (error) {
    printError(error)
    await writeArtifactsOfFailure(args).catch(printError)
    return 2
  }
}
