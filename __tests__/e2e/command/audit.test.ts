import { join } from 'node:path'
import { reviewTier } from '../../support/command.js'
import { createRepository, temporaryFolder } from '../../support/git.js'
import { AFTERWARDS, merge, mergeTime } from '../../support/github/merges.js'
import { startGitHub } from '../../support/github/server.js'
import { files, TOKENS } from '../../support/github/state.js'
import { reviewTierInProcess } from '../../support/in-process.js'

const MIDDLING = files(5, 60)
const OVERRIDE = { by: 'boss', state: 'COMMENTED', body: '/review-tier override The shop is down' }

function auditOn(github, args = [], cwd = temporaryFolder()) {
  const env = { GITHUB_TOKEN: TOKENS.personal, GITHUB_API_URL: github.apiUrl, GITHUB_REPOSITORY: 'acme/shop' }
  return reviewTierInProcess(['audit', '--since', '2026-01-01', ...args], { cwd, env })
}

test('the table says who reviewed, who overrode and what was missing, and exit 1 tells of the last', async () => {
  const github = await startGitHub({ admins: ['boss'] })
  merge(github.state, { files: MIDDLING, reviews: ['rev-a'], title: '\u001b[2JRound\n::error::totals' })
  merge(github.state, { files: MIDDLING, reviews: [OVERRIDE] })
  merge(github.state, { files: MIDDLING, reviews: [{ by: 'rev-a', at: AFTERWARDS }] })
  const { exit, stdout, stderr } = await auditOn(github)
  expect({ exit, stderr }).toEqual({ exit: 1, stderr: '' })
  expect(stdout.split('\n').slice(2, 13)).toEqual([
    'Number  Merged      Into  Tier        Outcome     Title',
    '#101    2026-02-01  main  1-reviewer  passed      \\u001b[2JRound\\n::error::totals',
    '    code: approved by @rev-a',
    '#102    2026-02-01  main  1-reviewer  overridden  Change the cart',
    '    Overridden by @boss: The shop is down',
    '    Nobody else has reviewed it since the merge.',
    '#103    2026-02-01  main  1-reviewer  unreviewed  Change the cart',
    '    Merged by @dev-a without its reviews. Waiting for 1 approval.',
    '    Reviewed after the merge by @rev-a.',
    '',
    '1 passed, 1 overridden and 1 merged without its reviews.',
  ])
  expect(stdout).toContain('Team membership')
  expect(github.requests.filter(({ isWrite }) => isWrite)).toEqual([])
})

test('the table names the bot that screened a change, and the size and approver of a waived one', async () => {
  const github = await startGitHub({ policy: '{ preset: team, reports: { bots: bugbot } }' })
  const clean = { app: 'cursor', name: 'Cursor Bugbot', conclusion: 'success' }
  merge(github.state).checkRun(clean)
  merge(github.state).checkRun({ ...clean, completedAt: AFTERWARDS })
  merge(github.state, { files: files(2, 3, (n) => `docs/page${n}.md`), reviews: ['rev-a'] })
  const { stdout } = await auditOn(github)
  expect(stdout).toMatch(/#101 .* screened .*\n {4}risk: screened by bugbot\n#102 .* unreviewed /)
  expect(stdout).toContain('Needed no review, with 6 lines in 2 files, and was approved by @rev-a.')
})

test('--policy tells what another policy would have held', async () => {
  const github = await startGitHub()
  merge(github.state)
  const cwd = temporaryFolder({ 'strict.yml': 'tiers: { inline: { require: [code] } }' })
  expect(await auditOn(github, ['--json'])).toMatchObject({
    exit: 0,
    json: { schemaVersion: 1, summary: { passed: 1 } },
  })
  expect(await auditOn(github, ['--json', '--policy', join(cwd, 'strict.yml')], cwd)).toMatchObject({
    exit: 1,
    json: { pullRequests: [{ outcome: 'unreviewed', missing: ['code'] }] },
  })
})

test('when the rate limit is spent it prints what it has, says how to go on, and exits 2', async () => {
  const github = await startGitHub()
  merge(github.state)
  merge(github.state)
  const spent = { status: 403, json: { message: 'API rate limit exceeded' }, headers: { 'x-ratelimit-remaining': '0' } }
  github.intercept = ({ path }) => (path === '/pulls/102/files' ? spent : undefined)
  const { exit, stdout, stderr } = await auditOn(github, ['--csv'])
  expect(exit).toBe(2)
  expect(
    stdout
      .trim()
      .split('\n')
      .map((row) => row.split(',')[0]),
  ).toEqual(['number', '101'])
  expect(stderr).toMatch(/cut short after 1 of 2 pull requests.*rate limit is spent/)
  expect(stderr).toContain(`--since ${mergeTime(102)}`)
})

test('one that cannot be evaluated gives exit 2, even beside one that lacked its reviews', async () => {
  const github = await startGitHub()
  merge(github.state, { files: MIDDLING })
  merge(github.state).mergeCommit = null
  expect(await auditOn(github)).toMatchObject({ exit: 2, stderr: expect.stringContaining('1 pull request could not') })
})

test('on GitLab it says that it does not work there', async () => {
  const { path: cwd, git } = createRepository()
  git('remote', 'add', 'origin', 'git@gitlab.com:acme/shop.git')
  expect(await reviewTier(['audit'], { cwd })).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining('GitHub only'),
  })
})
