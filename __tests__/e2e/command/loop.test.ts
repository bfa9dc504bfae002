// A solo maintainer's loop, from the first local review to the pull request.
import { execFile } from 'node:child_process'
import { COMMAND } from '../../support/command.js'
import { createRepository, GIT_ENV, lines, temporaryFolder } from '../../support/git.js'
import { startGitHub } from '../../support/github/server.js'
import { TOKENS } from '../../support/github/state.js'
import { reviewTierInProcess } from '../../support/in-process.js'
import { BUG, scriptedAgent } from '../../support/scripted-agent.js'
import { reviewTierInTerminal, withTerminal } from '../../support/terminal.js'

const POLICY = "{ preset: solo, reports: { recorded-by: ['@rev-a'] } }"
const MINOR = { severity: 'minor', title: 'Logs twice', path: 'src/cart.ts', line: 5 }
const QUESTION = { severity: 'question', title: 'Is the limit per shop', path: 'src/cart.ts', line: 8 }
const AGENT = `
if [ $lens = verify ]; then report '' "$(verdict confirmed)"
elif grep -q FAULT src/cart.ts; then report '${JSON.stringify([BUG, MINOR, QUESTION]).slice(1, -1)}'
else report '' "$(verdict fixed)"
fi`

/** A branch whose uncommitted work has had one review, which blocked. */
async function reviewedOnce(script = AGENT, size = 20) {
  const repository = createRepository({ '.github/review-tier.yml': POLICY })
  const { path: cwd, git, write, commit } = repository
  git('switch', '--quiet', '--create', 'cart')
  write({ 'src/cart.ts': `basket = FAULT\n${lines(size)}` })
  const agent = scriptedAgent(script)
  const run = () => reviewTierInProcess(['run', '--json', '--agent', agent.command], { cwd })
  const [{ id }] = (await run()).json.gate.findings

  async function openPullRequest(fields) {
    const head = commit('Add the cart')
    const patch = git('diff', 'main', head).replace(/^[^]*?\n@@/, '@@')
    const github = await startGitHub({
      head,
      branch: 'cart',
      author: 'rev-a',
      files: [
        { filename: 'src/cart.ts', status: 'added', additions: patch.match(/^\+/gm).length, deletions: 0, patch },
      ],
      tipOf: () => git('rev-parse', 'main'),
      filesAt: () => ({ '.github/review-tier.yml': POLICY }),
      ...fields,
    })
    const env = { GITHUB_API_URL: github.apiUrl, GITHUB_REPOSITORY: 'acme/shop', GH_TOKEN: TOKENS.personal }
    const hook = () =>
      new Promise((resolve) => {
        const options = { cwd, env: { PATH: process.env.PATH, ...GIT_ENV, ...env } }
        const child = execFile(process.execPath, [COMMAND, 'hook'], options, (error, _, stderr) =>
          resolve({ exit: error?.code ?? 0, stderr }),
        )
        child.stdin.end(JSON.stringify({ tool_name: 'Bash', cwd, tool_input: { command: 'gh pr merge 7' } }))
      })
    return {
      state: github.state,
      env,
      hook,
      publish: () =>
        reviewTierInProcess(['run', '--pr', '7', '--agent', agent.command, '--publish', '--yes'], { cwd, env }),
      onForge: async () =>
        (await reviewTierInProcess(['check', '--pr', '7', '--json'], { cwd: temporaryFolder(), env })).json.gate,
    }
  }
  return { cwd, write, agent, run, id, openPullRequest }
}

test('two local rounds become one review, with the open findings inline on their new lines', async () => {
  const { write, run, openPullRequest } = await reviewedOnce()
  write({ 'src/cart.ts': `basket = load()\nsave(basket)\n${lines(20)}` })
  expect((await run()).exit).toBe(0)
  const { state, publish, onForge, hook } = await openPullRequest()
  expect(await hook()).toMatchObject({ exit: 2, stderr: expect.stringMatching(/Waiting.*not yet published/s) })

  expect((await publish()).exit).toBe(0)
  expect(state.reviews).toHaveLength(1)
  expect(state.inlineComments.map(({ line, body }) => [line, body])).toEqual([
    [6, expect.stringContaining(MINOR.title)],
    [9, expect.stringContaining(QUESTION.title)],
  ])
  expect(state.reviews[0].body).toMatch(/2 open findings, 2 inline.*<summary>1 closed finding.*Drops the basket/s)
  expect(await onForge()).toMatchObject({ verdict: 'pass', findings: [MINOR, QUESTION] })
  expect((await hook()).exit).toBe(0)

  await publish()
  expect(state.reviews).toHaveLength(1)
})

test.each(['minor', 'major'])(
  'the forge agrees once two lenses have answered for one cause, one of them %s',
  async (severity) => {
    const finding = (fields) => JSON.stringify({ ...BUG, cause: 'src/cart.ts:1', ...fields })
    const script = `v=$(verdict fixed); case $lens in
    verify) report '' "$(verdict confirmed)";;
    code) grep -q FAULT src/cart.ts && report '${finding({})}' || report '' "$v";;
    test) grep -q covered src/cart.ts && report '' "$v" || report '${finding({ severity, title: 'No test' })}';;
    *) report;;
  esac`
    const { write, run, openPullRequest } = await reviewedOnce(script, 450)
    write({ 'src/cart.ts': `basket = saved\n${lines(450)}` })
    await run()
    write({ 'src/cart.ts': `basket = saved\n${lines(450)}covered = 1\n` })
    expect((await run()).exit).toBe(0)
    const { publish, onForge } = await openPullRequest()
    await publish()
    expect((await onForge()).verdict).toBe('pass')
  },
)

test.each([
  ['is published with the reports by an admin', ['rev-a'], 'pass', 'and 1 overruling'],
  ['is not published by anyone else', [], 'blocked', 'are not published'],
])('a local overruling %s', async (_, admins, verdict, message) => {
  const { cwd, id, openPullRequest } = await reviewedOnce()
  await reviewTierInProcess(['overrule', id, 'The queue saves it'], { cwd })
  const { state, publish, onForge } = await openPullRequest({ admins })
  expect((await publish()).stderr).toContain(message)
  await publish()
  expect([state.reviews.length, (await onForge()).verdict]).toEqual([1, verdict])
})

test('an overruling that follows the published reports gets a review of its own', async () => {
  const { cwd, id, openPullRequest } = await reviewedOnce()
  const { state, publish, onForge, hook } = await openPullRequest({ admins: ['rev-a'] })
  await publish()
  await reviewTierInProcess(['overrule', id, 'The queue saves it'], { cwd })
  expect((await hook()).stderr).toContain('What you overruled on this machine is not yet published')
  expect([(await publish()).exit, (await onForge()).verdict]).toEqual([0, 'pass'])
  expect(state.reviews[1].body).toMatch(/1 finding overruled.*`@rev-a`: The queue saves it/s)
})

withTerminal('a finding that the user drops is not shown, and still counts', async () => {
  const { cwd, openPullRequest } = await reviewedOnce()
  const { state, env, onForge } = await openPullRequest()
  await reviewTierInTerminal(['check', '--pr', '7', '--publish'], ['p\n', 'n\n', 'y\n', 'n\n'], { cwd, env })
  const shown = [...state.reviews, ...state.inlineComments].map(({ body }) => body).join()
  expect([BUG, MINOR, QUESTION].map(({ title }) => shown.includes(title))).toEqual([false, true, false])
  expect((await onForge()).verdict).toBe('blocked')
})

withTerminal("a terminal shows each reviewer's state and time", async () => {
  const { cwd, write } = await reviewedOnce()
  write({ 'src/cart.ts': lines(450) })
  const screen = await reviewTierInTerminal(['run', '--jobs', '1', '--agent', scriptedAgent().command], [], { cwd })
  expect(screen).toMatch(/reviewing \(0:0\d\).*test: waiting.*test: 0 findings \(0:0\d\)/s)
})
