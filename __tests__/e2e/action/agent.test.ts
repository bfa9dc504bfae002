import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { runAction } from '../../support/action.js'
import { createRepository, lines, temporaryFolder } from '../../support/git.js'
import { startGitHub } from '../../support/github/server.js'
import { files, TOKENS } from '../../support/github/state.js'

const origin = createRepository({ 'README.md': 'The shop.\n' })
const base = origin.git('rev-parse', 'HEAD')
origin.git('checkout', '--quiet', '-b', 'topic')
const head = origin.commit('Change the cart', { 'src/part0.ts': lines(5) })
origin.git('update-ref', 'refs/pull/7/head', head)

const CHANGE = { files: files(10, 5), head, tip: base, policy: 'reports: { lenses: all }' }
const IN_CHECKOUT = { GITHUB_WORKSPACE: origin.path }

/** Reports nothing, once it has seen that the change and its history are there. */
const CLEAN = `git diff --name-only ${base}...HEAD | grep -q part0 && printf '{"lens":"%s","commit":"%s","status":"complete","findings":[]}' "$REVIEW_TIER_LENS" "$REVIEW_TIER_COMMIT"`

test('an earlier pass is withdrawn, the agent reviews what was not handed in, and all is recorded', async () => {
  const github = await startGitHub({
    ...CHANGE,
    statuses: [{ commit: head, context: 'review-tier/gate', state: 'success' }],
  })
  const folder = temporaryFolder({ 'spec.json': { lens: 'spec', commit: head, status: 'complete', findings: [] } })
  const seen = join(folder, 'environment')
  const statusWrites = []
  github.intercept = ({ path, body }) =>
    void (path.startsWith('/statuses') && statusWrites.push([body.state, existsSync(seen)]))

  const inputs = { agent: `env >'${seen}'; ${CLEAN}`, reports: join(folder, '*.json'), publish: 'status, findings' }
  const { exit, outputs } = await runAction(github, { inputs, env: IN_CHECKOUT })
  expect({ exit, verdict: outputs.verdict }).toEqual({ exit: 0, verdict: 'pass' })
  expect(statusWrites).toEqual([
    ['pending', false],
    ['success', true],
  ])
  expect(github.state.reviews).toHaveLength(1)
  expect(readdirSync(outputs['reports-dir'])).toEqual(['code.json', 'test.json'])
  expect(readFileSync(seen, 'utf8')).not.toContain(TOKENS.default)
  expect(origin.git('status', '--porcelain')).toBe('')
})

test('a reviewer that crashes leaves its lens open, and its words stay text in the log', async () => {
  const github = await startGitHub(CHANGE)
  const agent = `if [ "$REVIEW_TIER_LENS" = code ]; then echo 'Out of quota ##[error]x' >&2; exit 1; fi; ${CLEAN}`
  const { exit, outputs, log } = await runAction(github, { inputs: { agent }, env: IN_CHECKOUT })
  expect({ exit, verdict: outputs.verdict, dispatch: outputs.dispatch }).toEqual({
    exit: 1,
    verdict: 'waiting',
    dispatch: '["code"]',
  })
  expect(readdirSync(outputs['reports-dir'])).toEqual(['spec.json', 'test.json'])
  expect(log).toMatch(/::warning::The code reviewer gave no report.*Out of quota/)
  expect(log).not.toContain('##[error]')
})

test.each(['missing', 'shallow'])('the change is fetched if the checkout is %s', async (kind) => {
  const github = await startGitHub({ ...CHANGE, files: files(5, 60) })
  const workspace = temporaryFolder()
  if (kind === 'shallow') origin.git('clone', '--quiet', '--depth=1', `file://${origin.path}`, workspace)
  // The stand-in for GitHub does not speak git's protocol.
  const env = {
    GITHUB_WORKSPACE: workspace,
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: `url.${origin.path}.insteadOf`,
    GIT_CONFIG_VALUE_0: `${github.apiUrl}/acme/shop.git`,
  }
  expect((await runAction(github, { inputs: { agent: CLEAN }, env })).outputs.verdict).toBe('pass')
})

test('a cancelled run ends the agent, and keeps the reports that came in', async () => {
  const github = await startGitHub(CHANGE)
  // The last reviewer waits for the others' reports, and then signals the action as a runner does.
  const cancel =
    'until [ "$(ls "$RUNNER_TEMP"/review-tier-reports-* | wc -l)" -eq 2 ]; do sleep 0.05; done; kill -INT $PPID; sleep 600'
  const agent = `if [ "$REVIEW_TIER_LENS" = test ]; then ${cancel}; fi; ${CLEAN}`
  const { outputs } = await runAction(github, { inputs: { agent }, env: IN_CHECKOUT })
  expect([outputs.dispatch, readdirSync(outputs['reports-dir'])]).toEqual(['["test"]', ['code.json', 'spec.json']])
})

test.each([
  [{ agent: 'no-such-agent' }, /Could not run the agent "no-such-agent"/],
  [{ agent: 'exit 1', lens: 'code' }, /Give only one/],
])('%j is an error, which the status shows', async (inputs, message) => {
  const github = await startGitHub(CHANGE)
  const run = await runAction(github, {
    inputs: { ...inputs, publish: 'status', 'fail-on': 'error' },
    env: IN_CHECKOUT,
  })
  expect([run.exit, github.state.status().state, run.result.gate.error]).toEqual([
    1,
    'error',
    expect.stringMatching(message),
  ])
  expect(readdirSync(run.outputs['reports-dir'])).toEqual([])
})

test.each(['workflow_run', 'pull_request_target'])(
  'on %s, one job screens with no checkout and no write, and the next records that and passes',
  async (event) => {
    const github = await startGitHub({ ...CHANGE, files: files(1, 5), policy: 'reports: { max-risk: 40 }' })
    const agent = `echo '{"lens":"risk","commit":"${head}","status":"complete","risk":7}'`
    // The stand-in for GitHub does not speak git's protocol, so an attempt to fetch the change would fail.
    const { outputs, writes } = await runAction(github, { event, inputs: { agent } })
    expect(writes).toEqual([])
    const inputs = { reports: join(outputs['reports-dir'], '*.json'), publish: 'status, findings' }
    expect((await runAction(github, { event, inputs })).outputs.verdict).toBe('pass')
    expect(github.state.reviews).toMatchObject([{ body: expect.stringContaining('7 of 100') }])
  },
)
