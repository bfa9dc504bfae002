// `review-tier init` writes a policy fitted to the repository's files and history, and the workflows that run it.
import { findTip, SHALLOW_CLONE } from '../../git/history.js'
import { openRepository } from '../../git/repository.js'
import { parsePolicy } from '../../policy/parse.js'
import { ReviewTierError } from '../../util/error.js'
import { unknownName } from '../../util/text.js'
import { backtest } from '../backtest/backtest.js'
import { backtestText } from '../backtest/text.js'
import { paint, print, printToStderr, withProgress } from '../output.js'
import type { Subcommand } from '../subcommand.js'
import { proposePolicy } from './init.js'
import { STARTING_PRESETS, type StartingPreset } from './policy-text.js'
import { readProject } from './project.js'
import { DEFAULT_SOURCE, parseActionSource } from './workflow.js'
import { prepareSetup, writeSetup } from './write-files.js'

function readBudget(text: string): number {
  const budget = Number(/^(\d+(?:\.\d+)?)%?$/.exec(text)?.[1])
  if (budget >= 1 && budget <= 100) return budget
  throw new ReviewTierError(`--budget takes a percentage from 1 to 100, such as 25, but got "${text}".`)
}

function readPreset(text: string): StartingPreset {
  const preset = STARTING_PRESETS.find((name) => name === text.toLowerCase())
  if (preset) return preset
  throw new ReviewTierError(`--preset: ${unknownName('preset', text, STARTING_PRESETS)}`)
}

interface InitFlags {
  agents?: boolean
  screen?: boolean
  print?: boolean
  force?: boolean
  preset?: string
  uses: string
  rev?: string
  budget?: string
}

export const INIT: Subcommand<InitFlags> = {
  declare(command) {
    command
      .summary('write a policy fitted to this repository, and two workflows')
      .description(
        "Fits a policy to this repository's files and history, writes it and the recommended workflows, and backtests it.",
      )
      .option('--agents', 'let agents review, and add a skill and a merge hook for the agent that writes the code')
      .option('--screen', 'have an agent screen the changes that would need nobody')
      .option('--uses <owner/repo@ref>', 'where the workflow takes the action from', DEFAULT_SOURCE)
      .option('--print', 'print the policy and write nothing')
      .option('--force', 'replace an existing policy, workflow and skill')
      .option(
        '--preset <name>',
        'team, which goes by new lines of code (the default), solo, for agents (the default with --agents), or recommended, by total size',
      )
      .option('--rev <commit>', 'use nothing newer than this commit (default: HEAD)')
      .option('--budget <percent>', "move the preset's threshold so that this share of people's changes is reviewed")
  },

  async run(_operands, flags) {
    const budget = flags.budget === undefined ? undefined : readBudget(flags.budget)
    const { agents = false, screen = false, force = false } = flags
    const preset = readPreset(flags.preset ?? (agents && budget === undefined ? 'solo' : 'team'))
    if (preset !== 'team' && flags.budget !== undefined) {
      throw new ReviewTierError('--budget fits the lines of code of --preset team. Leave out one of the two flags.')
    }
    const source = parseActionSource(flags.uses)
    const repository = await openRepository(process.cwd())
    const tip = await findTip(repository, flags.rev)
    const onlyPrints = flags.print === true || repository.isBare
    const setup = onlyPrints ? undefined : await prepareSetup(repository, { agents, screen, force, source })
    if (setup?.policy.isKept) {
      writeSetup(repository, setup, print)
      return true
    }

    const project = await readProject(repository, tip)
    const text = await withProgress((progress) =>
      proposePolicy(repository, project, { preset, agents, screen, budget, progress }),
    )
    if (repository.isShallow) printToStderr(SHALLOW_CLONE)
    if (!setup) {
      if (!flags.print) printToStderr('A bare repository has no working tree to write to, so here is the policy.')
      print(text)
      return true
    }
    writeSetup(repository, setup, print, text)
    if (project.recent.length === 0) return true

    const policy = parsePolicy(text, setup.policy.path)
    const result = await withProgress((progress) =>
      backtest(repository, project.recent, { policy, fixes: true, progress }),
    )
    print(`\n${backtestText(result, policy, { policy: setup.policy.path }, paint)}`)
    return true
  },
}
