import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { COMMAND, reviewTier } from '../../support/command.js'
import { createRepository, GIT_ENV, lines, temporaryFolder } from '../../support/git.js'
import { startGitHub } from '../../support/github/server.js'
import { TOKENS } from '../../support/github/state.js'
import { reviewTierInProcess } from '../../support/in-process.js'
import { BUG, FINDS_BUG, scriptedAgent } from '../../support/scripted-agent.js'

const POLICY = 'reports: { lenses: all, earlier-findings: require }\napprovals: { stale: on-risk }\n'

function branchWith(size, policy = POLICY) {
  const repository = createRepository(policy ? { '.github/review-tier.yml': policy } : {})
  repository.git('switch', '--quiet', '--create', 'cart')
  repository.commit('Add the cart', { 'src/cart.ts': `basket = FAULT\n${lines(size)}` })
  const scratch = temporaryFolder()
  const bundle = (...args) => reviewTier(args, { cwd: repository.path, env: { TMPDIR: scratch } })
  const command = (...args) => reviewTierInProcess(args, { cwd: repository.path })
  return { ...repository, scratch, bundle, command }
}

test('a branch is blocked, costs nothing to run again, and passes after a fix that one lens reviews', async () => {
  const { path, git, write, bundle, command, scratch } = branchWith(1500)
  const agent = scriptedAgent(FINDS_BUG)
  const run = () => bundle('run', '--agent', agent.command)
  const state = () => [
    git('--no-optional-locks', 'status', '--porcelain'),
    git('worktree', 'list'),
    git('for-each-ref'),
    git('count-objects'),
    readFileSync(join(path, '.git/index')),
    readdirSync(scratch),
  ]

  const first = await run()
  const calls = agent.takeCalls()
  expect([first.exit, calls.slice(0, 3).sort(), calls.slice(3)]).toEqual([1, ['code', 'spec', 'test'], ['verify']])
  expect(first.stdout).toMatch(/Blocked.*Drops the basket.*Tier: 3-axis/s)
  expect(first.stderr).toMatch(
    /^Tier 3-axis.*to start: spec, code, test.*code: 1 finding\n.*4 reviewers \(spec, code, test, verify\) took/s,
  )

  expect([(await run()).exit, agent.takeCalls()]).toEqual([1, []])

  write({ 'src/cart.ts': `basket = saved\n${lines(1500)}` })
  const before = state()
  expect([(await run()).exit, agent.takeCalls()]).toEqual([0, ['code']])
  expect(state()).toEqual(before)

  const saved = join(temporaryFolder(), 'saved.json')
  const check = await command('check', '--json', '--save', saved)
  expect([check.exit, check.json.gate.earlierFindings[0].fixed.reason]).toEqual([0, 'Read it.'])
  expect((await command('check', '--json', '--from', saved)).json).toEqual(check.json)
})

test('a suggestion is applied only with consent, and a finding can be overruled', async () => {
  const { path, command } = branchWith(1500, 'reports: { lenses: all }\ntiers: { 3-axis: { require: [code] } }')
  const agent = scriptedAgent(`report '${JSON.stringify({ ...BUG, suggestion: 'basket = saved' })}'`)
  const [{ id }] = (await command('run', '--json', '--lens', 'code', '--agent', agent.command)).json.gate.findings
  const firstLine = () => readFileSync(join(path, 'src/cart.ts'), 'utf8').split('\n')[0]

  const unasked = await command('apply')
  expect([unasked.exit, firstLine()]).toEqual([2, 'basket = FAULT'])
  expect(unasked.stdout + unasked.stderr).toMatch(/-basket = FAULT\n\+basket = saved.*Add --yes/s)

  await command('overrule', id, 'It is', 'saved elsewhere')
  expect(await command('check')).toMatchObject({ exit: 0, stdout: expect.stringContaining('It is saved elsewhere') })

  expect([(await command('apply', id, '--yes')).exit, firstLine()]).toEqual([0, 'basket = saved'])
})

test.each([
  ['a branch', 'cart', 'main'],
  ['a commit', '--detach', '--detach main'],
])('a switch from %s while an agent works is an error, and the finding stays', async (_name, from, to) => {
  const { path, git, command } = branchWith(1500)
  git('switch', '--quiet', from)
  const agent = scriptedAgent(`git -C ${path} switch --quiet ${to}\n${FINDS_BUG}`)
  const run = await command('run', '--lens', 'code', '--agent', agent.command)
  expect(run).toMatchObject({ exit: 2, stdout: '', stderr: expect.stringContaining('Another change was checked out') })
  git('switch', '--quiet', from, ...(from === 'cart' ? [] : ['cart']))
  expect((await command('check', '--json')).json.gate.verdict).toBe('blocked')
})

test('an unusable answer is kept for the user, and advice comes with the line that makes it count', async () => {
  const { command } = branchWith(1500, '')
  const agent = scriptedAgent('if [ $lens = spec ]; then echo Sorry; else report; fi')
  const { exit, stderr } = await command('run', '--agent', agent.command)
  expect([exit, readFileSync(/Its output is in (.+)/.exec(stderr)[1], 'utf8')]).toEqual([1, 'Sorry\n'])
  expect(stderr).toMatch(/in \.github\/review-tier\.yml:\s+reports: { lenses: \[code, test, verify\] }/)
})

test("a pull request reuses its branch's reports, and says that they are local until they are published", async () => {
  const { path, git, write, commit, command } = branchWith(1500, "reports: { lenses: all, recorded-by: ['@rev-a'] }")
  const agent = scriptedAgent()
  write({ 'src/cart.ts': lines(1500) })
  await command('run', '--agent', agent.command)
  expect(agent.takeCalls()).toHaveLength(3)

  const head = commit('Fix the cart')
  const patch = git('diff', 'main', head).replace(/^[^]*?\n@@/, '@@')
  const github = await startGitHub({
    head,
    branch: 'cart',
    files: [{ filename: 'src/cart.ts', status: 'added', additions: 1500, deletions: 0, patch }],
    tipOf: () => git('rev-parse', 'main'),
    filesAt: () => ({ '.github/review-tier.yml': git('show', 'main:.github/review-tier.yml') }),
  })
  const env = { GITHUB_API_URL: github.apiUrl, GITHUB_REPOSITORY: 'acme/shop', GH_TOKEN: TOKENS.personal }
  const check = (cwd) => reviewTierInProcess(['check', '--pr', '7'], { cwd, env })
  expect(await check(path)).toMatchObject({ exit: 0, stderr: expect.stringContaining('stored only in this clone') })

  const published = await reviewTierInProcess(['run', '--pr', '7', '--agent', agent.command, '--publish', '--yes'], {
    cwd: path,
    env,
  })
  expect(published.stderr).not.toContain('stored only in this clone')
  expect([agent.takeCalls(), github.state.reviews.length]).toEqual([[], 1])
  expect(await check(temporaryFolder())).toMatchObject({ exit: 0, stderr: '' })
})

test.each([
  ['SIGINT', 0],
  ['SIGTERM', 0],
  ['SIGKILL', 1],
])('after %s the next run goes on from the reports that came in, and no copy is left', async (signal, copies) => {
  const { path, bundle, scratch } = branchWith(1500)
  const agent = scriptedAgent(`
    if [ $lens = spec ]; then report; exit; fi
    touch "$here/waiting"
    while kill -0 $PPID; do sleep 0.1; done`)
  const env = { PATH: process.env.PATH, TMPDIR: scratch, ...GIT_ENV }
  const child = spawn(process.execPath, [COMMAND, 'run', '--jobs', '1', '--agent', `exec ${agent.command}`], {
    cwd: path,
    env,
  })
  const ended = once(child, 'exit')
  while (!agent.has('waiting') && child.exitCode === null) await sleep(20)
  child.kill(signal)
  expect([await ended, readdirSync(scratch).length]).toEqual([[null, signal], copies])

  const next = scriptedAgent()
  const { exit } = await bundle('run', '--agent', next.command)
  expect([exit, next.takeCalls().sort(), readdirSync(scratch)]).toEqual([0, ['code', 'test'], []])
})
