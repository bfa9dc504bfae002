#!/usr/bin/env node
import manifest from '../../package.json' with { type: 'json' }
import { messageOf } from '../change/error.js'
import type { Command } from './command.js'
import { BACKTEST } from './history/backtest.js'
import { INIT } from './history/init.js'
import { LINT } from './history/lint.js'
import { print, printAside } from './output.js'
import { REVIEW_COMMANDS } from './review.js'
import { USAGE } from './usage.js'

const COMMANDS = new Map<string, Command>(
  Object.entries({ ...REVIEW_COMMANDS, backtest: BACKTEST, lint: LINT, init: INIT }),
)

async function main(args: string[]): Promise<boolean> {
  const command = COMMANDS.get(args[0] ?? '')
  if (args.includes('--help') || args.includes('-h') || args[0] === 'help') print(command?.usage ?? USAGE)
  else if (args.includes('--version')) print(manifest.version)
  else return command ? command.run(args.slice(1)) : REVIEW_COMMANDS.plan.run(args)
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
