// Runs the pipeline from the source against the stand-in, with pauses so short that an outage takes no time.
import { GitLabForge } from '../../../src/forge/gitlab/forge.js'
import { reviewAndPublish } from '../../../src/index.js'
import { failureOf } from '../../../src/publish/publish.js'
import { PROJECT, TOKENS } from './state.js'

export function forgeFor({ apiUrl }, { fetch, token = TOKENS.bot, ...retryOptions } = {}) {
  return new GitLabForge({
    token,
    repository: PROJECT,
    number: 7,
    apiUrl,
    fetch,
    retryOptions: { requestMs: 20_000, deadlineMs: 60_000, pausesMs: [1], rateLimitMs: 5000, ...retryOptions },
  })
}

/** Gives the result, or the failure that was thrown. `reports` are objects. */
export function publishOn(gitlab, publish = [], { reports = [], transport, ...options } = {}) {
  const files = reports.map((report) => ({ name: 'report.json', content: JSON.stringify(report) }))
  return reviewAndPublish(forgeFor(gitlab, transport), { publish, reports: files, ...options }).catch(failureOf)
}
