import fc from 'fast-check'
import { Client } from '../../../src/forge/github/client.js'
import { directFetch } from '../../../src/forge/github/direct-fetch.js'
import { PullRequest } from '../../../src/forge/github/forge.js'
import { judgeAndPublish } from '../../../src/pipeline/publish.js'
import { reviewChange } from '../../../src/pipeline/review.js'
import { runAction } from '../../support/action.js'
import { SEEDED } from '../../support/changes.js'
import { startGitHub } from '../../support/github/server.js'
import { EARLIER, file, files, TOKENS } from '../../support/github/state.js'

/** Needs every kind of request, and would pass if any one thing that it reads were taken as absent or as a yes. */
const WAITING = {
  policy: Buffer.from(
    "\uFEFF{ preset: none, tiers: { 3-axis: { files: 999 } }, rules: { r: { paths: zz/, require: security } }, lenses: { security: { approvers: '@acme/security' } } }",
    'utf16le',
  ),
  files: [...files(100, 1), file('zz/last.ts')],
  teams: { security: ['sec-a'] },
  diffs: { [EARLIER]: files(100, 1) },
  reviews: [
    'sec-a',
    ...Array(100).fill({ by: 'rev-b', state: 'COMMENTED' }),
    { by: 'sec-a', commit: EARLIER },
    { by: 'rev-a', body: '/review-tier override please' },
  ],
}

const reset = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1798200000' }
const FAULTS = {
  'a server error': () => ({ status: 502, text: '<html>Bad gateway</html>' }),
  'a dropped connection': () => ({ drop: true }),
  'a hang': () => ({ hang: true }),
  'a spent rate limit': () => ({ status: 403, headers: reset, json: { message: 'API rate limit exceeded' } }),
  'a secondary rate limit': () => ({ status: 429, headers: { 'retry-after': '600' }, json: {} }),
  'a refusal': () => ({ status: 403, json: { message: 'Resource not accessible by integration' } }),
  'a 404': () => ({ status: 404, json: { message: 'Not Found' } }),
  'a truncated body': (answer, cut) => {
    const text = JSON.stringify(answer().json)
    return { text: text.slice(0, cut % text.length) }
  },
  'an empty list': () => ({ json: [] }),
  'an empty object': () => ({ json: { data: {} } }),
  'a null': () => ({ text: 'null' }),
  'partial data': (answer) => {
    const { json } = answer()
    return { json: { data: json.data, errors: [{ message: 'Something went wrong', path: ['repository'] }] } }
  },
}

/** The pipeline as the action runs it, with less patience so that a hang takes a moment rather than half a minute. */
function judge(github, fetch, requestMs = 5000) {
  const client = new Client(
    { token: TOKENS.default, repository: 'acme/shop', apiUrl: github.apiUrl, fetch },
    { requestMs, retryingMs: 60_000, pausesMs: [1] },
  )
  const pull = new PullRequest(client, 7, client.withToken(TOKENS.team))
  return judgeAndPublish(pull, () => reviewChange(pull), {
    channels: ['status'],
    runUrl: 'https://github.example/run',
    hint: {},
  })
}

/** The command, the library and a proxy send through `fetch`, which meets a broken connection or body in its own way. */
const CASES = [
  ...Object.keys(FAULTS).map((kind) => [kind, 'directly', directFetch]),
  ...['a server error', 'a dropped connection', 'a hang', 'a truncated body'].map((kind) => [kind, 'by fetch', fetch]),
]

test.each(CASES)('%s on any one request sent %s, once or for good, never gives a pass', async (kind, _, send) => {
  const healthy = await startGitHub(WAITING)
  expect((await judge(healthy, send)).gate.verdict).toBe('waiting')
  expect(healthy.requests.length).toBeGreaterThan(12)
  const keyOf = ({ url, body }) => url.pathname + url.search + JSON.stringify(body?.query ?? '')
  const cuts = fc.sample(fc.nat(), { ...SEEDED, numRuns: healthy.requests.length })

  for (const [index, request] of healthy.requests.entries()) {
    for (const isLasting of [false, true]) {
      const github = await startGitHub(WAITING)
      github.intercept = (next, answer) => {
        const position = github.requests.indexOf(next)
        const isHit = position === index || (isLasting && position > index && keyOf(next) === keyOf(request))
        return isHit ? FAULTS[kind](answer, cuts[index]) : undefined
      }
      const { gate } = await judge(github, send, kind === 'a hang' ? 250 : undefined)
      github.close()
      expect([request.path, gate.verdict]).toEqual([request.path, expect.stringMatching(/^(waiting|error)$/)])
      expect(gate.error ?? '').not.toMatch(/Unexpected fault/)
      expect(github.state.statuses.map(({ state }) => state)).not.toContain('success')
    }
  }
})

describe('through the bundle', () => {
  const failing = async (matches, reply, times = Infinity) => {
    const github = await startGitHub()
    github.intercept = ({ path }) => (path.includes(matches) && times-- > 0 ? reply : undefined)
    return { ...(await runAction(github, { inputs: { publish: 'status', 'fail-on': 'error' } })), github }
  }

  test.each([
    [{ status: 503, json: {} }],
    [{ drop: true }],
    [{ status: 403, headers: { 'retry-after': '1' }, json: { message: 'You have exceeded a secondary rate limit.' } }],
  ])('a passing fault %j is retried', async (reply) => {
    expect((await failing('/files', reply, 1)).outputs.verdict).toBe('pass')
  })

  test('an outage ends in an error status, a summary and outputs, and shows no token', async () => {
    const { exit, outputs, summary, log, github } = await failing('/files', {
      status: 500,
      json: { message: `Oops ${TOKENS.default}` },
    })
    expect([exit, outputs.verdict, github.state.status().state]).toEqual([1, 'error', 'error'])
    expect(summary).toMatch(/run this again later/)
    expect(summary + log + github.state.status().description).not.toContain(TOKENS.default)
  })

  test('a spent rate limit is not retried, and says when it resets', async () => {
    const { summary, requests } = await failing('/graphql', {
      headers: reset,
      json: { errors: [{ type: 'RATE_LIMITED', message: 'Limit' }] },
    })
    expect(summary).toMatch(/rate limit is spent. It resets at 2026-12-25T12:00:00Z/)
    expect(requests.filter(({ path }) => path === '/graphql')).toHaveLength(1)
  })

  test('a comparison that fails does not stand in the way of an override', async () => {
    const reviews = [
      { by: 'rev-a', commit: EARLIER },
      { by: 'dev-a', state: 'COMMENTED', body: '/review-tier override outage' },
    ]
    const github = await startGitHub({ files: files(5, 60), reviews, admins: ['dev-a'] })
    github.intercept = ({ path }) => (path.startsWith('/compare') ? FAULTS['a spent rate limit']() : undefined)
    expect((await runAction(github)).outputs.verdict).toBe('pass')
  })

  test.each([
    ['issue_comment', { policy: 'rulez: 1' }, undefined],
    ['pull_request', { 'fail-on': 'errror' }, undefined],
    ['pull_request_review', { publish: 'status, coment' }, undefined],
    ['workflow_run', {}, FAULTS['a spent rate limit']()],
  ])('an early error on %s replaces an earlier pass', async (event, inputs, reply) => {
    const github = await startGitHub()
    await runAction(github, { inputs: { publish: 'status' } })
    github.intercept = ({ path }) => (path === '/graphql' ? reply : undefined)
    await runAction(github, { event, inputs: { publish: 'status', ...inputs } })
    expect(github.state.statuses.map(({ state }) => state)).toEqual(['success', 'error'])
  })

  test('a refusal names the permission', async () => {
    expect((await failing('/files', FAULTS['a refusal']())).summary).toContain('pull-requests: read')
  })

  test('a status that an outage keeps from being set is an error, since an old one may stand', async () => {
    expect((await failing('/statuses/', { status: 500, json: {} })).outputs).toMatchObject({
      verdict: 'error',
      tier: 'inline',
    })
  })
})
