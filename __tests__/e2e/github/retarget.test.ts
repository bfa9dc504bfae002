// What becomes of reviews when a pull request's base changes.
import { report } from '../../support/changes.js'
import { publishOn } from '../../support/github/in-process.js'
import { event, merge } from '../../support/github/merges.js'
import { startGitHub } from '../../support/github/server.js'
import { file, HEAD, id } from '../../support/github/state.js'

const CART = [file('src/cart.ts', 90)]
const GROWN = [...CART, file('src/tax.ts', 3)]
const FINDING = { severity: 'critical', title: 'Loses orders', path: 'src/cart.ts', line: 3 }

describe('when GitHub retargets a pull request whose base was merged', () => {
  async function approvedOnLower({ policy = 'preset: team', lower } = {}) {
    const github = await startGitHub({ policy, files: CART, reviews: ['rev-a'] })
    const { state } = github
    const mergeLower = (files) => {
      const { head } = merge(state, { branch: 'lower', mergedAt: state.now(), ...lower })
      state.diffs[`${head}...${HEAD}`] = files
    }
    return { state, mergeLower, verdict: async () => (await publishOn(github)).gate.verdict }
  }

  test.each(['on-risk', 'on-change', 'on-push', 'never'])(
    'an approval survives only the same diff under %s',
    async (stale) => {
      const { state, mergeLower, verdict } = await approvedOnLower({
        policy: `{ preset: team, approvals: { stale: ${stale} } }`,
      })
      mergeLower(CART)
      state.autoRetarget('lower', CART)
      expect(await verdict()).toBe('pass')
      state.files = GROWN
      expect(await verdict()).toBe('waiting')
    },
  )

  test.each([
    ['survives a small push', [...CART, file('README.md')], 'pass'],
    ['ends with a push that needs review', [file('src/cart.ts', 150)], 'waiting'],
  ])('an approval that outlived the change of base %s', async (_, files, expected) => {
    const { state, mergeLower, verdict } = await approvedOnLower()
    mergeLower(CART)
    state.autoRetarget('lower', CART)
    state.push(files)
    expect(await verdict()).toBe(expected)
  })

  test('a small push does not restore an approval whose diff grew', async () => {
    const { state, mergeLower, verdict } = await approvedOnLower()
    mergeLower(CART)
    state.autoRetarget('lower', GROWN)
    state.push([...GROWN, file('README.md')])
    expect(await verdict()).toBe('waiting')
  })

  test('a rebase that restores the approved diff restores the approval', async () => {
    const { state, mergeLower, verdict } = await approvedOnLower()
    mergeLower(CART)
    state.autoRetarget('lower', GROWN)
    state.forcePush(CART)
    expect(await verdict()).toBe('pass')
  })

  test.each([
    ['is not found', { branch: 'other' }],
    ["is a fork's", { fork: true }],
  ])('an approval ends if the pull request of the old base %s', async (_, lower) => {
    const { state, mergeLower, verdict } = await approvedOnLower({ lower })
    mergeLower(CART)
    state.autoRetarget('lower', CART)
    expect(await verdict()).toBe('waiting')
  })

  test('an approval is compared with the base that it saw, if that was rewritten before its merge', async () => {
    const { state, mergeLower, verdict } = await approvedOnLower()
    state.timeline.push(event('BaseRefForcePushed', { beforeCommit: { oid: id('seen') } }, state.now()))
    state.diffs[`${id('seen')}...${HEAD}`] = CART
    mergeLower(GROWN)
    state.autoRetarget('lower', GROWN)
    expect(await verdict()).toBe('waiting')
  })
})

test('an approval survives a force push to the base only if the diff is the same', async () => {
  const github = await startGitHub({ policy: 'preset: team', files: CART, reviews: ['rev-a'] })
  const { state } = github
  state.timeline.push(event('BaseRefForcePushed', { beforeCommit: { oid: id('seen') } }, state.now()))
  state.diffs[`${id('seen')}...${HEAD}`] = CART
  expect((await publishOn(github)).gate.verdict).toBe('pass')
  state.files = GROWN
  expect((await publishOn(github)).gate.verdict).toBe('waiting')
})

describe.each([
  ['by hand', (state) => state.retarget()],
  ['by GitHub', (state) => state.autoRetarget('lower', CART)],
])('after a change of base %s', (_, retarget) => {
  async function blocked(policy = 'preset: solo') {
    const github = await startGitHub({ policy, files: CART })
    const hand = async (...reports) => (await publishOn(github, ['findings'], { reports })).gate
    const [{ id: finding }] = (await hand(report('code', [FINDING], { commit: HEAD }))).findings
    retarget(github.state)
    const verdicts = [{ finding, verdict: 'fixed', reason: 'Gone' }]
    const callFixed = () => hand(report('code', [], { commit: github.state.head, verdicts }))
    return { state: github.state, hand, callFixed }
  }

  test('a finding can be called fixed only on another diff', async () => {
    const { state, hand, callFixed } = await blocked()
    expect((await callFixed()).verdict).toBe('blocked')
    state.push([...CART, file('README.md')])
    expect((await hand()).verdict).toBe('waiting')
    state.push([file('src/cart.ts', 91)], id('fix'))
    expect((await callFixed()).verdict).toBe('pass')
  })

  test('a finding on the same diff blocks even where earlier findings need no answer', async () => {
    const { hand } = await blocked('{ preset: solo, reports: { earlier-findings: remind } }')
    expect((await hand(report('code', [], { commit: HEAD }))).verdict).toBe('blocked')
  })
})
