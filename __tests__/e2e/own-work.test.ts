// Nobody approves their own work, on each forge.
import { FORGES } from '../support/forges.js'
import { publishOn } from '../support/github/in-process.js'
import { commitsOf, event, merge } from '../support/github/merges.js'
import { startGitHub } from '../support/github/server.js'
import { file, HEAD, id } from '../support/github/state.js'

const cart = (lines) => file('src/cart.ts', lines)
const added = (word, count) => Array.from({ length: count }, (_, n) => `+${word}${n} = ${n}`)

describe.each(FORGES)('$name', ({ open, recorder }) => {
  async function verdictAfter(prepare) {
    const forge = await open({ policy: 'preset: team', files: [cart(90), file('README.md')] })
    prepare(forge)
    forge.approve('rev-a')
    return forge.verdict()
  }

  test.each([
    ['cannot approve 90 lines of their own', [{ files: [cart(90)] }], 'waiting'],
    ['cannot approve small commits that add up', [{ files: [cart(12)] }, { files: [cart(added('x', 12))] }], 'waiting'],
    ['cannot approve a commit that cannot be read', [{}], 'waiting'],
    ['can approve after fixing a typo', [{ files: [file('README.md')] }], 'pass'],
    ['can approve after merging other files in', [{ files: [file('src/other.ts', 90)], parents: 2 }], 'pass'],
  ])("whoever pushes to a colleague's branch %s", async (_, commits, verdict) => {
    const prepare = (forge) => commits.forEach((commit) => forge.addCommit({ by: 'rev-a', ...commit }))
    expect(await verdictAfter(prepare)).toBe(verdict)
  })

  test.each([
    ['nobody approved', { approvers: [] }, 'waiting'],
    ['only they approved', { approvers: ['rev-a'] }, 'waiting'],
    ['someone else approved', { approvers: ['rev-b'] }, 'pass'],
    ['someone else approved before a small fix', { approvers: ['rev-b'], approvedFiles: [cart(88)] }, 'pass'],
    ['someone else approved before most was written', { approvers: ['rev-b'], approvedFiles: [cart(2)] }, 'waiting'],
  ])(
    'whoever merged their own change into the branch, which %s, is judged by what nobody else saw',
    async (_, merged, verdict) => {
      expect(await verdictAfter((forge) => forge.squashIn({ by: 'rev-a', files: [cart(90)], ...merged }))).toBe(verdict)
    },
  )

  test.each([
    ['changed only the lines around the change', [' moved', ...added('total', 90)], 'pass'],
    ['resolved a small conflict', [...added('total', 89), '+resolved = 1'], 'pass'],
    ['brought 30 lines of their own', [...added('total', 90), ...added('extra', 30)], 'waiting'],
  ])('whoever merged the base in, which %s, is judged by that alone', async (_, linesAfter, verdict) => {
    const [ours, theirs, oid] = ['ours', 'theirs', 'merge'].map(id)
    const prepare = (forge) => {
      forge.addCommit({ by: 'rev-a', oid, parents: [ours, theirs], files: [cart(added('ofMain', 200))] })
      forge.state.diffs[`${theirs}...${ours}`] = [cart(90)]
      forge.state.diffs[`${theirs}...${oid}`] = [{ ...cart(linesAfter), deletions: 0 }]
    }
    expect(await verdictAfter(prepare)).toBe(verdict)
  })

  test.each([
    ['was rated high risk', [{ lens: 'risk', commit: HEAD, status: 'complete', findings: [], risk: 95 }]],
    ['has not been rated', []],
  ])('the writer of a small change that %s cannot approve it in place of screening', async (_, reports) => {
    const policy = `{ preset: team, reports: { max-risk: 40, recorded-by: '${recorder}' } }`
    const forge = await open({ policy, files: [cart(15)] })
    forge.addCommit({ by: 'rev-a', files: [cart(15)] })
    await forge.publish(['findings'], { reports })
    forge.approve('rev-a')
    expect(await forge.verdict()).toBe('waiting')
    forge.approve('rev-b')
    expect(await forge.verdict()).toBe('pass')
  })

  test('under screening, a reviewer may still fix a line of a change that they review', async () => {
    const forge = await open({ policy: '{ preset: team, reports: { max-risk: 40 } }', files: [cart(90)] })
    forge.addCommit({ by: 'rev-a', files: [cart(1)] })
    forge.approve('rev-a')
    expect(await forge.verdict()).toBe('pass')
  })
})

describe('on GitHub', () => {
  async function promotionOf(fields, writerOf, policy = 'preset: team') {
    const github = await startGitHub({ policy, branch: 'develop', files: [cart(90)], reviews: ['rev-a'] })
    const pull = merge(github.state, { base: 'develop', files: [cart(90)], ...fields })
    github.state.commits = commitsOf(github.state, [pull]).map((commit) => ({ ...commit, by: writerOf(commit) }))
    return { github, pull, verdict: async () => (await publishOn(github)).gate.verdict }
  }

  test.each([
    [[cart(90)], 'waiting'],
    [[file('README.md')], 'pass'],
  ])("an approver's commit counts even if it is past the 250 that are listed (%#)", async (files, verdict) => {
    const commits = [...Array(260).fill({ message: 'Work' }), { message: 'Help out', by: 'rev-a', files }]
    const state = { policy: 'preset: team', files: [cart(90)], commits, reviews: ['rev-a', 'rev-b'] }
    expect((await publishOn(await startGitHub(state))).gate.verdict).toBe(verdict)
  })

  test('the writer of an unreviewed change cannot approve the promotion that holds it', async () => {
    const { verdict } = await promotionOf({ author: 'rev-a' }, () => 'rev-a', '{ preset: team, credit: promotions }')
    expect(await verdict()).toBe('waiting')
  })

  test("whoever only approved and merged a colleague's change can approve the promotion", async () => {
    const writerOf = ({ parents }) => (parents === 2 ? 'rev-a' : 'dev-b')
    const { verdict } = await promotionOf({ method: 'merge', author: 'dev-b', reviews: ['rev-a'] }, writerOf)
    expect(await verdict()).toBe('pass')
  })

  test.each([
    ['by someone who cannot push', [{ by: 'guest', canPush: false }]],
    ['by a bot', ['helper[bot]']],
    ['that was followed by a request for changes', ['rev-b', { by: 'rev-b', state: 'CHANGES_REQUESTED' }]],
  ])('an approval %s excuses nothing', async (_, reviews) => {
    const { verdict } = await promotionOf({ author: 'rev-a', reviews }, () => 'rev-a')
    expect(await verdict()).toBe('waiting')
  })

  test('an approval from before the merged pull request changed its base excuses nothing', async () => {
    const { pull, verdict } = await promotionOf({ author: 'rev-a', reviews: ['rev-b'] }, () => 'rev-a')
    expect(await verdict()).toBe('pass')
    pull.timeline.push(event('BaseRefChanged', {}, pull.mergedAt))
    expect(await verdict()).toBe('waiting')
  })

  test('small changes that a promotion gets credit for do not bar their writer from approving the rest', async () => {
    const small = ['a', 'b', 'c'].map((name) => file(`src/${name}.ts`, 15))
    const policy = '{ preset: team, credit: promotions }'
    const github = await startGitHub({ policy, branch: 'develop', files: [...small, cart(90)], reviews: ['rev-a'] })
    const { state } = github
    const mergedBy = (author, one) =>
      commitsOf(state, [merge(state, { base: 'develop', author, files: [one] })]).map((made) => ({
        ...made,
        by: author,
      }))
    state.commits = [...small.flatMap((one) => mergedBy('rev-a', one)), ...mergedBy('dev-b', cart(90))]
    expect((await publishOn(github)).gate.verdict).toBe('pass')
  })

  test('a pull request of a fork excuses nothing, even under the number of an approved one', async () => {
    const { github, pull, verdict } = await promotionOf({ author: 'rev-a', reviews: ['rev-b'] }, () => 'rev-a')
    const { number, mergedAt, mergeCommit } = pull
    const url = `https://github.example/rev-a/shop/pull/${number}`
    pull.landed = []
    github.state.history.get(mergeCommit).pullsOfForks = [
      { number, url, baseRefName: 'develop', mergedAt, mergeCommit: { oid: mergeCommit } },
    ]
    expect(await verdict()).toBe('waiting')
  })

  test("whoever asked Copilot for a change cannot approve it, though Copilot's commits have another login", async () => {
    const commits = [{ message: 'Plan' }, { message: 'Add the cart', coAuthors: ['dev-b'] }]
    const fields = { policy: 'preset: team', author: 'copilot-swe-agent[bot]', files: [cart(90)], commits }
    const github = await startGitHub({ ...fields, reviews: ['dev-b'] })
    expect((await publishOn(github)).gate.ignored).toMatchObject([{ reason: expect.stringContaining('asked a bot') }])
  })
})
