import { mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { LensOutcome } from '../commands/run/review-lens.js'
import { runReviewers, type AgentOptions, type ReviewerProgress } from '../commands/run/reviewers.js'
import type { StoreLocation } from '../commands/store/locations.js'
import type { JudgeOptions } from '../pipeline/review.js'
import { oneLine } from '../render/plain.js'
import { ReviewTierError } from '../util/error.js'
import { collect, type Subcommand } from './command.js'
import { addChangeFlags, addPublishFlags, addResultFlags, type ReviewFlags } from './flags.js'
import { printAside } from './output.js'
import { check, judgeOptionsFor, NOTHING_TO_PUBLISH_ON } from './review.js'
import { adviceRemedy, effortLine, progressLine } from './run-words.js'
import { openTarget } from './target.js'

interface RunFlags extends ReviewFlags {
  agent?: string
  verifier?: string
  jobs?: string
  timeout?: string
  lens?: string[]
}

const MILLISECONDS_IN: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000 }
const LONGEST_TIMEOUT_HOURS = 24
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

function readJobs(text: string): number {
  if (/^[1-9]\d{0,2}$/.test(text)) return Number(text)
  throw new ReviewTierError(`--jobs takes a number from 1 to 999, but got "${text}".`)
}

function readTimeout(text: string): number {
  const [, count, unit = 'm'] = /^(\d*\.?\d+)([smh])?$/.exec(text) ?? []
  const milliseconds = Math.ceil(Number(count) * (MILLISECONDS_IN[unit] ?? 0))
  if (milliseconds > 0 && milliseconds <= LONGEST_TIMEOUT_HOURS * 3_600_000) return milliseconds
  throw new ReviewTierError(
    `--timeout takes minutes, or a time such as 90s or 1h, up to ${LONGEST_TIMEOUT_HOURS}h, but got "${text}".`,
  )
}

function readAgentOptions({ agent, verifier, jobs, timeout, lens }: RunFlags): AgentOptions {
  if (!agent?.trim()) {
    throw new ReviewTierError('Name the reviewer with --agent: claude, codex, gemini, or a shell command.')
  }
  return {
    agent,
    verifier: verifier?.trim() || undefined,
    jobs: jobs === undefined ? undefined : readJobs(jobs),
    timeoutMs: timeout === undefined ? undefined : readTimeout(timeout),
    lenses: lens?.flatMap((names) => names.split(',')).map((name) => name.trim().toLowerCase()),
  }
}

function keepOutput({ lens, output }: LensOutcome): string {
  const file = join(mkdtempSync(join(tmpdir(), 'review-tier-')), `${lens}.txt`)
  writeFileSync(file, output)
  return file
}

function showProgress(progress: ReviewerProgress): void {
  const hasUnusedOutput = progress.step === 'ended' && !progress.report && progress.output !== ''
  printAside(progressLine(progress) + (hasUnusedOutput ? `\nIts output is in ${keepOutput(progress)}` : ''))
}

/** Lets the work end its agents and tidy up, and then dies of the signal, so that a calling script stops as well. */
async function untilInterrupted<T>(work: (signal: AbortSignal) => Promise<T>, lastWords: string): Promise<T> {
  const interruption = new AbortController()
  const interrupt = (name: NodeJS.Signals): void => {
    interruption.abort(name)
  }
  for (const name of ENDING_SIGNALS) process.on(name, interrupt)
  try {
    return await work(interruption.signal)
  } finally {
    for (const name of ENDING_SIGNALS) process.off(name, interrupt)
    if (interruption.signal.aborted) {
      printAside(lastWords)
      process.kill(process.pid, String(interruption.signal.reason))
    }
  }
}

/** After a switch of branch the same words name another change, whose verdict says nothing of the one reviewed. */
function refuseSwitch(reviewed: StoreLocation | undefined, current: StoreLocation | undefined): void {
  if (isDeepStrictEqual(reviewed, current)) return
  const remedy = `Their reports are stored. Go back to ${reviewed?.branch ?? 'what they reviewed'}, and run "review-tier check".`
  throw new ReviewTierError(`Another change was checked out while the agents worked. ${remedy}`)
}

export const RUN: Subcommand<RunFlags> = {
  declare(command) {
    command
      .summary('have agents review the change, then check it')
      .description(
        'Gives each lens that is due to a fresh agent, stores the reports, and ends as check does. It takes any target but --from.',
      )
      .option('--agent <agent>', 'claude, codex, gemini, or a shell command that reads a brief and prints a report')
      .option('--verifier <agent>', 'the agent that verifies serious findings (default: the same)')
      .option('--jobs <number>', 'how many agents work at once (default: 3)')
      .option('--timeout <time>', 'for each agent, in minutes, or as in 90s (default: 20)')
      .option('--lens <lens>', 'only this lens; may be repeated', collect)
    addChangeFlags(command)
    addResultFlags(command)
    addPublishFlags(command)
  },

  async run(targets, flags) {
    const agentOptions = readAgentOptions(flags)
    if (flags.from !== undefined) {
      throw new ReviewTierError('A saved pull request has no code to check out. Give --pr or a local target.')
    }
    const target = await openTarget(targets, flags)
    const { source, store } = target
    if (flags.publish && !target.forge) throw new ReviewTierError(`${NOTHING_TO_PUBLISH_ON}.`)
    if (target.forge && !store) printAside('warning: This is not a git repository, so the reports will not be stored.')

    const review = await judgeOptionsFor(target, flags)
    const startedAt = Date.now()
    const run = await untilInterrupted(
      (signal) =>
        runReviewers(source, {
          ...agentOptions,
          review,
          cwd: process.cwd(),
          store,
          signal,
          onProgress: showProgress,
        }),
      store ? 'Interrupted. The reports that came in are stored, so the next run goes on from here.' : 'Interrupted.',
    )
    const effort = effortLine(run, Date.now() - startedAt)

    // The change may have moved on while the agents worked, and the verdict is about the change as it is now.
    const current = await openTarget(targets, flags)
    const unstored = run.outcomes.flatMap(({ report, whyNotStored }) =>
      report && (!store || whyNotStored) ? report : [],
    )
    const reports = unstored.map((report) => ({ name: report.lens, content: JSON.stringify(report) }))
    const readStored: JudgeOptions['readStored'] = async (change) => {
      if (!target.forge) refuseSwitch(await store?.locationOf(run.change), await current.store?.locationOf(change))
      return current.readStored?.(change)
    }
    const options = { ...review, readStored, reports }
    const { result } = await check(current, options, targets, flags)
    // The verdict does not depend on tidying, and a store that cannot be written has had its warning.
    for (const notice of (await current.store?.tidy(result.change).catch(() => undefined)) ?? [])
      printAside(oneLine(notice))

    const remedy = adviceRemedy(result)
    if (remedy !== undefined) printAside(remedy)
    printAside(effort)
    return result.gate.verdict === 'pass'
  },
}
