// What `run` found on this machine must reach the forge whole, so that the forge and the command agree.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { lines, temporaryFolder } from '../../support/git.js'
import { startGitHub } from '../../support/github/server.js'
import { TOKENS } from '../../support/github/state.js'
import { reviewTierInProcess } from '../../support/in-process.js'
import { BUG, FINDS_BUG, scriptedAgent } from '../../support/scripted-agent.js'
import { storedBranch } from '../../support/store.js'

const policyWith = (recorders) => `preset: none
tiers: { 1-reviewer: { code: 1 }, 3-axis: { code: 50 } }
approvals: { stale: on-risk }
reports: { lenses: all, recorded-by: ${recorders} }
`

/** Reports the fault once, and from then on answers for it. */
const ANSWERS = `
if [ $lens = code ] && [ -n "$(verdict fixed)" ] && grep -q FAULT src/cart.ts; then report '' "$(verdict confirmed)"
else ${FINDS_BUG}
fi`

async function work(size, recorders = "'@rev-a'") {
  const policy = policyWith(recorders)
  const branch = await storedBranch({}, { '.github/review-tier.yml': policy })
  const agent = scriptedAgent(ANSWERS)
  const github = await startGitHub({
    branch: 'cart',
    tipOf: () => branch.git('rev-parse', 'main'),
    filesAt: () => ({ '.github/review-tier.yml': policy }),
  })
  const env = { GITHUB_API_URL: github.apiUrl, GITHUB_REPOSITORY: 'acme/shop', GH_TOKEN: TOKENS.personal }
  const command = (args, cwd = branch.path) => reviewTierInProcess(args, { cwd, env })
  return {
    ...branch,
    agent,
    github,
    command,
    edit: (first, count = size) => branch.write({ 'src/cart.ts': `${first}\n${lines(count)}` }),
    run: (...args) => command(['run', '--agent', agent.command, ...args]),
    async push() {
      const head = branch.commit('Work on the cart')
      const [{ path, ...listed }] = (await branch.evaluate()).change.files
      github.state.push([{ filename: path, ...listed }], head)
    },
    /** As someone sees it who has no store. */
    onForge: async () => (await command(['check', '--pr', '7', '--json'], temporaryFolder())).json.gate,
  }
}

const PUBLISH = ['--pr', '7', '--publish', '--yes']

test('a finding that a second run only confirmed blocks on the forge too, under its own title', async () => {
  const { edit, run, push, onForge } = await work(10)
  edit('basket = FAULT')
  await run()
  edit('basket = FAULT # tried')
  await run()
  await push()
  expect((await run(...PUBLISH)).stdout).toContain('Blocked')
  expect(await onForge()).toMatchObject({ verdict: 'blocked', findings: [{ title: BUG.title }] })
})

test('work that was reviewed before its commit is not reviewed again, before or after a further nit', async () => {
  const { edit, run, push, onForge, agent } = await work(60)
  edit('basket = FAULT')
  await run()
  edit('basket = saved')
  await run()
  expect(agent.takeCalls().sort()).toEqual(['code', 'code', 'spec', 'test', 'verify'])
  await push()
  expect([(await run(...PUBLISH)).exit, agent.takeCalls(), (await onForge()).verdict]).toEqual([0, [], 'pass'])

  edit('basket = saved', 61)
  await push()
  expect((await onForge()).missing).toEqual(['code'])
})

test('a fix that was reviewed before its commit ends a recorded finding, until it is taken back', async () => {
  const { edit, run, push, onForge } = await work(10)
  edit('basket = FAULT')
  await push()
  await run()
  await run(...PUBLISH)
  edit('basket = saved')
  await run()
  edit('basket = saved', 11)
  await run()
  await push()
  await run(...PUBLISH)
  expect(await onForge()).toMatchObject({ verdict: 'pass', earlierFindings: [{ fixed: { reason: 'Read it.' } }] })

  edit('basket = FAULT', 11)
  await push()
  expect((await onForge()).earlierFindings[0].fixed).toBeUndefined()
})

describe('a finding that was found and fixed before any push', () => {
  async function fixedAndPublished() {
    const change = await work(10)
    change.edit('basket = FAULT')
    await change.run()
    change.edit('basket = saved')
    await change.run()
    await change.push()
    await change.run(...PUBLISH)
    return change
  }

  test.each([
    ['stays fixed on the forge when another line goes', 'basket = saved', { reason: 'Read it.', by: 'code' }],
    ['reopens on the forge when its fix is taken back', 'basket = FAULT', undefined],
  ])('%s', async (_name, first, fixed) => {
    const { edit, push, onForge } = await fixedAndPublished()
    edit(first, 9)
    await push()
    expect((await onForge()).earlierFindings.map((finding) => finding.fixed)).toEqual([fixed])
  })
})

test('the same fix ends a finding a second time, though the agent gives the very same report', async () => {
  const { edit, run } = await work(10)
  const exits = []
  for (const first of ['basket = FAULT', 'basket = saved', 'basket = FAULT # again', 'basket = saved']) {
    edit(first)
    exits.push((await run()).exit)
  }
  expect(exits).toEqual([1, 0, 1, 0])
})

test('work that was reviewed before it had its branch keeps its finding, and is not reviewed again', async () => {
  const { git, edit, run, agent, gate } = await work(10)
  git('switch', '--quiet', 'main')
  edit('basket = FAULT')
  await run()
  agent.takeCalls()
  git('switch', '--quiet', '--create', 'basket')
  expect([(await run()).exit, agent.takeCalls()]).toEqual([1, []])
  edit('basket = FAULT', 11)
  expect((await gate()).earlierFindings).toMatchObject([BUG])
})

test('a pull request that is ahead of its local branch still has the findings of that branch', async () => {
  const { git, edit, run, push, command, github } = await work(10)
  edit('basket = FAULT')
  await push()
  github.state.commits = [{ oid: git('rev-parse', 'HEAD'), message: 'Start' }]
  edit('basket = FAULT', 12)
  await run()
  edit('basket = FAULT', 11)
  await push()
  git('reset', '--quiet', '--hard', 'HEAD~1')
  expect((await command(['check', '--pr', '7', '--json'])).json.gate.earlierFindings).toMatchObject([BUG])
})

test('a record is said to be from no admin only after a look', async () => {
  const { edit, run, push, onForge, github } = await work(10, 'admins')
  github.state.admins.push('rev-a')
  edit('basket = saved')
  await push()
  await run()
  await run(...PUBLISH)
  edit('basket = saved', 40)
  await push()
  expect((await onForge()).ignored.map(({ kind }) => kind)).toEqual(['report'])
})

test('a major finding fails the run even from a lens that the change does not require', async () => {
  const { edit, command } = await work(1)
  edit('basket = saved')
  const agent = scriptedAgent(`report '${JSON.stringify({ ...BUG, severity: 'major' })}'`)
  expect((await command(['run', '--lens', 'docs', '--agent', agent.command])).stdout).toMatch(/Blocked: 1 finding/)
})

test("a report is stored while git's configuration is locked, and shown even if it cannot be stored", async () => {
  const locked = await work(10)
  locked.edit('basket = FAULT')
  writeFileSync(join(locked.path, '.git/config.lock'), '')
  await locked.run()
  expect((await locked.gate()).verdict).toBe('blocked')

  const full = await work(10)
  full.edit('basket = FAULT')
  const store = join(full.path, '.git/review-tier')
  const agent = scriptedAgent(`for folder in ${store}/*; do rm -r $folder; ln -s nowhere $folder; done\n${FINDS_BUG}`)
  expect(await full.command(['run', '--agent', agent.command])).toMatchObject({
    exit: 1,
    stdout: expect.stringContaining(BUG.title),
    stderr: expect.stringContaining('Could not store a review'),
  })
})
