import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { createRepository, lines, temporaryFolder } from '../../support/git.js'
import { reviewTierInProcess } from '../../support/in-process.js'

const POLICY = '.github/review-tier.yml'
const lint = (cwd, ...args) => reviewTierInProcess(['lint', ...args], { cwd })
const guarding = (...paths) => ({ [POLICY]: { rules: { guard: { paths, require: ['security'] } } } })
const problemsIn = async (cwd) => (await lint(cwd, '--json')).json.problems

test('a policy whose patterns all match passes, and so does none', async () => {
  const { path, write } = createRepository({ 'src/pay.ts': lines(1), 'src/old.ts': lines(1) })
  expect(await lint(path)).toMatchObject({ exit: 0, stdout: expect.stringMatching(/defaults apply/) })
  write(guarding('src/', '!src/old.ts', '*.{ts,go}'))
  expect(await lint(path)).toMatchObject({ exit: 0, stdout: expect.stringMatching(/no problems/) })
})

test('a directory that init once listed as generated is a problem, until its comment is deleted', async () => {
  const policy =
    'generated:\n  - /api/client/ # 2 files marked as generated\n  - /api/types.ts # 1 file marked as generated\n'
  const { path, write } = createRepository({ 'api/client/a.go': 'a', 'api/types.ts': 'b', [POLICY]: policy })
  expect(await problemsIn(path)).toEqual([expect.stringContaining('"/api/client/" is a whole directory')])
  write({ [POLICY]: policy.replace(/ #.*/, '') })
  expect(await problemsIn(path)).toEqual([])
})

test('an invalid policy exits with 1 and names the line', async () => {
  const { path } = createRepository({ [POLICY]: 'preset: none\nrulez: {}\n' })
  expect(await lint(path)).toMatchObject({ exit: 1, stdout: expect.stringMatching(/review-tier\.yml:2: .*"rules"/) })
  expect(await lint(path, '--policy', 'absent.yml')).toMatchObject({ exit: 2 })
})

test('a file is followed through its moves, staged ones too, also from within braces', async () => {
  const { path, commit, git } = createRepository({
    'src/a.ts': lines(20),
    'src/b.ts': 'b',
    ...guarding('src/{a,b}.ts'),
  })
  commit('Move', { 'src/a.ts': null, 'lib/money.ts': lines(21) })
  commit('Move again', { 'lib/money.ts': null, 'core/cash.ts': lines(21) })
  git('mv', 'core/cash.ts', 'core/pay.ts')
  const { exit, stdout } = await lint(path)
  expect(exit).toBe(1)
  expect(stdout).toContain(
    'has 1 problem:\n  rules.guard.paths: "src/a.ts" matches no tracked file. It moved to core/pay.ts.',
  )
})

test('a directory that moved is answered with a directory', async () => {
  const { path, git } = createRepository({ 'src/pay/a.ts': 'a', 'src/pay/card/b.ts': 'b', ...guarding('src/pay/') })
  git('mv', 'src/pay', 'src/billing')
  expect(await problemsIn(path)).toEqual([expect.stringMatching(/It moved to src\/billing\/\.$/)])
})

test('without a move in history, a file or directory of a like name is suggested', async () => {
  const files = { 'lib/billing/charge.ts': lines(1), ...guarding('src/charge.js', 'lib/biling/', 'nothing/') }
  expect(await problemsIn(createRepository(files).path)).toEqual([
    expect.stringContaining('Did you mean lib/billing/charge.ts?'),
    expect.stringContaining('Did you mean lib/billing/?'),
    expect.stringContaining('Correct it or remove it.'),
  ])
})

test('generated, only-paths, unless and brief files are checked, and untracked files do not count', async () => {
  const { path, write } = createRepository({
    'a.ts': lines(1),
    [POLICY]: {
      generated: ['gen/'],
      rules: { quiet: { 'only-paths': [{ path: 'notes/' }], unless: { paths: 'z.go' }, bias: 'down' } },
      lenses: { code: { brief: 'review/code.md' } },
    },
  })
  write({ 'review/code.md': 'Untracked.' })
  expect((await problemsIn(path)).map((problem) => problem.split(':')[0])).toEqual([
    'generated',
    'rules.quiet.only-paths',
    'rules.quiet.unless.paths',
    'lenses.code.brief',
  ])
})

test('sensitive files that no rule covers are listed, and do not fail the check', async () => {
  const repository = createRepository({
    'src/run.py': 'import os\nsubprocess.run(args)\n',
    'src/check.ts': 'jwt.verify(given, key)\n',
    'src/store.go': 'client.GetSecretValue(ctx, input)\n',
    'src/named.ts': 'execSync(command)\n',
    'src/auth/check.ts': 'jwt.verify(given, key)\n',
    'src/remark.ts': '// jwt.verify(given) happens elsewhere\n',
    'src/caller.ts': 'await check(token)\n',
    'tests/run.py': 'subprocess.run(args)\n',
    ...guarding('src/named.ts'),
  })
  symlinkSync('run.py', join(repository.path, 'src', 'link.py'))
  repository.commit('Link')
  const bare = temporaryFolder()
  repository.git('clone', '--quiet', '--bare', '.', bare)
  for (const cwd of [repository.path, bare]) {
    const { exit, json } = await lint(cwd, '--json')
    expect(exit).toBe(0)
    expect(json.uncovered).toEqual([
      { path: 'src/check.ts', does: ['checks or issues credentials'], line: 1 },
      { path: 'src/run.py', does: ['launches processes'], line: 2 },
      { path: 'src/store.go', does: ['resolves secrets'], line: 1 },
    ])
  }
})

test('names stay text in the terminal', async () => {
  const { path } = createRepository({ 'a\u001b[2J.py': 'subprocess.run(args)\n', ...guarding('b\u001b[2J.py') })
  const { stdout } = await lint(path)
  expect(stdout).toContain('a\\u001b[2J.py:1')
  expect(stdout).not.toContain('\u001b')
})

test('the patterns under except are checked, and printed with their place', async () => {
  const { path } = createRepository({ 'a.ts': 'a', '.github/review-tier.yml': 'except:\n  access-check: [web/]\n' })
  expect(await problemsIn(path)).toEqual([expect.stringContaining('except.access-check: "web/" matches no')])
  expect((await lint(path, '--print-policy')).stdout).toContain('except.access-check: ["web/"]')
})
