// One round of review: the checks, then `spec`, then the other lenses, and last the verifier.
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
import type { Assignment } from '../brief/assignment.js'
import type { Report } from '../report/report.js'
import { addNote, hasNote } from '../store/notes.js'
import type { Store } from '../store/store.js'
import { runChecks, type CheckResults } from './checks.js'
import { DEFAULT_TIMEOUT_MS, runConcurrently } from './concurrently.js'
import { prepareHandover } from './handover.js'
import { checkLenses, completeReports, conflictsWithDecision, isVerifierDue, reviewsDue } from './lenses.js'
import { reviewLens, type LensOutcome } from './review-lens.js'
import { withScratchFolder } from './scratch.js'

export interface AgentOptions {
  /** `claude`, `codex`, `gemini`, or a shell command. */
  agent?: string
  /** The lenses that have another agent. */
  agentsByLens?: Map<string, string>
  /** How many agents work at once. */
  jobs?: number
  /** For each agent and each check. */
  timeoutMs?: number
  /** Only these lenses. */
  lenses?: string[]
}

export type ReviewerProgress =
  | ({ step: 'started' } & Assignment)
  | ({ step: 'retrying'; problem: string } & Assignment)
  | ({ step: 'ended' } & LensOutcome)

export interface RunOptions extends AgentOptions {
  review: EvaluateOptions
  /** Any directory in the repository. A pull request is fetched, so it needs no repository there. */
  cwd: string
  /** Ends the agents. The run then resolves with the reports that came in. */
  signal: AbortSignal
  /** True runs the checks even where that may run someone else's code, and false runs none. */
  allowsChecks?: boolean
  /** The text of the design doc, which the copy may lack. */
  designDoc?: string
  onCheck?: (name: string, isOnBase: boolean) => void
  onProgress?: (progress: ReviewerProgress) => void
  /** Is called as each report comes in, so that it is kept whatever happens later. */
  onReport?: (report: Report) => void
  /** Keeps the reports, and the uncommitted work that they are about. */
  store?: Store
}

export interface Run {
  /** As it was before any check or agent started. */
  before: Result
  checks: CheckResults
  /** One for each reviewer, in the order of the stages. */
  outcomes: LensOutcome[]
  /** The lenses that wait, since the change conflicts with a decision. */
  held: string[]
}

/** What the stages of a round share. */
interface Round extends RunOptions {
  evaluation: Evaluation
  timeoutMs: number
  scratch: string
  copy: () => Promise<ChangeCopy>
}

/** The change is not read again, so the verifier sees the very code that the reviewers saw. */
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

  // After an edit between the plan and the copy, reports would vouch for code that their reviewers never saw.
  if ((await source.read([])).change.headCommit !== change.headCommit) throw keptChanging(source.traits)
  // Without it, a later brief only lacks the command that shows what changed since.
  await store?.addSnapshot(change, (file) => copy.saveSnapshot(file)).catch(() => undefined)
  return copy
}

/** A report does not say what it held the change against, so the store keeps a note of that. */
function specKey({ commit }: Report, { designDoc, review: { intent } }: Round): string {
  return digest(['spec', commit, designDoc ?? null, intent ?? null])
}

/** Whether `spec` has reported, but without the design doc or the intent that the user gives now. */
function isSpecStale(round: Round): boolean {
  const {
    designDoc,
    review: { intent },
    store,
    evaluation,
  } = round
  if (designDoc === undefined && intent === undefined) return false
  const reports = completeReports('spec', evaluation)
  return reports.length > 0 && !reports.some(({ report }) => store && hasNote(store.repository, specKey(report, round)))
}

async function review(
  assignment: Assignment,
  result: Result,
  passedChecks: string[],
  round: Round,
): Promise<LensOutcome> {
  const { scratch, timeoutMs, signal, designDoc, store, onProgress } = round
  const agent = round.agentsByLens?.get(assignment.lens) ?? round.agent
  if (agent === undefined)
    return { ...assignment, output: '', problem: `Name its agent with --agent ${assignment.lens}=AGENT.` }

  const copy = await round.copy()
  onProgress?.({ step: 'started', ...assignment })
  const handover = await prepareHandover(assignment, { agent, result, copy, passedChecks, designDoc })
  const onRetry = (problem: string): void => onProgress?.({ step: 'retrying', ...assignment, problem })
  const checkout = await copy.checkOut()
  const outcome = await reviewLens({
    ...assignment,
    ...handover,
    agent,
    result,
    checkout,
    scratch,
    timeoutMs,
    signal,
    onRetry,
  })
  if (outcome.report) {
    // A report that was paid for is judged and shown even if it cannot be stored.
    outcome.whyNotStored = await store?.addReport(result.change, outcome.report).then(() => undefined, messageOf)
    const isStoredSpec = assignment.lens === 'spec' && outcome.report.status === 'complete' && !outcome.whyNotStored
    if (store && isStoredSpec) addNote(store.repository, specKey(outcome.report, round))
    round.onReport?.(outcome.report)
  }
  return outcome
}

async function reviewInStages(round: Round, passedChecks: string[]): Promise<Pick<Run, 'outcomes' | 'held'>> {
  const { evaluation, lenses: named, agentsByLens, onProgress } = round
  const outcomes: LensOutcome[] = []
  let { result } = evaluation
  const stage = async (assignments: Assignment[]): Promise<void> => {
    if (assignments.length === 0) return
    const reviewAndTell = async (assignment: Assignment, signal: AbortSignal): Promise<LensOutcome> => {
      const outcome = await review(assignment, result, passedChecks, { ...round, signal })
      onProgress?.({ step: 'ended', ...outcome })
      return outcome
    }
    outcomes.push(...(await runConcurrently(assignments, reviewAndTell, round)))
    result = withReports(evaluation, outcomes)
  }
  const verify = async (): Promise<void> => {
    const hasNews = outcomes.some(({ report }) => report)
    const isDue = isVerifierDue(result.gate, named, agentsByLens?.has('verify') ?? false, hasNews)
    if (isDue && outcomes.at(-1)?.lens !== 'verify') await stage([{ lens: 'verify' }])
  }
  const mustWait = (): boolean => (named?.includes('spec') ?? true) && conflictsWithDecision(result.gate)

  const due = reviewsDue(evaluation, named, isSpecStale(round))
  const others = due.filter(({ lens }) => lens !== 'spec')
  await stage(due.filter(({ lens }) => lens === 'spec'))
  // The others wait only for a conflict that the verifier could not refute.
  if (mustWait()) await verify()
  if (mustWait()) return { outcomes, held: unique(others.map(({ lens }) => lens)) }
  await stage(others)
  await verify()
  return { outcomes, held: [] }
}

/** A reviewer that fails leaves its lens open. Throws if the change cannot be evaluated or copied, or the agent cannot start. */
export async function runReviewers(source: Source, options: RunOptions): Promise<Run> {
  const { store, signal, timeoutMs = DEFAULT_TIMEOUT_MS, allowsChecks, onCheck } = options
  const evaluation = await evaluateChange(source, options.review)
  const before = evaluation.result
  // An error would outlast the money spent.
  if (before.gate.error !== undefined) throw new ReviewTierError(before.gate.error)
  checkLenses([...(options.lenses ?? []), ...(options.agentsByLens?.keys() ?? [])], before)
  // This fixes where the reports go, in case the user switches branch while the agents work.
  await store?.locationOf(before.change)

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
    if (checks.failed) return { ...idle, checks }
    return {
      before,
      checks,
      ...(await reviewInStages({ ...options, evaluation, timeoutMs, scratch, copy }, checks.passed)),
    }
  }).catch((thrown: unknown) => {
    if (signal.aborted) return idle
    throw thrown
  })
}
