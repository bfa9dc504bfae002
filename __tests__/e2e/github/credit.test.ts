import { GITHUB_DIALECT } from '../../../src/forge/github/owners-dialect.js'
import { GITHUB_TRAITS } from '../../../src/forge/github/traits.js'
import { renderSummary } from '../../../src/index.js'
import { evaluateChange } from '../../../src/load/evaluate.js'
import { savedSource, savedText } from '../../../src/load/saved.js'
import { forgeFor, publishOn } from '../../support/github/in-process.js'
import { commitsOf, merge } from '../../support/github/merges.js'
import { startGitHub } from '../../support/github/server.js'
import { file, HEAD } from '../../support/github/state.js'

const policyWith = (more = '') => `{ preset: team, credit: [backports, reverts, promotions], ${more} }`
const daysAgo = (days) => new Date(Date.now() - days * 24 * 3_600_000).toISOString()
const lines = (name, count, sign = '+') => Array.from({ length: count }, (_, n) => `${sign}${name}${n} = ${n}`)
const FEATURE = [file('src/cart.ts', 90)]
const REVIEWED = { files: FEATURE, reviews: ['rev-a'] }
const OVERRIDE = { by: 'boss', state: 'COMMENTED', body: '/review-tier override The shop is down' }
const OUTAGE = { status: 502, json: { message: 'Server Error' } }

async function withMerges(merges, fields) {
  const github = await startGitHub({ policy: policyWith(), admins: ['boss'], ...fields })
  for (const one of merges) merge(github.state, { mergedAt: daysAgo(1), ...one })
  return github
}
const gateOf = async (github, options) => (await publishOn(await github, [], options)).gate
const refusedFor = (words) => ({ verdict: 'waiting', notCredited: [{ reason: expect.stringContaining(words) }] })

describe('a backport', () => {
  const backport = (original, fields) =>
    withMerges([{ ...REVIEWED, ...original }], { base: 'release', body: 'Backport of #101', files: FEATURE, ...fields })

  test.each([
    ['its number', { body: 'Backport of #101, for #12' }],
    ['a link', { body: 'https://github.example/acme/shop/pull/101' }],
    ['its title', { body: '', title: '[2.x] Add the cart (#101)' }],
  ])('has the review of an original that it names by %s', async (_, fields) => {
    const result = await publishOn(await backport({}, fields))
    expect(result.gate).toMatchObject({
      verdict: 'pass',
      credited: [{ number: 101, reviewers: ['rev-a'] }],
      newWork: [],
    })
    expect(renderSummary(result)).toContain('This backports #101,')
  })

  test('keeps its credit where only the lines around its hunks differ', async () => {
    const after = (context) => [file('src/cart.ts', [` ${context}`, ...lines('total', 90)], { deletions: 0 })]
    const gate = await gateOf(backport({ files: after('round = half') }, { files: after('round = up') }))
    expect(gate).toMatchObject({ verdict: 'pass', credited: [{ number: 101 }] })
  })

  test('finds its originals by the commits that it picked', async () => {
    const other = { files: [file('src/tax.ts', lines('tax', 90))], reviews: ['rev-b'] }
    const github = await withMerges([REVIEWED, other], { base: 'release', files: [...FEATURE, ...other.files] })
    github.state.commits = github.state.merged.map(({ mergeCommit }) => ({
      message: `Add it\n\n(cherry picked from commit ${mergeCommit})`,
    }))
    expect(await gateOf(github)).toMatchObject({ verdict: 'pass', credited: [{ number: 101 }, { number: 102 }] })
  })

  test.each([
    ['a few lines need nobody', [file('src/cart.ts', 93)], 'pass', ['src/cart.ts']],
    ['a new file needs its review', [...FEATURE, file('src/extra.ts', 40)], 'waiting', ['src/extra.ts']],
    ['so does a part that was left out', [file('src/cart.ts', 60)], 'waiting', ['src/cart.ts']],
    ['and a line of sensitive code', [...FEATURE, file('src/auth/check.ts', 1)], 'waiting', ['src/auth/check.ts']],
  ])('has what differs planned as an interdiff: %s', async (_, files, verdict, newWork) => {
    expect(await gateOf(backport({}, { files }))).toMatchObject({ verdict, newWork, credited: [{ number: 101 }] })
  })

  test('that leaves out a guard is read, though its plan has no lens for that', async () => {
    const guarded = [
      file('src/cart.ts', ['+if (!user.hasPermission("pay")) throw new Forbidden()', ...lines('total', 90)]),
    ]
    const gate = await gateOf(backport({ files: guarded, reviews: ['rev-a', 'rev-b'] }))
    expect(gate).toMatchObject({ verdict: 'waiting', missing: ['code'], credited: [{ number: 101 }] })
  })

  test.each([
    ['has another diff', { files: [file('src/cart.ts', lines('other', 90))] }, 'too different'],
    ['was overridden', { reviews: [OVERRIDE] }, 'override'],
    ['was approved by its author', { reviews: ['dev-b'], author: 'dev-b' }, 'without a review'],
    ['was approved after its merge', { reviews: [{ by: 'rev-a', at: daysAgo(0) }] }, 'without a review'],
    ['was approved on another diff', { reviews: [{ by: 'rev-a', commit: 'a'.repeat(40) }] }, 'without a review'],
    [
      'was objected to',
      { reviews: ['rev-a', { by: 'rev-b', state: 'CHANGES_REQUESTED' }, OVERRIDE] },
      'request for changes',
    ],
  ])('gets nothing from an original that %s', async (_, original, words) => {
    expect(await gateOf(backport(original))).toMatchObject(refusedFor(words))
  })

  test.each([
    ['an open pull request', { body: 'Backport of #7' }],
    ['the number of another repository', { body: 'Backport of dev-a/shop#101' }],
    ['what was merged into its own target', { base: 'main' }],
    ['a reviewed change, if a stranger opened it', { fork: true, readOnly: true, outsiders: ['dev-a'] }],
  ])('gets nothing by naming %s', async (_, fields) => {
    expect(await gateOf(backport({}, fields))).toMatchObject({ verdict: 'waiting', missing: ['code'] })
  })

  test("has the original's reviewers judged by this target's policy", async () => {
    const policy = policyWith("lenses: { code: { approvers: ['@acme/release'] } }")
    const verdictWith = async (release) => (await gateOf(backport({}, { policy, teams: { release } }))).verdict
    expect([await verdictWith(['rev-a']), await verdictWith(['rev-b'])]).toEqual(['pass', 'waiting'])
  })

  test.each([
    ['its target', 'base: release', {}],
    ['its label', 'labels: risky', { labels: ['risky'] }],
  ])('waits only for the lens that %s adds', async (_, condition, fields) => {
    const policy = policyWith(
      `rules: { more: { ${condition}, require: database } }, lenses: { database: { approvers: ['@dba'] } }`,
    )
    const github = await backport({}, { policy, ...fields })
    expect(await gateOf(github)).toMatchObject({ missing: ['database'], newWork: ['src/cart.ts'] })
    github.state.review('dba')
    expect((await gateOf(github)).verdict).toBe('pass')
  })

  test('keeps its own request for changes, and its own finding, also after a push', async () => {
    expect((await gateOf(backport({}, { reviews: [{ by: 'rev-b', state: 'CHANGES_REQUESTED' }] }))).verdict).toBe(
      'blocked',
    )

    const github = await backport({}, { policy: policyWith('reports: { lenses: [code], earlier-findings: remind }') })
    const findings = [{ severity: 'major', title: 'Loses orders', path: 'src/cart.ts', line: 1 }]
    const reports = [{ lens: 'code', commit: HEAD, status: 'complete', findings }]
    expect((await publishOn(github, ['findings'], { reports })).gate.verdict).toBe('blocked')
    github.state.push([file('src/cart.ts', 91)])
    expect(await gateOf(github)).toMatchObject({ verdict: 'waiting', missing: ['code'] })
  })

  test('gets no credit for what could not be read, and says so', async () => {
    const github = await backport()
    github.intercept = ({ path }) => (path === '/pulls/101/files' ? OUTAGE : undefined)
    const { gate, warnings } = await publishOn(github)
    expect(gate).toMatchObject(refusedFor('could not be read'))
    expect(warnings).toEqual([expect.stringContaining('no credit for what could not be read')])
  })

  test.each([
    ['the policy does not ask for credit', { policy: 'preset: team' }],
    ['its own reviews are in', { reviews: ['rev-b'] }],
  ])('reads no original if %s', async (_, fields) => {
    const github = await backport({}, fields)
    await gateOf(github)
    expect(github.requests.filter(({ body }) => /landing|merged/.test(body?.query))).toEqual([])
  })
})

describe('a revert', () => {
  const CHANGED = [...lines('old', 30, '-'), ...lines('total', 60)]
  const UNDONE = [...lines('total', 60, '-'), ...lines('old', 30)]
  const revert = (original, fields) =>
    withMerges([{ ...REVIEWED, files: [file('src/cart.ts', CHANGED)], ...original }], {
      body: 'Reverts acme/shop#101',
      files: [file('src/cart.ts', UNDONE)],
      ...fields,
    })

  test('of a recent change needs nobody', async () => {
    expect(await gateOf(revert({ mergedAt: daysAgo(6.9) }))).toMatchObject({ verdict: 'pass', newWork: [] })
  })

  test('takes back new files and renames', async () => {
    const moved = (from, to) => file(to, 0, { status: 'renamed', previous_filename: from, sha: 'b'.repeat(40) })
    const files = [file('src/new.ts', lines('total', 90), { status: 'added' }), moved('src/a.ts', 'src/b.ts')]
    const undone = [file('src/new.ts', lines('total', 90, '-'), { status: 'removed' }), moved('src/b.ts', 'src/a.ts')]
    expect(await gateOf(revert({ files }, { files: undone }))).toMatchObject({ verdict: 'pass', newWork: [] })
  })

  test.each([
    ['is older than seven days', { mergedAt: daysAgo(7.1) }, 'more than 7 days'],
    ['went into another branch', { base: 'scratch' }, 'another branch'],
    ['was a revert', { title: 'Revert "Add the cart"' }, 'a revert itself'],
    ['had no review', { reviews: [] }, 'without a review'],
    ['needed a security review', { labels: ['risky'], reviews: ['rev-a', 'rev-b'] }, 'security'],
  ])('gets nothing from a change that %s', async (_, original, words) => {
    const policy = policyWith('rules: { risky: { labels: risky, require: security } }')
    expect(await gateOf(revert(original, { policy }))).toMatchObject(refusedFor(words))
  })

  test('that removes a guard needs its security review', async () => {
    const guard = 'if (!user.hasPermission("pay")) throw new Forbidden()'
    const github = revert(
      { files: [file('src/cart.ts', [`+${guard}`])] },
      { files: [file('src/cart.ts', [`-${guard}`])] },
    )
    expect(await gateOf(github)).toMatchObject(refusedFor('security'))
  })

  test('has what it leaves in place, and what it adds, planned as new work', async () => {
    const partial = revert({ files: [file('src/cart.ts', CHANGED), file('src/tax.ts', lines('tax', 50))] })
    expect(await gateOf(partial)).toMatchObject({ verdict: 'waiting', newWork: ['src/tax.ts'] })
    const padded = revert({}, { files: [file('src/cart.ts', [...UNDONE, ...lines('extra', 40)])] })
    expect(await gateOf(padded)).toMatchObject({ verdict: 'waiting', newWork: ['src/cart.ts'] })
  })
})

describe('a promotion', () => {
  const [A, B, C] = ['a', 'b', 'c'].map((name) => lines(name, 120))
  const TWO_COMMITS = [{ message: 'Start it' }, { message: 'Finish it' }]
  const pull = (path, changed, more) => ({
    base: 'develop',
    reviews: ['rev-a'],
    files: [file(path, changed)],
    commits: TWO_COMMITS,
    ...more,
  })
  const inOneFile = (more) => [pull('src/a.ts', A, more), pull('src/a.ts', B, more)]

  async function promotion(merges, files, { others = [], ...fields } = {}) {
    const github = await withMerges(merges, { branch: 'develop', files, ...fields })
    github.state.commits = [...commitsOf(github.state, github.state.merged), ...others]
    return github
  }

  test.each(['squash', 'merge', 'rebase', 'push'])(
    'of reviewed changes to one file, each landed by %s, needs nobody',
    async (method) => {
      const gate = await gateOf(promotion(inOneFile({ method }), [file('src/a.ts', [...B, ...A])]))
      expect(gate).toMatchObject({ verdict: 'pass', credited: [{ number: 101 }, { number: 102 }], newWork: [] })
    },
  )

  test.each([
    ['b', 'pass'],
    ['c', 'waiting'],
  ])('holds a file whose patch is withheld to the content that was reviewed: %s gives %s', async (content, verdict) => {
    const withheld = (blob) => [file('src/a.ts', A, { patch: undefined, sha: blob.repeat(40) })]
    const reviewed = { ...pull(), method: 'merge', files: withheld('b'), reviews: ['rev-a', 'rev-b', 'rev-c'] }
    expect((await gateOf(promotion([reviewed], withheld(content)))).verdict).toBe(verdict)
  })

  test('follows a file through a rename', async () => {
    const renamed = (changed) => [file('src/z.ts', changed, { status: 'renamed', previous_filename: 'src/a.ts' })]
    const merges = [pull('src/a.ts', A), { ...pull(), files: renamed(B) }]
    expect(await gateOf(promotion(merges, renamed([...A, ...B])))).toMatchObject({ verdict: 'pass', newWork: [] })
  })

  test.each([
    ['a file of its own', 'src/c.ts', [file('src/a.ts', [...A, ...B]), file('src/c.ts', C)]],
    ['a file that others edit', 'src/a.ts', [file('src/a.ts', [...A, ...B, ...C])]],
  ])('needs a review of just a direct push to %s, whatever its subject says', async (_, path, files) => {
    const others = [{ message: 'Add more (#102)', files: [file(path, C)] }]
    const github = await promotion(inOneFile(), files, { others })
    expect(await gateOf(github)).toMatchObject({ verdict: 'waiting', missing: ['code'], newWork: [path] })
    github.state.review('rev-b')
    expect((await gateOf(github)).verdict).toBe('pass')
  })

  test('sees a direct push that only moves reviewed lines', async () => {
    const path = 'src/auth/check.ts'
    const merges = [A, B].map((changed) => pull(path, changed, { reviews: ['rev-a', 'rev-b'] }))
    const others = [{ message: 'Tidy', files: [file(path, ['-a0 = 0', ' a1 = 1', '+a0 = 0'], { deletions: 1 })] }]
    const gate = await gateOf(promotion(merges, [file(path, [...A, ...B])], { others }))
    expect(gate).toMatchObject({ verdict: 'waiting', missing: expect.arrayContaining(['security']) })
  })

  test('sees what a merge slipped in, even if no commit shows it', async () => {
    const others = [{ message: 'Merge main', parents: 2, files: [] }]
    const files = [file('src/a.ts', [...A, ...B, ...lines('hotfix', 40, '-'), ...lines('evil', 40)])]
    expect(await gateOf(promotion(inOneFile(), files, { others }))).toMatchObject({
      verdict: 'waiting',
      newWork: ['src/a.ts'],
    })
  })

  test("takes a commit for new work that is a reviewed change's in name only", async () => {
    const swap = [...lines('old', 40, '-'), ...lines('evil', 40)]
    const files = [file('src/a.ts', [...A, ...B, ...swap])]
    const squashedAway = await promotion(inOneFile(), files)
    const [first] = squashedAway.state.merged[0].commits
    squashedAway.state.commits.push({ ...first, files: [file('src/a.ts', swap)] })
    expect((await gateOf(squashedAway)).verdict).toBe('waiting')

    const oid = 'e'.repeat(40)
    const others = [{ oid, message: 'Start it', files: [file('src/a.ts', swap)] }]
    const ofFork = await promotion(
      [pull('src/a.ts', A), pull('src/a.ts', B, { commits: [{ message: 'Change the cart (#102)' }, ...TWO_COMMITS] })],
      files,
      { others },
    )
    const twin = {
      number: 102,
      url: 'https://github.example/dev-a/shop/pull/102',
      baseRefName: 'develop',
      mergedAt: daysAgo(1),
    }
    ofFork.state.history.set(oid, { message: 'Start it', parents: [], pullsOfForks: [twin] })
    expect((await gateOf(ofFork)).verdict).toBe('waiting')
  })

  test.each([
    ['has no review', { reviews: [OVERRIDE] }],
    ['was merged into another branch', { base: 'scratch' }],
  ])('takes a pull request that %s for new work, and credits the rest', async (_, second) => {
    const merges = [pull('src/a.ts', A), pull('src/b.ts', B, second)]
    const gate = await gateOf(promotion(merges, [file('src/a.ts', A), file('src/b.ts', B)]))
    expect(gate).toMatchObject({ verdict: 'waiting', credited: [{ number: 101 }], newWork: ['src/b.ts'] })
  })

  test("from a fork's branch of the same name gets nothing", async () => {
    const gate = await gateOf(
      promotion(inOneFile(), [file('src/a.ts', [...A, ...B])], {
        fork: true,
        readOnly: true,
        policy: '{ preset: team, credit: promotions }',
      }),
    )
    expect(gate.verdict).toBe('waiting')
  })

  test('takes a shared file for new work if another commit cannot be read', async () => {
    const github = promotion(inOneFile(), [file('src/a.ts', [...B, ...A])], { others: [{ message: 'Gone' }] })
    expect(await gateOf(github)).toMatchObject({ verdict: 'waiting', newWork: ['src/a.ts'] })
  })

  test.each(['squash', 'merge'])(
    'of 200 pull requests, landed by %s, takes under 250 requests',
    async (method) => {
      const merges = Array.from({ length: 200 }, (_, n) =>
        pull(`src/part${n % 100}.ts`, lines(`p${n}x`, 40), { method }),
      )
      const files = merges
        .slice(0, 100)
        .map((_, n) => file(`src/part${n}.ts`, [...lines(`p${n}x`, 40), ...lines(`p${n + 100}x`, 40)]))
      const github = await promotion(merges, files)
      const gate = await gateOf(github)
      expect([gate.verdict, gate.credited.length]).toEqual(['pass', 200])
      expect(github.requests.length).toBeLessThan(250)
    },
    60_000,
  )

  test('whose commits cannot all be listed gets nothing', async () => {
    const others = Array(250).fill({ message: 'Nothing', files: [] })
    const github = await promotion([pull('src/a.ts', A)], [file('src/a.ts', A)], { others })
    github.intercept = ({ path }) => (path.startsWith('/compare') ? { json: { commits: [] } } : undefined)
    expect(await gateOf(github)).toMatchObject(refusedFor('could not all be listed'))
  })

  test('that was saved has the same gate offline', async () => {
    const merges = [...inOneFile(), pull('src/b.ts', C, { reviews: [] })]
    const github = await promotion(merges, [file('src/a.ts', [...A, ...B]), file('src/b.ts', C)])
    const online = await evaluateChange(forgeFor(github), {})
    github.close()
    const saved = savedSource(savedText(online), 'saved.json', { traits: [GITHUB_TRAITS], dialects: [GITHUB_DIALECT] })
    expect(online.result.gate.credited).toHaveLength(2)
    expect((await evaluateChange(saved, {})).result.gate).toEqual(online.result.gate)
  })
})
