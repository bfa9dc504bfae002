import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { runAction } from '../../support/action.js'
import { reviewTier } from '../../support/command.js'
import { createRepository, temporaryFolder } from '../../support/git.js'
import { startGitHub } from '../../support/github/server.js'
import { EARLIER, file, files, HEAD, TOKENS } from '../../support/github/state.js'
import { reviewTierInProcess, runActionInProcess } from '../../support/in-process.js'
import { reviewTierInTerminal, withTerminal } from '../../support/terminal.js'

const URL = 'https://github.com/acme/shop/pull/7/files'
const envFor = (github) => ({ GITHUB_API_URL: github.apiUrl, GH_TOKEN: TOKENS.personal })

test('the command, a saved copy and the action give one result', async () => {
  const changed = [file('src/auth/login.ts', 20), file('gen/a.ts', 900)]
  const github = await startGitHub({
    policy: 'approvals: { lenses-per-person: 2 }',
    targetFiles: { '.gitattributes': 'gen/** linguist-generated' },
    files: changed,
    diffs: { [EARLIER]: changed },
    reviews: [{ by: 'rev-a', commit: EARLIER }],
  })
  const cwd = temporaryFolder()
  const live = await reviewTier(['check', URL, '--json', '--save', 'saved.json'], { cwd, env: envFor(github) })
  expect([live.exit, live.json.plan.lines, live.json]).toEqual([0, 20, (await runAction(github)).result])
  github.close()
  expect((await reviewTierInProcess(['check', '--from', 'saved.json', '--json'], { cwd })).json).toEqual(live.json)
})

test('a pull request saved in format 1 opens whole', async () => {
  const { json } = await reviewTierInProcess(['check', '--from', '__tests__/fixtures/saved-v1.json', '--json'])
  expect(json.plan).toMatchObject({ tier: '1-reviewer', lines: 112, generatedLines: 212, lenses: ['code', 'security'] })
  expect(json.gate).toMatchObject({
    missing: ['security'],
    ignored: [{ from: 'sec-a', reason: expect.stringContaining('it is on f12e996') }],
  })
})

test('a number is looked up in origin, with the token that gh has', async () => {
  const github = await startGitHub()
  const repository = createRepository()
  repository.git('remote', 'add', 'origin', 'git@github.com:acme/shop.git')
  const bin = temporaryFolder({ gh: `#!/bin/sh\necho ${TOKENS.personal}\n` })
  chmodSync(join(bin, 'gh'), 0o755)
  const env = { GITHUB_API_URL: github.apiUrl, PATH: `${bin}:${process.env.PATH}` }
  expect((await reviewTier(['check', '--pr', '7'], { cwd: repository.path, env })).exit).toBe(0)
})

test('without a token, or with a link to another host, nothing is sent', async () => {
  const github = await startGitHub()
  const withoutToken = await reviewTier([URL], { env: { GITHUB_API_URL: github.apiUrl, PATH: temporaryFolder() } })
  expect(withoutToken).toMatchObject({ exit: 2, stderr: expect.stringContaining('Set GITHUB_TOKEN') })
  const elsewhere = await reviewTierInProcess([`${github.apiUrl}/acme/shop/pull/7`], {
    env: { GH_TOKEN: TOKENS.personal },
  })
  expect(elsewhere).toMatchObject({ exit: 2, stderr: expect.stringContaining('set GITHUB_API_URL') })
  expect(github.requests).toEqual([])
})

test.each([
  ['https://git.example/api/v3', 'github.com', 'The link is to github.com'],
  ['https://api.github.com', 'git.example', 'The link is to git.example'],
  ['https://git.example/api/v3/', 'Git.example', 'token is missing'],
  ['https://api.github.com', 'www.github.com', 'token is missing'],
])('with the API at %s, a link to %s gets as far as "%s"', async (GITHUB_API_URL, host, problem) => {
  // The token is unusable, so that no case sends anything.
  const env = { GITHUB_API_URL, GH_TOKEN: 'not a token' }
  const run = await reviewTierInProcess([`https://${host}/acme/shop/pull/7`], { env })
  expect(run).toMatchObject({ exit: 2, stderr: expect.stringContaining(problem) })
})

describe('--publish', () => {
  const findings = [
    { severity: 'major', title: 'Wrong sum', path: 'src/part0.ts', line: 1, detail: 'Too harsh' },
    { severity: 'minor', title: 'Odd name', path: 'src/part1.ts', line: 2 },
  ]
  const cwd = temporaryFolder({ 'code.json': { lens: 'code', commit: HEAD, status: 'complete', findings } })
  const args = ['check', URL, '--report', 'code.json', '--publish']
  const start = (recorder = '@rev-a') =>
    startGitHub({ policy: `reports: { lenses: code, recorded-by: '${recorder}' }`, files: files(5, 60) })

  test('needs a terminal or --yes, and warns if the gate will ignore the user', async () => {
    const github = await start('github-actions[bot]')
    expect(await reviewTierInProcess(args, { cwd, env: envFor(github) })).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining('Add --yes'),
    })
    expect(github.state.reviews).toEqual([])
    expect((await reviewTierInProcess([...args, '--yes'], { cwd, env: envFor(github) })).stderr).toContain(
      "Add '@rev-a' to reports.recorded-by",
    )
    expect(github.state.inlineComments).toHaveLength(2)
  })

  test('does not warn an admin if the policy names admins', async () => {
    const github = await start('admins')
    github.state.admins = ['rev-a']
    const { stderr } = await reviewTierInProcess([...args, '--yes'], { cwd, env: envFor(github) })
    expect(stderr).toContain('Posted 1 report')
    expect(stderr).not.toContain('will ignore')
  })

  const inTerminal = (words, answers, env) => reviewTierInTerminal(words, answers, { cwd, env })

  withTerminal.each([
    ['all', ['what\r', 'a\r'], [/Too harsh/, /Odd name/]],
    ['the serious ones', ['s\r'], [/Too harsh/]],
    ['those picked and edited', ['p\r', 'e\r', 'Kinder\r', 'n\r'], [/Wrong sum .*\n\nKinder$/]],
  ])('in a terminal previews, posts %s, and records the whole report', async (_name, answers, bodies) => {
    const github = await start()
    expect(await inTerminal(args, answers, envFor(github))).toMatch(/To post[^]*src\/part0\.ts:1[^]*Posted 1 report/)
    expect(github.state.inlineComments.map(({ body }) => body)).toEqual(
      bodies.map((body) => expect.stringMatching(body)),
    )
    expect((await runActionInProcess(github)).outputs.score).toBe('87')
  })

  withTerminal.each([['c\r'], ['\u0003'], ['\u0004']])('in a terminal posts nothing on %j', async (answer) => {
    const github = await start()
    expect(await inTerminal(args, [answer], envFor(github))).toContain('Nothing was posted')
    expect(github.state.reviews).toEqual([])
  })

  withTerminal('colour is used in a terminal, unless NO_COLOR is set', async () => {
    const github = await start()
    expect(await inTerminal([URL], [], envFor(github))).toContain('\u001b[1m')
    expect(await inTerminal([URL], [], { ...envFor(github), NO_COLOR: '1' })).not.toContain('\u001b')
  })
})

test.each(['CI', 'FORCE_COLOR'])('piped output has no colour, though %s is set', async (variable) => {
  const github = await startGitHub()
  const { stdout } = await reviewTier(['plan', URL], { env: { ...envFor(github), [variable]: 'true' } })
  expect(stdout).toContain('inline')
  expect(stdout).not.toContain('\u001b')
})
