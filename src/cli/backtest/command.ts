// `review-tier backtest` replays a policy over past changes, and shows how much review it would have required.
import { findTip, readHistory, SHALLOW_CLONE } from '../../git/history.js'
import { openRepository } from '../../git/repository.js'
import { defaultPolicy } from '../../policy/policy.js'
import { ReviewTierError } from '../../util/error.js'
import { untilInterrupted } from '../interruption.js'
import { findPolicy, loadLocalPolicy, readNamedPolicy } from '../local-policy.js'
import { paint, print, printJson, printToStderr, withProgress } from '../output.js'
import { readSince, type Subcommand } from '../subcommand.js'
import { backtest } from './backtest.js'
import { backtestText } from './text.js'

const DEFAULT_LAST = 1000
const DEFAULT_SAMPLE = 60

function readCount(flag: string, text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text)
  throw new ReviewTierError(`${flag} takes a number of changes, 1 or more, but got "${text}".`)
}

interface BacktestFlags {
  last?: string
  since?: string
  policy?: string
  against?: string
  fixes?: boolean
  agent?: string
  sample?: string
  json?: boolean
}

export const BACKTEST: Subcommand<BacktestFlags> = {
  declare(command) {
    command
      .summary('show what the policy would have asked of past changes')
      .description(
        'Replays the policy over the first-parent history of HEAD: one change for each squash, merge or direct commit.',
      )
      .option('--last <number>', `the newest so many changes (default: ${DEFAULT_LAST}, unless --since is given)`)
      .option('--since <date>', 'changes from this date on: 2025-01-31, or "6 months ago"')
      .option('--policy <file>', "this policy in place of the repository's")
      .option('--against <file>', 'a second policy, and the changes whose tier differs under it')
      .option('--fixes', 'estimate which changes needed a fix later, and the tiers that they got')
      .option(
        '--agent <agent>',
        'have this agent screen waived changes, and show what each max-risk would catch and cost',
      )
      .option('--sample <number>', `how many changes the agent screens, at one call each (default: ${DEFAULT_SAMPLE})`)
      .option('--json', 'every change and the totals as JSON')
  },

  async run(_operands, flags) {
    const since = flags.since === undefined ? undefined : readSince(flags.since)
    const defaultLast = since ? undefined : DEFAULT_LAST
    const last = flags.last === undefined ? defaultLast : readCount('--last', flags.last)
    const { agent, fixes } = flags
    if (agent?.trim() === '' || (agent === undefined && flags.sample !== undefined)) {
      throw new ReviewTierError(
        'Name who screens the sample with --agent: claude, codex, gemini, copilot, or a shell command.',
      )
    }
    const sample = flags.sample === undefined ? DEFAULT_SAMPLE : readCount('--sample', flags.sample)
    const repository = await openRepository(process.cwd())
    const file = await findPolicy(repository, flags.policy)
    const other = flags.against === undefined ? undefined : await readNamedPolicy(flags.against)
    const policy = file ? await loadLocalPolicy(repository, file) : defaultPolicy()
    const against = other && (await loadLocalPolicy(repository, other))

    const history = await readHistory(repository, { tip: await findTip(repository), last, since })
    if (repository.isShallow && history.length === 0) throw new ReviewTierError(SHALLOW_CLONE)
    if (repository.isShallow && history.length !== last) printToStderr(SHALLOW_CLONE)
    const result = await withProgress((progress) => {
      const options = { policy, against, fixes, progress }
      if (agent === undefined) return backtest(repository, history, options)
      return untilInterrupted(
        (signal) => backtest(repository, history, { ...options, screening: { agent, sample, progress, signal } }),
        'Interrupted.',
      )
    })
    const names = {
      policy: file?.name ?? 'the default policy',
      against: other && against && { name: other.name, policy: against },
    }
    if (flags.json) printJson(result)
    else print(backtestText(result, policy, names, paint))
    return true
  },
}
