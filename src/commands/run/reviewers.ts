// One round of agents' reviews: plan, give each lens to a fresh agent, and have serious findings verified.
import pMap from 'p-map'
import type { Change } from '../../change/model.js'
import type { Source } from '../../change/source.js'
import type { Report } from '../../findings/report.js'
import { decide } from '../../gate/gate.js'
import type { Result } from '../../gate/result.js'
import { ChangeCopy } from '../../git/copy.js'
import { findRepository } from '../../git/repository.js'
import { judgeChange, keptChanging, type JudgeOptions, type Judgement } from '../../pipeline/review.js'
import { messageOf, ReviewTierError } from '../../util/error.js'
import { sum, unique } from '../../util/lists.js'
import type { Store } from '../store/store.js'
import { checkLenses, isVerifierDue, lensesToReview } from './lenses.js'
import { reviewLens, type LensOutcome } from './review-lens.js'
import { withScratchFolder } from './scratch.js'

const DEFAULT_JOBS = 3
const DEFAULT_TIMEOUT_MINUTES = 20

export interface AgentOptions {
  /** `claude`, `codex`, `gemini`, or a shell command. */
  agent: string
  /** The agent for `verify`. Defaults to `agent`. */
  verifier?: string
  /** How many agents work at once. */
  jobs?: number
  /** For each agent. */
  timeoutMs?: number
  /** Only these lenses. */
  lenses?: string[]
}

export type ReviewerProgress =
  | { step: 'started'; lens: string }
  | { step: 'retrying'; lens: string; problem: string }
  | ({ step: 'ended' } & LensOutcome)

export interface RunOptions extends AgentOptions {
  review: JudgeOptions
  /** Any directory in the repository. A pull request is fetched, so it needs no repository there. */
  cwd: string
  /** Ends the agents. The run then resolves with the reports that came in. */
  signal?: AbortSignal
  onProgress?: (progress: ReviewerProgress) => void
  /** Is called as each report comes in, so that it is kept whatever happens later. */
  onReport?: (report: Report, judged: Result) => void | Promise<void>
  /** Keeps the reports, and the uncommitted work that they are about. */
  store?: Store
}

export interface Run {
  /** As it was before any agent started. */
  change: Change
  /** One for each lens that was given to an agent, with `verify` last. */
  outcomes: LensOutcome[]
  reports: Report[]
  /** Absent if no agent said what it cost. */
  costUsd?: number
}

function reportsIn(outcomes: LensOutcome[]): Report[] {
  return outcomes.flatMap(({ report }) => report ?? [])
}

/** The change is not read again, so the verifier sees the very code that the reviewers saw. */
function withReports({ input, result }: Judgement, reports: Report[]): Result {
  return { ...result, gate: decide({ ...input, reports: [...input.reports, ...reports] }).gate }
}

async function copyChange(source: Source, result: Result, folder: string, options: RunOptions): Promise<ChangeCopy> {
  const { cwd, signal, store } = options
  const { change, gate } = result
  const earlierCommits = unique(gate.earlierReviews.filter(({ kind }) => kind === 'report').map(({ commit }) => commit))
  const repository = await findRepository(cwd)
  const copy = await ChangeCopy.make({
    change,
    repository,
    remote: source.gitRemote?.(),
    earlierCommits,
    folder,
    signal,
  })
  for (const commit of earlierCommits) {
    const bundle = await store?.findSnapshot(change, commit)
    if (bundle !== undefined) await copy.restoreSnapshot(bundle)
  }
  if (!copy.isUncommitted) return copy

  // After an edit between the plan and the copy, reports would vouch for code that their reviewers never saw.
  if ((await source.read([])).change.headCommit !== change.headCommit) throw keptChanging(source.terms)
  // Without it, a later brief only lacks the command that shows what changed since.
  await store?.addSnapshot(change, (file) => copy.saveSnapshot(file)).catch(() => undefined)
  return copy
}

/** The first error ends the other agents. It is thrown once they have gone, so that their folders can be removed. */
async function reviewSideBySide(
  lenses: string[],
  review: (lens: string, signal: AbortSignal) => Promise<LensOutcome>,
  { jobs = DEFAULT_JOBS, signal: interruption }: RunOptions,
): Promise<LensOutcome[]> {
  const failure = new AbortController()
  const signal = AbortSignal.any([failure.signal, ...(interruption ? [interruption] : [])])
  const reviewUnlessEnded = async (lens: string): Promise<LensOutcome[]> => {
    try {
      return signal.aborted ? [] : [await review(lens, signal)]
    } catch (error) {
      if (!signal.aborted) failure.abort(error)
      return []
    }
  }
  const outcomes = await pMap(lenses, reviewUnlessEnded, { concurrency: jobs })
  failure.signal.throwIfAborted()
  return outcomes.flat()
}

async function reviewInCopy(source: Source, before: Judgement, options: RunOptions): Promise<LensOutcome[]> {
  const { agent, verifier = agent, timeoutMs = DEFAULT_TIMEOUT_MINUTES * 60_000, onProgress, onReport } = options
  const lenses = lensesToReview(before, options.lenses)
  if (lenses.length === 0 && !isVerifierDue(before, before.result.gate, [], options.lenses)) return []

  // This fixes where the reports go, in case the user switches branch while the agents work.
  await options.store?.locationOf(before.result.change)
  return withScratchFolder(async (scratch) => {
    const copy = await copyChange(source, before.result, scratch, options)
    const reviewerOf = (result: Result) => async (lens: string, signal: AbortSignal) => {
      onProgress?.({ step: 'started', lens })
      const onRetry = (problem: string): void => onProgress?.({ step: 'retrying', lens, problem })
      const task = { lens, result, copy, scratch, timeoutMs, signal, onRetry }
      const outcome = await reviewLens({ ...task, agent: lens === 'verify' ? verifier : agent })
      if (outcome.report) {
        // A report that was paid for is judged and shown even if it cannot be stored.
        outcome.whyNotStored = await options.store
          ?.addReport(result.change, outcome.report)
          .then(() => undefined, messageOf)
        await onReport?.(outcome.report, result)
      }
      onProgress?.({ step: 'ended', ...outcome })
      return outcome
    }

    const outcomes = await reviewSideBySide(lenses, reviewerOf(before.result), options)
    const reports = reportsIn(outcomes)
    const reviewed = withReports(before, reports)
    if (!isVerifierDue(before, reviewed.gate, reports, options.lenses)) return outcomes
    return [...outcomes, ...(await reviewSideBySide(['verify'], reviewerOf(reviewed), options))]
  })
}

/** A reviewer that fails leaves its lens open. Throws if the change cannot be judged or copied, or the agent cannot start. */
export async function runReviewers(source: Source, options: RunOptions): Promise<Run> {
  const before = await judgeChange(source, options.review)
  const { error } = before.result.gate
  // An error would outlast the money spent.
  if (error !== undefined) throw new ReviewTierError(error)
  checkLenses(options.lenses ?? [], before)

  const outcomes = await reviewInCopy(source, before, options).catch((thrown: unknown) => {
    if (options.signal?.aborted) return []
    throw thrown
  })
  const costs = outcomes.flatMap((outcome) => outcome.costUsd ?? [])
  const costUsd = costs.length > 0 ? sum(costs, Number) : undefined
  return { change: before.result.change, outcomes, reports: reportsIn(outcomes), costUsd }
}
