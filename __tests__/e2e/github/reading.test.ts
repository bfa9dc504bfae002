// What GitHub says that cannot be taken at its word.
import { renderSummary } from '../../../src/index.js'
import { publishOn } from '../../support/github/in-process.js'
import { startGitHub } from '../../support/github/server.js'
import { file, files, HEAD, id } from '../../support/github/state.js'

const MEDIUM = files(5, 60)
const verdictOf = async (github) => (await publishOn(github)).gate.verdict

describe('an approval that GitHub moved to a force-pushed head', () => {
  async function afterForcePushes(...diffs) {
    const github = await startGitHub({ files: MEDIUM, reviews: ['rev-a'] })
    for (const [index, diff] of diffs.entries()) github.state.forcePush(diff, id(`push ${index}`))
    github.state.reviews[0].commit = github.state.head
    return github
  }

  test.each([
    ['a changed diff', [files(5, 61)], 'waiting'],
    ['a clean rebase', [MEDIUM], 'pass'],
    ['a changed diff and then a clean rebase', [files(5, 61), files(5, 61)], 'waiting'],
  ])('is of the commit before, so after %s it gives %s', async (_name, diffs, verdict) => {
    expect(await verdictOf(await afterForcePushes(...diffs))).toBe(verdict)
  })

  test('is told from one that was given after the push', async () => {
    const github = await afterForcePushes(files(5, 61))
    github.state.review('rev-a')
    expect(await verdictOf(github)).toBe('pass')
  })

  test('is not mistaken for one whose own commit was pushed again, and so passes no unreviewed commit', async () => {
    const github = await startGitHub({ files: MEDIUM, reviews: ['rev-a'] })
    const approved = github.state.head
    github.state.push(files(5, 61), id('unreviewed'))
    github.state.forcePush(MEDIUM, approved)
    github.state.push(files(5, 61), id('unreviewed'))
    expect(await verdictOf(github)).toBe('waiting')
  })

  test('stays where it is if a force push only brought its commit back', async () => {
    const github = await startGitHub({ files: MEDIUM, reviews: ['rev-a'] })
    const approved = github.state.head
    github.state.forcePush(files(5, 61), id('withdrawn'))
    github.state.forcePush(MEDIUM, approved)
    github.state.push(MEDIUM, id('merged the base'))
    expect(await verdictOf(github)).toBe('pass')
  })
})

test.each([
  ['"Update branch"', { message: "Merge branch 'main' into topic", by: 'rev-a', parents: 2, isByGitHub: true }, 'pass'],
  ['an accepted suggestion', { message: 'Update a.ts', coAuthors: ['rev-a'], isByGitHub: true }, 'pass'],
  ['a suggestion with a message of its own', { message: 'Nit', coAuthors: ['rev-a'], isByGitHub: true }, 'pass'],
  ['a merge made by hand', { message: "Merge branch 'main' into topic", by: 'rev-a', parents: 2 }, 'waiting'],
  ['an edit in the browser', { message: 'Update a.ts', by: 'rev-a', isByGitHub: true }, 'waiting'],
  ['real work as a co-author', { message: 'Update a.ts', coAuthors: ['rev-a'] }, 'waiting'],
  ['a squashed pull request', { message: 'Add tax (#6)', coAuthors: ['rev-a'], isByGitHub: true }, 'waiting'],
  ["an agent's work", { message: 'Add tax', by: 'agent[bot]', coAuthors: ['rev-a'], isByGitHub: true }, 'waiting'],
])('under exclude-contributors, an approval after %s is judged rightly', async (_name, commit, verdict) => {
  const policy = 'approvals: { exclude-contributors: true }'
  expect(await verdictOf(await startGitHub({ policy, files: MEDIUM, commits: [commit], reviews: ['rev-a'] }))).toBe(
    verdict,
  )
})

test('lines that the totals have and the list lacks count, and their file is not taken for a binary', async () => {
  const seed = file('db/seed.sql', 0, { hidden: { additions: 20_000 } })
  const { plan } = await publishOn(await startGitHub({ files: [seed, file('a.ts', 3)] }))
  expect(plan).toMatchObject({ tier: '3-axis', lines: 20_003, unread: { patches: ['db/seed.sql'] } })
})

test.each([
  [1, 3],
  [250, 7],
])('of %i renamed programs, one that a NUL byte hides is not taken for unchanged', async (count, requests) => {
  const renamed = (name) => file(`src/${name}`, 0, { status: 'renamed', previous_filename: `old/${name}` })
  const moved = [renamed('logo.png'), ...Array.from({ length: count }, (_, n) => renamed(`part${n}.js`))]
  const headFiles = Object.fromEntries(
    moved.map(({ filename }) => [filename, filename.endsWith('.png') ? '\0' : 'run()']),
  )
  const github = await startGitHub({ files: moved, headFiles })
  expect((await publishOn(github)).plan.unread.patches).toEqual([])
  expect(github.requests.length).toBeLessThanOrEqual(requests)

  const last = moved.at(-1).filename
  headFiles[last] = '/* \0 */ runSomethingElse()'
  expect((await publishOn(github)).plan.unread.patches).toEqual([last])
})

test('a .gitattributes with a byte order mark is read, in UTF-16 as in UTF-8', async () => {
  const linesUnder = async (encoding) => {
    const targetFiles = { '.gitattributes': Buffer.from('\uFEFF*.ts linguist-generated\n', encoding) }
    return (await publishOn(await startGitHub({ targetFiles }))).plan.lines
  }
  expect([await linesUnder('utf16le'), await linesUnder('utf8')]).toEqual([0, 0])
})

test('a closed pull request gets no status, since an open one may share its head', async () => {
  for (const policy of ['', 'rulez: 1']) {
    const github = await startGitHub({ closed: true, policy })
    await publishOn(github, ['status'])
    expect(github.state.statuses).toEqual([])
  }
})

test('an approver who is no collaborator is reported, and the next is asked instead', async () => {
  const policy = "lenses: { code: { approvers: ['@gone-a', '@acme/core'] } }"
  const github = await startGitHub({ policy, files: MEDIUM, outsiders: ['gone-a'] })
  const { warnings } = await publishOn(github, ['requests'])
  expect([github.state.requested, warnings]).toEqual([['acme/core'], [expect.stringContaining('@gone-a')]])
})

test('a label that may not be created names the permission, and leaves no wrong label standing', async () => {
  const github = await startGitHub({ files: MEDIUM, labels: ['tier:inline'] })
  github.intercept = ({ method, path }) =>
    method === 'POST' && path.endsWith('/labels') ? { status: 403, json: { message: 'Not allowed' } } : undefined
  const { warnings } = await publishOn(github, ['labels'])
  expect([github.state.labels, warnings]).toEqual([[], [expect.stringContaining('issues: write')]])
})

test('the summary links to what changed since an approval, by another route after a force push', async () => {
  const summaryAfter = async (commit) => {
    const reviews = [{ by: 'rev-a', commit }]
    return renderSummary(
      await publishOn(await startGitHub({ files: MEDIUM, reviews, diffs: { [commit]: files(4, 60) } })),
    )
  }
  const [inHistory, dropped] = [id('commit 0'), id('dropped')]
  expect(await summaryAfter(inHistory)).toContain(
    `(https://github.example/acme/shop/pull/7/files/${inHistory}..${HEAD})`,
  )
  expect(await summaryAfter(dropped)).toContain(`(https://github.example/acme/shop/compare/${dropped}..${HEAD})`)
})

test('an approval is given and withdrawn, and a refusal names the setting that allows it', async () => {
  const github = await startGitHub()
  await publishOn(github, ['approval'])
  github.state.push(MEDIUM)
  await publishOn(github, ['approval'])
  expect(github.state.reviews).toMatchObject([{ commit: HEAD, state: 'DISMISSED' }])

  github.state.review('rev-a')
  const refusal = { status: 422, json: { message: 'GitHub Actions is not permitted to approve pull requests.' } }
  github.intercept = ({ isWrite }) => (isWrite ? refusal : undefined)
  const { gate, warnings } = await publishOn(github, ['approval'])
  expect([gate.verdict, warnings]).toEqual([
    'pass',
    [expect.stringContaining('Allow GitHub Actions to create and approve')],
  ])
})
