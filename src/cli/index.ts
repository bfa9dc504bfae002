#!/usr/bin/env node
import manifest from '../../package.json' with { type: 'json' }
import { messageOf } from '../change/error.js'
import type { Command } from './command.js'
import { HISTORY_COMMANDS } from './history.js'
import { print, printAside } from './output.js'

const COMMANDS = new Map<string, Command>(Object.entries({ ...HISTORY_COMMANDS }))

const [name = '', ...args] = process.argv.slice(2)
try {
  if (name === '--version') print(manifest.version)
  else process.exitCode = (await COMMANDS.get(name)?.run(args)) ? 0 : 1
} catch (error) {
  printAside(`review-tier: ${messageOf(error)}`)
  process.exitCode = 2
}
