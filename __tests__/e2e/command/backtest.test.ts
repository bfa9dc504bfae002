import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { createRepository, lines, temporaryFolder } from '../../support/git.js'
import { reviewTierInProcess } from '../../support/in-process.js'

const backtest = (cwd, ...args) => reviewTierInProcess(['backtest', ...args], { cwd })
const changesIn = async (cwd, ...args) => (await backtest(cwd, '--json', ...args)).json.changes
const on = (day) => ({ GIT_COMMITTER_DATE: `${day}T12:00:00Z`, GIT_AUTHOR_DATE: `${day}T12:00:00Z` })

function threeTiers() {
  const repository = createRepository()
  const small = repository.commit('Add a cart', { 'src/cart.ts': lines(10) }, on('2025-01-01'))
  const login = repository.commit('Add a form', { 'src/auth/login.ts': lines(20) }, on('2025-01-08'))
  const large = repository.commit('Add a shop', { 'src/shop.ts': lines(1200) }, on('2025-01-15'))
  return { ...repository, small, login, large }
}

function cloneOf(repository, ...flags) {
  const folder = temporaryFolder()
  repository.git('clone', '--quiet', ...flags, `file://${repository.path}`, folder)
  return folder
}

test('each commit is planned, newest first, with its full id', async () => {
  const { path, small, login, large } = threeTiers()
  const { exit, json, stderr } = await backtest(path, '--json')
  expect({ exit, stderr }).toEqual({ exit: 0, stderr: '' })
  expect(json).toMatchObject({
    schemaVersion: 1,
    summary: {
      changes: 3,
      tiers: { inline: 1, '1-reviewer': 1, '3-axis': 1 },
      security: 1,
      reviewed: 2,
      approvals: 5,
      approvalsPerWeek: 2.5,
    },
    changes: [
      {
        commit: large,
        tier: '3-axis',
        bias: 'none',
        security: false,
        lines: 1200,
        files: 1,
        codeLines: 1200,
        people: 3,
      },
      { commit: login, tier: '1-reviewer', bias: 'up', security: true, lenses: ['code', 'security'] },
      { commit: small, tier: 'inline', lenses: [], lines: 10 },
    ],
  })
})

test('the text leads with who is needed and which rules spend approvals, charts the tiers, and says what history cannot show', async () => {
  const { stdout } = await backtest(threeTiers().path)
  expect(stdout).toMatch(/3 changes from 2025-01-01 to 2025-01-15/)
  expect(stdout).toMatch(/3-axis +1 +33% █/)
  expect(stdout).toMatch(/Reviewed +67% .*1\.67 per change, 2\.5 per week/s)
  expect(stdout).toMatch(/security-surface +1 +2 +src\/auth\/ \(2\)\n/)
  expect(stdout).toMatch(/cannot show labels/)
})

test('each change has a route, and only a policy that screens has screened ones', async () => {
  const repository = createRepository({ 'README.md': lines(1) })
  repository.commit('Tune', { 'config.yml': 'retries: 0\n' })
  repository.commit('Add', { 'a.ts': lines(90) })
  repository.write({ 'screen.yml': '{ preset: team, reports: { max-risk: 40 } }' })
  const { json } = await backtest(repository.path, '--json', '--policy', 'screen.yml')
  expect(json.changes.map(({ route }) => route)).toEqual(['reviewed', 'screened', 'unread'])
  expect((await backtest(repository.path)).stdout).toMatch(/Unread +100% .*Reviewed +0% .*Screened +0% /s)
})

test('a rule that only suggests is in the JSON and not in the text, and one that lowers saves approvals', async () => {
  const { path } = createRepository({ 'README.md': lines(1200) })
  expect((await backtest(path, '--json')).json.rules.slice(0, 2)).toEqual([
    { name: 'inert-docs', builtIn: true, fired: 1, approvals: -2, folders: [] },
    { name: 'docs', builtIn: true, fired: 1, approvals: 0, folders: [] },
  ])
  expect((await backtest(path)).stdout).not.toMatch(/^ +docs /m)
})

test('--last and --since choose the changes', async () => {
  const { path, large } = threeTiers()
  expect(await changesIn(path, '--last', '1')).toMatchObject([{ commit: large }])
  expect(await changesIn(path, '--since', '2025-01-08')).toHaveLength(2)
  expect(await changesIn(path, '--since', '100 years ago')).toHaveLength(3)
  expect((await backtest(path, '--since', '2090-01-01')).stdout).toMatch(/No changes/)
})

test('a merge is one change, judged by its title, branch and own commits', async () => {
  const { path, git, commit } = createRepository({ 'a.ts': lines(1) })
  const merge = (branch, subjects, title) => {
    git('switch', '--quiet', '--create', branch)
    subjects.forEach((subject, index) => commit(subject, { [`${branch}${index}.ts`]: lines(2) }))
    git('switch', '--quiet', 'main')
    commit('fix: on the main line', { [`${branch}.ts`]: lines(1) })
    git('merge', '--no-ff', '--message', `Merge pull request #1 from dev-a/${branch}\n\n${title}`, branch)
  }
  merge('one', ['feat: one', 'fix: a', 'fix: b'], 'Add one')
  merge('two', ['fix: c'], 'Stop an XSS')
  const [two, , one] = await changesIn(path)
  expect(one).toMatchObject({ title: 'Add one', files: 3, lines: 6, bias: 'up', rules: ['fix-backs'] })
  expect(two).toMatchObject({ files: 1, bias: 'none', rules: ['security-title'] })
})

test('a change is sized by the .gitattributes that the branch had before it', async () => {
  const { path, commit } = createRepository({ 'a.ts': lines(1) })
  commit('Mark', { 'api/.gitattributes': '*.ts linguist-generated\n', 'api/a.ts': lines(50) })
  commit('Regenerate', { 'api/b.ts': lines(2000), 'b.ts': lines(3) })
  expect(await changesIn(path, '--last', '2')).toMatchObject([{ lines: 3 }, { lines: 51 }])
  expect(await changesIn(path, '--last', '1')).toMatchObject([{ lines: 3 }])
})

test("a bot's bump is known by its author", async () => {
  const { path, commit } = createRepository({ '.github/workflows/ci.yml': '- uses: a/b@v1\n' })
  commit('Bump', { '.github/workflows/ci.yml': '- uses: a/b@v2\n' }, { GIT_AUTHOR_NAME: 'dependabot[bot]' })
  expect(await changesIn(path, '--last', '1')).toMatchObject([{ lenses: ['code'] }])
})

test("the policy is the working tree's, or HEAD's in a bare repository", async () => {
  const repository = threeTiers()
  const floor = (tier) => ({ '.github/review-tier.yaml': `rules: { all: { min-files: 0, floor: ${tier} } }` })
  repository.commit('Add a policy', floor('1-reviewer'))
  repository.write(floor('3-axis'))
  expect((await changesIn(join(repository.path, 'src'))).at(-1).tier).toBe('3-axis')
  expect((await changesIn(cloneOf(repository, '--bare'))).at(-1).tier).toBe('1-reviewer')
})

test('--against lists the changes whose tier differs, and their titles stay text', async () => {
  const { path, commit } = threeTiers()
  const id = commit('Paint \u001b[31mred ##[error]', { 'src/auth/b.ts': lines(1) })
  const other = join(temporaryFolder({ 'other.yml': 'preset: none' }), 'other.yml')
  const { stdout } = await backtest(path, '--against', other)
  expect(stdout).toMatch(/differs for 2 changes/)
  expect(stdout).toContain(`${id.slice(0, 10)}  inline → 1-reviewer  Paint \\u001b[31mred ##\\[error]`)
  expect((await changesIn(path, '--against', other))[0].against.tier).toBe('inline')
})

test('--fixes blames the change that wrote the fixed line, through edits and a rename', async () => {
  const { path, commit } = createRepository({ 'a.ts': lines(30, 'old') })
  const faulty = commit('feat: more', { 'a.ts': lines(30, 'old') + 'fault\n', 'a.md': 'tpyo\n' })
  const shifted = lines(5, 'top') + lines(30, 'old')
  commit('refactor: shift', { 'a.ts': `${shifted}fault\n` })
  commit('Move', { 'a.ts': null, 'b.ts': `${shifted}fault\n` })
  commit('docs: fix a comment', { 'b.ts': `${shifted.replace('top1', 'first')}fault\n` })
  const fix = commit('fix: the fault', { 'b.ts': `${shifted.replace('top1', 'first')}fixed\n`, 'a.md': 'typo\n' })
  const { json } = await backtest(path, '--fixes', '--json')
  expect(json.changes.filter(({ fixedBy }) => fixedBy.length > 0)).toMatchObject([{ commit: faulty, fixedBy: [fix] }])
  expect(json.fixes).toMatchObject({ count: 1, laterFixed: { changes: 1, tiers: { inline: 1 } } })
  expect((await backtest(path, '--fixes')).stdout).toMatch(/estimate/)
})

test('empty commits, odd names and a NUL in a patch do not shift one change onto another', async () => {
  const { path, commit, git } = createRepository({ 'a.txt': lines(1) })
  git('config', 'diff.noprefix', 'true')
  git('config', 'format.pretty', 'oneline')
  commit('Nothing')
  commit('Odd', { 'é "q"\n.txt': `${lines(2000)}\0\n\0diff --git a/x b/x\n` })
  commit('Last', { 'b.txt': lines(7) })
  git('config', 'i18n.logOutputEncoding', 'UTF-16')
  git('config', 'core.bigFileThreshold', '1')
  expect((await changesIn(path)).map(({ lines, files }) => [lines, files])).toEqual([
    [7, 1],
    [2002, 1],
    [0, 0],
    [1, 1],
  ])
})

test('a diff past 32 MiB is counted whole and not assumed harmless', async () => {
  const { path, commit } = createRepository({ 'a.txt': lines(1) })
  commit('Data', { 'a.txt': lines(3), 'big.txt': `${'x'.repeat(1023)}\n`.repeat(34_000), 'c.txt': lines(5) })
  commit('After', { 'd.txt': lines(4) })
  expect(await changesIn(path, '--last', '2')).toMatchObject([
    { lines: 4, tier: 'inline' },
    { lines: 34_007, files: 3, security: true },
  ])
})

test('a file that the clone lacks counts as withheld, and the replay goes on', async () => {
  const { path, commit, git } = createRepository({ 'a.ts': lines(1) })
  commit('Two', { 'b.ts': lines(2), 'large.ts': lines(9, 'large') })
  commit('Three', { 'c.ts': lines(3) })
  const blob = git('rev-parse', 'HEAD:large.ts')
  rmSync(join(path, '.git', 'objects', blob.slice(0, 2), blob.slice(2)))
  expect(await changesIn(path)).toMatchObject([{ lines: 3 }, { lines: 2, files: 2, security: true }, { lines: 1 }])
})

test('a shallow clone gets a message, and its cut is not taken for a change', async () => {
  const repository = threeTiers()
  const two = await backtest(cloneOf(repository, '--depth=2'), '--json')
  expect(two).toMatchObject({ exit: 0, stderr: expect.stringContaining('--unshallow') })
  expect(two.json.changes).toHaveLength(1)
  const one = await backtest(cloneOf(repository, '--depth=1'))
  expect(one).toMatchObject({ exit: 2, stderr: expect.stringContaining('--unshallow') })
})

test('a partial clone that cannot fetch what it lacks says so', async () => {
  const repository = threeTiers()
  repository.git('config', 'uploadpack.allowFilter', 'true')
  const clone = cloneOf(repository, '--bare', '--filter=blob:none')
  repository.git('-C', clone, 'remote', 'set-url', 'origin', `file://${clone}/gone`)
  expect(await backtest(clone)).toMatchObject({ exit: 2, stderr: expect.stringMatching(/partial clone.*full clone/) })
})

test('an empty repository is an error that says so', async () => {
  expect(await backtest(createRepository().path)).toMatchObject({
    exit: 2,
    stderr: expect.stringMatching(/no commits/),
  })
})

test.each([
  [['--last', '0'], /--last takes a number/],
  [['--last', '1.5'], /--last takes a number/],
  [['--since', 'whenever'], /--since takes a date/],
  [['--since', '2025-02-30'], /--since takes a date/],
  [['--since', '2025-13-01'], /--since takes a date/],
  [['--policy', 'absent.yml'], /absent\.yml.*no such file/],
  [['--against', 'a.yml'], /a\.yml:1: unknown key/],
  [['main'], /too many arguments/],
])('%j is refused with its cause', async (args, message) => {
  const { path } = createRepository({ 'a.yml': 'rulez: {}' })
  expect(await backtest(path, ...args)).toMatchObject({ exit: 2, stdout: '', stderr: expect.stringMatching(message) })
})

test('reverted changes are counted as reviewed or waived, and the waived ones are listed', async () => {
  const { path, commit, small, login } = threeTiers()
  const numbered = commit('Round the total (#12)', { 'src/total.ts': lines(2) })
  const titled = commit('Add tax', { 'src/tax.ts': lines(2) })
  commit('Add a fee (#120)', { 'src/fee.ts': lines(2) })
  const undo = commit(`Undo the cart\n\nThis reverts commit ${small}.`)
  commit(`Undo the form\n\nThis reverts commit ${login}.`)
  commit('Undo the rounding (#13)\n\nReverts acme/shop#12')
  commit('Revert "Add tax"')

  const { json } = await backtest(path, '--json')
  const reverted = json.changes.filter(({ revertedBy }) => revertedBy)
  expect(reverted.map(({ commit }) => commit)).toEqual([titled, numbered, login, small])
  expect([json.reverted.reviewed, reverted.at(-1).revertedBy]).toEqual([1, undo])
  const { stdout } = await backtest(path)
  expect(stdout).toContain('4 reverted changes: 1 reviewed and 3 waived')
  expect(stdout).toContain(`${small.slice(0, 10)}  waived  Add a cart`)
  expect(stdout).not.toContain('Add a form')
})
