// Evaluates one pull request for the action, with its agents and the layers stacked above it, and publishes the result.
import { context } from '@actions/github'
import { resolve } from 'node:path'
import { renderBrief } from '../agents/brief/brief.js'
import type { ReportFile } from '../agents/report/report.js'
import { readReportFiles } from '../agents/run/report-files.js'
import { Client, type Connection } from '../forge/github/client.js'
import type { GitHubForge } from '../forge/github/forge.js'
import { listOpenPullRequests } from '../forge/github/open-pull-requests.js'
import { writeStatus } from '../forge/github/status.js'
import type { Forge } from '../forge/interface/forge.js'
import { evaluateChange, type ForgeEvaluation, type ReviewOptions } from '../load/evaluate.js'
import { withErrors } from '../load/evidence.js'
import { hiddenPolicyWarnings } from '../load/policy.js'
import { parsePolicy } from '../policy/parse.js'
import { evaluateAndPublish, failureOf, type Published, type PublishOptions } from '../publish/publish.js'
import { statusFor } from '../publish/status.js'
import { waitsForBotAtWork } from '../render/wording/screening.js'
import { hasCode, ReviewTierError } from '../util/error.js'
import { present } from '../util/lists.js'
import type { AgentWork } from './agent.js'
import { openForge } from './connect.js'
import type { EventDetails } from './event.js'
import type { Inputs } from './inputs.js'
import type { ActionOutcome } from './outcome.js'
import { Wait } from './wait.js'

/** What the event says about one pull request. It is empty if the event is about a different one. */
type EventContext = Partial<Omit<EventDetails, 'findNumbers'>>

async function findReports(patterns: string[]): Promise<{ reports: ReportFile[]; warnings: string[] }> {
  const workspace = process.env.GITHUB_WORKSPACE ?? '.'
  const exclusions = patterns.filter((pattern) => pattern.startsWith('!'))
  const names = new Set<string>()
  const warnings: string[] = []
  for (const pattern of patterns.filter((one) => !exclusions.includes(one))) {
    const { glob } = await import('tinyglobby')
    // On Windows, a pattern built from `runner.temp` contains backslashes.
    const found = await glob([pattern.replaceAll('\\', '/'), ...exclusions], { cwd: workspace, dot: true })
    if (found.length === 0) warnings.push(`The reports pattern ${pattern} matches no file. Did its reviewer run?`)
    for (const name of found.sort()) names.add(name)
  }
  return { reports: await readReportFiles([...names], (name) => resolve(workspace, name)), warnings }
}

async function readOptions(inputs: Inputs): Promise<ReviewOptions & { reports: ReportFile[]; warnings: string[] }> {
  const { policyFile, designDoc, errors } = inputs
  if (errors.length > 0) throw new ReviewTierError(errors.join('\n'))
  const { reports, warnings } = await findReports(inputs.reports)
  const policy = inputs.policy === undefined ? undefined : parsePolicy(inputs.policy, 'the policy input')
  return { policy, policyFile, reports, designDoc, warnings }
}

async function evaluate(forge: Forge, inputs: Inputs, work?: AgentWork): Promise<ForgeEvaluation> {
  const { reports, warnings, ...options } = await readOptions(inputs)
  const evaluation = await evaluateChange(forge, {
    ...options,
    briefs: present([inputs.lens]),
    reports: [...reports, ...(work?.reports ?? [])],
  })
  const { result } = evaluation
  const hidden = hiddenPolicyWarnings(options, evaluation.files.target, result)
  result.warnings.unshift(...hidden, ...warnings, ...(work?.warnings ?? []))
  // If the agents stopped because of the gate's own error, do not report that error twice.
  if (work?.error !== undefined && work.error !== result.gate.error) result.gate = withErrors(result.gate, [work.error])
  return evaluation
}

/** Publishes the status and approval first, because agents take minutes and a stale pass must not allow a merge. */
async function callAgent(forge: Forge, agent: string, inputs: Inputs, options: PublishOptions): Promise<AgentWork> {
  const channels = options.channels.filter((channel) => channel === 'status' || channel === 'approval')
  if (channels.length > 0) await evaluateAndPublish(forge, () => evaluate(forge, inputs), { ...options, channels })
  const { reviewWithAgent } = await import('./agent.js')
  return reviewWithAgent(forge, agent, () => readOptions(inputs))
}

function publishOptionsFor({ repository }: Connection, event: EventContext, inputs: Inputs): PublishOptions {
  const { queueCommit, fallbackState } = event
  const statusUrl = `${context.serverUrl}/${repository}/actions/runs/${context.runId}`
  const { publish: channels, statusName } = inputs
  // A manual run always rewrites the status. That helps when the branch starts to require it from another account.
  const rewritesStatus = context.eventName === 'workflow_dispatch'
  return { channels, statusName, statusUrl, queueCommit, fallbackState, rewritesStatus }
}

/** If an outage prevents finding the pull request, an error status on the event's commit replaces any earlier pass. */
export async function publishOutage(
  error: unknown,
  client: Client,
  event: EventDetails,
  inputs: Inputs,
): Promise<void> {
  const status = statusFor(failureOf(error), event.fallbackState, publishOptionsFor(client.connection, event, inputs))
  if (!status || !inputs.publish.includes('status') || !hasCode(error, 'unavailable', 'rate-limited')) return
  // Ignore a failure here, so that the original error is the one reported.
  await writeStatus(client, status).catch(() => undefined)
}

async function runOn(
  number: number,
  connection: Connection,
  event: EventContext,
  inputs: Inputs,
  forge = openForge(number, connection, inputs, event.announced),
): Promise<ActionOutcome> {
  const { agent, lens } = inputs
  const options = publishOptionsFor(connection, event, inputs)
  // The agents get a separate forge run, because the deadline for retries would expire while they work.
  const work = agent === undefined ? undefined : await callAgent(forge.startRun(), agent, inputs, options)

  let brief: string | undefined
  let last: ForgeEvaluation | undefined
  const publish = (run: Forge): Promise<Published> => {
    // The brief is rendered as part of the evaluation, so that an unknown lens is also published as an error.
    const evaluateAndBrief = async (): Promise<ForgeEvaluation> => {
      last = await evaluate(run, inputs, work)
      if (lens !== undefined) brief = renderBrief(last.result, lens)
      return last
    }
    return evaluateAndPublish(run, evaluateAndBrief, options)
  }

  let published = await publish(forge)
  const wait = new Wait(event.queueCommit === undefined ? inputs.waitMinutes : 0)
  while (last && published.result.plan && waitsForBotAtWork(published.result)) {
    const { head } = last.snapshot.state
    if (!(await wait.untilChanged(last.snapshot))) break
    published = await publish(forge.startRun())
    // A push starts a run of its own, which takes over the wait.
    if (last.snapshot.state.head !== head) break
  }
  const stackedBranch = last?.snapshot.state.isInStack ? last.result.change.branch : undefined
  return { ...published, number, brief, reportsDir: work?.reportsDir, stackedBranch }
}

/** Also updates the pull requests stacked above this one. Their statuses depend on it, but they get no event. */
export async function runOnStack(
  number: number,
  connection: Connection,
  event: EventContext,
  inputs: Inputs,
  forge?: GitHubForge,
): Promise<ActionOutcome> {
  const run = await runOn(number, connection, event, inputs, forge)
  if (!inputs.publish.includes('status') || event.queueCommit !== undefined) return run

  const statusOnly: Inputs = {
    ...inputs,
    publish: ['status'],
    reports: [],
    agent: undefined,
    lens: undefined,
    designDoc: undefined,
    waitMinutes: 0,
  }
  // The loop also visits the layers that it appends, so it climbs the whole stack.
  const layers = [run]
  for (const { stackedBranch } of layers) {
    const above = stackedBranch === undefined ? [] : await listOpenPullRequests(new Client(connection), stackedBranch)
    const unevaluated = above.filter((pull) => !layers.some((layer) => layer.number === pull.number))
    for (const pull of unevaluated) layers.push(await runOn(pull.number, connection, {}, statusOnly))
  }
  const errors = layers
    .slice(1)
    .flatMap(({ number, result }) =>
      result.gate.error ? `#${String(number)}, above this one: ${result.gate.error}` : [],
    )
  run.result.warnings.push(...errors)
  return run
}
