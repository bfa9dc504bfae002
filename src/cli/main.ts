// This folder is the `review-tier` command, with a subfolder for each subcommand. This file picks one and runs it.
import { Command, CommanderError } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import { messageOf, ReviewTierError } from '../util/error.js'
import { unknownName } from '../util/text.js'
import { findCommandWord, refuseMissingValues, refuseMistypedCommand, withEveryReport } from './arguments.js'
import { print, printToStderr } from './output.js'
import type { Subcommand } from './subcommand.js'

const HELP_FLAGS = ['-h', '--help']

/** Each subcommand is imported on demand to keep start-up fast. */
export const COMMANDS = new Map<string, () => Promise<Subcommand>>([
  ['plan', async () => (await import('./plan/command.js')).PLAN],
  ['check', async () => (await import('./check/command.js')).CHECK],
  ['brief', async () => (await import('./brief/command.js')).BRIEF],
  ['run', async () => (await import('./run/command.js')).RUN],
  ['apply', async () => (await import('./apply/command.js')).APPLY],
  ['overrule', async () => (await import('./overrule/command.js')).OVERRULE],
  ['init', async () => (await import('./init/command.js')).INIT],
  ['protect', async () => (await import('./protect/command.js')).PROTECT],
  ['lint', async () => (await import('./lint/command.js')).LINT],
  ['backtest', async () => (await import('./backtest/command.js')).BACKTEST],
  ['audit', async () => (await import('./audit/command.js')).AUDIT],
  ['hook', async () => (await import('./hook/command.js')).HOOK],
])
const COMMAND_WORDS = [...COMMANDS.keys(), 'help']

/** Returns the commands to load. All are needed for help, and to tell a command after a flag from that flag's value. */
function neededCommands(args: string[]): string[] {
  const [first = ''] = args
  if (COMMANDS.has(first)) return [first]
  return args.some((word) => COMMAND_WORDS.includes(word) || HELP_FLAGS.includes(word)) ? COMMAND_WORDS : ['plan']
}

async function buildProgram(names: string[], onOutcome: (succeeded: boolean) => void): Promise<Command> {
  const program = new Command('review-tier')
    .usage('[command] [options]')
    .description('Decides how much review a change needs, and whether it has had it.')
    .addHelpText('after', '\nEvery command exits with 2 on an error.')
    .helpOption(HELP_FLAGS.join(', '), 'print this text')
    .helpCommand('help [command]', 'print what a command does, and its options')
    .version(manifest.version, '--version', 'print the version')
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ writeOut: print, outputError: () => undefined })
  for (const [name, load] of COMMANDS) {
    if (!names.includes(name)) continue
    const subcommand = await load()
    const command = program.command(name)
    subcommand.declare(command)
    command.version(manifest.version, '--version', 'print the version').action(async () => {
      onOutcome(await subcommand.run(command.args, command.opts()))
    })
  }
  return program
}

/** Moves the command's name to the front, because flags may come before it. The default command is `plan`. */
async function withCommandFirst(args: string[], program: Command): Promise<string[]> {
  const position = findCommandWord(args, program)
  const word = args[position] ?? ''
  if (word === 'help') {
    const topic = args[position + 1] ?? 'help'
    if (!COMMAND_WORDS.includes(topic)) throw new ReviewTierError(unknownName('command', topic, COMMAND_WORDS))
    return topic === 'help' ? ['help'] : ['help', topic]
  }
  if (COMMANDS.has(word)) return [word, ...args.toSpliced(position, 1)]
  await refuseMistypedCommand(word, COMMAND_WORDS)
  return HELP_FLAGS.includes(args[0] ?? '') ? args : ['plan', ...args]
}

async function runCommand(given: string[]): Promise<boolean> {
  let succeeded = true
  const program = await buildProgram(neededCommands(given), (outcome) => (succeeded = outcome))
  const args = await withCommandFirst(withEveryReport(given), program)
  refuseMissingValues(args, program)
  try {
    await program.parseAsync(args, { from: 'user' })
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error
    // Commander also throws once it has printed the help or the version.
    if (error.exitCode === 0) return true
    throw new ReviewTierError(`${error.message.replace(/^error: /, '')}\nSee "review-tier help ${args[0] ?? ''}".`)
  }
  return succeeded
}

function printError(error: unknown): void {
  printToStderr(`review-tier: ${messageOf(error)}`)
}

/** Returns the exit code: 0 for success, 1 for a negative result such as a missing review, and 2 for an error. */
export async function main(args: string[]): Promise<number> {
  try {
    return (await runCommand(args)) ? 0 : 1
  } catch (error) {
    printError(error)
    await import('./artifacts.js')
      .then(({ writeArtifactsOfFailure }) => {
        writeArtifactsOfFailure(args)
      })
      .catch(printError)
    return 2
  }
}
