import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { report } from '../../support/changes.js'
import { reviewTier } from '../../support/command.js'
import { createRepository, GIT_ENV, temporaryFolder, writeFiles } from '../../support/git.js'
import { file, HEAD } from '../../support/github/state.js'
import { startGitLab } from '../../support/gitlab/server.js'
import { BOT, PROJECT, TOKENS } from '../../support/gitlab/state.js'
import { reviewTierInProcess } from '../../support/in-process.js'
import { FINDS_BUG, scriptedAgent } from '../../support/scripted-agent.js'

const POLICY = `preset: none\nrules: { all: { paths: src/, require: code } }\nreports: { lenses: code, recorded-by: '${BOT}[bot]' }`
const ARTIFACTS = ['--dotenv', 'review.env', '--code-quality', 'quality.json']

function cloneOf(remote) {
  const cwd = temporaryFolder()
  for (const args of [
    ['init', '--quiet'],
    ['remote', 'add', 'origin', remote],
  ])
    execFileSync('git', args, { cwd, env: { ...process.env, ...GIT_ENV } })
  return cwd
}

test('check posts on a merge request of a server with a sub-path, leaves its files, and replays it offline', async () => {
  const gitlab = await startGitLab({ policy: POLICY }, { subPath: '/git' })
  const cwd = temporaryFolder()
  const finding = { severity: 'critical', title: 'Totals drift', path: 'src/cart.ts', line: 2 }
  writeFiles(cwd, { 'code.json': report('code', [finding], { commit: HEAD }) })
  const env = { GITLAB_HOST: gitlab.site, GITLAB_TOKEN: TOKENS.bot, GITHUB_TOKEN: 'for-github-alone' }
  const flags = ['--report', 'code.json', '--publish', '--yes', '--save', 'saved.json', ...ARTIFACTS]

  const run = await reviewTier(['check', `${gitlab.url}/diffs#note_1`, ...flags], { cwd, env })
  expect(run).toMatchObject({ exit: 1, stderr: expect.stringContaining('To post on merge request 7') })
  expect(run.stderr).not.toContain('warning')
  expect(gitlab.state.notes.map(({ body }) => /^<!-- review-tier:(\w+)/.exec(body)?.[1])).toEqual([
    'record',
    undefined,
    'summary',
  ])
  expect(JSON.stringify(gitlab.requests)).not.toContain('for-github-alone')
  expect(readFileSync(join(cwd, 'review.env'), 'utf8')).toMatch(
    /^REVIEW_TIER=inline\nREVIEW_TIER_VERDICT=blocked\n(\w+=\w*\n)+$/,
  )
  expect(JSON.parse(readFileSync(join(cwd, 'quality.json'), 'utf8'))).toMatchObject([
    { description: 'Totals drift', severity: 'critical', location: { path: 'src/cart.ts', lines: { begin: 2 } } },
  ])

  const byNumber = await reviewTierInProcess(['check', '--pr', '7', '--json'], {
    cwd: cloneOf(`${gitlab.site}/${PROJECT}.git`),
    env,
  })
  expect(byNumber.json.gate.verdict).toBe('blocked')
  gitlab.close()
  const replay = await reviewTierInProcess(['check', '--from', 'saved.json', '--report', 'code.json'], { cwd })
  expect(replay).toMatchObject({ exit: 1, stdout: expect.stringMatching(/approve\s+and\s+then\s+write\s+a\s+note/) })
})

test('in a pipeline an error replaces the summary of a pass, and the files say so', async () => {
  const gitlab = await startGitLab()
  const cwd = temporaryFolder()
  const env = { CI_API_V4_URL: gitlab.apiUrl, CI_PROJECT_PATH: PROJECT, GITLAB_TOKEN: TOKENS.bot }
  const check = () => reviewTier(['check', '--pr', '7', '--publish', '--yes', ...ARTIFACTS], { cwd, env })
  expect((await check()).exit).toBe(0)
  gitlab.state.targetFiles = { '.gitlab/review-tier.yml': 'preset: nonsense' }
  expect((await check()).exit).toBe(2)
  expect(gitlab.state.notes).toMatchObject([{ body: expect.stringContaining('could not decide') }])
  const written = ['review.env', 'quality.json'].map((name) => readFileSync(join(cwd, name), 'utf8'))
  expect(written).toEqual(['REVIEW_TIER_VERDICT=error\n', '[]\n'])
})

test("run has an agent review a merge request's code, and posts the finding", async () => {
  const { path, git, commit } = createRepository({ 'README.md': 'Shop\n' })
  const base = git('rev-parse', 'HEAD')
  const head = commit('Add the cart', { 'src/cart.ts': 'basket = FAULT\n' })
  git('checkout', '--quiet', base)
  const gitlab = await startGitLab({ policy: POLICY, baseCommit: base })
  gitlab.state.push([file('src/cart.ts', ['+basket = FAULT'])], head)
  const env = { GITLAB_HOST: gitlab.site, GITLAB_TOKEN: TOKENS.bot }
  const args = ['run', gitlab.url, '--agent', scriptedAgent(FINDS_BUG).command, '--publish', '--yes']
  const run = await reviewTierInProcess(args, { cwd: path, env })
  expect(run).toMatchObject({ exit: 1, stdout: expect.stringContaining('Drops the basket') })
  expect(gitlab.state.notes.flatMap(({ position }) => position?.new_path ?? [])).toEqual(['src/cart.ts'])
})

test('run screens a merge request, and runs its checks only with --checks', async () => {
  const { path, git, commit } = createRepository({ 'README.md': 'Shop\n' })
  const base = git('rev-parse', 'HEAD')
  const head = commit('Add the cart', { 'src/cart.ts': 'basket = 1\n' })
  const reports = { 'max-risk': 40, 'recorded-by': `${BOT}[bot]` }
  const policy = JSON.stringify({ preset: 'team', reports, checks: { test: '! cat src/cart.ts' } })
  const gitlab = await startGitLab({ policy, baseCommit: base })
  gitlab.state.push([file('src/cart.ts', ['+basket = 1'])], head)
  const env = { GITLAB_HOST: gitlab.site, GITLAB_TOKEN: TOKENS.bot }
  const agent = `echo '${JSON.stringify(report('risk', [], { commit: head, risk: 7 }))}'`
  const run = (flags) => reviewTierInProcess(['run', gitlab.url, '--agent', agent, ...flags], { cwd: path, env })

  expect(await run(['--publish', '--yes'])).toMatchObject({ exit: 0, stderr: expect.stringContaining('add --checks') })
  const elsewhere = await reviewTierInProcess(['check', gitlab.url], { cwd: temporaryFolder(), env })
  expect(elsewhere).toMatchObject({ exit: 0, stdout: expect.stringContaining('risk at 7') })
  expect(await run(['--checks'])).toMatchObject({
    exit: 1,
    stdout: expect.stringMatching(/basket = 1.*passes on the base/s),
  })
})

test('a pass that ends before its summary is posted does not leave the job green', async () => {
  const gitlab = await startGitLab({ policy: POLICY })
  const cwd = temporaryFolder({ 'code.json': report('code', [], { commit: HEAD }) })
  gitlab.intercept = ({ method }) => {
    if (method === 'POST' && gitlab.state.notes.length === 0) gitlab.state.requestChanges('rev-a')
  }
  const env = { GITLAB_HOST: gitlab.site, GITLAB_TOKEN: TOKENS.bot }
  const run = await reviewTierInProcess(['check', gitlab.url, '--report', 'code.json', '--publish', '--yes'], {
    cwd,
    env,
  })
  expect(run).toMatchObject({ exit: 2, stderr: expect.stringContaining('The verdict became "blocked"') })
})

test("a local command finds the policy in .gitlab, and reads what that extends from origin's GitLab", async () => {
  const gitlab = await startGitLab({ sharedFiles: { 'acme/policies': { 'base.yml': POLICY } } })
  const cwd = cloneOf(`${gitlab.site}/${PROJECT}.git`)
  writeFiles(cwd, { '.gitlab/review-tier.yml': 'extends: acme/policies/base.yml@main', 'src/cart.ts': 'total = 1\n' })
  const { json } = await reviewTierInProcess(['plan', 'src', '--json'], {
    cwd,
    env: { GITLAB_HOST: gitlab.site, GITLAB_TOKEN: TOKENS.bot },
  })
  expect(json.plan.lenses).toEqual(['code'])
})

test.each([
  ['42', 'clear "Protect variable"'],
  ['43', 'run the pipeline in the project'],
])('a job in project %s that has no token is told why GitLab withholds it', async (runsIn, remedy) => {
  const gitlab = await startGitLab()
  const env = {
    CI_API_V4_URL: gitlab.apiUrl,
    CI_MERGE_REQUEST_IID: '7',
    CI_MERGE_REQUEST_PROJECT_ID: '42',
    CI_PROJECT_ID: runsIn,
  }
  const run = await reviewTierInProcess(['check', '--pr', '7'], { env })
  expect(run).toMatchObject({ exit: 2, stderr: expect.stringContaining(remedy) })
})
