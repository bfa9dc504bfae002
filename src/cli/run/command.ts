// `review-tier run` runs the policy's checks, has agents review the change, and then reports as `check` does.
import { isDeepStrictEqual } from 'node:util'
import { runReviewers, type AgentOptions, type Run } from '../../agents/run/reviewers.js'
import { adviceRemedy, effortLine, failedCheckText, heldLine } from '../../agents/run/text.js'
import type { StoreLocation } from '../../agents/store/locations.js'
import type { Change } from '../../diff/change.js'
import { fingerprintOf } from '../../diff/file.js'
import type { EvaluateOptions } from '../../load/evaluate.js'
import { oneLine } from '../../render/plain.js'
import { resultJson, type Result } from '../../render/result.js'
import { ReviewTierError } from '../../util/error.js'
import { plural } from '../../util/text.js'
import { chooseSuggestions } from '../apply/suggestions.js'
import { writeArtifacts } from '../artifacts.js'
import { check, NOTHING_TO_PUBLISH_ON } from '../check/check.js'
import { evaluateOptionsFor, readDesignDoc } from '../evaluate.js'
import { addChangeFlags, addPublishFlags, addResultFlags, CHECKS_HELP, type ReviewFlags } from '../flags.js'
import { untilInterrupted } from '../interruption.js'
import { print, printJson, printToStderr } from '../output.js'
import { collect, type Subcommand } from '../subcommand.js'
import { openTarget } from '../target.js'
import { ProgressView, showCheck, warnOfSkippedChecks } from './progress.js'

interface RunFlags extends ReviewFlags {
  agent?: string[]
  checks?: boolean
  verifier?: string
  jobs?: string
  timeout?: string
  lens?: string[]
}

const MILLISECONDS_IN: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000 }
const NAME_AN_AGENT =
  'Name the reviewer with --agent: claude, codex, gemini, copilot, or a shell command. REVIEW_TIER_AGENT sets a default.'
const MAX_TIMEOUT_HOURS = 24

/** Matches `LENS=AGENT`. A shell command may start with `NAME=value` too, but such a name is in upper case. */
const AGENT_OF_LENS = /^([a-z][a-z0-9_-]*)=(.*)$/s

function readJobs(text: string): number {
  if (/^[1-9]\d{0,2}$/.test(text)) return Number(text)
  throw new ReviewTierError(`--jobs takes a number from 1 to 999, but got "${text}".`)
}

function readTimeout(text: string): number {
  const [, count, unit = 'm'] = /^(\d*\.?\d+)([smh])?$/.exec(text) ?? []
  const milliseconds = Math.ceil(Number(count) * (MILLISECONDS_IN[unit] ?? 0))
  if (milliseconds > 0 && milliseconds <= MAX_TIMEOUT_HOURS * 3_600_000) return milliseconds
  throw new ReviewTierError(
    `--timeout takes minutes, or a time such as 90s or 1h, up to ${MAX_TIMEOUT_HOURS}h, but got "${text}".`,
  )
}

function readAgents({ agent: given = [], verifier }: RunFlags): Pick<AgentOptions, 'agent' | 'agentsByLens'> {
  let agent = process.env.REVIEW_TIER_AGENT?.trim()
  const agentsByLens = new Map<string, string>()
  for (const text of [...given, ...(verifier?.trim() ? [`verify=${verifier}`] : [])]) {
    const [, lens, command = text] = AGENT_OF_LENS.exec(text) ?? []
    if (!command.trim()) throw new ReviewTierError(NAME_AN_AGENT)
    if (lens === undefined) agent = command.trim()
    else agentsByLens.set(lens, command.trim())
  }
  if (!agent && given.length === 0) throw new ReviewTierError(NAME_AN_AGENT)
  return { agent: agent || undefined, agentsByLens }
}

function readAgentOptions(flags: RunFlags): AgentOptions {
  const { jobs, timeout, lens } = flags
  return {
    ...readAgents(flags),
    jobs: jobs === undefined ? undefined : readJobs(jobs),
    timeoutMs: timeout === undefined ? undefined : readTimeout(timeout),
    lenses: lens?.flatMap((names) => names.split(',')).map((name) => name.trim().toLowerCase()),
  }
}

/** Returns false if a check failed. The result is then "blocked", so that earlier reviews cannot make it pass. */
function showChecks({ before, checks }: Run, flags: RunFlags): boolean {
  warnOfSkippedChecks(checks)
  const { failed } = checks
  if (!failed) return true
  const blocked: Result = { ...before, gate: { ...before.gate, verdict: 'blocked', failedCheck: failed.name } }
  writeArtifacts(flags, blocked)
  if (flags.json) {
    printToStderr(failedCheckText(failed))
    printJson({ ...resultJson(blocked), failedCheck: failed.name })
  } else {
    print(failedCheckText(failed))
  }
  return false
}

/** Throws if the change was edited after its checks ran. A small edit may need no review but still break the build. */
function refuseUncheckedEdit({ before: { change }, checks }: Run, current: Change): void {
  if (checks.passed.length === 0 || current.headCommit === change.headCommit) return
  if (fingerprintOf(change) !== undefined && fingerprintOf(change) === fingerprintOf(current)) return
  throw new ReviewTierError('The change was edited after its checks ran. The reports are stored, so run this again.')
}

/** Throws if another branch was checked out, because the verdict would then be about a different change. */
function refuseBranchSwitch(reviewed: StoreLocation | undefined, current: StoreLocation | undefined): void {
  if (isDeepStrictEqual(reviewed, current)) return
  const remedy = `Their reports are stored. Go back to ${reviewed?.branch ?? 'what they reviewed'}, and run "review-tier check".`
  throw new ReviewTierError(`Another change was checked out while the agents worked. ${remedy}`)
}

export const RUN: Subcommand<RunFlags> = {
  declare(command) {
    command
      .summary('have agents review the change, then check it')
      .description(
        "Runs the policy's checks, gives each lens that is due to a fresh agent, stores the reports, and ends as check does. It takes any target but --from.",
      )
      .option(
        '--agent <agent>',
        'claude, codex, gemini, copilot, or a shell command that reads a brief and prints a report (default: REVIEW_TIER_AGENT); as LENS=AGENT, for one lens; may be repeated',
        collect,
      )
      .option('--verifier <agent>', 'the same as --agent verify=AGENT')
      .option('--checks', CHECKS_HELP)
      .option('--no-checks', "review without running the policy's checks")
      .option('--jobs <number>', 'how many agents work at once (default: 3)')
      .option('--timeout <time>', 'for each agent and check, in minutes, or as in 90s (default: 20)')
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
    if (target.forge && !store)
      printToStderr('warning: This is not a git repository, so the reports will not be stored.')

    const review = await evaluateOptionsFor(target, flags)
    const designDoc = await readDesignDoc(flags)
    const startedAt = Date.now()
    const view = new ProgressView()
    const run = await untilInterrupted(
      (signal) =>
        runReviewers(source, {
          ...agentOptions,
          review,
          cwd: process.cwd(),
          store,
          signal,
          designDoc,
          allowsChecks: flags.checks,
          onCheck: showCheck,
          onPlan: view.onPlan,
          onProgress: view.onProgress,
        }).finally(() => {
          view.stop()
        }),
      store ? 'Interrupted. The reports that came in are stored, so the next run goes on from here.' : 'Interrupted.',
    )
    const effort = effortLine(run.outcomes, Date.now() - startedAt)
    if (!showChecks(run, flags)) return false

    // Open the target again, because the change may have been edited while the agents worked.
    const current = await openTarget(targets, flags)
    const unstored = run.outcomes.flatMap(({ report, whyNotStored }) =>
      report && (!store || whyNotStored) ? report : [],
    )
    const reports = unstored.map((report) => ({ name: report.lens, content: JSON.stringify(report) }))
    const readStored: EvaluateOptions['readStored'] = async (change, policy) => {
      if (!target.forge)
        refuseBranchSwitch(await store?.locationOf(run.before.change), await current.store?.locationOf(change))
      refuseUncheckedEdit(run, change)
      return current.readStored?.(change, policy)
    }
    const options = { ...review, readStored, reports }
    const evaluation = await check(current, options, targets, flags)
    const { result } = evaluation
    // Ignore errors: cleanup does not affect the verdict, and an unwritable store has already caused a warning.
    for (const notice of (await current.store?.tidy(result.change).catch(() => undefined)) ?? [])
      printToStderr(oneLine(notice))

    if (run.held.length > 0) printToStderr(heldLine(run.held))
    const remedy = adviceRemedy(result)
    if (remedy !== undefined) printToStderr(remedy)
    const { length } = chooseSuggestions((await current.store?.readRevisions(result.change)) ?? [], evaluation, [])
    if (length > 0)
      printToStderr(
        `Reviewers suggested code for ${plural(length, 'finding')}. "review-tier apply" shows it, and asks.`,
      )
    printToStderr(effort)
    return result.gate.verdict === 'pass'
  },
}
