#!/usr/bin/env node
import manifest from '../../package.json' with { type: 'json' }
import { messageOf } from '../util/error.js'
import type { Command } from './command.js'
import { print, printAside } from './output.js'
import { BRIEF, CHECK, PLAN } from './review.js'
import { USAGE } from './usage.js'

/** What a local plan does not need is loaded on demand, here and below, so that it starts quickly. */
const COMMANDS = new Map<string, () => Command | Promise<Command>>([
  ['plan', () => PLAN],
  ['check', () => CHECK],
  ['brief', () => BRIEF],
  ['init', async () => (await import('./init.js')).INIT],
  ['lint', async () => (await import('./lint.js')).LINT],
  ['backtest', async () => (await import('./backtest.js')).BACKTEST],
])

async function main(args: string[]): Promise<boolean> {
  const command = await COMMANDS.get(args[0] ?? '')?.()
  if (args.includes('--help') || args.includes('-h') || args[0] === 'help') print(command?.usage ?? USAGE)
  else if (args.includes('--version')) print(manifest.version)
  else return command ? command.run(args.slice(1)) : PLAN.run(args)
  return true
}

// A reader that has seen enough, such as `head`, is no fault and must not change the exit code.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.exit(2)
})

try {
  process.exitCode = (await main(process.argv.slice(2))) ? 0 : 1
} catch (error) {
  printAside(`review-tier: ${messageOf(error)}`)
  process.exitCode = 2
}
