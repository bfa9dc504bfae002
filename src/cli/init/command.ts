// `review-tier init` writes a policy fitted to the repository's files and history, and the workflows that run it.
import { GITLAB } from '../../forge/gitlab/kind.js'
import { forgeOfClone } from '../../forge/registry.js'
import { findTip, SHALLOW_CLONE } from '../../git/history.js'
import { readRemote } from '../../git/remotes.js'
import { openRepository } from '../../git/repository.js'
import { committedTree } from '../../git/tree.js'
import { BOT_NAMES } from '../../policy/bots.js'
import { parsePolicy } from '../../policy/parse.js'
import { ReviewTierError } from '../../util/error.js'
import { backtest } from '../backtest/backtest.js'
import { backtestText, percent } from '../backtest/text.js'
import { paint, print, printToStderr, withProgress } from '../output.js'
import { collect, type Subcommand } from '../subcommand.js'
import { whoReadsLines } from '../who-reads.js'
import { proposePolicy } from './init.js'
import { STARTING_PRESETS } from './policy-text.js'
import { readProject } from './project.js'
import { findBots, namedScreeners, readAgent, readName, type ScreeningFlags } from './screeners.js'
import { DEFAULT_SOURCE, parseActionSource } from './workflow.js'
import { prepareSetup, writeSetup } from './write-files.js'

function readBudget(text: string): number {
  const budget = Number(/^(\d+(?:\.\d+)?)%?$/.exec(text)?.[1])
  if (budget >= 1 && budget <= 100) return budget
  throw new ReviewTierError(`--budget takes a percentage from 1 to 100, such as 25, but got "${text}".`)
}

/** Says what screening costs while nobody is set up to do it. `share` is that of the past changes that it would get. */
function noReaderText(share: string | undefined): string {
  return [
    `No review bot or agent is set up to screen, so a small change takes one approval${share ? `: ${share} of past changes` : ''}.`,
    'To add a reader, run "review-tier init --force" with one of these:',
    `  --bot NAME       a review bot that you have: ${BOT_NAMES.join(', ')}`,
    '  --screen AGENT   an agent in the workflow: claude, codex, gemini, or copilot, which needs no key',
    '  --waive-unread   nobody: small changes then merge unread',
  ].join('\n')
}

interface InitFlags extends ScreeningFlags {
  print?: boolean
  force?: boolean
  stacked?: boolean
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
      .option(
        '--agents [agent]',
        'let agents review, in the workflow this one (default: claude), and add a skill and a merge hook for the agent that writes the code',
      )
      .option(
        '--bot <name>',
        `have this review bot screen the changes that would need nobody: ${BOT_NAMES.join(', ')}; may be repeated (default: those whose settings files are found)`,
        collect,
      )
      .option('--screen [agent]', 'have an agent screen them: claude (the default), codex, gemini or copilot')
      .option('--waive-unread', 'leave screening off, so that small changes merge unread')
      .option(
        '--stacked',
        "also run when a pull request joins one of GitHub's stacks; actionlint does not know that event yet",
      )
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
    const { force = false, stacked = false } = flags
    const reviewer = readAgent('--agents', flags.agents)
    const agents = reviewer !== undefined
    const preset = readName(
      '--preset',
      'preset',
      flags.preset ?? (agents && budget === undefined ? 'solo' : 'team'),
      STARTING_PRESETS,
    )
    if (preset !== 'team' && flags.budget !== undefined) {
      throw new ReviewTierError('--budget fits the lines of code of --preset team. Leave out one of the two flags.')
    }
    const source = parseActionSource(flags.uses)
    const named = namedScreeners(flags)
    const isNamed = named.bots.length > 0 || named.agent !== undefined
    const repository = await openRepository(process.cwd())
    const tip = await findTip(repository, flags.rev)
    // Under `solo` every change that can alter behaviour gets a review, so there is nothing to screen.
    const isOff = flags.waiveUnread === true || preset === 'solo'
    const { paths } = await committedTree(repository, tip)
    const isOnGitLab = forgeOfClone(await readRemote(repository, 'origin'), paths) === GITLAB
    if (isOnGitLab && named.bots.length > 0)
      throw new ReviewTierError('Review bots screen only on GitHub. Leave out --bot.')
    const found = isOff ? undefined : { bots: agents || isOnGitLab ? [] : findBots(paths) }
    const screeners = isNamed ? named : found
    const onlyPrints = flags.print === true || repository.isBare
    const setup = onlyPrints
      ? undefined
      : await prepareSetup(repository, {
          reviewer,
          screeners,
          keepsPolicy: agents || isNamed,
          force,
          source,
          stacked,
          isOnGitLab,
        })
    if (setup?.policy.isKept) {
      writeSetup(repository, setup, print)
      return true
    }

    const project = await readProject(repository, tip)
    const text = await withProgress((progress) =>
      proposePolicy(repository, project, { preset, agents, screeners, budget, progress }),
    )
    if (repository.isShallow) printToStderr(SHALLOW_CLONE)
    if (!setup) {
      if (!flags.print) printToStderr('A bare repository has no working tree to write to, so here is the policy.')
      print(text)
      return true
    }
    writeSetup(repository, setup, print, text)
    const policy = parsePolicy(text, setup.policy.path)
    const result = await withProgress((progress) =>
      backtest(repository, project.recent, { policy, fixes: true, progress }),
    )
    const { changes, routes } = result.summary
    const whoReads = ['Who reads a change', ...whoReadsLines(policy)].join('\n')
    print(`\n${changes > 0 ? backtestText(result, policy, { policy: setup.policy.path }, paint) : whoReads}`)
    if (!isNamed && !agents && !isOnGitLab && found?.bots.length === 0) {
      print(`\n${noReaderText(changes > 0 ? percent(routes.screened, changes) : undefined)}`)
    }
    return true
  },
}
