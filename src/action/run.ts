import type { Connection } from '../forge/github/client.js'
import { directFetch } from '../forge/github/direct-fetch.js'
import { connect, openPullRequest } from '../forge/github/open.js'
import type { Result } from '../gate/model.js'
import { readPolicy } from '../pipeline/policy.js'
import { failure, judgeAndPublish, type Outcome } from '../pipeline/publish.js'
import { reviewChange } from '../pipeline/review.js'
import { renderBrief } from '../render/brief/brief.js'
import { ReviewTierError } from '../util/error.js'
import { readSubject } from './event.js'
import { FAILING_VERDICTS, readInputs, type Environment, type Inputs } from './inputs.js'
import { findReports } from './reports.js'

export interface Run {
  outcome: Outcome
  fails: boolean
  number?: number
  brief?: string
}

async function connectionFor({ token }: Inputs, env: Environment): Promise<Connection> {
  const connection = {
    token,
    repository: env.GITHUB_REPOSITORY ?? '',
    apiUrl: env.GITHUB_API_URL,
    graphqlUrl: env.GITHUB_GRAPHQL_URL,
  }
  if (!(env.https_proxy || env.HTTPS_PROXY || env.http_proxy || env.HTTP_PROXY))
    return { ...connection, fetch: directFetch }
  // The toolkit's fetch follows the runner's proxy settings, and is too slow to load where there are none.
  const { defaults } = await import('@actions/github/lib/utils')
  const request: { fetch?: typeof fetch } = defaults.request ?? {}
  return { ...connection, fetch: request.fetch }
}

function severityOf({ gate }: Outcome): number {
  return FAILING_VERDICTS.findIndex((verdict) => verdict === gate.verdict)
}

async function runWith(inputs: Inputs, env: Environment): Promise<Run> {
  const { teamToken, policyFile, designDoc, lens, mistakes } = inputs
  const connection = await connectionFor(inputs, env)
  const { numbers, announced, ...where } = await readSubject(env, connect(connection), inputs.pullRequest)
  const runUrl = `${env.GITHUB_SERVER_URL ?? 'https://github.com'}/${connection.repository}/actions/runs/${env.GITHUB_RUN_ID ?? ''}`
  const publishing = { channels: inputs.publish, statusName: inputs.statusName, runUrl, ...where }
  const mildestFailure = FAILING_VERDICTS.indexOf(lens === undefined ? inputs.failOn : 'error')

  const runs: Run[] = []
  for (const number of numbers) {
    const pull = openPullRequest({ ...connection, number, teamToken }, announced)
    let brief: string | undefined
    const judge = async (): Promise<Result> => {
      if (mistakes.length > 0) throw new ReviewTierError(mistakes.join('\n'))
      const { reports, warnings } = await findReports(inputs.reports, env.GITHUB_WORKSPACE ?? '.')
      const policy = inputs.policy === undefined ? undefined : await readPolicy(inputs.policy, 'the policy input')
      const result = await reviewChange(pull, { policy, policyFile, reports, designDoc })
      if (lens !== undefined) brief = renderBrief(result, lens)
      return { ...result, warnings: [...warnings, ...result.warnings] }
    }
    const outcome = await judgeAndPublish(pull, judge, publishing)
    runs.push({ outcome, fails: severityOf(outcome) >= mildestFailure, number, brief })
  }
  // A relayed run cannot tell which of a branch's pull requests it is for. Each is published, and the worst reported.
  return runs.reduce((worst, next) => (severityOf(next.outcome) > severityOf(worst.outcome) ? next : worst))
}

export async function runAction(env: Environment): Promise<Run> {
  try {
    return await runWith(readInputs(env), env)
  } catch (error) {
    return { outcome: failure(error), fails: true }
  }
}
