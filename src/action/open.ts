// Evaluates every open pull request, for `pull-request: open`.
import { context } from '@actions/github'
import { Client, type Connection } from '../forge/github/client.js'
import { listOpenPullRequests, type OpenPullRequest } from '../forge/github/open-pull-requests.js'
import { failureOf } from '../publish/publish.js'
import { DEFAULT_STATUS_NAME } from '../publish/status.js'
import { firstFew } from '../render/markdown.js'
import { hasCode, ReviewTierError } from '../util/error.js'
import { groupBy } from '../util/lists.js'
import { isMapping } from '../util/validation.js'
import type { Inputs } from './inputs.js'
import { worstOf, type ActionOutcome } from './outcome.js'

/** This many requests of the hourly rate limit are kept for the runs that pushes and reviews trigger. */
const RESERVED_REQUESTS = 100
const MAX_LISTED = 200

function listNumbers(pulls: { number?: number }[]): string {
  return firstFew(pulls, MAX_LISTED, ({ number }) => `#${String(number)}`).join(', ')
}

/** Sorts pull requests with a passing status first, because only a stale pass can let an unreviewed change merge. */
function passesFirst(pulls: OpenPullRequest[], statusName = DEFAULT_STATUS_NAME): OpenPullRequest[] {
  const hasPass = ({ passedStatuses }: OpenPullRequest): boolean =>
    passedStatuses.some((name) => name.startsWith(statusName))
  return pulls.toSorted((a, b) => Number(hasPass(b)) - Number(hasPass(a)))
}

function rateLimitFailure(skipped: OpenPullRequest[]): ActionOutcome {
  const problem = `GitHub's rate limit is nearly spent, so these were not evaluated and keep their statuses: ${listNumbers(skipped)}.`
  const remedy = 'Each is evaluated on its next event. Run this again in an hour, or for one of them by its number.'
  return { result: failureOf(new ReviewTierError(`${problem} ${remedy}`)) }
}

function overviewOf(runs: ActionOutcome[], shown: ActionOutcome): string {
  const byVerdict = [...groupBy(runs, ({ result }) => result.gate.verdict)]
  const lines = byVerdict.map(([verdict, group]) => `- ${verdict}: ${listNumbers(group)}`)
  const closing = shown.number === undefined ? [] : ['', `What follows is about #${shown.number}.`]
  return ['The verdicts on the open pull requests:', '', ...lines, ...closing].join('\n')
}

/** A workflow may take the `pull-request` input from the triggering run's title, which a fork could set to "open". */
function refuseRelayedTitle(): void {
  const run: unknown = context.payload.workflow_run
  if (!isMapping(run) || String(run.display_title).trim().toLowerCase() !== 'open') return
  throw new ReviewTierError('The pull-request input must be a number where it is the title of another run.')
}

/** Returns the worst run, or undefined if none is open. Runs are sequential, as GitHub asks of clients that write. */
export async function evaluateOpenPullRequests(
  connection: Connection,
  { statusName, errors }: Inputs,
  evaluate: (number: number) => Promise<ActionOutcome>,
): Promise<ActionOutcome | undefined> {
  refuseRelayedTitle()
  if (errors.length > 0) throw new ReviewTierError(errors.join('\n'))
  const pulls = passesFirst(await listOpenPullRequests(new Client(connection)), statusName)
  const runs: ActionOutcome[] = []
  for (const { number } of pulls) {
    const remaining = Math.min(...(connection.quota?.values() ?? []))
    if (remaining <= RESERVED_REQUESTS || hasCode(runs.at(-1)?.thrown, 'rate-limited')) break
    runs.push(await evaluate(number))
  }
  const shown = runs.length < pulls.length ? rateLimitFailure(pulls.slice(runs.length)) : worstOf(runs)
  return shown && runs.length > 0 ? { ...shown, overview: overviewOf(runs, shown) } : shown
}
