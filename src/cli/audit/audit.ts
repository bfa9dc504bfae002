// Judges each merged pull request as the gate would have at its merge.
import type { Change } from '../../diff/change.js'
import type { MergeHistory } from '../../forge/github/merged/history.js'
import type { Merge, MergeRange } from '../../forge/github/merged/list.js'
import { MAX_MERGES_PER_QUERY } from '../../forge/github/merged/pull-request.js'
import type { Source } from '../../forge/interface/source.js'
import type { Gate } from '../../gate/model.js'
import type { Progress } from '../../git/history.js'
import { evaluateChange } from '../../load/evaluate.js'
import type { PolicyChoice } from '../../load/policy.js'
import type { Tier } from '../../policy/names.js'
import { failureOf } from '../../publish/publish.js'
import { PLAIN } from '../../render/format.js'
import type { PolicyIdentity, Result } from '../../render/result.js'
import { headline } from '../../render/wording/verdict.js'
import { hasCode, ReviewTierError } from '../../util/error.js'
import { findReverts, type LoggedChange } from '../backtest/reverts.js'
import { countRoutes, routeOf, type Route, type RouteCounts } from './routes.js'

const LIMITS = [
  'Team membership, who can push and who is an admin are as they are today. GitHub keeps no history of them.',
  'A shared policy at a branch or tag of another repository is read as it is today, and so are descriptions and the policy that a branch without one takes from the default branch.',
  "The workflow's policy and policy-file inputs are not seen. Without a policy file or --policy, the defaults apply.",
  'A report that was handed to a run and not recorded is not seen, nor is a commit pushed without a pull request.',
]

/** `unreviewed` is merged without its reviews, and `error` could not be judged. */
export type Outcome = 'passed' | 'overridden' | 'unreviewed' | 'error'

/** A pull request that could not be judged may have only an outcome and a reason. */
export interface AuditedMerge
  extends Merge, Partial<Pick<Gate, 'seats' | 'missing' | 'override' | 'ignored' | 'credited'>> {
  outcome: Outcome
  route?: Route
  /** A later pull request of this audit says that it reverts this one. */
  reverted: boolean
  /** What the gate would have said, or why there is no verdict. */
  reason: string
  tier?: Tier
  head?: string
  /** The base branch just before the merge, from which the policy was read. */
  baseCommit?: string
  policy?: PolicyIdentity
  warnings: string[]
}

export interface CutShort {
  reason: string
  /** How many pull requests were not reached. */
  remaining: number
  /** The `--since` that goes on from there. One that was merged in that very second may then be listed twice. */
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
  /** What an audit cannot know. */
  limits: string[]
}

export interface AuditOptions extends MergeRange, PolicyChoice {
  progress?: Progress
}

interface ForgeEvaluation {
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

function asAudited(merge: Merge, result: Result): ForgeEvaluation['audited'] {
  const { change, plan, gate, policy, warnings } = result
  const { seats, missing, override, ignored, credited } = gate
  return {
    ...merge,
    title: change.title,
    outcome: outcomeOf(gate),
    route: routeOf(gate),
    reason: gate.error ?? headline(result, PLAIN),
    tier: plan.tier,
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

async function evaluateBatch(history: MergeHistory, merges: Merge[], choice: PolicyChoice): Promise<ForgeEvaluation[]> {
  const evaluateOne = async ([merge, source]: [Merge, Source]): Promise<ForgeEvaluation[]> => {
    try {
      const { result, originals } = await evaluateChange(source, choice)
      // It may have had the credit that could not be read.
      if (originals?.failure && result.gate.verdict === 'waiting') throw new ReviewTierError(originals.failure)
      return [{ audited: asAudited(merge, result), logged: asLoggedChange(merge, result.change) }]
    } catch (error) {
      // A batch shares its queries, so the fault may be another pull request's, or the query may have been too large.
      const mayWorkAlone = merges.length > 1 && hasCode(error, 'unavailable', 'not-found', 'forbidden', 'rejected')
      if (mayWorkAlone) return evaluateBatch(history, [merge], choice)
      const reason = failureOf(error).gate.error
      return [{ audited: { ...merge, outcome: 'error', reason, warnings: [] }, logged: asLoggedChange(merge) }]
    }
  }
  const sources = await history.open(merges)
  return (await Promise.all([...sources].map(evaluateOne))).flat()
}

/** Stops at the first pull request that a spent rate limit or an outage may have kept from being judged. */
async function evaluateInOrder(
  history: MergeHistory,
  merges: Merge[],
  options: AuditOptions,
): Promise<ForgeEvaluation[]> {
  const done: ForgeEvaluation[] = []
  // A batch that is cut short is lost, so the first ones are small. A nearly spent rate limit then still makes progress.
  for (let size = 1; done.length < merges.length; size = Math.min(2 * size, MAX_MERGES_PER_QUERY)) {
    options.progress?.('Judging merged pull requests', done.length, merges.length)
    for (const evaluation of await evaluateBatch(history, merges.slice(done.length, done.length + size), options)) {
      if (history.stoppedBy && evaluation.audited.outcome === 'error') return done
      done.push(evaluation)
    }
  }
  return done
}

/** Throws only if the merged pull requests cannot be listed. */
export async function audit(history: MergeHistory, options: AuditOptions): Promise<Audit> {
  const merges = await history.list(options)
  const evaluation = await evaluateInOrder(history, merges, options)
  const reverts = findReverts(evaluation.map(({ logged }) => logged))
  const pullRequests = evaluation.map(({ audited, logged }) => ({ ...audited, reverted: reverts.has(logged.id) }))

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
