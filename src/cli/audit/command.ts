// `review-tier audit` lists merged pull requests, and whether each had its required reviews.
import { GITHUB } from '../../forge/github/kind.js'
import { MergedPullReader } from '../../forge/github/merged/history.js'
import { connectAsUser } from '../../forge/github/session.js'
import { ReviewTierError } from '../../util/error.js'
import { plural } from '../../util/text.js'
import { ownPlace } from '../forge.js'
import { readPolicyFlag } from '../local-policy.js'
import { paint, print, printJson, printToStderr, withProgress } from '../output.js'
import { readSince, type Subcommand } from '../subcommand.js'
import { audit } from './audit.js'
import { auditCsv, auditText, cutShortMessage } from './text.js'

async function openHistory(): Promise<MergedPullReader> {
  const place = await ownPlace()
  if (place.forge === GITHUB) return new MergedPullReader(await connectAsUser(place))
  throw new ReviewTierError(
    `audit works on GitHub only. On ${place.forge.traits.name}, "review-tier backtest" replays a policy on history.`,
  )
}

interface AuditFlags {
  since: string
  base?: string
  policy?: string
  json?: boolean
  csv?: boolean
}

export const AUDIT: Subcommand<AuditFlags> = {
  declare(command) {
    command
      .summary('list merged pull requests, and whether each had its reviews')
      .description(
        'Lists the merged pull requests of a GitHub repository, each evaluated on the reviews given before its merge and the ' +
          "policy of its day. The repository is GITHUB_REPOSITORY or origin's, read with GITHUB_TOKEN, GH_TOKEN or gh auth token.\n\n" +
          'Exits 1 if any was merged without its reviews, and 2 if any could not be evaluated or the audit was cut short.',
      )
      .option('--since <date>', 'those merged from this date on: 2025-01-31, or "6 months ago"', '30 days ago')
      .option('--base <branch>', 'only those merged into this branch (default: any)')
      .option('--policy <file>', "this policy in place of each day's own, to see what it would have held")
      .option('--json', 'print JSON in place of the table')
      .option('--csv', 'print CSV in place of the table')
  },

  async run(_operands, flags) {
    if (flags.json && flags.csv) throw new ReviewTierError('Give --json or --csv, not both.')
    if (flags.base === '') throw new ReviewTierError('--base takes the name of a branch, but got none.')
    const since = readSince(flags.since)
    const policy = await readPolicyFlag(flags.policy)

    const history = await openHistory()
    const result = await withProgress((progress) => audit(history, { since, base: flags.base, policy, progress }))
    if (flags.json) printJson(result)
    else if (flags.csv) print(auditCsv(result))
    else print(auditText(result, flags.policy, paint))
    // CSV has no place for the audit's limits, so they go to standard error.
    if (flags.csv) result.limits.forEach(printToStderr)

    const { cutShort, pullRequests, summary } = result
    if (cutShort) throw new ReviewTierError(cutShortMessage(cutShort, pullRequests.length))
    if (summary.error > 0) {
      throw new ReviewTierError(`${plural(summary.error, 'pull request')} could not be evaluated. The list says why.`)
    }
    return summary.unreviewed === 0
  },
}
