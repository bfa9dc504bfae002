// Runs the pipeline from the source against the stand-in, with pauses so short that an outage takes no time.
import { request } from '@octokit/request'
import { GitHubForge } from '../../../src/forge/github/forge.js'
import { reviewAndPublish } from '../../../src/index.js'
import { failureOf } from '../../../src/publish/publish.js'
import { TOKENS } from './state.js'

export function forgeFor(github, { fetch, ...retryOptions } = {}) {
  return new GitHubForge({
    token: TOKENS.default,
    teamToken: TOKENS.team,
    policyToken: TOKENS.team,
    repository: 'acme/shop',
    number: 7,
    apiUrl: github.apiUrl,
    request: request.defaults({ request: { fetch } }),
    retryOptions: { requestMs: 20_000, deadlineMs: 60_000, pausesMs: [1], rateLimitMs: 5000, ...retryOptions },
  })
}

/** Gives the result, as the action would report it. `reports` are objects. */
export function publishOn(github, publish = [], { reports = [], transport, ...options } = {}) {
  const files = reports.map((report) => ({ name: 'report.json', content: JSON.stringify(report) }))
  return reviewAndPublish(forgeFor(github, transport), { publish, reports: files, ...options }).catch(failureOf)
}
