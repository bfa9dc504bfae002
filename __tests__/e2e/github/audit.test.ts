import { audit } from '../../../src/cli/audit/audit.js'
import { auditCsv, auditText } from '../../../src/cli/audit/text.js'
import { MergedPullReader } from '../../../src/forge/github/merged/history.js'
import { publishOn } from '../../support/github/in-process.js'
import { AFTERWARDS, event, merge, mergeTime } from '../../support/github/merges.js'
import { startGitHub } from '../../support/github/server.js'
import { ACTIONS_BOT, EARLIER, file, files, TOKENS } from '../../support/github/state.js'
import { recordOf } from '../../support/records.js'

const POLICY = '.github/review-tier.yml'
const STRICT = 'tiers: { inline: { require: [code] } }'
const LAX = 'disable: [review-gate]'
const MIDDLING = files(5, 60)
const BEFORE = '2026-01-01T00:01:00Z'
const OVERRIDE = { by: 'boss', state: 'COMMENTED', body: '/review-tier override The shop is down' }
const SPENT = { status: 403, json: { message: 'API rate limit exceeded' }, headers: { 'x-ratelimit-remaining': '0' } }
const OUTAGE = { status: 502, json: { message: 'Server Error' } }

async function withMerges(merges, fields = {}) {
  const github = await startGitHub({ admins: ['boss'], ...fields })
  for (const one of merges) merge(github.state, one)
  return github
}

function auditOf({ apiUrl }, { since = '2026-01-01', deadlineMs = 60_000, ...options } = {}) {
  const retryOptions = { requestMs: 20_000, deadlineMs, pausesMs: [1], rateLimitMs: 5000 }
  const history = new MergedPullReader({ token: TOKENS.team, repository: 'acme/shop', apiUrl, retryOptions })
  return audit(history, { since: new Date(since), ...options })
}

const outcomesOf = ({ pullRequests }) => pullRequests.map(({ outcome }) => outcome)
const numbersOf = ({ pullRequests }) => pullRequests.map(({ number }) => number)
const outcomes = async (merges, fields) => outcomesOf(await auditOf(await withMerges(merges, fields)))
const asked = (github, pattern) => github.requests.filter(({ path, body }) => pattern.test(body?.query ?? path))

test('a query that is too heavy is halved until GitHub takes it', async () => {
  const merges = Array(9).fill({ files: MIDDLING, reviews: ['rev-a'] })
  expect(await outcomes(merges, { mostAliases: 2 })).toEqual(Array(9).fill('passed'))
})

test('a batch that times out is halved, and not repeated', async () => {
  // The audit reads batches of one, two and four.
  const github = await withMerges(Array(7).fill({ files: MIDDLING, reviews: ['rev-a'] }))
  const isWhole = ({ body }) => body?.query?.match(/\.\.\.merged/g)?.length === 4
  github.intercept = (request) => (isWhole(request) ? { status: 504, text: 'Timeout' } : undefined)
  expect(outcomesOf(await auditOf(github))).toEqual(Array(7).fill('passed'))
  expect(github.requests.filter(isWhole)).toHaveLength(1)
})

describe('the reviews of its day', () => {
  test('a review, an override, no review and an approval after the merge are told apart', async () => {
    const reviews = [['rev-a'], [OVERRIDE], [], [{ by: 'rev-a', at: AFTERWARDS }], [{ ...OVERRIDE, at: AFTERWARDS }]]
    const result = await auditOf(await withMerges(reviews.map((reviews) => ({ files: MIDDLING, reviews }))))
    expect(result.pullRequests).toMatchObject([
      { outcome: 'passed', tier: '1-reviewer', seats: [{ lens: 'code', filledBy: { name: 'rev-a' } }] },
      { outcome: 'overridden', override: { by: 'boss', reason: 'The shop is down' } },
      ...Array(3).fill({ outcome: 'unreviewed', missing: ['code'] }),
    ])
    expect(result.summary).toEqual({ passed: 1, overridden: 1, unreviewed: 3, error: 0 })
  })

  test('a review that was dismissed only after the merge stands as it did', async () => {
    const dismissed = (previousReviewState, at) => ({
      reviews: [{ by: 'rev-a', state: 'DISMISSED' }],
      timeline: [event('ReviewDismissed', { previousReviewState, review: { fullDatabaseId: '1' } }, at)],
    })
    const merges = [
      { files: MIDDLING, ...dismissed('APPROVED', AFTERWARDS) },
      { files: MIDDLING, ...dismissed('APPROVED', BEFORE) },
      dismissed('CHANGES_REQUESTED', AFTERWARDS),
    ]
    expect(await outcomes(merges)).toEqual(['passed', 'unreviewed', 'unreviewed'])
  })

  test('labels and the title are those at the merge', async () => {
    const label = { name: 'review:1-reviewer' }
    const renamed = (previousTitle, at) => event('RenamedTitle', { previousTitle }, at)
    const github = await withMerges([
      { labels: [label.name], timeline: [event('Labeled', { label })] },
      { labels: [label.name], timeline: [event('Labeled', { label }, BEFORE)] },
      { timeline: [event('Unlabeled', { label }), event('Labeled', { label }), event('Unlabeled', { label })] },
      { title: 'Fourth', timeline: [renamed('First', BEFORE), renamed('Second'), renamed('Third')] },
    ])
    const result = await auditOf(github)
    expect(outcomesOf(result)).toEqual(['passed', 'unreviewed', 'unreviewed', 'passed'])
    expect(result.pullRequests[3].title).toBe('Second')
  })

  test('a review that was edited after the merge has its text of then, or none', async () => {
    const edited = (...earlier) => {
      const versions = [...earlier, { editedAt: AFTERWARDS, diff: OVERRIDE.body }].map((one) => ({
        editor: 'boss',
        ...one,
      }))
      return { files: MIDDLING, reviews: [{ ...OVERRIDE, editor: 'boss', editedAt: AFTERWARDS, versions }] }
    }
    const github = await withMerges([
      edited({ editedAt: BEFORE, diff: '/review-tier override No time' }),
      edited({ editedAt: BEFORE, diff: 'I will look tomorrow' }),
      edited({ editedAt: BEFORE, diff: OVERRIDE.body, editor: 'dev-a' }),
      edited({ editedAt: BEFORE, diff: null }),
    ])
    expect((await auditOf(github)).pullRequests).toMatchObject([
      { outcome: 'overridden', override: { reason: 'No time' } },
      { outcome: 'unreviewed', warnings: [] },
      { outcome: 'unreviewed', ignored: [{ reason: 'someone else edited it' }] },
      { outcome: 'unreviewed', warnings: [expect.stringContaining('edited after the merge')] },
    ])
  })

  test('an approval of an earlier commit is compared against the base before the merge', async () => {
    const reviews = [{ by: 'rev-a', commit: EARLIER }]
    const merges = [MIDDLING, files(5, 61)].map((files) => ({ files, reviews }))
    const github = await withMerges(merges, { diffs: { [EARLIER]: MIDDLING } })
    expect(outcomesOf(await auditOf(github))).toEqual(['passed', 'unreviewed'])
    expect(asked(github, /^\/compare/).map(({ path }) => path)).toEqual(
      github.state.merged.map(({ baseBeforeMerge }) => `/compare/${baseBeforeMerge}...${EARLIER}`),
    )
  })
})

describe('routes', () => {
  const policy = '{ preset: team, credit: [backports, reverts], reports: { lenses: [code], max-risk: 40 } }'
  const FEATURE = [file('src/cart.ts', 90)]
  const UNDONE = [file('src/cart.ts', FEATURE[0].patch.replaceAll('+', '-').split('\n').slice(1))]

  function mergeWithReport(github, fields, report) {
    const pull = merge(github.state, fields)
    const body = recordOf({ commit: pull.head, status: 'complete', findings: [], ...report })
    pull.review({ by: ACTIONS_BOT, state: 'COMMENTED', canPush: false, body })
  }

  test('each pull request has one, and each counts those that were reverted', async () => {
    const merges = [
      { files: FEATURE, reviews: ['rev-a'] },
      { files: [file('README.md')], title: 'Reword it' },
      { files: FEATURE, reviews: [OVERRIDE] },
      { files: UNDONE, body: 'Reverts acme/shop#101' },
      { files: FEATURE, title: 'Revert "Reword it"' },
    ]
    const github = await withMerges(merges, { policy })
    mergeWithReport(github, { files: [file('src/cart.ts', 2)] }, { lens: 'risk', risk: 10 })
    mergeWithReport(github, { files: FEATURE }, { lens: 'code' })

    const result = await auditOf(github)
    const routes = ['people', 'waived', 'overridden', 'credited', 'unreviewed', 'screened', 'agents']
    expect(result.pullRequests.map(({ route }) => route)).toEqual(routes)
    expect(result.routes).toEqual(
      Object.fromEntries(routes.map((route, index) => [route, { merged: 1, reverted: index < 2 ? 1 : 0 }])),
    )
    expect(auditText(result, undefined, (_, text) => text)).toMatch(
      /#104 .* credited .*\n +code: credited from #101\n[^]*#106 .* screened /,
    )
  })

  test('only what was merged earlier gives credit, and credit that cannot be read is an error', async () => {
    const backport = (number) => ({ files: FEATURE, base: 'release', body: `Backport of #${number}` })
    const github = await withMerges([backport(102), { files: FEATURE, reviews: ['rev-a'] }, backport(102)], { policy })
    expect(outcomesOf(await auditOf(github, { base: 'release' }))).toEqual(['unreviewed', 'passed'])
    github.intercept = ({ path }) => (path === '/pulls/102/files' ? OUTAGE : undefined)
    expect(outcomesOf(await auditOf(github, { base: 'release' }))).toEqual(['unreviewed', 'error'])
  })

  test("the upper layer of a stack is listed under the stack's target, and judged for it", async () => {
    const policy = 'rules: { strict: { base: main, require: code } }'
    const github = await withMerges([{ branch: 'lower' }, { base: 'lower', stackBase: 'main' }, { base: 'other' }], {
      policy,
    })
    expect((await auditOf(github, { base: 'main' })).pullRequests).toMatchObject([
      { number: 101 },
      { number: 102, base: 'main', outcome: 'unreviewed' },
    ])
  })
})

describe('the policy of its day', () => {
  test.each(['squash', 'merge', 'rebase', 'push'])(
    'a %s never lets a pull request lower its own bar',
    async (method) => {
      const commits = [
        { message: 'Relax' },
        { message: 'Fix' },
        { message: 'Nothing', isEmpty: true },
        { message: 'Fix' },
      ]
      const editing = (policy) => ({ method, commits, files: [file(POLICY)], headFiles: { [POLICY]: policy } })
      const github = await withMerges([{}, editing(LAX), {}, editing(STRICT), {}], { policy: STRICT })
      const result = await auditOf(github)
      expect(result.pullRequests.map(({ baseCommit }) => baseCommit)).toEqual(
        github.state.merged.map(({ baseBeforeMerge }) => baseBeforeMerge),
      )
      expect(outcomesOf(result).slice(0, 3)).toEqual(['unreviewed', 'unreviewed', 'passed'])
      expect(outcomesOf(result).at(-1)).toBe('unreviewed')
    },
  )

  test('a rebase is not followed into an earlier one that has the same messages', async () => {
    const rebased = { method: 'rebase', commits: [{ message: 'Change' }, { message: 'Test' }] }
    const github = await withMerges([rebased, rebased])
    expect((await auditOf(github)).pullRequests[1].baseCommit).toBe(github.state.merged[0].mergeCommit)
  })

  test('a stacked rebase is not followed into the one below it, whose commits it also lists', async () => {
    const below = { method: 'rebase', commits: [{ message: 'Tighten' }] }
    const stacked = { method: 'rebase', commits: [{ message: 'Tighten', isEmpty: true }, { message: 'Change' }] }
    const github = await withMerges([below, stacked])
    expect((await auditOf(github)).pullRequests[1].baseCommit).toBe(github.state.merged[0].mergeCommit)
  })

  test('attributes are those of its day', async () => {
    const marking = { files: MIDDLING, headFiles: { 'src/.gitattributes': '*.ts linguist-generated' } }
    expect(await outcomes([marking, { files: MIDDLING }])).toEqual(['unreviewed', 'passed'])
  })

  test('code owners are those of its day', async () => {
    const reviews = ['rev-b']
    const github = await withMerges([{ reviews, headFiles: { CODEOWNERS: '* @rev-b' } }, { reviews }], {
      policy: `${STRICT}\nlenses: { code: { approvers: [codeowners] } }`,
      targetFiles: { CODEOWNERS: '* @rev-a' },
    })
    expect(outcomesOf(await auditOf(github))).toEqual(['unreviewed', 'passed'])
  })

  test('an extended file is that of its day, and a shared one is read once', async () => {
    const github = await withMerges([{ headFiles: { 'own.yml': 'tiers: { inline: { require: [] } }' } }, {}], {
      policy: 'extends: [acme/policies/base.yml@v1, ./own.yml]',
      targetFiles: { 'own.yml': LAX },
    })
    const shared = { type: 'file', encoding: 'base64', content: btoa(STRICT) }
    github.intercept = ({ path }) => (path.startsWith('/repos/acme/policies/') ? { json: shared } : undefined)
    expect(outcomesOf(await auditOf(github))).toEqual(['unreviewed', 'passed'])
    expect(asked(github, /^\/repos\/acme\/policies/)).toHaveLength(1)
  })

  test('a policy that was broken then is no pass, and the audit goes on', async () => {
    const editing = (policy) => ({ files: [file(POLICY)], headFiles: { [POLICY]: policy } })
    const merges = [editing('tiers: 5'), {}, editing(LAX), {}]
    expect(await outcomes(merges)).toEqual(['unreviewed', 'error', 'unreviewed', 'passed'])
  })
})

describe('the list', () => {
  test('goes by the time of the merge and the branch, whatever was updated later', async () => {
    const github = await withMerges([{ updatedAt: AFTERWARDS }, {}, { base: 'release' }, {}])
    expect(numbersOf(await auditOf(github, { since: mergeTime(102) }))).toEqual([102, 103, 104])
    expect(numbersOf(await auditOf(github, { base: 'release' }))).toEqual([103])
    await expect(auditOf(github, { base: 'no-such-branch' })).rejects.toThrow('has no branch "no-such-branch"')
  })

  test('ends at the date, and keeps one that is updated while it is read', async () => {
    const github = await withMerges(Array(320).fill({}))
    const moved = github.state.merged[210]
    github.intercept = ({ body }) => void (body.variables.after && (moved.updatedAt = AFTERWARDS))
    const history = new MergedPullReader({ token: TOKENS.team, repository: 'acme/shop', apiUrl: github.apiUrl })
    const merges = await history.list({ since: new Date(mergeTime(301)) })
    expect(merges.map(({ number }) => number)).toEqual(github.state.merged.slice(200).map(({ number }) => number))
    expect(github.requests).toHaveLength(3)
  })
})

describe('requests', () => {
  test('200 small pull requests take under 300, and each team, admin and policy is read once', async () => {
    const merges = Array.from({ length: 200 }, (_, n) => ({
      method: ['squash', 'merge', 'rebase'][n % 3],
      commits: ['Change', 'Test', 'Fix', 'Tidy', 'Explain'].map((verb) => ({ message: `${verb} ${n}` })),
      files: [file(`src/part${n}/index.ts`)],
      reviews: [n % 2 ? 'rev-a' : OVERRIDE],
    }))
    const policy = `${STRICT}\nlenses: { code: { approvers: ["@acme/web"] } }`
    const github = await withMerges(merges, { policy, teams: { web: ['rev-a'] } })
    expect((await auditOf(github)).summary).toEqual({ passed: 100, overridden: 100, unreviewed: 0, error: 0 })
    expect(github.requests.length).toBeLessThan(300)
    expect([/members$/, /permission$/, /isTruncated/].map((kind) => asked(github, kind).length)).toEqual([1, 1, 1])
    expect(github.mostAtOnce).toBeLessThanOrEqual(4)
  })

  test.each([
    ['its files', ({ path }) => path === '/pulls/105/files'],
    ['a query that names it', ({ body }) => body?.query.includes('number: 105')],
  ])('a fault in %s costs one pull request and no other', async (_, isFaulty) => {
    const github = await withMerges(Array(8).fill({}))
    github.intercept = (request) => (isFaulty(request) ? OUTAGE : undefined)
    const result = await auditOf(github)
    expect(result.summary).toMatchObject({ passed: 7, error: 1 })
    expect(result.pullRequests[4]).toMatchObject({ outcome: 'error', reason: expect.stringContaining('Server Error') })
  })

  test('a team that cannot be read gives no verdict, and after an outage it is asked for again', async () => {
    const policy = `${STRICT}\nlenses: { code: { approvers: ["@acme/web"] } }`
    const github = await withMerges(Array(2).fill({ reviews: ['rev-a'] }), { policy, teams: { web: ['rev-a'] } })
    github.intercept = ({ path }) =>
      path.endsWith('/members') && asked(github, /members$/).length <= 2 ? OUTAGE : undefined
    expect(outcomesOf(await auditOf(github))).toEqual(['error', 'passed'])
  })

  test('a fault that used up its own deadline leaves later requests their retries', async () => {
    const github = await withMerges([{}, {}])
    const failed = new Set()
    github.intercept = async ({ path }) => {
      if (!path.endsWith('/files') || failed.has(path)) return undefined
      failed.add(path)
      if (path === '/pulls/101/files') await new Promise((resolve) => setTimeout(resolve, 500))
      return OUTAGE
    }
    expect(outcomesOf(await auditOf(github, { deadlineMs: 500 }))).toEqual(['error', 'passed'])
  })

  test('it stops at a spent rate limit, and going on from there misses none', async () => {
    const github = await withMerges(Array(30).fill({}))
    github.intercept = () => (github.requests.length > 20 ? SPENT : undefined)
    const first = await auditOf(github)
    expect(github.requests.length).toBeLessThanOrEqual(24)
    expect(first.summary.passed).toBeGreaterThan(0)
    expect(first.cutShort).toMatchObject({ remaining: 30 - first.summary.passed })

    github.intercept = undefined
    const second = await auditOf(github, { since: first.cutShort.resumeSince })
    expect([...numbersOf(first), ...numbersOf(second)]).toEqual(github.state.merged.map(({ number }) => number))
  })

  test('it stops when GitHub stays down', async () => {
    const github = await withMerges(Array(50).fill({}))
    github.intercept = () => (github.requests.length > 1 ? OUTAGE : undefined)
    const { summary, cutShort } = await auditOf(github)
    expect(summary.passed).toBe(0)
    expect(cutShort.reason).toContain('GitHub may be down')
    expect(github.requests.length).toBeLessThan(30)
  })
})

test('no cell of the CSV can become a formula, or a further row', async () => {
  const titles = ['=1+1', '+1', '-1', '@A1', '  =1+1', '\t=1+1', '\r=1+1', 'a\r\n=1+1', 'a,"=1+1"']
  const csv = auditCsv(await auditOf(await withMerges(titles.map((title) => ({ title })))))
  const cells = csv
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => /^\d+,(.*),https:/.exec(row)[1])
  expect(cells).toEqual(["'=1+1", "'+1", "'-1", "'@A1", ...Array(3).fill("'=1+1"), 'a\\r\\n=1+1', '"a,""=1+1"""'])
})

test('an override adds a label that only a person removes, and that a merged pull request does not get back', async () => {
  const github = await startGitHub({ files: MIDDLING, admins: ['boss'] })
  const labelsAfterRun = async () => (await publishOn(github, ['labels']), github.state.labels)
  expect(await labelsAfterRun()).toEqual(['tier:1-reviewer'])
  github.state.review(OVERRIDE)
  expect(await labelsAfterRun()).toContain('review:overridden')
  github.state.push(files(5, 61))
  expect(await labelsAfterRun()).toContain('review:overridden')

  github.state.review(OVERRIDE)
  Object.assign(github.state, { closed: true, labels: [] })
  expect(await labelsAfterRun()).toEqual(['tier:1-reviewer'])
})
