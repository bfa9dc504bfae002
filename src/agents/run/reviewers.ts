// Runs a review in stages: the checks, `spec` if there is a decision to check, the other lenses, and finally the verifier.
import type { Source } from '../../forge/interface/source.js'
import { evaluateGate } from '../../gate/gate.js'
import { ChangeCopy } from '../../git/copy.js'
import { findRepository } from '../../git/repository.js'
import { evaluateChange, keptChanging, type EvaluateOptions, type Evaluation } from '../../load/evaluate.js'
import type { Result } from '../../render/result.js'
import { describeGate } from '../../render/wording/reasons.js'
import { messageOf, ReviewTierError } from '../../util/error.js'
import { lazy, unique } from '../../util/lists.js'
import { digest } from '../../util/text.js'
import { findingsToAnswer, type Assignment } from '../brief/assignment.js'
import type { Report } from '../report/report.js'
import { addNote, hasNote } from '../store/notes.js'
import type { Store } from '../store/store.js'
import { runChecks, type CheckResults } from './checks.js'
import { DEFAULT_TIMEOUT_MS, runConcurrently } from './concurrently.js'
import { prepareHandover } from './handover.js'
import {
  checkLenses,
  completeReports,
  conflictsWithDecision,
  hasDecision,
  isVerifierDue,
  reviewsDue,
} from './lenses.js'
import { reviewLens, type LensOutcome } from './review-lens.js'
import { withScratchFolder } from './scratch.js'

export interface AgentOptions {
  /** `claude`, `codex`, `gemini`, `copilot`, or a shell command. */
  agent?: string
  /** The agent for each lens that does not use the default one. */
  agentsByLens?: Map<string, string>
  /** How many agents work at once. */
  jobs?: number
  /** The time limit for each agent and each check. */
  timeoutMs?: number
  /** Limits the run to these lenses. */
  lenses?: string[]
}

export type ReviewerProgress =
  | ({ step: 'started' } & Assignment)
  | ({ step: 'retrying'; problem: string } & Assignment)
  | ({ step: 'ended' } & LensOutcome)

export interface RunOptions extends AgentOptions {
  review: EvaluateOptions
  /** Any directory in the repository. For a pull request, which is fetched, it need not be in a repository. */
  cwd: string
  /** Stops the agents. The run then resolves with the reports received so far. */
  signal: AbortSignal
  /** If true, the checks run even if they may execute someone else's code. If false, none run. */
  allowsChecks?: boolean
  /** The text of the design doc, which may not be in the agents' copy of the repository. */
  designDoc?: string
  /** Called before any check or agent starts, with the reviewers that are due. */
  onPlan?: (result: Result, due: Assignment[]) => void
  onCheck?: (name: string, isOnBase: boolean) => void
  onProgress?: (progress: ReviewerProgress) => void
  /** Called as each report arrives, so that the report is not lost if a later step fails. */
  onReport?: (report: Report) => void
  /** Stores the reports, and a snapshot of any uncommitted work that they reviewed. */
  store?: Store
}

export interface Run {
  /** The result from before any check or agent started. */
  before: Result
  checks: CheckResults
  /** One for each reviewer, in the order of the stages. */
  outcomes: LensOutcome[]
  /** The lenses that were not run because the change conflicts with a recorded decision. */
  held: string[]
}

interface RunContext extends RunOptions {
  evaluation: Evaluation
  timeoutMs: number
  scratch: string
  copy: () => Promise<ChangeCopy>
}

/** Evaluates the gate with the new reports. The change is not reread, so the verifier sees what the reviewers saw. */
function withReports({ input, result }: Evaluation, outcomes: LensOutcome[]): Result {
  const reports = outcomes.flatMap(({ report }) => report ?? [])
  return { ...result, gate: describeGate(evaluateGate({ ...input, reports: [...input.reports, ...reports] })).gate }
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
    const bundle = store?.findSnapshot(commit)
    if (bundle !== undefined) await copy.restoreSnapshot(bundle)
  }
  if (!copy.isUncommitted) return copy

  // If files were edited between planning and copying, the reports would count for code that nobody reviewed.
  if ((await source.read([])).change.headCommit !== change.headCommit) throw keptChanging(source.traits)
  // A failure is harmless: a later brief would only lack the command that shows what has changed since.
  await store?.addSnapshot(change, (file) => copy.saveSnapshot(file)).catch(() => undefined)
  return copy
}

/** Returns the key of a note on which design doc and intent a `spec` report used, since the report does not say. */
function specKey({ commit }: Report, { designDoc, review: { intent } }: RunOptions): string {
  return digest(['spec', commit, designDoc ?? null, intent ?? null])
}

/** Whether `spec` has reported, but without the design doc or the intent that the user gives now. */
function isSpecStale(evaluation: Evaluation, context: RunOptions): boolean {
  const {
    designDoc,
    review: { intent },
    store,
  } = context
  if (designDoc === undefined && intent === undefined) return false
  const reports = completeReports('spec', evaluation)
  return (
    reports.length > 0 && !reports.some(({ report }) => store && hasNote(store.repository, specKey(report, context)))
  )
}

async function review(
  assignment: Assignment,
  result: Result,
  passedChecks: string[],
  context: RunContext,
): Promise<LensOutcome> {
  const { scratch, timeoutMs, signal, designDoc, store, onProgress } = context
  const agent = context.agentsByLens?.get(assignment.lens) ?? context.agent
  if (agent === undefined)
    return { ...assignment, output: '', problem: `Name its agent with --agent ${assignment.lens}=AGENT.` }

  const handover = await prepareHandover(assignment, { agent, result, makeCopy: context.copy, passedChecks, designDoc })
  onProgress?.({ step: 'started', ...assignment })
  const onRetry = (problem: string): void => onProgress?.({ step: 'retrying', ...assignment, problem })
  const outcome = await reviewLens({ ...assignment, ...handover, agent, result, scratch, timeoutMs, signal, onRetry })
  if (outcome.report) {
    // A report costs money, so it is evaluated and shown even if it cannot be stored.
    outcome.whyNotStored = await store?.addReport(result.change, outcome.report).then(() => undefined, messageOf)
    const isStoredSpec = assignment.lens === 'spec' && outcome.report.status === 'complete' && !outcome.whyNotStored
    if (store && isStoredSpec) addNote(store.repository, specKey(outcome.report, context))
    context.onReport?.(outcome.report)
  }
  return outcome
}

async function reviewInStages(
  due: Assignment[],
  context: RunContext,
  passedChecks: string[],
): Promise<Pick<Run, 'outcomes' | 'held'>> {
  const { evaluation, lenses: named, agentsByLens, onProgress } = context
  const outcomes: LensOutcome[] = []
  let { result } = evaluation
  const stage = async (assignments: Assignment[]): Promise<void> => {
    if (assignments.length === 0) return
    const reviewAndNotify = async (assignment: Assignment, signal: AbortSignal): Promise<LensOutcome> => {
      const outcome = await review(assignment, result, passedChecks, { ...context, signal })
      onProgress?.({ step: 'ended', ...outcome })
      return outcome
    }
    outcomes.push(...(await runConcurrently(assignments, reviewAndNotify, context)))
    result = withReports(evaluation, outcomes)
  }
  const verify = async (): Promise<void> => {
    const hasNewReports = outcomes.some(({ report }) => report)
    const isDue = isVerifierDue(result.gate, named, agentsByLens?.has('verify') ?? false, hasNewReports)
    if (isDue && outcomes.at(-1)?.lens !== 'verify') await stage([{ lens: 'verify' }])
  }
  const mustWait = (): boolean => (named?.includes('spec') ?? true) && conflictsWithDecision(result.gate)

  // An open conflict also puts `spec` first, since the others have to wait until it is answered.
  const goesFirst = ({ lens }: Assignment): boolean =>
    lens === 'spec' && (hasDecision(result) || findingsToAnswer(result, { lens }).length > 0)
  const others = due.filter((one) => !goesFirst(one))
  await stage(due.filter(goesFirst))
  // Hold back the other lenses only if the verifier cannot refute the conflict.
  if (mustWait()) await verify()
  if (mustWait()) return { outcomes, held: unique(others.map(({ lens }) => lens)) }
  await stage(others)
  await verify()
  return { outcomes, held: [] }
}

/** Throws if the change cannot be evaluated or copied, or an agent cannot start. A failed review does not throw. */
export async function runReviewers(source: Source, options: RunOptions): Promise<Run> {
  const { store, signal, timeoutMs = DEFAULT_TIMEOUT_MS, allowsChecks, onCheck } = options
  const evaluation = await evaluateChange(source, { ...options.review, briefs: options.lenses })
  const before = evaluation.result
  // Stop before paying for agents, since the verdict would still be `error` afterwards.
  if (before.gate.error !== undefined) throw new ReviewTierError(before.gate.error)
  checkLenses([...(options.lenses ?? []), ...(options.agentsByLens?.keys() ?? [])], before)
  // Decide now where the reports are stored, in case the user switches branch while the agents work.
  await store?.locationOf(before.change)

  const due = reviewsDue(evaluation, options.lenses, isSpecStale(evaluation, options))
  options.onPlan?.(before, due)

  const idle: Run = { before, checks: { passed: [] }, outcomes: [], held: [] }
  return withScratchFolder(async (scratch) => {
    const copy = lazy(() => copyChange(source, before, scratch, options))
    const checks = await runChecks({
      evaluation,
      copy,
      store,
      timeoutMs,
      signal,
      policyChoice: options.review,
      isAllowed: allowsChecks,
      onStart: onCheck,
    })
    const isSettled = checks.whySkipped === undefined || allowsChecks === false
    if (isSettled) await store?.setFailedCheck(before.change, checks.failed?.name)
    if (checks.failed ?? (!isSettled && before.gate.failedCheck !== undefined)) return { ...idle, checks }
    return {
      before,
      checks,
      ...(await reviewInStages(due, { ...options, evaluation, timeoutMs, scratch, copy }, checks.passed)),
    }
  }).catch((thrown: unknown) => {
    if (signal.aborted) return idle
    throw thrown
  })
}
