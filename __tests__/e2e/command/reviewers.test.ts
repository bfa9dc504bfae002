import { once } from 'node:events'
import { chmodSync, existsSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { runReviewers } from '../../../src/agents/run/reviewers.js'
import { Store } from '../../../src/agents/store/store.js'
import { gitSource } from '../../../src/git/source.js'
import { temporaryFolder } from '../../support/git.js'
import { BUG, FINDS_BUG, scriptedAgent } from '../../support/scripted-agent.js'
import { CODE_ONLY, storedBranch } from '../../support/store.js'

/** Keeps what the brief's two commands print in the copy. */
const RUNS_COMMANDS = `
sed -n 's/^Get the diff with: //p' "$brief" | sh > "$here/diff"
sed -n 's/^Get what changed since with: //p' "$brief" | sh > "$here/since"
git log --format=%s > "$here/log"
${FINDS_BUG}`

const { signal } = new AbortController()

function run({ path, repository }, agent, options = {}) {
  const store = new Store(repository, {})
  const review = { readStored: (change) => store.read(change) }
  return runReviewers(gitSource({ cwd: path }), { agent: agent.command, cwd: path, review, store, signal, ...options })
}

test("the brief's commands work on uncommitted work, from one round to the next, and no hook runs", async () => {
  const branch = await storedBranch({
    'src/cart.ts': 'basket = 0\n',
    'old.ts': 'old = 1\n',
    '.gitattributes': '*.ts -diff\n',
  })
  const hooks = temporaryFolder({ 'post-checkout': '#!/bin/sh\ntouch "$0.ran"\n' })
  chmodSync(join(hooks, 'post-checkout'), 0o755)
  branch.git('config', 'core.hooksPath', hooks)
  const agent = scriptedAgent(`ls > "$here/files"; echo spoilt > src/total.ts\n${RUNS_COMMANDS}`)
  branch.write({ 'src/cart.ts': 'basket = FAULT\n', 'new.ts': 'fresh = 1\n', 'old.ts': null })
  await run(branch, agent)
  expect(agent.read('diff')).toMatch(/\+fresh = 1.*\+basket = FAULT/s)
  expect([agent.read('files'), agent.read('log')]).toEqual([
    'new.ts\nsrc\n',
    'Uncommitted work\nChange the cart\nStart\n',
  ])

  branch.commit('Fix the cart', { 'src/cart.ts': 'basket = saved\n' })
  await run(branch, agent)
  expect(agent.read('since').match(/^[-+]\w.*/gm)).toEqual(['-basket = FAULT', '+basket = saved'])
  expect([existsSync(join(branch.path, 'src/total.ts')), existsSync(join(hooks, 'post-checkout.ran'))]).toEqual([
    false,
    false,
  ])
})

test.each([
  ['another lens', 'lens=test', 'lens is "test", and must be "code"'],
  ['another commit', `REVIEW_TIER_COMMIT=${'a'.repeat(40)}`, 'commit is "aaaa'],
])('a report of %s is tried once more with the error, and then leaves the lens open', async (_, mistake, error) => {
  const branch = await storedBranch()
  const agent = scriptedAgent(`${mistake}; report`)
  const { outcomes } = await run(branch, agent)
  expect([outcomes[0].report, agent.takeCalls()]).toEqual([undefined, ['code', 'code']])
  expect(agent.read('code.md')).toContain(error)
  expect(outcomes[0].problem).toContain(error)
})

test('a lens that only people fill is reviewed only by name, and only once', async () => {
  const policy = `${CODE_ONLY.replace('all', '[code]')}rules: { cart: { paths: [src/cart.ts], require: [security] } }`
  const branch = await storedBranch(undefined, { '.github/review-tier.yml': policy })
  const agent = scriptedAgent()
  await run(branch, agent)
  await run(branch, agent, { lenses: ['security'] })
  await run(branch, agent, { lenses: ['security'] })
  expect(agent.takeCalls()).toEqual(['code', 'security'])
  await expect(run(branch, agent, { lenses: ['securty'] })).rejects.toThrow('Did you mean "security"?')
})

test('a pull request is fetched with its token, or from the origin of a clone that lacks it', async () => {
  const { path, git } = await storedBranch()
  git('update-ref', 'refs/merge-requests/7/head', 'HEAD')
  git('update-server-info')
  const server = createServer(({ url, headers }, reply) => {
    const file = join(path, url.replace(/\?.*/, ''))
    if (headers.authorization !== `Basic ${btoa('user:secret')}`) reply.writeHead(401).end()
    else if (existsSync(file)) reply.end(readFileSync(file))
    else reply.writeHead(404).end()
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const remote = {
    url: `http://127.0.0.1:${server.address().port}/.git`,
    headRef: 'refs/merge-requests/7/head',
    user: 'user',
  }
  const agent = scriptedAgent(`cp .git/config "$here/config"\n${RUNS_COMMANDS}`)
  const runWith = (password, cwd = temporaryFolder()) => {
    const source = { ...gitSource({ cwd: path }), gitRemote: () => ({ ...remote, password }) }
    return runReviewers(source, { agent: agent.command, cwd, review: {}, signal })
  }
  await expect(runWith('wrong')).rejects.toThrow('Could not fetch the change')
  expect((await runWith('secret')).outcomes[0].report.findings).toEqual([BUG])
  expect(agent.read('diff')).toContain('+basket = FAULT')
  expect(agent.read('config')).not.toMatch(/authorization|127\.0/i)

  const clone = temporaryFolder()
  git('clone', '--quiet', '--depth=1', '--branch=main', `file://${path}`, clone)
  expect((await runWith('wrong', clone)).outcomes[0].report.lens).toBe('code')
  expect(agent.read('log')).toBe('Change the cart\nStart\n')
})
