import type { Command } from './command.js'
import { BACKTEST } from './history-backtest.js'
import { INIT } from './history-init.js'
import { LINT } from './history-lint.js'

export const HISTORY_COMMANDS: Record<string, Command> = { backtest: BACKTEST, lint: LINT, init: INIT }
