// Evaluates each merged pull request as the gate would have at the time of its merge.
import type { Change } from '../../diff/change.js'
import type { MergedPullReader } from '../../forge/github/merged/history.js'
import type { Merge, MergeRange } from '../../forge/github/merged/list.js'
import { MAX_MERGES_PER_QUERY } from '../../forge/github/merged/pull-request.js'
import type { Source } from '../../forge/interface/source.js'
import { readPeopleHistory } from '../../gate/approvals/reviews.js'
import type { Review } from '../../gate/evidence.js'
import type { Gate } from '../../gate/model.js'
import type { Progress } from '../../git/history.js'
import { evaluateChange, type Evaluation } from '../../load/evaluate.js'
import type { PolicyChoice } from '../../load/policy-location.js'
import type { Tier } from '../../policy/names.js'
import { failureOf } from '../../publish/publish.js'
import { PLAIN } from '../../render/format.js'
import type { PolicyIdentity } from '../../render/result.js'
import { headline } from '../../render/wording/verdict.js'
import { hasCode, ReviewTierError } from '../../util/error.js'
import { unique } from '../../util/lists.js'
import { isBot, sameLogin } from '../../util/logins.js'
import { findReverts, type LoggedChange } from '../backtest/reverts.js'
import { countRoutes, routeOf, type Route, type RouteCounts } from './routes.js'

const LIMITS = [
  'Team membership, who can push and who is an admin are as they are today. GitHub keeps no history of them.',
  'A shared policy at a branch or tag of another repository is read as it is today, and so are descriptions and the policy that a branch without one takes from the default branch.',
  "The workflow's policy and policy-file inputs are not seen. Without a policy file or --policy, the defaults apply.",
  "Objections are not seen, since GitHub does not say when a thread was resolved. Nor is a bot's result that it replaced after the merge.",
  'A report that was handed to a run and not recorded is not seen, nor is a commit pushed without a pull request.',
]

/** `unreviewed` means merged without the required reviews, and `error` means that it could not be evaluated. */
export type Outcome = 'passed' | 'overridden' | 'unreviewed' | 'error'

/** A pull request that could not be evaluated may have only an outcome and a reason. */
export interface AuditedMerge
  extends Merge, Partial<Pick<Gate, 'seats' | 'missing' | 'override' | 'ignored' | 'credited'>> {
  outcome: Outcome
  route?: Route
  /** Whether a later pull request in this audit says that it reverts this one. */
  reverted: boolean
  /** The headline of the gate's verdict, or the reason why there is no verdict. */
  reason: string
  tier?: Tier
  lines?: number
  files?: number
  /** The people whose last review at the merge was an approval, whether or not one was required. */
  approvedBy?: string[]
  /** The people, other than the author and whoever overrode the gate, who submitted a review after the merge. */
  reviewedAfterMergeBy?: string[]
  head?: string
  /** The base branch just before the merge, from which the policy was read. */
  baseCommit?: string
  policy?: PolicyIdentity
  warnings: string[]
}

export interface CutShort {
  reason: string
  remaining: number
  /** The `--since` value that resumes the audit. A pull request merged in that same second may be listed twice. */
  resumeSince: string
}

export interface Audit {
  schemaVersion: 1
  repository: string
  since: string
  base?: string
  summary: Record<Outcome, number>
  routes: RouteCounts
  /** Oldest first. */
  pullRequests: AuditedMerge[]
  cutShort?: CutShort
  /** Notes on what an audit cannot know. */
  limits: string[]
}

export interface AuditOptions extends MergeRange, PolicyChoice {
  progress?: Progress
}

interface EvaluatedMerge {
  audited: Omit<AuditedMerge, 'reverted'>
  logged: LoggedChange
}

function asLoggedChange({ number, title, mergeCommit = `#${number}` }: Merge, change?: Change): LoggedChange {
  const merged = (change?.commits ?? []).map(({ id = '', message }) => ({ id, message }))
  return { id: mergeCommit, title, message: `${title} (#${number})\n\n${change?.description ?? ''}\n`, merged }
}

function outcomeOf({ verdict, override }: Gate): Outcome {
  if (verdict === 'error') return 'error'
  if (verdict !== 'pass') return 'unreviewed'
  return override ? 'overridden' : 'passed'
}

function asAudited(merge: Merge, { result, input, snapshot }: Evaluation): EvaluatedMerge['audited'] {
  const { change, plan, gate, policy, warnings } = result
  const { seats, missing, override, ignored, credited } = gate
  const writersAmong = (reviews: Review[]): string[] =>
    unique(reviews.flatMap(({ author, canPush }) => (author && canPush && !isBot(author) ? author : []))).filter(
      (login) => !sameLogin(login, change.author),
    )
  const approvals = readPeopleHistory(change, input.evidence).approved.map(({ review }) => review)
  return {
    ...merge,
    title: change.title,
    outcome: outcomeOf(gate),
    route: routeOf(gate),
    reason: gate.error ?? headline(result, PLAIN),
    tier: plan.tier,
    lines: plan.lines,
    files: plan.files,
    approvedBy: writersAmong(approvals),
    reviewedAfterMergeBy: writersAmong(snapshot.reviewsAfterMerge ?? []).filter((login) => login !== override?.by),
    seats,
    missing,
    override,
    ignored,
    credited,
    head: change.headCommit,
    baseCommit: change.baseCommit,
    policy,
    warnings,
  }
}

async function evaluateBatch(
  history: MergedPullReader,
  merges: Merge[],
  choice: PolicyChoice,
): Promise<EvaluatedMerge[]> {
  const evaluateOne = async ([merge, source]: [Merge, Source]): Promise<EvaluatedMerge[]> => {
    try {
      const evaluation = await evaluateChange(source, choice)
      const { result, originals } = evaluation
      // The credit that could not be read might have made it pass, so report an error rather than "unreviewed".
      if (originals?.failure && result.gate.verdict === 'waiting') throw new ReviewTierError(originals.failure)
      return [{ audited: asAudited(merge, evaluation), logged: asLoggedChange(merge, result.change) }]
    } catch (error) {
      // A batch shares its queries, so another pull request or the query's size may be the cause. Retry this one alone.
      const mayWorkAlone = merges.length > 1 && hasCode(error, 'unavailable', 'not-found', 'forbidden', 'rejected')
      if (mayWorkAlone) return evaluateBatch(history, [merge], choice)
      const reason = failureOf(error).gate.error
      return [{ audited: { ...merge, outcome: 'error', reason, warnings: [] }, logged: asLoggedChange(merge) }]
    }
  }
  const sources = await history.open(merges)
  return (await Promise.all([...sources].map(evaluateOne))).flat()
}

/** Stops at the first pull request whose error may be due to an exhausted rate limit or an outage. */
async function evaluateInOrder(
  history: MergedPullReader,
  merges: Merge[],
  options: AuditOptions,
): Promise<EvaluatedMerge[]> {
  const done: EvaluatedMerge[] = []
  // An interrupted batch is lost, so batches start small. The audit then progresses even with few requests left.
  for (let size = 1; done.length < merges.length; size = Math.min(2 * size, MAX_MERGES_PER_QUERY)) {
    options.progress?.('Evaluating merged pull requests', done.length, merges.length)
    for (const evaluation of await evaluateBatch(history, merges.slice(done.length, done.length + size), options)) {
      if (history.stoppedBy && evaluation.audited.outcome === 'error') return done
      done.push(evaluation)
    }
  }
  return done
}

/** Throws only if the merged pull requests cannot be listed. */
export async function audit(history: MergedPullReader, options: AuditOptions): Promise<Audit> {
  const merges = await history.list(options)
  const evaluations = await evaluateInOrder(history, merges, options)
  const reverts = findReverts(evaluations.map(({ logged }) => logged))
  const pullRequests = evaluations.map(({ audited, logged }) => ({ ...audited, reverted: reverts.has(logged.id) }))

  const summary = { passed: 0, overridden: 0, unreviewed: 0, error: 0 }
  for (const { outcome } of pullRequests) summary[outcome]++
  const next = merges[pullRequests.length]
  const remaining = merges.length - pullRequests.length
  const { repository, stoppedBy } = history
  return {
    schemaVersion: 1,
    repository,
    since: options.since.toISOString(),
    base: options.base,
    summary,
    routes: countRoutes(pullRequests),
    pullRequests,
    cutShort: next && stoppedBy && { reason: stoppedBy.message, remaining, resumeSince: next.mergedAt },
    limits: LIMITS,
  }
}
