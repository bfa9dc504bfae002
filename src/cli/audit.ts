import { audit } from '../commands/audit/audit.js'
import { auditCsv, auditText, cutShortMessage } from '../commands/audit/text.js'
import { MergeHistory } from '../forge/github/merged/history.js'
import { ReviewTierError } from '../util/error.js'
import { plural } from '../util/text.js'
import { readArguments, readSince, refuseTargets, type Command } from './command.js'
import { readPolicyFlag } from './local-policy.js'
import { findProject } from './merge-request.js'
import { paint, print, printAside, printJson, withProgress } from './output.js'
import { connectAsUser, findGitHubRepository } from './pull-request.js'

const DEFAULT_SINCE = '30 days ago'

async function openHistory(): Promise<MergeHistory> {
  if (await findProject()) {
    throw new ReviewTierError(
      'audit works on GitHub only. On GitLab, "review-tier backtest" replays a policy on history.',
    )
  }
  const { host, repository } = await findGitHubRepository()
  return new MergeHistory(await connectAsUser(repository, host))
}

export const AUDIT: Command = {
  usage: `Usage: review-tier audit [flags]

Lists the merged pull requests of a GitHub repository, each judged on the reviews given before its merge and the policy
of its day. The repository is GITHUB_REPOSITORY or origin's, read with GITHUB_TOKEN, GH_TOKEN or gh auth token.

  --since DATE    those merged from this date on: 2025-01-31, or "6 months ago" (default: ${DEFAULT_SINCE})
  --base BRANCH   only those merged into this branch (default: any)
  --policy FILE   this policy in place of each day's own, to see what it would have held
  --json          print JSON in place of the table
  --csv           print CSV in place of the table

Exits 1 if any was merged without its reviews, and 2 if any could not be judged or the audit was cut short.`,

  async run(args) {
    const { values, positionals } = readArguments(args, {
      since: { type: 'string', default: DEFAULT_SINCE },
      base: { type: 'string' },
      policy: { type: 'string' },
      json: { type: 'boolean' },
      csv: { type: 'boolean' },
    })
    refuseTargets('audit', positionals)
    if (values.json && values.csv) throw new ReviewTierError('Give --json or --csv, not both.')
    if (values.base === '') throw new ReviewTierError('--base takes the name of a branch, but got none.')
    const since = readSince(values.since)
    const policy = await readPolicyFlag(values.policy)

    const history = await openHistory()
    const result = await withProgress((progress) => audit(history, { since, base: values.base, policy, progress }))
    if (values.json) printJson(result)
    else if (values.csv) print(auditCsv(result))
    else print(auditText(result, values.policy, paint))
    // CSV has no place for these.
    if (values.csv) result.limits.forEach(printAside)

    const { cutShort, pullRequests, summary } = result
    if (cutShort) throw new ReviewTierError(cutShortMessage(cutShort, pullRequests.length))
    if (summary.error > 0) {
      throw new ReviewTierError(`${plural(summary.error, 'pull request')} could not be judged. The list says why.`)
    }
    return summary.unreviewed === 0
  },
}
