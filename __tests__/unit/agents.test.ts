import { spawnSync } from 'node:child_process'
import { chmodSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { askAgent } from '../../src/agents/run/ask-agent.js'
import { temporaryFolder } from '../support/git.js'

const environment = { ...process.env }
afterEach(() => {
  process.env = { ...environment }
})

function ask(agent, fields = {}) {
  const place = { checkout: temporaryFolder(), scratch: temporaryFolder() }
  const limits = { timeoutMs: 60_000, signal: new AbortController().signal }
  return askAgent({ agent, lens: 'code', commit: 'abc', brief: 'The brief', files: [], ...place, ...limits, ...fields })
}

/** Leaves a script under the name of a built-in agent as the only one on PATH, so that no real agent can start. */
function install(name, script) {
  const folder = temporaryFolder({ [name]: `#!/bin/sh\nPATH='${environment.PATH}'\n${script}` })
  chmodSync(join(folder, name), 0o755)
  process.env.PATH = folder
  process.env.CODEX_HOME = folder
  process.env.COPILOT_HOME = folder
}

/** A process that has ended may stay a zombie until something collects it. */
function isRunning(pid) {
  if (process.platform !== 'linux') return spawnSync('sh', ['-c', `kill -0 ${pid}`]).status === 0
  return existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
}

test('a command runs in the checkout, with the brief as input and nothing of it in the shell', async () => {
  const checkout = temporaryFolder({ 'a.txt': 'file ' })
  const brief = '$(touch planted) `touch planted` @a'
  const command = 'cat a.txt -; echo " $REVIEW_TIER_LENS $REVIEW_TIER_COMMIT"; cat "$REVIEW_TIER_SCHEMA"'
  const { output, failure } = await ask(command, { checkout, brief })
  const [first, schema] = output.split('\n')
  expect([first, failure]).toEqual([`file ${brief} code abc`, undefined])
  expect(JSON.parse(schema).required).toContain('findings')
  expect(existsSync(join(checkout, 'planted'))).toBe(false)
})

test("an agent gets its own key, and no forge's token under any name", async () => {
  const names = `GITHUB_TOKEN GH_TOKEN GH_ENTERPRISE_TOKEN HOMEBREW_GITHUB_API_TOKEN GITHUB_PAT GITLAB_TOKEN CI_JOB_TOKEN
    CI_REPOSITORY_URL ACTIONS_RUNTIME_TOKEN ACTIONS_ID_TOKEN_REQUEST_URL INPUT_AGENT GITHUB_OUTPUT GITHUB_ENV GIT_DIR
    SSH_AUTH_SOCK GIT_ASKPASS`
  for (const name of names.split(/\s+/)) process.env[name] = `withheld-value-of-${name}`
  process.env.REMOTE = `https://x:${process.env.GH_TOKEN}@example.com`
  process.env.CLAUDE_CODE_OAUTH_TOKEN = 'own-key'
  const { output } = await ask('env')
  expect(output.match(/.*withheld-value.*/g)).toBeNull()
  expect(output).toContain('CLAUDE_CODE_OAUTH_TOKEN=own-key')
})

test.each([
  ['copilot', ['COPILOT_GITHUB_TOKEN=the-token-of-the-job']],
  ['claude', null],
  ['own-agent', null],
])("only Copilot gets the job's token, and only under its own name: %s", async (agent, expected) => {
  for (const name of ['COPILOT_GITHUB_TOKEN', 'GITHUB_TOKEN', 'INPUT_TOKEN', 'OTHER']) {
    process.env[name] = 'the-token-of-the-job'
  }
  install(agent, 'env')
  expect((await ask(agent)).output.match(/.*the-token-of-the-job/g)).toEqual(expected)
})

test.each(['claude', 'codex', 'copilot', 'own-agent'])(
  'without a checkout, %s starts in an empty folder',
  async (agent) => {
    install(agent, 'ls -A; cat')
    expect(await ask(agent, { checkout: undefined })).toEqual({ output: 'The brief' })
  },
)

test('an agent need not read its input', async () => {
  expect(await ask('echo done', { brief: 'x'.repeat(1_000_000) })).toEqual({ output: 'done\n' })
})

test.each([
  ['echo partial; echo "out of credit" >&2; exit 3', 'exited with code 3: out of credit'],
  ['kill -KILL $$', 'was ended by SIGKILL'],
  ['yes', 'printed over 16 MiB, the limit'],
])('%j fails with its cause', async (command, failure) => {
  expect((await ask(command)).failure).toBe(failure)
})

test('a timeout is a failure, and a very long one does not fire at once', async () => {
  expect((await ask('sleep 100', { timeoutMs: 50 })).failure).toBe('timed out after 0.05 seconds')
  expect(await ask('sleep 0.05', { timeoutMs: 2 ** 32 })).toEqual({ output: '' })
})

test('an abort ends a child that ignores SIGTERM', async () => {
  const checkout = temporaryFolder()
  const controller = new AbortController()
  const command = `sh -c 'trap "" TERM; echo $$; touch started; exec sleep 100' & wait`
  const answer = ask(command, { checkout, signal: controller.signal })
  while (!existsSync(join(checkout, 'started'))) await sleep(10)
  controller.abort()
  const { output, failure } = await answer
  expect([failure, isRunning(Number(output))]).toEqual(['was interrupted', false])
})

test('children that outlive the agent are ended, on Linux even in a session of their own', async () => {
  const options = `{ stdio: 'inherit', detached: process.platform === 'linux' }`
  const child = `const child = child_process.spawn('sleep', ['100'], ${options}); child.unref(); child.pid`
  const { output, failure } = await ask(`sleep 100 & echo $!; '${process.execPath}' -p "${child}"`)
  expect([failure, output.trim().split('\n').map(isRunning)]).toEqual([undefined, [false, false]])
})

test('a missing agent gets the remedy', async () => {
  await expect(ask('no-such-agent --review')).rejects.toThrow(/no-such-agent.*Name claude, codex, gemini/)
  process.env.PATH = temporaryFolder()
  await expect(ask('claude')).rejects.toThrow('--allow-scripts=@anthropic-ai/claude-code @anthropic-ai/claude-code')
})

test("a built-in agent's envelope gives the cost, the error, and whether it is signed out", async () => {
  const fail = (result) => `echo '${JSON.stringify({ type: 'result', is_error: true, result, total_cost_usd: 0.5 })}'`
  install('claude', `${fail('API Error: 400')}; exit 1`)
  expect(await ask('claude')).toMatchObject({ costUsd: 0.5, failure: 'exited with code 1: API Error: 400' })
  install('claude', `${fail('Not logged in')}; exit 1`)
  await expect(ask('claude')).rejects.toThrow('claude auth login')
})

test('Copilot without a token gets the remedy for a workflow', async () => {
  install('copilot', 'echo "Error: No authentication information found." >&2; exit 1')
  await expect(ask('copilot')).rejects.toThrow(/COPILOT_GITHUB_TOKEN.*copilot-requests: write/)
})

test.each(['claude', 'codex', 'gemini', 'copilot'])('%s is told of files that hold both diffs', async (agent) => {
  install(agent, `grep -o '/.*\\.diff$' | xargs cat`)
  expect(
    (
      await ask(agent, {
        files: ['whole ', 'since'].map((text, index) => ({ title: 'A diff', name: `${index}.diff`, text })),
      })
    ).output,
  ).toBe('whole since')
})
