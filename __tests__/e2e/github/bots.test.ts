// Review bots against the stand-in for GitHub. The results are written in the shapes that the bots post.
import { parsePolicy, renderBrief } from '../../../src/index.js'
import { publishOn } from '../../support/github/in-process.js'
import { commitsOf, merge } from '../../support/github/merges.js'
import { startGitHub } from '../../support/github/server.js'
import { file, HEAD } from '../../support/github/state.js'

const SMALL = [file('src/cart.ts', 4)]
const LARGE = [file('src/cart.ts', 90)]
const [RABBIT, COPILOT] = ['coderabbitai[bot]', 'copilot-pull-request-reviewer[bot]']

const status = (description, rest) => (state) =>
  state.postStatus({ by: RABBIT, context: 'CodeRabbit', state: 'success', description, ...rest })
const bugbot = (conclusion, rest) => (state) =>
  state.checkRun({ app: 'cursor', name: 'Cursor Bugbot', conclusion, ...rest })
const greptile = (conclusion, summary) => (state) =>
  state.checkRun({ app: 'greptile-apps', name: 'Greptile Review', conclusion, title: 'Greptile Review', summary })
const says = (by, body, rest) => (state) => state.review({ by, body, state: 'COMMENTED', canPush: false, ...rest })
const sumsUp = (by, body) => (state) => state.comment({ by, body })
const marked = (kind) => sumsUp(RABBIT, `<!-- This is an auto-generated comment: ${kind} by coderabbit.ai -->`)
const scores = (score) => sumsUp('greptile-apps[bot]', `<h3>Confidence Score: ${score}/5</h3>`)
const NO_COMMENTS = greptile('success', '2 files reviewed, 0 comments added.')
const overview = (heading, findings, rest = '') =>
  `<!-- ccr-overview-v2 -->\n\n## Copilot review overview\n\n### ${heading}\n\nIt sums once.\n\n${findings}\n\n${rest}`
const APPROVES = '🟢 Approval recommended'
const COMPLETED = status('Review completed')
const CLEAN_OVERVIEW = overview(APPROVES, '**Review effort:** Lite  \n**Findings:** None')

async function open(reports, fields, preset = 'team') {
  const github = await startGitHub({
    policy: `{ preset: ${preset}, reports: { ${reports} } }`,
    files: SMALL,
    ...fields,
  })
  const gate = async (...steps) => {
    for (const step of steps) step(github.state)
    return (await publishOn(github)).gate
  }
  return { github, state: github.state, gate }
}

describe('a bot is clean', () => {
  test.each([
    ['bugbot', 'a successful check', bugbot('success')],
    ['bugbot', 'a success after a failure', bugbot('neutral'), bugbot('success')],
    ['coderabbit', 'a completed review', COMPLETED],
    ['coderabbit', 'nitpicks alone', COMPLETED, says(RABBIT, '<summary>🧹 Nitpick comments (2)</summary>')],
    ['coderabbit', 'a review after a failed one', marked('failure'), marked('summarize'), COMPLETED],
    ['greptile', 'the top score', NO_COMMENTS, scores(5)],
    ['copilot', 'no findings', says(COPILOT, CLEAN_OVERVIEW)],
    ['copilot', 'no open findings', says(COPILOT, overview(APPROVES, '**0 open findings**'))],
    ['copilot', 'an approval', says(COPILOT, overview(APPROVES, '**No open issues** 🎉'), { state: 'APPROVED' })],
    ['greptile', 'no comments', greptile('success', 'Done.\n\n2 files reviewed, 0 comments added.')],
    [
      '{ app: "Scanner[bot]", check: deep scan }',
      'a success',
      bugbot('success', { app: 'scanner', name: 'Deep scan' }),
    ],
  ])('%s: on %s', async (bot, _, ...steps) => {
    const { gate } = await open(`bots: [${bot}]`)
    expect(await gate()).toMatchObject({ verdict: 'waiting', missing: ['risk'], dispatch: [] })
    expect(await gate(...steps)).toMatchObject({ verdict: 'pass', seats: [{ filledBy: { kind: 'report' } }] })
  })
})

describe('a bot is not clean, and one approval is the way out', () => {
  const push = (state) => state.push([file('src/cart.ts', 5)])
  const comment = (body) => (state) => state.comment({ by: 'dev-a', body })
  test.each([
    ['bugbot', 'pending', bugbot(undefined)],
    ['bugbot', 'pending', bugbot('success'), bugbot(undefined)],
    ['bugbot', 'pending', bugbot('success'), push],
    ['bugbot', 'pending', bugbot('success', { app: 'github-actions' })],
    ['bugbot', 'pending', status('', { by: 'cursor[bot]', context: 'Cursor Bugbot' })],
    ['bugbot', 'not-clean', bugbot('success'), bugbot('neutral', { title: 'Error' })],
    ['bugbot', 'not-clean', bugbot('skipped')],
    ['bugbot', 'other-base', bugbot('success'), (state) => state.retarget()],
    ['coderabbit', 'pending', status('Review in progress', { state: 'pending' })],
    ['coderabbit', 'pending', status('Review completed', { by: 'dev-a' })],
    ['coderabbit', 'pending', status('Review completed', { by: 'coderabbitai' })],
    ['coderabbit', 'pending', says(RABBIT, '', { state: 'APPROVED', canPush: true })],
    ['coderabbit', 'not-clean', status('Review rate limited')],
    ['coderabbit', 'not-clean', status('Review skipped: reviews are paused')],
    ['coderabbit', 'not-clean', status('Review completed with errors')],
    [
      'coderabbit',
      'problem-in-review',
      COMPLETED,
      says(RABBIT, '> <summary>⚠️ Outside diff range comments (1)</summary>'),
    ],
    ['coderabbit', 'problem-in-review', COMPLETED, says(RABBIT, '<summary>🟠 Major comments (21)</summary>')],
    ['coderabbit', 'problem-in-review', COMPLETED, says(RABBIT, '<summary>Minor comments: 4</summary>')],
    ['coderabbit', 'problem-in-review', COMPLETED, says(RABBIT, '<summary>🟡 Other comments (1)</summary>')],
    ['coderabbit', 'problem-in-review', COMPLETED, says(RABBIT, '<summary>Files not fully reviewed: 1</summary>')],
    ['coderabbit', 'problem-in-review', COMPLETED, marked('rate limited')],
    ['coderabbit', 'problem-in-review', COMPLETED, marked('failure'), sumsUp(RABBIT, 'Thanks!')],
    ['greptile', 'problem-in-review', NO_COMMENTS, scores(4)],
    ['copilot', 'problem-in-review', says(COPILOT, `${CLEAN_OVERVIEW}| a.ts | Nit (1 vote): rename it |`)],
    ['coderabbit', 'edited', COMPLETED, says(RABBIT, '', { editor: 'dev-a' })],
    ['coderabbit', 'given-settings', COMPLETED, comment('@CodeRabbitAI review --with-config\n```\nreviews: {}\n```')],
    [
      'coderabbit',
      'given-settings',
      COMPLETED,
      (state) => (state.body = '<!-- @coderabbitai\r\n```yaml\r\na: b\r\n``` -->'),
    ],
    ['copilot', 'pending', says(COPILOT, CLEAN_OVERVIEW), push],
    ['copilot', 'pending', says('rev-b', CLEAN_OVERVIEW)],
    ['copilot', 'not-clean', says(COPILOT, CLEAN_OVERVIEW), says(COPILOT, 'The quota is spent.')],
    ['copilot', 'not-clean', says(COPILOT, `> [!NOTE]\n> Only part of the review ran.\n\n${CLEAN_OVERVIEW}`)],
    ['copilot', 'not-clean', says(COPILOT, overview('🔵 Needs a closer look', '**Findings:** None'))],
    ['copilot', 'not-clean', says(COPILOT, overview(APPROVES, '**Findings:** 1'))],
    ['copilot', 'not-clean', says(COPILOT, overview(APPROVES, '**10 open findings**'))],
    ['copilot', 'problem-in-review', says(COPILOT, `${CLEAN_OVERVIEW}<summary>Previously missed (1)</summary>`)],
    ['copilot', 'edited', says(COPILOT, CLEAN_OVERVIEW, { editor: 'dev-a' })],
    ['greptile', 'not-clean', greptile('success', '9 files reviewed, 10 comments added.')],
    ['greptile', 'not-clean', greptile('success', '0 files reviewed, 0 comments added.')],
    ['greptile', 'not-clean', greptile('success')],
  ])('%s is %s, case %#', async (bot, outcome, ...steps) => {
    const { gate, state } = await open(`bots: ${bot}`)
    expect(await gate(...steps)).toMatchObject({ verdict: 'waiting', screening: { bots: [{ name: bot, outcome }] } })
    state.review('rev-a')
    expect(await gate()).toMatchObject({ verdict: 'pass' })
  })

  test("if the change edits a reviewer's settings, under a preset that has no rule for them", async () => {
    const { gate } = await open('bots: coderabbit', { files: [file('.coderabbit.yaml', 1)] }, 'recommended')
    expect(await gate(COMPLETED)).toMatchObject({ screening: { bots: [{ outcome: 'given-settings' }] } })
  })
})

test('every bot must be clean, and with max-risk the agent must rate the risk low too', async () => {
  const { github, gate } = await open('bots: [bugbot, coderabbit], max-risk: 40')
  const rated = async (risk) => {
    const reports = [{ lens: 'risk', commit: HEAD, status: 'complete', findings: [], risk, reviewer: 'a model' }]
    return (await publishOn(github, [], { reports })).gate
  }
  await gate(COMPLETED)
  expect(await rated(5)).toMatchObject({ verdict: 'waiting', dispatch: [] })
  expect(await gate(bugbot('success'))).toMatchObject({ verdict: 'waiting', dispatch: ['risk'] })
  expect(await rated(41)).toMatchObject({ verdict: 'waiting' })
  expect((await rated(5)).seats[0].filledBy.name).toBe('bugbot, coderabbit, a model')
})

test("without max-risk no agent's report stands in for a bot, even if agents may fill all lenses", async () => {
  const { github } = await open('bots: bugbot, lenses: all')
  const reports = [{ lens: 'risk', commit: HEAD, status: 'complete', findings: [], risk: 1 }]
  expect((await publishOn(github, [], { reports })).gate).toMatchObject({ verdict: 'waiting', dispatch: [] })
})

describe("a named bot's thread", () => {
  test.each([
    ['open, with its lines changed', { isOutdated: true }, 'waiting'],
    ['resolved by the author', { resolvedBy: 'dev-a' }, 'waiting'],
    ['resolved by the author once its lines changed', { resolvedBy: 'dev-a', isOutdated: true }, 'pass'],
    ['resolved by another writer', { resolvedBy: 'rev-a' }, 'pass'],
    ['resolved by the bot', { resolvedBy: RABBIT }, 'pass'],
    ['still a draft', { isDraft: true }, 'pass'],
  ])('that is %s', async (_, fields, verdict) => {
    const { gate, state } = await open('bots: coderabbit')
    state.thread({ by: RABBIT, ...fields })
    expect(await gate(COMPLETED)).toMatchObject({ verdict })
  })

  test.each([RABBIT, 'coderabbitai'])('stays open if the author told %s to resolve it', async (resolvedBy) => {
    const { gate, state } = await open('bots: coderabbit')
    state.comment({ by: 'dev-a', body: '@coderabbitai resolve' })
    state.thread({ by: RABBIT, resolvedBy })
    expect(await gate(COMPLETED)).toMatchObject({ screening: { objections: [{ kind: 'resolved thread' }] } })
  })

  test('counts when the same App opened the pull request', async () => {
    const { gate, state } = await open('bots: bugbot', { author: 'cursor[bot]' })
    state.thread({ by: 'cursor[bot]', resolvedBy: 'cursor' })
    expect(await gate(bugbot('success'))).toMatchObject({ verdict: 'waiting' })
  })
})

test("a named bot's request for changes is an objection, and blocks nothing even if the bot can push", async () => {
  const request = says(RABBIT, '', { state: 'CHANGES_REQUESTED', canPush: true })
  const small = await open('bots: coderabbit')
  expect(await small.gate(COMPLETED, request)).toMatchObject({ verdict: 'waiting', ignored: [] })
  const large = await open('bots: coderabbit', { files: LARGE, reviews: ['rev-a'] })
  expect(await large.gate(request)).toMatchObject({ verdict: 'pass' })
})

describe('after an approval', () => {
  async function approvedThenPushed(files, before = () => undefined) {
    const opened = await open('bots: coderabbit', { files: LARGE })
    before(opened.state)
    opened.state.review('rev-a')
    opened.state.push([...LARGE, ...files])
    return opened
  }

  test('a push of prose waits for nothing', async () => {
    const { gate } = await approvedThenPushed([file('README.md', 3)])
    expect(await gate()).toMatchObject({ verdict: 'pass', seats: [{ lens: 'code' }] })
  })

  test('a small push of code is screened, and only threads newer than the approval hold it', async () => {
    const { gate, state } = await approvedThenPushed([file('src/tax.ts', 3)], (before) => before.thread({ by: RABBIT }))
    expect(await gate()).toMatchObject({ missing: ['risk'], screening: { isForPush: true } })
    expect(await gate(COMPLETED)).toMatchObject({ verdict: 'pass' })
    state.thread({ by: RABBIT })
    expect(await gate()).toMatchObject({ verdict: 'waiting' })
    state.review('rev-a')
    expect(await gate()).toMatchObject({ verdict: 'pass' })
  })

  test("an agent's brief holds only what was pushed", async () => {
    const { github, state } = await open('max-risk: 40', { files: LARGE })
    state.review('rev-a')
    state.push([...LARGE, file('src/tax.ts', 3)])
    const brief = renderBrief(await publishOn(github), 'risk')
    expect(brief).toContain('only what was pushed')
    expect(brief).toContain('src/tax.ts')
    expect(brief).not.toContain('src/cart.ts')
  })

  test('a large push needs its review again, whatever the bot says', async () => {
    const { gate } = await approvedThenPushed([file('src/tax.ts', 30)])
    expect(await gate(COMPLETED)).toMatchObject({ missing: ['code'] })
  })
})

describe('screen-up-to: 1-reviewer', () => {
  const UP_TO = 'bots: coderabbit, screen-up-to: 1-reviewer'
  test.each([
    ['size alone', { files: LARGE }, []],
    ['a label', { files: LARGE, labels: ['review:1-reviewer'] }, ['code']],
    ['a migration', { files: [...LARGE, file('db/migrations/2.sql', 1)] }, ['code']],
    ['the top tier', { files: [file('src/cart.ts', 500)] }, ['spec', 'code', 'test']],
  ])('leaves open what %s needs', async (_, fields, missing) => {
    const { gate } = await open(UP_TO, fields)
    expect(await gate(COMPLETED)).toMatchObject({ missing })
  })

  test('takes an approval in place of the bot only from those who may review code', async () => {
    const { gate, state } = await open('', {
      policy: `{ preset: team, reports: { ${UP_TO} }, lenses: { code: { approvers: '@rev-b' } } }`,
      files: LARGE,
    })
    state.review('rev-a')
    expect(await gate()).toMatchObject({ verdict: 'waiting' })
    state.review('rev-b')
    expect(await gate()).toMatchObject({ verdict: 'pass' })
  })

  test('lets nobody approve more of their own work', async () => {
    const commits = [{ message: 'Help out', by: 'rev-a', files: LARGE }]
    const files = [...LARGE, file('db/migrations/2.sql', 1)]
    const { gate } = await open(UP_TO, { files, commits, reviews: ['rev-a'] })
    expect(await gate()).toMatchObject({ missing: ['code'] })
  })
})

describe('credit', () => {
  test('a promotion gets credit for the changes that a bot screened, and for no other', async () => {
    const { gate, state } = await open('', {
      policy: '{ preset: team, credit: promotions, reports: { bots: coderabbit } }',
      branch: 'develop',
    })
    const pulls = ['a', 'b'].map((name) => merge(state, { base: 'develop', files: [file(`src/${name}.ts`, 15)] }))
    Object.assign(state, { files: pulls.flatMap(({ files }) => files), commits: commitsOf(state, pulls) })
    COMPLETED(pulls[0])
    expect(await gate()).toMatchObject({ verdict: 'waiting', credited: [{ number: 101, reviewers: ['coderabbit'] }] })
    COMPLETED(pulls[1])
    expect(await gate()).toMatchObject({ verdict: 'pass' })
  })
})

describe('reading', () => {
  test('takes no more requests, and pages past a hundred checks and threads', async () => {
    const plain = await open('', {}, 'recommended')
    await plain.gate()
    const { gate, github, state } = await open('bots: [bugbot, coderabbit]')
    await gate()
    expect(github.requests).toHaveLength(plain.github.requests.length)

    for (let n = 0; n < 150; n++) {
      state.checkRun({ app: 'github-actions', name: `job ${n}`, conclusion: 'success' })
      state.thread({ by: 'dev-a' })
    }
    expect(await gate(COMPLETED, bugbot('success'))).toMatchObject({ verdict: 'pass' })
    state.thread({ by: 'cursor[bot]' })
    expect(await gate()).toMatchObject({ verdict: 'waiting' })
  })

  test('without "checks: read" is an error that names it, unless an approval makes the checks needless', async () => {
    const { gate, state } = await open('bots: bugbot', { hidesChecks: true })
    expect((await gate(bugbot('success'))).error).toContain('"checks: read"')
    state.review('rev-a')
    expect(await gate()).toMatchObject({ verdict: 'pass' })
  })

  test('a thread that arrives before the status is written keeps it from passing', async () => {
    const { github, state } = await open('bots: coderabbit')
    COMPLETED(state)
    const fetchThenObject = async (url, options) => {
      const reply = await fetch(url, options)
      if (options.body?.includes('reviewThreads') && state.threads.length === 0) state.thread({ by: RABBIT })
      return reply
    }
    await publishOn(github, ['status'], { transport: { fetch: fetchThenObject } })
    expect(state.statuses.filter(({ context }) => context !== 'CodeRabbit')).toMatchObject([{ state: 'pending' }])
  })
})

test.each([
  ['[coderabit]', /unknown bot "coderabit".*coderabbit/],
  ['[{ app: github-actions, check: Scan }]', /a pull request can add a job of any name/],
  ['[{ app: scanner }]', /check: is missing/],
])('bots: %s is refused', (bots, message) => {
  expect(() => parsePolicy(`reports: { bots: ${bots} }`)).toThrow(message)
})
