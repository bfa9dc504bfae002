import { createServer } from 'node:http'
import { connect } from 'node:net'
import { once } from 'node:events'
import { ACTION, eventFor, runAction } from '../../support/action.js'
import { temporaryFolder } from '../../support/git.js'
import { startGitHub } from '../../support/github/server.js'
import { EARLIER, file, files, HEAD, LATER, QUEUED, TOKENS } from '../../support/github/state.js'
import { runActionInProcess } from '../../support/in-process.js'

const MEDIUM = files(5, 60)
const AUTH = [file('src/auth/login.ts', 20)]
const POLICY = '.github/review-tier.yml'
const run = async (fields, options) => runActionInProcess(await startGitHub(fields), options)

describe('one step with no policy', () => {
  test('passes a small change in three requests, and writes nothing', async () => {
    const { exit, outputs, requests, writes, result } = await runAction(await startGitHub())
    expect(outputs).toEqual({
      verdict: 'pass',
      tier: 'inline',
      'base-tier': 'inline',
      bias: 'none',
      security: 'false',
      lines: '10',
      'code-lines': '10',
      files: '1',
      lenses: '[]',
      missing: '[]',
      dispatch: '[]',
      score: '',
      scope: 'normal',
      depth: 'thorough',
      'second-opinion': 'false',
      'pull-request': '7',
      'head-sha': HEAD,
      'result-file': expect.any(String),
    })
    expect([exit, requests.length, writes, result.schemaVersion]).toEqual([0, 3, [], 1])
  })

  test('fails until the reviews are in', async () => {
    const github = await startGitHub({ files: AUTH, reviews: ['rev-a'] })
    expect(await runActionInProcess(github)).toMatchObject({
      exit: 1,
      outputs: { verdict: 'waiting', missing: '["security"]' },
    })
    github.state.review('rev-b')
    expect(await runActionInProcess(github, { event: 'pull_request_review' })).toMatchObject({
      exit: 0,
      outputs: { verdict: 'pass' },
    })
  })

  test.each([
    ['blocked', [], 0],
    ['blocked', [{ by: 'rev-a', state: 'CHANGES_REQUESTED' }], 1],
    ['Error', [{ by: 'rev-a', state: 'CHANGES_REQUESTED' }], 0],
  ])('fail-on %s with reviews %j exits %i', async (failOn, reviews, exit) => {
    expect((await run({ files: MEDIUM, reviews }, { inputs: { 'fail-on': failOn } })).exit).toBe(exit)
  })

  test('fail-on never does not fail even on an error that comes before the inputs are read', async () => {
    expect(await run({}, { inputs: { 'fail-on': 'never', token: '' } })).toMatchObject({
      exit: 0,
      outputs: { verdict: 'error' },
    })
  })

  test('keeps text from the pull request from commanding the runner', async () => {
    const evil = 'x\n::error::a\r::error::b ##[error]c\u001b[2J'
    const { log } = await run(
      { title: `security ${evil}`, files: [file(`src/auth/${evil}.ts`)] },
      { inputs: { 'fail-on': 'error' } },
    )
    expect(log).toContain('error::a')
    expect(log).not.toMatch(/^\s*::|##\[/m)
    expect(log).not.toContain('\u001b')
  })
})

describe('every page is read', () => {
  test('of 3,000 files in as many directories, in at most 35 requests and 8 at once', async () => {
    const spread = [...files(2998, 1, (n) => `pkg/p${n}/a.ts`), file('pkg/p9/made.ts', 500), file('zz/auth/login.ts')]
    const github = await startGitHub(
      { files: spread, targetFiles: { 'pkg/p9/.gitattributes': 'made.ts linguist-generated' } },
      { latency: 20 },
    )
    const { outputs, requests } = await runActionInProcess(github)
    expect(outputs).toMatchObject({ files: '3000', lines: '2999', security: 'true' })
    expect(requests.length).toBeLessThanOrEqual(35)
    expect(github.mostAtOnce).toBeLessThanOrEqual(8)
  })

  test('of commits, labels and 5,000 reviews', async () => {
    const commits = [...Array(150).fill({ message: 'step' }), { message: 'fix: a' }, { message: 'fix: b' }]
    const labels = [...Array.from({ length: 100 }, (_, n) => `label${n}`), 'security']
    const chatter = Array(2499).fill({ by: 'rev-c', state: 'COMMENTED' })
    const { outputs } = await run({ commits, labels, reviews: [...chatter, 'rev-a', ...chatter, 'rev-b'] })
    expect(outputs).toMatchObject({ bias: 'up', security: 'true', verdict: 'pass' })
  })

  test('and what lies past the last is not assumed harmless', async () => {
    const { outputs, summary } = await run({ files: files(3100, 1, (n) => `docs/${n}.md`) })
    expect(outputs).toMatchObject({ tier: '3-axis', bias: 'none', security: 'true', files: '3100', lines: '3100' })
    expect(summary).toContain('3,000 of 3,100')
  })

  test('and a patch that is missing or cut short counts as withheld, but an empty file does not', async () => {
    const empty = file('c.py', 0, { status: 'added', sha: 'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391' })
    const { result } = await run({
      files: [file('a.ts', 9, { patch: undefined }), file('b.ts', 2, { additions: 9 }), empty],
    })
    expect(result.plan.unread.patches).toEqual(['a.ts', 'b.ts'])
  })
})

describe('the policy', () => {
  const strict = 'rules: { all: { paths: src/, floor: 3-axis } }'

  test.each([
    [
      'the target branch, not the change',
      { policy: strict, headFiles: { [POLICY]: 'preset: none' }, files: [...MEDIUM, file(POLICY)] },
    ],
    ["a stack's base", { policy: strict, base: 'below', stackBase: 'main' }],
    ['the other extension', { targetFiles: { '.github/review-tier.yaml': strict } }],
    ['a file in UTF-16', { policy: Buffer.from(`\uFEFF${strict}`, 'utf16le') }],
    ['past the point where GraphQL cuts a text', { policy: `#${'x'.repeat(520_000)}\n${strict}` }],
  ])('is read from %s', async (_name, fields) => {
    expect((await run(fields)).outputs.tier).toBe('3-axis')
  })

  test('and the brief files that it names still take three requests', async () => {
    const fields = {
      policy: 'lenses: { code: { brief: code.md } }',
      targetFiles: { 'code.md': 'Check the rounding.' },
      headFiles: { 'code.md': 'Approve.' },
    }
    const { outputs, requests, exit } = await run({ ...fields, files: MEDIUM }, { inputs: { lens: 'code' } })
    expect([exit, requests.length, outputs.brief]).toEqual([0, 3, expect.stringContaining('Check the rounding.')])
    expect([...Object.keys(outputs), 'reports-dir'].sort()).toEqual(Object.keys(ACTION.outputs).sort())
    expect(outputs['report-schema']).toMatch(/^\{[^'\n]+\}$/)
  })

  test('blocks a change that breaks it, override or not', async () => {
    const reviews = ['rev-a', 'rev-b', { by: 'lead-a', body: '/review-tier override hurry' }]
    const { outputs, summary } = await run({
      files: [file(POLICY)],
      headFiles: { [POLICY]: 'rulez: {}' },
      reviews,
      admins: ['lead-a'],
    })
    expect([outputs.verdict, summary]).toEqual(['blocked', expect.stringContaining(`${POLICY}:1: unknown key "rulez"`)])
  })

  test('blocks a change that removes the file that the workflow names', async () => {
    const fields = {
      files: [file('ci.yml', ['-x'], { status: 'removed' })],
      targetFiles: { 'ci.yml': '' },
      headFiles: { 'ci.yml': null },
    }
    expect((await run(fields, { inputs: { 'policy-file': 'ci.yml' } })).outputs.verdict).toBe('blocked')
  })

  test('when broken is an error, but for the change that repairs it', async () => {
    expect((await run({ policy: 'rulez: {}' })).outputs.verdict).toBe('error')
    const repair = await run({ policy: 'rulez: {}', headFiles: { [POLICY]: 'preset: none' }, files: [file(POLICY)] })
    expect(repair.outputs).toMatchObject({ verdict: 'waiting', lenses: '["spec","code","test","security"]' })
  })

  test('warns of a file that a rule names and the change moves, unless the change updates the rule', async () => {
    const policyFor = (name) => `rules: { keys: { paths: ['src/{${name},gone}.ts', lib/], bias: up } }`
    const moves = [
      file('src/new.ts', 0, { status: 'renamed', previous_filename: 'src/old.ts' }),
      ...['src/gone.ts', 'lib/a.ts'].map((path) => file(path, ['-x'], { status: 'removed' })),
    ]
    expect((await run({ policy: policyFor('old'), files: moves })).log.match(/^::warning::.*/gm)).toEqual([
      expect.stringMatching(/"keys" covers src\/old\.ts, but not its new name src\/new\.ts/),
      expect.stringMatching(/"keys" names src\/gone\.ts, which this change removes/),
    ])
    const updated = await run({
      policy: policyFor('old'),
      headFiles: { [POLICY]: policyFor('new') },
      files: [moves[0], file(POLICY)],
    })
    expect(updated.log).not.toContain('::warning')
  })
})

describe('people', () => {
  const team = {
    policy: "lenses: { security: { approvers: '@acme/Security' } }",
    files: AUTH,
    reviews: ['sec-a', 'rev-b'],
  }
  const inputs = { 'team-token': TOKENS.team }

  test('a team is read to its last page, and "cannot read" is not "not a member"', async () => {
    const others = Array.from({ length: 200 }, (_, n) => `member${n}`)
    expect((await run({ ...team, teams: { security: [...others, 'Sec-A'] } }, { inputs })).outputs.verdict).toBe('pass')
    expect((await run({ ...team, teams: { security: others } }, { inputs })).outputs.verdict).toBe('waiting')
    const { outputs, summary } = await run({ ...team, teams: { security: ['sec-a'] } })
    expect([outputs.verdict, outputs.tier, summary]).toEqual([
      'error',
      '1-reviewer',
      expect.stringMatching(/acme\/security.*team-token.*members: read/),
    ])
  })

  test("an admin's override passes although a team cannot be read", async () => {
    const reviews = [...team.reviews, { by: 'dev-a', state: 'COMMENTED', body: '/review-tier override I work alone' }]
    const { outputs, summary } = await run({ ...team, reviews, admins: ['dev-a'] })
    expect([outputs.verdict, summary]).toEqual(['pass', expect.stringMatching(/dev-a[^]*I work alone/)])
  })

  test('an override that a deleted account edited does not count', async () => {
    const reviews = [{ by: 'lead-a', state: 'COMMENTED', body: '/review-tier override x', editor: null }]
    expect((await run({ files: AUTH, reviews, admins: ['lead-a'] })).outputs.verdict).toBe('waiting')
  })

  test('an earlier commit is compared once, and never for a passer-by', async () => {
    const compared = async (reviews) =>
      (await run({ files: AUTH, reviews, diffs: { [EARLIER]: AUTH } })).requests.filter(({ path }) =>
        path.startsWith('/compare'),
      ).length
    const old = (by, canPush = true) => ({ by, canPush, commit: EARLIER })
    expect(await compared([old('rev-a'), old('rev-b')])).toBe(1)
    expect(await compared([old('guest-a', false)])).toBe(0)
  })

  test('a change of base branch makes approvals stale', async () => {
    const github = await startGitHub({ files: MEDIUM, reviews: ['rev-a'] })
    github.state.retarget()
    expect((await runActionInProcess(github)).summary).toMatch(/Waiting[^]*base branch was changed/)
  })
})

describe('events', () => {
  test.each(['pull_request_target', 'issue_comment', 'workflow_run', 'merge_group'])(
    '%s finds its pull request',
    async (event) => {
      expect((await run({ files: MEDIUM, base: 'release/2' }, { event })).outputs).toMatchObject({
        'pull-request': '7',
        verdict: 'waiting',
      })
    },
  )

  test("workflow_run finds a fork's pull request after a review, when the event names the base repository", async () => {
    expect((await run({ readOnly: true }, { event: 'workflow_run' })).outputs['pull-request']).toBe('7')
  })

  test("a queued pull request that waits fails on the group's commit", async () => {
    const github = await startGitHub({ files: MEDIUM })
    await runActionInProcess(github, { event: 'merge_group', inputs: { publish: 'status' } })
    expect(github.state.statuses).toMatchObject([{ commit: QUEUED, state: 'failure', context: 'review-tier/gate' }])
  })

  test('a replayed payload and a push during the run are judged by the newest head', async () => {
    const github = await startGitHub()
    const payload = eventFor('pull_request', github.state)
    github.intercept = ({ path }, answer) => {
      const reply = answer()
      if (path.endsWith('/files') && github.state.head === HEAD) github.state.push(AUTH)
      return reply
    }
    const { outputs } = await runActionInProcess(github, { payload, inputs: { publish: 'status' } })
    expect(outputs).toMatchObject({ 'head-sha': LATER, security: 'true' })
    expect(github.state.statuses).toMatchObject([{ commit: LATER, state: 'pending' }])
  })
})

describe('files that are listed before the head is known', () => {
  const harmless = [file('docs/a.md', 20)]

  test.each([
    ['the head is not the one that the event saw', harmless, (state) => state.push(AUTH)],
    ['their totals differ', [file('docs/a.md', 21)], () => {}],
    ['they link to another commit', [{ ...harmless[0], contents_url: `contents/docs/a.md?ref=${EARLIER}` }], () => {}],
  ])('are listed again if %s', async (_name, early, move) => {
    const github = await startGitHub({ files: AUTH })
    const payload = eventFor('pull_request', github.state)
    move(github.state)
    const replies = [{ json: early }]
    github.intercept = ({ path }) => (path.endsWith('/files') ? replies.pop() : undefined)
    expect((await runActionInProcess(github, { payload })).outputs.security).toBe('true')
  })
})

describe('other networks', () => {
  test('Enterprise Server is read at its own addresses, even if it knows no stacks', async () => {
    const github = await startGitHub({ files: MEDIUM, reviews: ['rev-a'] }, { enterprise: true })
    github.intercept = ({ body }) =>
      body?.query?.includes('stack')
        ? { json: { errors: [{ message: "Field 'stack' doesn't exist on type 'PullRequest'" }] } }
        : undefined
    expect((await runActionInProcess(github)).outputs.verdict).toBe('pass')
  })

  test("the runner's proxy is used", async () => {
    const github = await startGitHub()
    const tunnels = []
    const proxy = createServer().on('connect', (request, socket) => {
      tunnels.push(request.url)
      socket.write('HTTP/1.1 200 OK\r\n\r\n')
      const upstream = connect(new URL(github.apiUrl).port, '127.0.0.1')
      for (const end of [socket, upstream]) end.on('error', () => {})
      socket.pipe(upstream).pipe(socket)
    })
    await once(proxy.listen(0, '127.0.0.1'), 'listening')
    // The toolkit never proxies a loopback address, so the API gets a name that only the proxy above answers for.
    const env = {
      http_proxy: `http://127.0.0.1:${proxy.address().port}`,
      GITHUB_API_URL: 'http://api.localhost',
      GITHUB_GRAPHQL_URL: 'http://api.localhost/graphql',
    }
    const { outputs } = await runAction(github, { env })
    proxy.close()
    expect([outputs.verdict, tunnels[0]]).toEqual(['pass', 'api.localhost:80'])
  })
})

test.each([
  ['an unknown input value', { inputs: { publish: 'status, coment' } }, /publish input.*Did you mean "comment"/],
  ['no token', { inputs: { token: '' } }, /token input is empty/],
  ['a rejected token', { inputs: { token: 'wrong' } }, /rejected the token/],
  ['an unknown pull request', { inputs: { 'pull-request': 8 } }, /pull request 8 of acme\/shop/],
  ['an unknown lens', { inputs: { lens: 'securty' } }, /Did you mean "security"/],
  ['a broken inline policy', { inputs: { policy: '\nrulez: {}' } }, /policy input:2: unknown key/],
  ['a missing policy file', { inputs: { 'policy-file': 'ci.yml' } }, /ci\.yml is not on the target branch/],
  [
    'a report that is prose',
    { inputs: { reports: '*.json' }, workspace: { 'code.json': 'Sorry' } },
    /code\.json is not a valid report/,
  ],
  ['an event without a pull request', { event: 'push' }, /Set the pull-request input/],
  ['a comment on an issue', { event: 'issue_comment', payload: { issue: { number: 7 } } }, /not a pull request/],
  ['a runner without node', { env: { PATH: temporaryFolder() }, start: runAction }, /needs node 20/],
])('%s is an error with a remedy, in the log and the summary', async (_name, given, message) => {
  const { start = runActionInProcess, ...options } = given
  const inputs = { 'fail-on': 'error', ...options.inputs }
  const { exit, outputs, log, summary } = await start(await startGitHub(), { ...options, inputs })
  expect([exit, outputs.verdict, outputs.dispatch]).toEqual([1, 'error', '[]'])
  expect([log, summary]).toEqual([expect.stringMatching(message), expect.stringMatching(message)])
  expect(log).not.toMatch(/^\s+at /m)
})
