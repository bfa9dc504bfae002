import { eventFor } from '../../support/action.js'
import { startGitHub } from '../../support/github/server.js'
import { pullRequestRule, ruleset, statusRule } from '../../support/github/settings.js'
import { file, files, HEAD, id, QUEUED, State, TIP } from '../../support/github/state.js'
import { publishOn as publishOnGitLab } from '../../support/gitlab/in-process.js'
import { startGitLab } from '../../support/gitlab/server.js'
import { BOT } from '../../support/gitlab/state.js'
import { runActionInProcess } from '../../support/in-process.js'

const STATUS = { publish: 'status', 'fail-on': 'error' }
const ONE_REVIEWER = files(5, 60)

const pull = (number, fields) => new State({ number, head: id(`head ${number}`), branch: `topic-${number}`, ...fields })
const green = (commit) => ({ commit, context: 'review-tier/gate', state: 'success' })
const statesOf = ({ state }) => [state, ...state.others].map(({ head }) => state.status(head)?.state)

describe('publish: approval', () => {
  const classic = (context) => ({
    required_status_checks: { contexts: [context], checks: [{ context, app_id: null }] },
  })

  test.each([
    ['requires the status', true, { rulesets: [ruleset('a', [statusRule()])] }],
    [
      'dismisses approvals on a push',
      true,
      { rulesets: [ruleset('a', [pullRequestRule({ dismiss_stale_reviews_on_push: true })])] },
    ],
    ['requires the status by classic protection', true, { rulesets: [], classic: classic('review-tier/gate') }],
    ['requires only an approval', false, { rulesets: [ruleset('a', [pullRequestRule()])] }],
    [
      'requires only other statuses',
      false,
      { rulesets: [ruleset('a', [statusRule({ context: 'test' })])], classic: classic('lint') },
    ],
    [
      'has a ruleset that is not enforced',
      false,
      { rulesets: [ruleset('a', [statusRule()], { enforcement: 'evaluate' })] },
    ],
    ['can have no rules', false, { isFreeAndPrivate: true }],
  ])('where the branch %s, whether it approves is %s', async (_name, approves, settings) => {
    const github = await startGitHub({ settings })
    const run = await runActionInProcess(github, { inputs: { publish: 'approval' } })
    expect([run.outputs.verdict, github.state.reviews.length > 0]).toEqual(['pass', approves])
    expect(run.summary.includes('No approval was given')).toBe(!approves)
  })

  test('rules that cannot be read give no approval', async () => {
    const github = await startGitHub()
    github.intercept = ({ path }) => (path.startsWith('/rules/') ? { status: 403, json: { message: 'No' } } : undefined)
    const run = await runActionInProcess(github, { inputs: { publish: 'approval' } })
    expect([run.writes, run.summary]).toEqual([[], expect.stringContaining('Could not read the rules')])
  })

  const mustSucceed = { only_allow_merge_if_pipeline_succeeds: true }
  test.each([
    [true, { resetsApprovalsOnPush: true }],
    [false, { resetsApprovalsOnPush: false }],
    [false, { resetsApprovalsOnPush: undefined, project: mustSucceed, pipeline: 'npm test' }],
    [true, { resetsApprovalsOnPush: undefined, project: mustSucceed, pipeline: 'review-tier check' }],
  ])('on GitLab, whether it approves is %s under %j', async (approves, settings) => {
    const gitlab = await startGitLab({ settings })
    await publishOnGitLab(gitlab, ['approval'])
    expect(gitlab.state.hasApproved(BOT)).toBe(approves)
  })
})

describe('pull-request: open', () => {
  const judgeAll = (github, inputs, options) =>
    runActionInProcess(github, { event: 'push', inputs: { ...STATUS, 'pull-request': 'open', ...inputs }, ...options })

  test('each gets its own status, and the outputs are those of the worst', async () => {
    const github = await startGitHub({
      others: [pull(8, { files: ONE_REVIEWER }), pull(9), pull(10, { closed: true })],
    })
    const run = await judgeAll(github)
    expect(statesOf(github)).toEqual(['success', 'pending', 'success', undefined])
    expect(run).toMatchObject({ exit: 0, outputs: { verdict: 'waiting', 'pull-request': '8' } })
    expect(run.summary).toContain('- pass: #9, #7\n- waiting: #8')
    expect((await judgeAll(github)).writes).toEqual([])
  })

  test('a run by hand sets a status that reads the same, since another account may have set it', async () => {
    const github = await startGitHub()
    await judgeAll(github)
    expect((await judgeAll(github, {}, { event: 'workflow_dispatch' })).writes).toHaveLength(1)
  })

  test('with none open, the step passes', async () => {
    const run = await judgeAll(await startGitHub({ closed: true }), { 'fail-on': 'waiting' })
    expect(run).toMatchObject({ exit: 0, outputs: { verdict: 'pass', missing: '[]' }, writes: [] })
  })

  test.each(['core', 'graphql'])(
    'as the %s limit runs low it stops, names the rest, and has judged the passes first',
    async (resource) => {
      const github = await startGitHub({ files: ONE_REVIEWER, others: [pull(8), pull(9)], statuses: [green(HEAD)] })
      let remaining = 103
      github.intercept = ({ path }, answer) => {
        if ((path === '/graphql') !== (resource === 'graphql')) return undefined
        return { ...answer(), headers: { 'x-ratelimit-resource': resource, 'x-ratelimit-remaining': --remaining } }
      }
      const run = await judgeAll(github)
      expect(statesOf(github)).toEqual(['pending', undefined, undefined])
      expect(run).toMatchObject({
        exit: 1,
        outputs: { verdict: 'error' },
        log: expect.stringContaining('statuses: #9, #8.'),
      })
    },
  )

  test('a spent limit ends it, and any other fault in one pull request does not', async () => {
    const github = await startGitHub({ others: [pull(8), pull(9), pull(10)] })
    const faults = { '/pulls/10/files': 'Forbidden', '/pulls/8/files': 'API rate limit exceeded' }
    github.intercept = ({ path }) => faults[path] && { status: 403, json: { message: faults[path] } }
    expect((await judgeAll(github)).log).toContain('statuses: #7.')
    expect(statesOf(github)).toMatchObject({ 0: undefined, 2: 'success', 3: 'error' })
  })

  test("an input for one pull request, a mistyped one, or a fork's title judges none", async () => {
    const github = await startGitHub()
    const payload = eventFor('workflow_run', github.state)
    payload.workflow_run.display_title = 'Open'
    for (const [inputs, options] of [
      [{ reports: '*.json' }],
      [{ publish: 'status, coment' }],
      [{}, { event: 'workflow_run', payload }],
    ]) {
      expect(await judgeAll(github, inputs, options)).toMatchObject({ exit: 1, requests: [] })
    }
  })
})

describe('a stack', () => {
  /** 7 is the lowest layer, and needs a reviewer. 8 and 9 need nobody. */
  function stack(fields) {
    const layer = (number, base, tip, rest) =>
      pull(number, { base, stackBase: 'main', tips: { [base]: tip }, files: [file('README.md')], ...rest })
    const others = [layer(8, 'topic', HEAD, fields), layer(9, 'topic-8', id('head 8'))]
    return startGitHub({ files: ONE_REVIEWER, stackBase: 'main', others })
  }
  const evaluate = (github, number) =>
    runActionInProcess(github, { event: 'push', inputs: { ...STATUS, 'pull-request': number } })

  test('the upper layers pass when the lowest does, and stop when it does', async () => {
    const github = await stack()
    expect((await evaluate(github, 9)).outputs.verdict).toBe('pass')
    expect(github.state.status(id('head 9'))).toMatchObject({ context: 'review-tier/gate', state: 'pending' })

    github.state.review('rev-a')
    expect((await evaluate(github, 7)).outputs['pull-request']).toBe('7')
    expect(statesOf(github)).toEqual(['success', 'success', 'success'])

    github.state.review({ by: 'rev-b', state: 'CHANGES_REQUESTED' })
    await evaluate(github, 7)
    expect(statesOf(github)).toEqual(['failure', 'pending', 'pending'])
  })

  test('a layer that is built on an earlier state of the one below does not pass on its present one', async () => {
    const github = await stack({ mergeBase: id('before the fault was taken out') })
    github.state.review('rev-a')
    await evaluate(github, 7)
    expect(statesOf(github)).toEqual(['success', 'pending', 'pending'])
  })

  test('a pass that the layer below loses while this one is written does not stay', async () => {
    const github = await stack()
    github.state.statuses.push(green(HEAD))
    github.intercept = ({ isWrite }) =>
      void (isWrite && github.state.statuses.push({ ...green(HEAD), state: 'failure' }))
    await evaluate(github, 8)
    expect(statesOf(github)).toEqual(['failure', 'pending', 'pending'])
  })
})

test.each([
  ['merge_group', 'success'],
  ['pull_request', undefined],
])("a run that relays %s from a queue's branch leaves the status %s on that commit", async (event, state) => {
  const github = await startGitHub()
  const payload = eventFor('workflow_run', github.state)
  Object.assign(payload.workflow_run, { event, head_sha: QUEUED, head_branch: `gh-readonly-queue/main/pr-7-${TIP}` })
  await runActionInProcess(github, { event: 'workflow_run', payload, inputs: STATUS })
  expect(github.state.status(QUEUED)?.state).toBe(state)
})
