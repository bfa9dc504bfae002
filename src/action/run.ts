import { context, getOctokit } from '@actions/github'
import { resolve } from 'node:path'
import { renderBrief } from '../agents/brief/brief.js'
import type { ReportFile } from '../agents/report/report.js'
import { readReportFiles } from '../agents/run/report-files.js'
import { Client, type Connection } from '../forge/github/client.js'
import { GitHubForge } from '../forge/github/forge.js'
import { checkConnection } from '../forge/github/open.js'
import { listOpenPullRequests } from '../forge/github/open-pull-requests.js'
import { writeStatus } from '../forge/github/status.js'
import type { Forge, ForgeSnapshot } from '../forge/interface/forge.js'
import { evaluateChange, type Evaluation, type ReviewOptions } from '../load/evaluate.js'
import { withErrors } from '../load/evidence.js'
import { hiddenPolicyWarnings, readPolicy } from '../load/policy.js'
import { evaluateAndPublish, failureOf, type PublishOptions } from '../publish/publish.js'
import { statusFor } from '../publish/status.js'
import { hasCode, ReviewTierError } from '../util/error.js'
import type { AgentWork } from './agent.js'
import { readEvent, type EventDetails } from './event.js'
import { readInputs, type Inputs } from './inputs.js'
import { evaluateOpenPullRequests } from './open.js'
import { worstOf, type Run } from './outcome.js'

/** What the event says of one pull request, which is nothing if it is about another. */
type Occasion = Partial<Omit<EventDetails, 'findNumbers'>>

function connect({ token }: Inputs): Connection {
  const repository = process.env.GITHUB_REPOSITORY ?? ''
  const { apiUrl } = context
  checkConnection({ token, repository, apiUrl })
  return {
    token,
    repository,
    apiUrl,
    graphqlUrl: process.env.GITHUB_GRAPHQL_URL,
    request: getOctokit(token).request,
    quota: new Map(),
  }
}

async function findReports(patterns: string[]): Promise<{ reports: ReportFile[]; warnings: string[] }> {
  const workspace = process.env.GITHUB_WORKSPACE ?? '.'
  const exclusions = patterns.filter((pattern) => pattern.startsWith('!'))
  const names = new Set<string>()
  const warnings: string[] = []
  for (const pattern of patterns.filter((one) => !exclusions.includes(one))) {
    const { glob } = await import('tinyglobby')
    // On Windows, `runner.temp` brings backslashes into a pattern.
    const found = await glob([pattern.replaceAll('\\', '/'), ...exclusions], { cwd: workspace, dot: true })
    if (found.length === 0) warnings.push(`The reports pattern ${pattern} matches no file. Did its reviewer run?`)
    for (const name of found.sort()) names.add(name)
  }
  return { reports: await readReportFiles([...names], (name) => resolve(workspace, name)), warnings }
}

async function readOptions(inputs: Inputs): Promise<ReviewOptions & { reports: ReportFile[]; warnings: string[] }> {
  const { policyFile, designDoc, mistakes } = inputs
  if (mistakes.length > 0) throw new ReviewTierError(mistakes.join('\n'))
  const { reports, warnings } = await findReports(inputs.reports)
  const policy = inputs.policy === undefined ? undefined : await readPolicy(inputs.policy, 'the policy input')
  return { policy, policyFile, reports, designDoc, warnings }
}

async function evaluate(forge: Forge, inputs: Inputs, work?: AgentWork): Promise<Evaluation<ForgeSnapshot>> {
  const { reports, warnings, ...options } = await readOptions(inputs)
  const evaluation = await evaluateChange(forge, { ...options, reports: [...reports, ...(work?.reports ?? [])] })
  const { result } = evaluation
  const hidden = hiddenPolicyWarnings(options, evaluation.files.target, result)
  result.warnings.unshift(...hidden, ...warnings, ...(work?.warnings ?? []))
  // If the gate's own error is what stopped the agents, it is said once.
  if (work?.error !== undefined && work.error !== result.gate.error) result.gate = withErrors(result.gate, [work.error])
  return evaluation
}

/** Agents take minutes, and an earlier pass must not stand meanwhile. So whatever decides a merge is published first. */
async function callAgent(forge: Forge, agent: string, inputs: Inputs, options: PublishOptions): Promise<AgentWork> {
  const channels = options.channels.filter((channel) => channel === 'status' || channel === 'approval')
  if (channels.length > 0) await evaluateAndPublish(forge, () => evaluate(forge, inputs), { ...options, channels })
  const { reviewWithAgent } = await import('./agent.js')
  return reviewWithAgent(forge, agent, () => readOptions(inputs))
}

function publishOptionsFor({ repository }: Connection, event: Occasion, inputs: Inputs): PublishOptions {
  const { queueCommit, fallbackState } = event
  const statusUrl = `${context.serverUrl}/${repository}/actions/runs/${context.runId}`
  const { publish: channels, statusName } = inputs
  // A run by hand is the way out when the branch has begun to take the status from another account.
  const rewritesStatus = context.eventName === 'workflow_dispatch'
  return { channels, statusName, statusUrl, queueCommit, fallbackState, rewritesStatus }
}

/** If an outage hides which pull request is meant, an earlier pass on the event's commit must not stand. */
async function findNumbers(connection: Connection, event: EventDetails, inputs: Inputs): Promise<number[]> {
  const client = new Client(connection)
  try {
    return await event.findNumbers(client)
  } catch (error) {
    const status = statusFor(failureOf(error), event.fallbackState, publishOptionsFor(connection, event, inputs))
    if (status && inputs.publish.includes('status') && hasCode(error, 'unavailable', 'rate-limited')) {
      // The first error is the one to report.
      await writeStatus(client, status).catch(() => undefined)
    }
    throw error
  }
}

async function runOn(number: number, connection: Connection, event: Occasion, inputs: Inputs): Promise<Run> {
  const { teamToken, policyToken, agent, lens } = inputs
  const forge = new GitHubForge({ ...connection, number, teamToken, policyToken, announced: event.announced })
  const options = publishOptionsFor(connection, event, inputs)
  // A run's deadline for retries would pass while the agents work, so their part is a run of its own.
  const work = agent === undefined ? undefined : await callAgent(forge.startRun(), agent, inputs, options)

  let brief: string | undefined
  let stackedBranch: string | undefined
  // The brief is made while judging, so that an unknown lens is published as an error too.
  const evaluateAndBrief = async (): Promise<Evaluation<ForgeSnapshot>> => {
    const evaluation = await evaluate(forge, inputs, work)
    if (lens !== undefined) brief = renderBrief(evaluation.result, lens)
    stackedBranch = evaluation.snapshot.state.isInStack ? evaluation.result.change.branch : undefined
    return evaluation
  }
  const published = await evaluateAndPublish(forge, evaluateAndBrief, options)
  return { ...published, number, brief, reportsDir: work?.reportsDir, stackedBranch }
}

/** The status of a stack's layer depends on the one below it, and no event tells the upper one that this has changed. */
async function runOnStack(number: number, connection: Connection, event: Occasion, inputs: Inputs): Promise<Run> {
  const run = await runOn(number, connection, event, inputs)
  if (!inputs.publish.includes('status') || event.queueCommit !== undefined) return run

  const statusOnly: Inputs = {
    ...inputs,
    publish: ['status'],
    reports: [],
    agent: undefined,
    lens: undefined,
    designDoc: undefined,
  }
  // The loop goes on over the layers that it adds.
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

/** Undefined if `pull-request: open` finds none. */
export async function runAction(): Promise<Run | undefined> {
  try {
    const inputs = readInputs()
    const connection = connect(inputs)
    if (inputs.pullRequest === 'open') {
      return await evaluateOpenPullRequests(connection, inputs, (number) => runOnStack(number, connection, {}, inputs))
    }
    const event = readEvent(inputs.pullRequest)
    const numbers = await findNumbers(connection, event, inputs)
    const runs: Run[] = []
    for (const number of numbers) runs.push(await runOnStack(number, connection, event, inputs))
    // A relayed run cannot tell which of a branch's pull requests it is for. Each is published, and the worst reported.
    return worstOf(runs)
  } catch (error) {
    return { result: failureOf(error) }
  }
}
