import { jest } from '@jest/globals'
import { Script } from 'node:vm'
import { startGitHub } from '../../support/github/server.js'
import { EARLIER, file, files, TOKENS } from '../../support/github/state.js'
import { runActionInProcess } from '../../support/in-process.js'

// The action's pauses between tries are noted, and not waited out.
const pause = jest.fn(async () => undefined)
jest.unstable_mockModule('node:timers/promises', () => ({ setTimeout: pause }))
beforeEach(() => pause.mockClear())

const reset = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1798200000' }
const SPENT = { status: 403, headers: reset, json: { message: 'API rate limit exceeded' } }
const REFUSED = { status: 403, json: { message: 'Resource not accessible by integration' } }

describe('in the action', () => {
  const failing = async (matches, reply, times = Infinity) => {
    const github = await startGitHub()
    github.intercept = ({ path }) => (path.includes(matches) && times-- > 0 ? reply : undefined)
    return { ...(await runActionInProcess(github, { inputs: { publish: 'status', 'fail-on': 'error' } })), github }
  }

  test.each([
    [{ status: 503, json: {} }, 250],
    [{ drop: true }, 250],
  ])('a transient fault %j is retried after %i ms', async (reply, milliseconds) => {
    expect((await failing('/files', reply, 1)).outputs.verdict).toBe('pass')
    expect(pause.mock.calls).toEqual([[milliseconds]])
  })

  test('a secondary rate limit is waited out until the time that it names', async () => {
    const now = jest.spyOn(Date, 'now').mockReturnValue(Date.now())
    pause.mockImplementationOnce(async (milliseconds) => void now.mockReturnValue(Date.now() + milliseconds))
    const message = 'You have exceeded a secondary rate limit.'
    const reply = { status: 403, headers: { 'retry-after': '1' }, json: { message } }
    const { outputs } = await failing('/files', reply, 1).finally(() => now.mockRestore())
    expect(outputs.verdict).toBe('pass')
    expect(pause.mock.calls).toEqual([[1000]])
  })

  test('an outage ends in an error status, a summary and outputs, and shows no token', async () => {
    const { exit, outputs, summary, log, github } = await failing('/files', {
      status: 500,
      json: { message: `Oops ${TOKENS.default}` },
    })
    expect([exit, outputs.verdict, github.state.status().state]).toEqual([1, 'error', 'error'])
    expect(pause.mock.calls).toEqual([[250], [1000], [3000]])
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
    github.intercept = ({ path }) => (path.startsWith('/compare') ? SPENT : undefined)
    expect((await runActionInProcess(github)).outputs.verdict).toBe('pass')
  })

  test.each([
    ['issue_comment', { policy: 'rulez: 1' }, undefined],
    ['pull_request', { 'fail-on': 'errror' }, undefined],
    ['pull_request_review', { publish: 'status, coment' }, undefined],
    ['workflow_run', {}, SPENT],
  ])('an early error on %s replaces an earlier pass', async (event, inputs, reply) => {
    const github = await startGitHub()
    await runActionInProcess(github, { inputs: { publish: 'status' } })
    github.intercept = ({ path }) => (path === '/graphql' ? reply : undefined)
    await runActionInProcess(github, { event, inputs: { publish: 'status', ...inputs } })
    expect(github.state.statuses.map(({ state }) => state)).toEqual(['success', 'error'])
  })

  test('a runaway expression ends in an error that names its rule', async () => {
    const policy = "rules: { greedy: { diff: '(a+)+$', bias: up } }"
    const github = await startGitHub({ policy, files: [file('a.ts', [`+${'a'.repeat(80)}!`])] })
    const { runInContext } = Script.prototype
    const hurried = jest.spyOn(Script.prototype, 'runInContext').mockImplementation(function (context, options) {
      return runInContext.call(this, context, { ...options, timeout: options?.timeout && options.timeout / 50 })
    })
    const { outputs, log } = await runActionInProcess(github).finally(() => hurried.mockRestore())
    expect([outputs.verdict, log]).toEqual(['error', expect.stringMatching(/rule "greedy".*5 seconds.*backtracks/)])
  })

  test('a refusal names the permission', async () => {
    expect((await failing('/files', REFUSED)).summary).toContain('pull-requests: read')
  })
})
