import { backtest } from '../commands/backtest/backtest.js'
import { backtestText } from '../commands/backtest/text.js'
import { findTip, readHistory, SHALLOW_CLONE } from '../git/history.js'
import { defaultPolicy } from '../policy/policy.js'
import { ReviewTierError } from '../util/error.js'
import { openHere, readArguments, readSince, type Command } from './command.js'
import { findPolicy, loadLocalPolicy, readNamedPolicy } from './local-policy.js'
import { paint, print, printAside, printJson, withProgress } from './output.js'

const DEFAULT_LAST = 1000

function readLast(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text)
  throw new ReviewTierError(`--last takes a number of changes, 1 or more, but got "${text}".`)
}

export const BACKTEST: Command = {
  usage: `Usage: review-tier backtest [flags]

Replays the policy over the first-parent history of HEAD: one change for each squash, merge or direct commit.

  --last N        the newest N changes (1,000 unless --since is given)
  --since DATE    changes from this date on: 2025-01-31, or "6 months ago"
  --policy FILE   this policy in place of the repository's
  --against FILE  a second policy, and the changes whose tier differs under it
  --fixes         estimate which changes needed a fix later, and the tiers that they got
  --json          every change and the totals as JSON`,

  async run(args) {
    const { values, positionals } = readArguments(args, {
      last: { type: 'string' },
      since: { type: 'string' },
      policy: { type: 'string' },
      against: { type: 'string' },
      fixes: { type: 'boolean' },
      json: { type: 'boolean' },
    })
    const since = values.since === undefined ? undefined : readSince(values.since)
    const defaultLast = since ? undefined : DEFAULT_LAST
    const last = values.last === undefined ? defaultLast : readLast(values.last)
    const repository = await openHere('backtest', positionals)
    const file = await findPolicy(repository, values.policy)
    const other = values.against === undefined ? undefined : await readNamedPolicy(values.against)
    const policy = file ? await loadLocalPolicy(repository, file) : defaultPolicy()
    const against = other && (await loadLocalPolicy(repository, other))

    const history = await readHistory(repository, { tip: await findTip(repository), last, since })
    if (repository.isShallow && history.length !== last) printAside(SHALLOW_CLONE)
    const result = await withProgress((progress) =>
      backtest(repository, history, { policy, against, fixes: values.fixes, progress }),
    )
    const names = { policy: file?.name ?? 'the default policy', against: other?.name }
    if (values.json) printJson(result)
    else print(backtestText(result, policy, names, paint))
    return true
  },
}
