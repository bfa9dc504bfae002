import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { runAction } from '../../support/action.js'
import { startGitHub } from '../../support/github/server.js'
import { ACTIONS_BOT, file, files, HEAD, TOKENS } from '../../support/github/state.js'
import { runActionInProcess } from '../../support/in-process.js'

const MEDIUM = files(5, 60)
const AUTH = [file('src/auth/login.ts', 20)]
const NAMED =
  "{ lenses: { security: { approvers: ['@sec-a', '@dev-a', '@acme/security', 'helper[bot]'] } }, reports: { lenses: code } }"
const publish = (github, channels, options = {}) =>
  runActionInProcess(github, { ...options, inputs: { publish: channels, ...options.inputs } })
const handing = (findings, rest = {}) => ({
  inputs: { reports: 'out/*.json' },
  workspace: { 'out/code.json': { lens: 'code', commit: HEAD, status: 'complete', findings, ...rest } },
})
const EVERYTHING = 'status, comment\nlabels, requests, findings'

describe('every channel', () => {
  test('writes once, and a second run with nothing new writes nothing', async () => {
    const github = await startGitHub({
      policy: NAMED,
      files: AUTH,
      labels: ['bug', 'tier:inline', 'tier:gold'],
      comments: Array(120).fill({ by: 'rev-a', body: 'Hi' }),
    })
    await publish(github, EVERYTHING, handing([]))
    expect(github.state).toMatchObject({
      labels: ['bug', 'tier:gold', 'tier:1-reviewer', 'lens:security'],
      requested: ['sec-a'],
      statuses: [{ commit: HEAD, context: 'review-tier/gate', state: 'pending' }],
    })
    expect((await publish(github, EVERYTHING, handing([]))).writes).toEqual([])
    expect((await publish(github, EVERYTHING)).writes).toEqual([])
  })

  test('does not repeat a write whose reply was lost', async () => {
    const github = await startGitHub({ policy: NAMED, files: AUTH })
    github.intercept = ({ isWrite }, answer) => (isWrite ? (answer(), { drop: true }) : undefined)
    const { writes, log } = await publish(github, EVERYTHING, handing([]))
    expect(writes.map((write) => write.split('/').at(-1))).toEqual([
      'reviews',
      HEAD,
      'comments',
      'labels',
      'requested_reviewers',
    ])
    expect(log).not.toContain('::warning')
  })

  test("only warns when a fork's token is refused", async () => {
    const { exit, log } = await publish(await startGitHub({ readOnly: true }), EVERYTHING, handing([]))
    expect([exit, log.match(/^::warning::.*needs/gm).length]).toEqual([0, 4])
  })
})

describe('the status', () => {
  test('follows the reviews', async () => {
    const github = await startGitHub({ files: MEDIUM })
    for (const review of [{ by: 'rev-a', state: 'COMMENTED' }, 'rev-a', { by: 'rev-a', state: 'CHANGES_REQUESTED' }]) {
      github.state.review(review)
      await publish(github, 'status')
    }
    expect(github.state.statuses.map(({ state }) => state)).toEqual(['pending', 'success', 'failure'])
  })

  test('has a name of its own for another target, unless one is given', async () => {
    const github = await startGitHub({ base: 'release/2' })
    await publish(github, 'status')
    await publish(github, 'status', { inputs: { 'status-name': 'reviews' } })
    expect(github.state.statuses.map(({ context }) => context)).toEqual(['review-tier/gate (release/2)', 'reviews'])
  })

  /** A run that overlaps another needs a process of its own. */
  const publishBeside = (github, options = {}) =>
    runAction(github, { ...options, inputs: { publish: 'status', ...options.inputs } })

  /** Holds a run at a request, and lets something else happen meanwhile. */
  function overtake(github, isTheMoment, meanwhile) {
    github.intercept = async (request) => {
      if (!isTheMoment(request)) return
      github.intercept = undefined
      await meanwhile()
    }
  }

  test("of a slow run does not overwrite a newer run's", async () => {
    const github = await startGitHub({ files: MEDIUM, reviews: ['rev-a'] })
    overtake(
      github,
      ({ path }) => path.endsWith('/files'),
      () => {
        github.state.review({ by: 'rev-b', state: 'CHANGES_REQUESTED' })
        return publishBeside(github)
      },
    )
    await publish(github, 'status')
    expect(github.state.statuses.map(({ state }) => state)).toEqual(['failure'])
  })

  test('of a slow run is taken back if a newer run found nothing to write', async () => {
    const github = await startGitHub({ files: MEDIUM })
    await publish(github, 'status')
    github.state.review('rev-a')
    overtake(
      github,
      ({ isWrite }) => isWrite,
      () => {
        github.state.reviews[0].state = 'DISMISSED'
        return publishBeside(github)
      },
    )
    await publish(github, 'status')
    expect(github.state.status().state).toBe('pending')
  })

  test('of a slow run yields to a newer run that saw a report which it did not', async () => {
    const github = await startGitHub({ policy: NAMED, files: MEDIUM, reviews: ['rev-a'] })
    overtake(
      github,
      ({ path }) => path.endsWith('/files'),
      async () => {
        // Runs are ordered by the server's Date header, which counts whole seconds.
        await sleep(1100)
        await publishBeside(github, handing([{ severity: 'critical', title: 'Wrong' }]))
      },
    )
    await publish(github, 'status')
    expect(github.state.statuses.map(({ state }) => state)).toEqual(['failure'])
  })
})

test("the comment is edited in place, and someone else's copy is left alone", async () => {
  const github = await startGitHub({ files: MEDIUM })
  await publish(github, 'comment')
  github.state.comments.unshift({ ...github.state.comments[0], by: 'dev-a', number: 99 })
  github.state.review('rev-a')
  expect((await publish(github, 'comment')).writes).toEqual(['PATCH /issues/comments/1'])
  expect(github.state.comments.map(({ body }) => /Waiting|Pass/.exec(body)[0])).toEqual(['Waiting', 'Pass'])
})

describe('requests', () => {
  const policy = "lenses: { security: { approvers: '@sec-a' } }"

  test('are not made on a draft', async () => {
    expect((await publish(await startGitHub({ policy, files: AUTH, draft: true }), 'requests')).writes).toEqual([])
  })

  test('are not repeated once withdrawn or answered, until the change moves on', async () => {
    const github = await startGitHub({ policy, files: AUTH })
    const asked = async () => (await publish(github, 'requests')).writes.length
    expect(await asked()).toBe(1)
    github.state.requested = []
    expect(await asked()).toBe(0)
    github.state.review({ by: 'sec-a', state: 'COMMENTED' })
    expect(await asked()).toBe(0)
    github.state.push([file('src/auth/login.ts', 21)])
    expect(await asked()).toBe(1)
  })
})

describe('findings', () => {
  const agents = { policy: 'reports: { lenses: code }', files: MEDIUM }
  const findings = [
    { severity: 'minor', title: 'Far away', path: 'src/part0.ts', line: 900 },
    { severity: 'critical', title: 'Wrong sum', path: 'src/part1.ts', line: 3, suggestion: 'total = "```"' },
    { severity: 'minor', title: 'Said before', path: 'src/part2.ts', line: 4 },
    { severity: 'nit', title: 'Odd name', path: 'src/part3.ts', line: 5 },
  ]

  test('go inline where they are new, on a changed line and deep enough, and otherwise into the body', async () => {
    const github = await startGitHub({
      ...agents,
      inlineComments: [{ path: 'src/part2.ts', line: 4, body: 'said before, I think' }],
    })
    await publish(github, 'findings', handing(findings))
    expect(github.state.inlineComments.slice(1)).toEqual([
      {
        by: 'github-actions[bot]',
        path: 'src/part1.ts',
        line: 3,
        side: 'RIGHT',
        body: expect.stringContaining('````suggestion\ntotal = "```"\n````'),
      },
    ])
    expect(github.state.reviews).toMatchObject([
      { commit: HEAD, state: 'COMMENTED', body: expect.stringMatching(/Far away[^]*Said before[^]*Odd name/) },
    ])
  })

  test('are still recorded when GitHub cannot place a comment', async () => {
    const github = await startGitHub(agents)
    github.intercept = ({ body }) =>
      body?.comments?.length > 0 ? { status: 422, json: { message: 'Line could not be resolved' } } : undefined
    await publish(github, 'findings', handing(findings))
    expect(github.state.reviews[0].body).toContain('Wrong sum')
  })

  test('of a valid report are recorded even if another report is not valid', async () => {
    const github = await startGitHub(agents)
    const { inputs, workspace } = handing([])
    const { outputs } = await publish(github, 'findings', {
      inputs,
      workspace: { ...workspace, 'out/a.json': 'Sorry' },
    })
    expect([outputs.verdict, (await runActionInProcess(github)).outputs.verdict]).toEqual(['error', 'pass'])
  })

  test('are annotations, the most serious first, with a warning if they will be forgotten', async () => {
    const { log } = await runActionInProcess(await startGitHub(agents), handing(findings))
    expect(log.match(/^::\w+ title=\w+/gm)).toEqual([
      '::error title=critical',
      '::notice title=minor',
      '::notice title=minor',
      '::notice title=nit',
    ])
    expect(log).toMatch(/::warning::.*later runs will forget/)
  })

  test('are read back after a clean rebase without a comparison, and lapse when the diff changes', async () => {
    const github = await startGitHub(agents)
    await publish(github, 'findings', handing([]))
    github.state.push(MEDIUM)
    const rebased = await runActionInProcess(github)
    expect([rebased.outputs.verdict, rebased.outputs.dispatch, rebased.requests.length]).toEqual(['pass', '[]', 3])
    github.state.push(files(5, 61), 'c'.repeat(40))
    expect((await runActionInProcess(github)).outputs).toMatchObject({ verdict: 'waiting', dispatch: '["code"]' })
  })

  test('that were recorded for another base do not count when a re-run hands them in again', async () => {
    const github = await startGitHub(agents)
    await publish(github, 'findings', handing([]))
    github.state.retarget()
    github.state.files = files(6, 60)
    expect((await publish(github, 'findings', handing([]))).outputs.verdict).toBe('waiting')
    expect((await publish(github, 'findings', handing([], { summary: 'Read again' }))).outputs.verdict).toBe('pass')
  })

  test('are posted once, also by someone whom the gate ignores', async () => {
    const github = await startGitHub(agents)
    const { workspace, inputs } = handing([])
    const options = { workspace, inputs: { ...inputs, token: TOKENS.personal } }
    await publish(github, 'findings', options)
    expect((await publish(github, 'findings', options)).writes).toEqual([])
    expect((await runActionInProcess(github)).summary).toMatch(/Waiting[^]*recorded-by/)
  })

  test('in a record of format 2 are read whole, with their overrule', async () => {
    const body = readFileSync('__tests__/fixtures/record-v2.md', 'utf8')
    const reviews = [{ by: 'lead-a', state: 'COMMENTED', body }]
    const policy = 'reports: { lenses: [code, test], recorded-by: admins }'
    const { result } = await runActionInProcess(await startGitHub({ policy, reviews, admins: ['lead-a'] }))
    expect(result.gate).toMatchObject({
      verdict: 'pass',
      reports: [{ lens: 'code' }, { lens: 'test' }],
      findings: [
        { title: 'Loses orders', overruled: { by: 'lead-a', reason: 'The queue saves them.' } },
        { title: 'No test of an empty cart', evidence: [{ detail: 'Expect a total of 0.' }] },
      ],
    })
  })

  describe('in a record of format 1', () => {
    const body = readFileSync('__tests__/fixtures/record-v1.md', 'utf8')
    const record = { by: ACTIONS_BOT, canPush: false, state: 'COMMENTED', body }
    const gateWith = async (review) =>
      (await runActionInProcess(await startGitHub({ ...agents, reviews: [review] }))).result.gate

    test('are read whole', async () => {
      expect(await gateWith(record)).toMatchObject(
        JSON.parse(readFileSync('__tests__/fixtures/record-v1.json', 'utf8')),
      )
    })

    test.each([
      ['copied by the author', { by: 'dev-a' }],
      ['edited by someone else', { editor: 'dev-a' }],
      ['quoted', { body: `You wrote:\n${body}` }],
      ['claiming a later format', { body: body.replace('v1', 'v3') }],
    ])('count for nothing when %s', async (_name, change) => {
      expect(await gateWith({ ...record, ...change })).toMatchObject({ verdict: 'waiting', findings: [] })
    })
  })
})
