import { existsSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { parsePolicy } from '../../../src/index.js'
import { ROOT } from '../../support/command.js'
import { createRepository, lines, temporaryFolder } from '../../support/git.js'
import { reviewTierInProcess } from '../../support/in-process.js'

const POLICY = '.github/review-tier.yml'
const WORKFLOW = '.github/workflows/review-tier.yml'
const RELAY = '.github/workflows/review-event.yml'
const RECOMMENDED = ['--preset', 'recommended']
const LAUNCH = 'subprocess.run(args)\n'

const init = (cwd, ...args) => reviewTierInProcess(['init', ...args], { cwd })
const proposal = async (cwd, ...args) => parse((await init(cwd, '--print', ...args)).stdout)
const read = (folder, path) => readFileSync(join(folder, path), 'utf8')
const surfaceOf = (policy) => policy.rules?.['sensitive-files'].paths

/** Forty changes of 5, 10, … 200 lines, by as many authors as asked for. */
function growingChanges(authors = 1) {
  const repository = createRepository()
  const data = (text) => `data ${text.length}\n${text}\n`
  const commits = Array.from({ length: 40 }, (_, index) => {
    const n = index + 1
    const committer = `committer dev-${n % authors} <dev-a@example.com> now\n`
    return `commit refs/heads/main\n${committer}${data(`Add ${n}`)}M 644 inline src/f${n}.ts\n${data(lines(5 * n))}`
  })
  repository.run(['fast-import', '--quiet', '--date-format=now'], { input: commits.join('') })
  repository.git('reset', '--quiet', '--hard')
  return repository
}

test('it writes a policy that passes lint, the example workflow, and ends with a backtest', async () => {
  const { path } = createRepository({ 'src/run.py': LAUNCH })
  const { exit, stdout } = await init(join(path, 'src'))
  expect(exit).toBe(0)
  expect(stdout).toMatch(/Wrote \.github\/review-tier\.yml[^]*1 change from[^]*sensitive-files/)
  expect(stdout.includes('is a placeholder')).toBe(read(path, WORKFLOW).includes('uses: OWNER/'))
  expect(read(path, RELAY)).toBe(read(ROOT, 'examples/review-event.yml'))
  expect(read(path, WORKFLOW)).toBe(read(ROOT, 'examples/required-check.yml'))
  expect(read(path, POLICY)).toContain('- /src/run.py # launches processes')
  expect(await reviewTierInProcess(['lint', '--json'], { cwd: path })).toMatchObject({
    exit: 0,
    json: { uncovered: [] },
  })
})

test('stacked is added only on request', async () => {
  const { path } = createRepository({ 'src/a.ts': lines(1) })
  await init(path, '--stacked')
  expect(parse(read(path, RELAY)).on.pull_request.types).toContain('stacked')
  expect(read(ROOT, 'examples/review-event.yml')).not.toContain('stacked')
})

describe('on GitLab', () => {
  function clone(files) {
    const repository = createRepository({ 'src/a.ts': lines(1), ...files })
    repository.git('remote', 'add', 'origin', 'git@gitlab.com:acme/shop.git')
    return repository.path
  }

  test("it writes GitLab's policy and pipeline, and nothing for GitHub", async () => {
    const path = clone({ '.coderabbit.yaml': '' })
    expect((await init(path)).stdout).toContain('GITLAB_TOKEN')
    expect(parse(read(path, '.gitlab/review-tier.yml')).reports).toEqual({ 'max-risk': 40 })
    const [{ local }] = parse(read(path, '.gitlab-ci.yml')).include
    expect([read(path, local).includes('review-tier check'), existsSync(join(path, '.github'))]).toEqual([true, false])
  })

  test("it keeps the project's pipeline even with --force, and says what to add", async () => {
    const path = clone({ '.gitlab-ci.yml': 'test: { script: make }' })
    expect((await init(path, '--force')).stdout).toContain('under "include"')
    expect(read(path, '.gitlab-ci.yml')).toBe('test: { script: make }')
  })
})

describe('screening', () => {
  test.each([
    [[], {}, { 'max-risk': 40 }],
    [[], { '.coderabbit.yaml': '', '.github/copilot-instructions.md': '' }, { bots: ['coderabbit'] }],
    [[], { '.github/copilot-instructions.md': '' }, { bots: ['copilot'] }],
    [[], { '.coderabbit.yaml': '', '.gitlab-ci.yml': '' }, { 'max-risk': 40 }],
    [['--bot', 'Bugbot'], { '.coderabbit.yaml': '' }, { bots: ['bugbot'] }],
    [['--waive-unread'], { '.coderabbit.yaml': '' }, undefined],
  ])('with %j and the files %j, reports is %j', async (flags, files, reports) => {
    const { path } = createRepository({ 'src/a.ts': lines(1), ...files })
    expect((await proposal(path, ...flags)).reports).toEqual(reports)
  })

  test.each([
    [['--bot', 'coderabbit', '--bot', 'bugbot'], 'review-bots.yml'],
    [['--screen'], 'screening.yml'],
  ])('%j writes the relay and examples/%s', async (flags, example) => {
    const { path } = createRepository({ 'src/a.ts': lines(1) })
    const { stdout } = await init(path, ...flags)
    expect(read(path, WORKFLOW)).toBe(read(ROOT, `examples/${example}`))
    expect(read(path, RELAY)).toBe(read(ROOT, 'examples/review-event.yml'))
    expect(stdout).not.toContain('To add a reader')
  })

  test('Copilot needs no key as an agent, and is waited for as a bot', async () => {
    const { path } = createRepository({ 'src/a.ts': lines(1) })
    const { stdout } = await init(path, '--screen', 'copilot', '--bot', 'copilot')
    const { tier, screen } = parse(read(path, WORKFLOW)).jobs
    expect(screen.permissions['copilot-requests']).toBe('write')
    expect(tier.steps.at(-1).with).toHaveProperty('wait-for-bots')
    expect(stdout + read(path, WORKFLOW)).not.toContain('REVIEW_AGENT_KEY')
  })

  test('with no reader, it says how many changes take an approval for that, and how to add one', async () => {
    const { stdout } = await init(growingChanges().path)
    expect(stdout).toMatch(/a small change takes one approval: 8% of past changes[^]*--bot NAME/)
  })

  test.each([
    [['--bot', 'rabbit'], 'unknown bot'],
    [['--screen', 'gpt'], 'unknown agent'],
    [['--screen', '--waive-unread'], 'turns screening off'],
  ])('%j is refused', async (flags, message) => {
    const { path } = createRepository({ 'src/a.ts': lines(1) })
    expect(await init(path, ...flags)).toMatchObject({ exit: 2, stderr: expect.stringContaining(message) })
  })
})

test.each([
  [[], 'uses: acme/gate@0a1b2c\n'],
  [['--agents'], 'uses: acme/gate@0a1b2c\n'],
])('with %j, --uses leaves no placeholder', async (flags, line) => {
  const { path } = createRepository({ 'src/a.ts': lines(1) })
  expect(await init(path, '--uses', 'acme/gate', ...flags)).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining('tag or commit'),
  })
  const { stdout } = await init(path, '--uses', 'acme/gate@0a1b2c', ...flags)
  expect(read(path, WORKFLOW)).toContain(line)
  expect(stdout + read(path, WORKFLOW)).not.toMatch(/\bOWNER\b/)
})

test('--print, and a bare repository, get only the policy', async () => {
  const { path, git } = createRepository({ 'src/run.py': LAUNCH })
  const printed = await init(path, '--print')
  expect(printed.stderr).toBe('')
  expect(existsSync(join(path, '.github'))).toBe(false)
  const bare = temporaryFolder()
  git('clone', '--quiet', '--bare', '.', bare)
  expect(await init(bare)).toMatchObject({ exit: 0, stdout: printed.stdout, stderr: expect.stringMatching(/bare/) })
  expect(existsSync(join(bare, '.github'))).toBe(false)
})

test.each([POLICY, '.github/review-tier.yaml'])(
  '%s is replaced only with --force, and never shadowed',
  async (name) => {
    const { path } = createRepository({ [name]: '# mine\n' })
    expect(await init(path)).toMatchObject({ exit: 2, stderr: expect.stringContaining('--force') })
    expect(read(path, name)).toBe('# mine\n')
    await init(path, '--force')
    expect(read(path, name)).toContain('review-tier init')
    expect(existsSync(join(path, POLICY))).toBe(name === POLICY)
  },
)

test('files that a sparse checkout hides still exist, for init, lint and a plan', async () => {
  const { path, git } = createRepository({
    [POLICY]: { rules: { mine: { paths: ['src/', 'gone.ts'], floor: '3-axis' } } },
    [WORKFLOW]: '# mine\n',
    'src/a.ts': lines(1),
    'lib/run.py': LAUNCH,
  })
  git('sparse-checkout', 'set', '--cone', 'src')
  expect(existsSync(join(path, POLICY))).toBe(false)
  expect(await init(path)).toMatchObject({ exit: 2, stderr: expect.stringContaining('--force') })
  expect(await reviewTierInProcess(['lint', '--json'], { cwd: path })).toMatchObject({
    exit: 1,
    json: { uncovered: [{ path: 'lib/run.py' }] },
  })
  expect((await reviewTierInProcess(['plan', 'src/a.ts', '--json'], { cwd: path })).json.plan.tier).toBe('3-axis')
})

test('a policy under .gitlab is not overlooked, since it would hide the new one', async () => {
  const { path } = createRepository({ '.gitlab/review-tier.yml': '# mine\n' })
  expect(await init(path)).toMatchObject({ exit: 2, stderr: expect.stringContaining('.gitlab/review-tier.yml exists') })
  await init(path, '--force')
  expect([parse(read(path, '.gitlab/review-tier.yml')).preset, existsSync(join(path, POLICY))]).toEqual(['team', false])
})

test('an existing workflow is kept, and --force writes it through its link', async () => {
  const { path } = createRepository({ 'mine.yml': '# mine\n', '.github/workflows/ci.yml': '' })
  symlinkSync(join(path, 'mine.yml'), join(path, WORKFLOW))
  expect((await init(path)).stdout).toContain(`Kept ${WORKFLOW}`)
  expect(existsSync(join(path, RELAY))).toBe(false)
  await init(path, '--force')
  expect(read(path, 'mine.yml')).toContain('review-tier@v1')
})

test('the surface holds the primitives and the files of security fixes, but not callers, tooling or tests', async () => {
  const { path, commit } = createRepository({
    'src/sign.ts': 'createHmac("sha256", key)\n',
    'src/caller.ts': 'sign(token)\n',
    'src/auth/login.ts': 'bcrypt.compare(a, b)\n',
    'scripts/release.py': LAUNCH,
    'src/gone.ts': lines(1),
  })
  commit('fix: stop a path traversal', { 'src/serve.ts': lines(2), 'src/gone.ts': lines(2), 'test/serve.ts': lines(1) })
  commit('Merge commit from fork', { 'src/parse.ts': lines(2) })
  commit('docs: explain security', { 'src/help.ts': lines(2, 'hint'), 'src/gone.ts': null })
  expect(surfaceOf(await proposal(path))).toEqual(['/src/parse.ts', '/src/serve.ts', '/src/sign.ts'])
})

test('a security fix stays with its file when that moves', async () => {
  const { path, commit } = createRepository({ 'src/parse.ts': lines(20) })
  commit('Merge commit from fork', { 'src/parse.ts': lines(21) })
  commit('Move', { 'src/parse.ts': null, 'lib/parser.ts': lines(22) })
  expect(surfaceOf(await proposal(path))).toEqual(['/lib/parser.ts'])
})

test('when the surface is cut short, a check of credentials is kept before a launcher', async () => {
  const launchers = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`src/run${n}.rb`, 'a\n  system "ls"\n']))
  const surface = surfaceOf(await proposal(createRepository({ ...launchers, 'src/z.ts': 'bcrypt.compare(a)' }).path))
  expect([surface.length, surface.at(-1)]).toEqual([25, '/src/z.ts'])
})

test('generated files are proposed by ending or name, but never their directory or their generator', async () => {
  const mark = '// Code generated by a tool. DO NOT EDIT.\n'
  const { path } = createRepository({
    'api/v1/client/a.go': mark,
    'api/v1/client/b.go': mark,
    'src/a.pb.go': mark,
    'src/table_gen.go': mark,
    'src/writer.go': `package src\nconst mark = \`\n${mark}\``,
    'src/names.go': '// Auto-generated names are prefixed.\n',
    'src/invoice.go': '// Numbers are generated by the database, so do not edit them here.\n',
    'src/known.go': mark,
    'web/__generated__/types.ts': lines(1),
    '.gitattributes': 'known.go linguist-generated\n',
  })
  expect((await proposal(path)).generated).toEqual([
    '/api/v1/client/a.go',
    '/api/v1/client/b.go',
    '*.pb.go',
    '/src/table_gen.go',
    '/web/__generated__/types.ts',
  ])
})

test('a file that people edit is not taken for generated, whatever its comment says of generators', async () => {
  const { path } = createRepository({
    'a.ts': '// Do not edit this file without asking the billing team: invoices are generated from it.\n',
    'b.ts': '// Writes the client. Its output is marked @generated.\n',
    'c.py': '# Auto-generated by create-app. Edit freely.\n',
  })
  expect((await proposal(path)).generated).toBeUndefined()
})

test('it starts from the team preset, and keeps its threshold unless it is given a budget', async () => {
  const policy = await proposal(growingChanges().path)
  expect([policy.preset, policy.tiers]).toEqual(['team', undefined])
})

test("it fits the code threshold to a budget for people's changes, and says why", async () => {
  const { path, commit } = growingChanges()
  for (let n = 0; n < 8; n++) commit('Bump', { 'versions.json': `${n}` }, { GIT_AUTHOR_NAME: 'renovate[bot]' })
  expect((await proposal(path, '--budget', '100')).tiers).toEqual({ '1-reviewer': { code: 5 } })
  await init(path, '--budget', '25')
  expect(parse(read(path, POLICY))).toMatchObject({ preset: 'team', tiers: { '1-reviewer': { code: 151 } } })
  expect(read(path, POLICY)).toContain('# Review starts at 151 new lines of code: with the rules, 25%')
  expect((await reviewTierInProcess(['backtest', '--json'], { cwd: path })).json.summary.reviewed).toBe(10)
})

test('where rules alone spend the budget, the code threshold of the preset stands', async () => {
  const { path, commit } = createRepository()
  for (let n = 1; n <= 12; n++)
    commit(`Add ${n}`, { [n % 2 ? `f${n}.ts` : `.github/workflows/w${n}.yml`]: lines(9 * n) })
  const { stdout } = await init(path, '--print', '--budget', '25')
  expect(parse(stdout).tiers).toBeUndefined()
  expect(stdout).toMatch(/none meets the budget of 25%[^]*50%/)
})

test('the recommended preset keeps its own thresholds', async () => {
  const policy = await proposal(growingChanges().path, ...RECOMMENDED)
  expect([policy.preset, policy.tiers]).toEqual(['recommended', undefined])
})

test.each([
  [1, 'recommended', { 'lenses-per-person': 4 }],
  [3, 'recommended', { 'lenses-per-person': 2 }],
  [8, 'recommended', undefined],
  [2, 'team', { 'max-people': 1 }],
  [3, 'team', undefined],
])('a team of %d under %s gets the approvals %j', async (authors, preset, expected) => {
  expect((await proposal(growingChanges(authors).path, '--preset', preset)).approvals).toEqual(expected)
})

test('--rev uses nothing newer than that commit', async () => {
  const { path, git, commit, write } = growingChanges()
  const [then, before] = [git('rev-parse', 'HEAD'), await init(path, '--print')]
  commit('fix: an XSS', { 'src/f1.ts': LAUNCH, 'gen/a.ts': '// @generated\n', '.mailmap': 'a <dev-a@example.com>' })
  write({ 'src/f2.ts': LAUNCH, '.gitattributes': '* linguist-generated -diff\n' })
  git('add', '--all')
  expect(await init(path, '--print', '--rev', then)).toEqual(before)
})

test('whatever the files are called, the policy parses, passes lint and covers them', async () => {
  const names = [
    'a b',
    'a: b',
    '#a',
    'a #b',
    "it's",
    '"q"',
    '[id]',
    '{a,b}',
    '*',
    '!a',
    'é',
    'a\tb',
    'a\u2028b',
    '##[x]',
    '$(a)',
  ]
  const unwritable = ['a\\b', 'a\nb']
  const { path } = createRepository(Object.fromEntries([...names, ...unwritable].map((name) => [`${name}.py`, LAUNCH])))
  const printed = await init(path, '--print')
  await init(path)
  expect(read(path, POLICY)).toBe(printed.stdout)
  const { exit, json } = await reviewTierInProcess(['lint', '--json'], { cwd: path })
  expect({ exit, problems: json.problems }).toEqual({ exit: 0, problems: [] })
  expect(json.uncovered.map(({ path }) => path).sort()).toEqual(unwritable.map((name) => `${name}.py`).sort())
})

test.each([
  [['--budget', '0'], /--budget takes a percentage/],
  [['--budget', '101'], /--budget takes a percentage/],
  [['--budget', 'half'], /--budget takes a percentage/],
  [[...RECOMMENDED, '--budget', '30'], /Leave out one/],
  [['--preset', 'teams'], /Did you mean "team"/],
  [['--rev=--all'], /starts with a dash/],
  [['--rev', 'nowhere'], /not a commit here/],
  [['--rev', '^HEAD'], /not a commit here/],
])('%j is refused with its cause', async (args, message) => {
  const { path } = createRepository({ 'a.ts': lines(1) })
  expect(await init(path, ...args)).toMatchObject({ exit: 2, stdout: '', stderr: expect.stringMatching(message) })
})

test('a shallow clone of one commit gets its files, and a word on the missing history', async () => {
  const folder = temporaryFolder()
  const origin = growingChanges()
  origin.git('clone', '--quiet', '--depth=1', `file://${origin.path}`, folder)
  expect(await init(folder)).toMatchObject({ exit: 0, stderr: expect.stringContaining('--unshallow') })
  expect([POLICY, WORKFLOW, RELAY].filter((path) => !existsSync(join(folder, path)))).toEqual([])
})

test("a monorepo's folders and its code owners are only suggested, and work once uncommented", async () => {
  const { path } = createRepository({
    'apps/api/package.json': '{}',
    'apps/api/a.ts': lines(1),
    'packages/ui/package.json': '{}',
    'examples/shop/package.json': '{}',
    '.github/CODEOWNERS': '* @rev-a\n',
  })
  const { stdout } = await init(path, '--print')
  expect(Object.keys(parse(stdout))).not.toContain('weights')
  expect(parsePolicy(stdout.replace(/^# (weights:|lenses:| {2})/gm, '$1')).written).toMatchObject({
    weights: { '/apps/api/': 1, '/packages/ui/': 1 },
    lenses: { code: { approvers: ['codeowners'] } },
  })
  expect(stdout).not.toContain('examples/shop')
})

test.each(['https://github.com/acme/shop.git', 'git@github.com:acme/shop.git'])(
  "a clone of %s gets GitHub's workflows, even if it has a GitLab pipeline",
  async (url) => {
    const { path, git } = createRepository({ 'src/a.ts': lines(1), '.gitlab-ci.yml': 'test: { script: make }\n' })
    git('remote', 'add', 'origin', url)
    await init(path)
    expect([WORKFLOW, '.gitlab'].map((name) => existsSync(join(path, name)))).toEqual([true, false])
  },
)
