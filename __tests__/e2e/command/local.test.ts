import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { reviewTier } from '../../support/command.js'
import { createRepository, lines, temporaryFolder } from '../../support/git.js'
import { reviewTierInProcess } from '../../support/in-process.js'

const planOf = async ({ path }, ...args) =>
  (await reviewTierInProcess(['plan', '--json', ...args], { cwd: path })).json.plan
const sizeOf = async (repository, ...args) => {
  const { files, lines } = await planOf(repository, ...args)
  return [files, lines]
}

function onBranch(start = { 'start.ts': lines(1) }) {
  const repository = createRepository(start)
  repository.git('checkout', '--quiet', '-b', 'topic')
  return repository
}

test('a rule on the base branch holds under any name of that branch', async () => {
  const repository = onBranch({ '.github/review-tier.yml': 'rules: { r: { base: main, require: database } }' })
  repository.commit('Change', { 'a.ts': lines(1) })
  for (const remote of ['origin', 'acme']) repository.git('update-ref', `refs/remotes/${remote}/main`, 'main')
  repository.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/main')
  for (const args of [['--base', 'origin'], ['--base', 'acme/main'], ['origin/HEAD...HEAD']]) {
    expect((await planOf(repository, ...args)).lenses).toEqual(['database'])
  }
})

describe('targets', () => {
  const repository = onBranch({ 'start.ts': lines(1), '.gitignore': 'ignored.ts\n' })
  repository.git('checkout', '--quiet', 'main')
  repository.commit('Move on', { 'main.ts': lines(2, 'other') })
  repository.git('checkout', '--quiet', 'topic')
  repository.commit('fix: one', { 'src/one.ts': lines(4) })
  repository.commit('fix: two', { 'src/two.ts': lines(8) })
  repository.write({ 'staged.ts': lines(16) })
  repository.git('add', 'staged.ts')
  repository.write({ 'src/untracked.ts': lines(32), 'ignored.ts': lines(64) })

  test.each([
    [[], [4, 60]],
    [
      ['--base', 'HEAD^'],
      [3, 56],
    ],
    [['--uncommitted'], [2, 48]],
    [['HEAD'], [1, 8]],
    [['main^'], [2, 2]],
    [['main..topic'], [3, 14]],
    [['main...topic'], [2, 12]],
    [['src'], [3, 44]],
    [
      ['start.ts', 'ignored.ts'],
      [2, 65],
    ],
  ])('%j has the files and lines %j', async (args, size) => {
    expect(await sizeOf(repository, ...args)).toEqual(size)
  })

  test('a subdirectory sees the whole change, and names files from where it is', async () => {
    const inside = { path: join(repository.path, 'src') }
    expect([await sizeOf(inside), await sizeOf(inside, 'one.ts', '../start.ts')]).toEqual([
      [4, 60],
      [2, 5],
    ])
  })

  test('commits are read, and nothing is staged by looking', async () => {
    const before = repository.git('status', '--porcelain')
    expect((await planOf(repository)).bias).toBe('up')
    expect(repository.git('status', '--porcelain')).toBe(before)
  })
})

test('a repository with no commits is all new', async () => {
  const repository = createRepository()
  repository.write({ 'a.ts': lines(3) })
  expect(await sizeOf(repository)).toEqual([1, 3])
})

test('odd names, moves, binaries, modes and submodules are each one file', async () => {
  const repository = onBranch({ 'src/auth/check.ts': lines(30), 'run.sh': lines(1, 'a') })
  const odd = ['-dash.ts', ':(top)*.ts', 'a b/é "q".ts', 'new\nline.ts']
  const module = createRepository({ a: 'a' })
  repository.git('-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', module.path, 'module')
  repository.write({
    ...Object.fromEntries(odd.map((name) => [name, lines(1, 'b')])),
    'src/auth/check.ts': null,
    'moved.ts': lines(30),
    'logo.png': '\0',
  })
  chmodSync(join(repository.path, 'run.sh'), 0o755)
  expect(await planOf(repository)).toMatchObject({
    files: 9,
    security: true,
    unread: { patches: [] },
    triage: {
      source: [...odd, 'module', 'run.sh'].toSorted(),
      renameOnly: ['moved.ts'],
      unsized: ['logo.png'],
      config: ['.gitmodules'],
    },
  })
})

test("attributes come from the base, the policy from the working tree, and git's settings change nothing", async () => {
  const repository = onBranch({ 'api/.gitattributes': '*.pb.ts linguist-generated\n' })
  for (const setting of ['diff.noprefix=true', 'color.ui=always', 'diff.external=false', 'diff.context=0'])
    repository.git('config', ...setting.split('='))
  repository.write({
    '.gitattributes': '* linguist-generated\n',
    '.github/review-tier.yml': 'tiers: { 3-axis: { lines: 7 } }\n',
    'api/a.pb.ts': lines(100),
    'a.ts': lines(5),
  })
  expect(await planOf(repository)).toMatchObject({ lines: 7, baseTier: '3-axis' })
})

test('the local loop runs from plan to brief to a passing check, until the work changes', async () => {
  const repository = onBranch({
    '.github/review-tier.yml': '{ tiers: { inline: { require: [code, test] } }, reports: { lenses: all } }',
  })
  const run = (...args) => reviewTier(args, { cwd: repository.path })
  repository.write({ 'a.ts': lines(3) })
  expect((await run('--uncommitted')).stdout).toContain('review-tier brief code --uncommitted')
  for (const lens of ['code', 'test']) {
    // As a shell does for `> code.md`.
    repository.write({ [`${lens}.md`]: '' })
    const { stdout } = await run('brief', lens)
    const commit = /"commit": "(\w+)"/.exec(stdout)[1]
    repository.write({ [`${lens}.md`]: stdout, [`${lens}.json`]: { lens, commit, status: 'complete', findings: [] } })
  }
  const check = () => run('check', '--report', 'code.json', '--report', 'test.json')
  expect(await check()).toMatchObject({ exit: 0, stdout: expect.stringContaining('Pass') })
  repository.git('add', 'a.ts')
  repository.git('commit', '--message', 'Add a')
  expect((await check()).exit).toBe(0)
  repository.write({ 'a.ts': lines(4) })
  expect(await check()).toMatchObject({ exit: 1, stdout: expect.stringContaining('Did not count') })
})

test('a change cannot hide its lines by calling them binary', async () => {
  const repository = onBranch()
  repository.commit('Hide', { '.gitattributes': '* -diff\n', 'a.ts': lines(1500), 'logo.png': '\0' })
  expect([await sizeOf(repository), await sizeOf(repository, 'HEAD')]).toEqual([
    [3, 1501],
    [3, 1501],
  ])
})

test('the policy in use is guarded however its path is written', async () => {
  const repository = onBranch()
  repository.write({ 'ci/p.yml': '' })
  expect((await planOf({ path: join(repository.path, 'ci') }, '--policy', './p.yml')).peopleOnly).toBe(true)
})

test.each(['preset: none', 'disable: [review-gate]'])(
  'a policy that is edited to say %j still gets review-gate',
  async (policy) => {
    const repository = onBranch()
    repository.write({ '.github/review-tier.yml': policy })
    expect(await planOf(repository)).toMatchObject({
      rules: [{ name: 'review-gate' }],
      security: true,
      peopleOnly: true,
    })
  },
)

test('every report that a shell gives to one --report is read, and none becomes the target', async () => {
  const repository = onBranch({
    '.github/review-tier.yml': '{ tiers: { inline: { require: [code, test] } }, reports: { lenses: all } }',
  })
  const commit = repository.commit('Add', { 'a.ts': lines(3) })
  const reportOf = (lens, findings) => ({ lens, commit, status: 'complete', findings })
  const out = temporaryFolder({
    'code.json': reportOf('code', []),
    'test.json': reportOf('test', [{ severity: 'major', title: 'Untested' }]),
    'crash.txt': 'Sorry',
  })
  const check = (...names) =>
    reviewTierInProcess(['check', '--report', ...names.map((name) => join(out, name)), 'HEAD'], {
      cwd: repository.path,
    })
  expect(await check('code.json', 'test.json')).toMatchObject({ exit: 1, stdout: expect.stringContaining('Untested') })
  expect(await check('code.json', 'crash.txt')).toMatchObject({ exit: 2, stderr: expect.stringContaining('crash.txt') })
  const joined = ['check', `--report=${join(out, 'code.json')}`, join(out, 'test.json'), 'HEAD']
  expect((await reviewTierInProcess(joined, { cwd: repository.path })).exit).toBe(1)
})

test('a megabyte line is read', async () => {
  const repository = onBranch()
  repository.write({ 'a.ts': `${'a_ ('.repeat(300_000)} execSync(x)\n` })
  expect(await planOf(repository)).toMatchObject({ lines: 1, security: true })
})

test('text from a change cannot steer the terminal', async () => {
  const repository = onBranch()
  repository.write({ 'src/auth/a\u001b[2J\n::error::x.ts': 'a\n' })
  const { stdout } = await reviewTierInProcess(['check'], { cwd: repository.path })
  expect(stdout).toContain('src/auth/a\\u001b[2J\\n::error::x.ts')
  expect(stdout).not.toContain('\u001b')
})

describe('bad input', () => {
  const repository = onBranch({
    'a.ts': '',
    topic: '',
    '.gitignore': 'vendor\n',
    'vendor/a.ts': 'a',
    'bad.yml': 'rulez: 1',
    'prose.json': 'Sorry',
    'later.json': { format: 'review-tier/change', version: 99 },
  })

  test.each([
    [['--base=--output=x'], /starts with a dash/],
    [['--base', '-x'], /cannot start with a dash/],
    [['--', '-x..HEAD'], /starts with a dash/],
    [['--base', 'nowhere'], /"nowhere" is not a commit/],
    [['nowhere'], /"nowhere" is not a commit, a range or a file/],
    [['topic'], /both a file and a git ref/],
    [['vendor'], /no file under vendor/],
    [['--jsno'], /Did you mean --json/],
    [['--publish'], /unknown option .--publish.[^]*help plan/],
    [['HEAD', '--uncommitted'], /only one of/],
    [['--policy', 'bad.yml'], /bad\.yml:1: unknown key "rulez"/],
    [['--policy', 'none.yml'], /none\.yml: there is no such file/],
    [['check', '--report', 'prose.json'], /prose\.json is not a valid report/],
    [['check', '--publish'], /Give --pr/],
    [['brief'], /missing required argument .lens./],
    [['brief', 'cod'], /Did you mean "code"/],
    [['--from', 'prose.json'], /not a saved pull request/],
    [['--from', 'later.json'], /later release/],
    [['--pr', 'seven'], /not a pull request/],
    [['--pr', '7'], /no origin remote/],
    [['--save', 'no/such/folder.json'], /Could not write no.such.folder.json/],
  ])('%j exits 2 with one message', async (args, message) => {
    const { exit, stdout, stderr } = await reviewTierInProcess(args, { cwd: repository.path })
    expect([exit, stdout, stderr]).toEqual([2, '', expect.stringMatching(message)])
    expect(stderr).not.toMatch(/^\s+at /m)
  })

  test('a folder outside git, and a machine without git, are told so', async () => {
    expect((await reviewTierInProcess([], { cwd: temporaryFolder() })).stderr).toMatch(/not in a git repository/)
    expect((await reviewTier([], { cwd: repository.path, env: { PATH: temporaryFolder() } })).stderr).toMatch(
      /Could not run git/,
    )
  })
})

test('a result that is saved beside the code is no part of the change', async () => {
  const { path: cwd, write } = createRepository({ 'a.ts': lines(1) })
  write({ 'a.ts': lines(2) })
  const before = await reviewTierInProcess(['plan', '--json'], { cwd })
  write({ 'result.json': before.stdout })
  expect((await reviewTierInProcess(['plan', '--json'], { cwd })).json).toEqual(before.json)
})
