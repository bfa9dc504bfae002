import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { backtest } from '../commands/backtest/backtest.js'
import { backtestText } from '../commands/backtest/text.js'
import { proposePolicy } from '../commands/init/init.js'
import { readProject } from '../commands/init/project.js'
import { WORKFLOW, WORKFLOW_PATH } from '../commands/init/workflow.js'
import { findTip, SHALLOW } from '../git/history.js'
import { hiddenFiles, type Repository } from '../git/repository.js'
import { DEFAULT_POLICY_PATH, DEFAULT_POLICY_PATHS } from '../policy/names.js'
import { parsePolicy } from '../policy/parse.js'
import { messageOf, ReviewTierError } from '../util/error.js'
import { readArguments, type Command } from './command.js'
import { paint, print, printAside } from './output.js'
import { openHere, withProgress } from './repository.js'

const DEFAULT_BUDGET = 25

function readBudget(text: string): number {
  const budget = Number(/^(\d+(?:\.\d+)?)%?$/.exec(text)?.[1])
  if (budget >= 1 && budget <= 100) return budget
  throw new ReviewTierError(`--budget takes a percentage from 1 to 100, such as 25, but got "${text}".`)
}

/** A link counts, even one that leads nowhere. */
function isOnDisk({ cwd }: Repository, path: string): boolean {
  try {
    return Boolean(lstatSync(join(cwd, path)))
  } catch {
    return false
  }
}

function write({ cwd }: Repository, path: string, text: string): void {
  const file = join(cwd, path)
  try {
    mkdirSync(dirname(file), { recursive: true })
    // Writing to a link would change the file that it leads to.
    rmSync(file, { force: true })
    writeFileSync(file, text)
  } catch (error) {
    throw new ReviewTierError(`Could not write ${path} (${messageOf(error)}). Make room for it, or use --print.`)
  }
  print(`Wrote ${path}.`)
}

export const INIT: Command = {
  usage: `Usage: review-tier init [flags]

Fits a policy to this repository's files and history, writes it and the recommended workflow, and backtests it.

  --print           print the policy and write nothing
  --force           replace an existing policy and workflow
  --rev COMMIT      use nothing newer than this commit (default: HEAD)
  --budget PERCENT  the share of changes to send to review (default: ${DEFAULT_BUDGET})`,

  async run(args) {
    const { values, positionals } = readArguments(args, {
      print: { type: 'boolean' },
      force: { type: 'boolean' },
      rev: { type: 'string' },
      budget: { type: 'string' },
    })
    const budget = values.budget === undefined ? DEFAULT_BUDGET : readBudget(values.budget)
    const repository = await openHere('init', positionals)
    const tip = await findTip(repository, values.rev)
    const writes = !values.print && !repository.isBare
    const hidden = await hiddenFiles(repository)
    const exists = (path: string): boolean => hidden.has(path) || isOnDisk(repository, path)
    const existing = DEFAULT_POLICY_PATHS.find(exists)
    if (writes && existing && !values.force) {
      throw new ReviewTierError(`${existing} exists. Use --print to see the proposal, or --force to replace the file.`)
    }

    const project = await readProject(repository, tip)
    const text = await withProgress((progress) => proposePolicy(repository, project, budget, progress))
    if (repository.isShallow) printAside(SHALLOW)
    if (!writes) {
      if (!values.print) printAside('A bare repository has no working tree to write to, so here is the policy.')
      print(text)
      return true
    }

    const path = existing ?? DEFAULT_POLICY_PATH
    write(repository, path, text)
    const workflow = [WORKFLOW_PATH, WORKFLOW_PATH.replace(/yml$/, 'yaml')].find(exists)
    if (workflow && !values.force) print(`Kept ${workflow}, which exists.`)
    else write(repository, workflow ?? WORKFLOW_PATH, WORKFLOW)
    print('Next: read the policy, commit both files, and make review-tier/gate a required status check.')

    const policy = parsePolicy(text, path)
    const result = await withProgress((progress) =>
      backtest(repository, project.recent, { policy, fixes: true, progress }),
    )
    print(`\n${backtestText(result, { policy: path }, paint)}`)
    return true
  },
}
