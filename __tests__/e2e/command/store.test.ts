import { cpSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Folder } from '../../../src/agents/store/folder.js'
import { overrule } from '../../../src/agents/store/overrule.js'
import { gitSource, reviewChange } from '../../../src/index.js'
import { BUG } from '../../support/scripted-agent.js'
import { storedBranch } from '../../support/store.js'

const storeOf = ({ path }) => join(path, '.git/review-tier')
const filesIn = (branch, pattern) =>
  readdirSync(storeOf(branch), { recursive: true })
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => join(storeOf(branch), name))

test('a folder of format 1 opens whole', () => {
  const folder = new Folder('__tests__/fixtures/store-v1')
  const [{ entry }] = folder.reports()
  expect(entry).toMatchObject({ base: 'main', report: { lens: 'code', findings: [BUG] } })
  expect(folder.diff(entry.diffFile)).toMatchObject([{ path: 'src/cart.ts', patch: '@@ -0,0 +1 @@\n+basket = FAULT' }])
  expect(folder.overrulings()[0].entry).toMatchObject({ by: 'dev-a', reason: 'It is saved elsewhere' })
})

test('a folder of format 1 is found by the id in the configuration, and its spare copy is used', async () => {
  const branch = await storedBranch()
  cpSync('__tests__/fixtures/store-v1', join(storeOf(branch), 'branch-0123abcd'), { recursive: true })
  branch.git('config', 'branch.cart.reviewTierId', '0123abcd')
  writeFileSync(filesIn(branch, /report\..*json$/)[0], '')
  branch.git('branch', '--move', 'basket')
  expect((await branch.gate()).findings).toMatchObject([{ ...BUG, overruled: { by: 'dev-a' } }])
})

test("findings follow a renamed branch, the library does not see them, and git's configuration is left alone", async () => {
  const { path, git, addReport, gate } = await storedBranch()
  const configuration = git('config', '--local', '--list')
  await addReport([BUG])
  git('branch', '--move', 'basket')
  expect([(await gate()).verdict, git('config', '--local', '--list')]).toEqual(['blocked', configuration])
  expect((await reviewChange(gitSource({ cwd: path }))).gate.reports).toEqual([])
})

test('a branch that starts over has no reports, and a warning names the finding that it leaves', async () => {
  const { git, commit, addReport, evaluate } = await storedBranch()
  await addReport([BUG])
  git('switch', '--quiet', '--force-create', 'cart', 'main')
  commit('Add a total', { 'src/total.ts': 'total = 0\n' })
  await addReport()
  expect(await evaluate()).toMatchObject({
    gate: { earlierFindings: [] },
    warnings: [expect.stringContaining(BUG.title)],
  })
})

test('a finding outlives amending its commit on a detached HEAD', async () => {
  const { git, write, addReport, gate } = await storedBranch()
  git('switch', '--quiet', '--detach')
  await addReport([BUG])
  write({ 'src/cart.ts': 'basket = FAULT\ntotal = 0\n' })
  git('commit', '--quiet', '--all', '--amend', '--no-edit')
  expect((await gate()).earlierFindings).toMatchObject([BUG])
})

test('a finding outlives a move of its file and a rebase, but not a squash of its change into the base', async () => {
  const { git, commit, addReport, gate } = await storedBranch()
  await addReport([BUG])
  git('mv', 'src/cart.ts', 'src/basket.ts')
  commit('Move the cart')
  git('switch', '--quiet', 'main')
  commit('Go on elsewhere', { 'README.md': 'Shop\n' })
  git('rebase', '--quiet', 'main', 'cart')
  expect((await gate()).earlierFindings).toMatchObject([BUG])

  await addReport()
  git('switch', '--quiet', 'main')
  git('merge', '--quiet', '--squash', 'cart')
  commit('Add the cart')
  git('switch', '--quiet', 'cart')
  git('reset', '--quiet', '--hard', 'main')
  commit('Add a total', { 'src/total.ts': 'total = 0\n' })
  expect((await gate()).earlierFindings).toEqual([])
})

describe('a finding on uncommitted work on main', () => {
  async function blockedOnMain() {
    const branch = await storedBranch({}, { 'src/cart.ts': 'basket = []\n' })
    branch.git('switch', '--quiet', 'main')
    branch.write({ 'src/cart.ts': 'basket = FAULT\n' })
    await branch.addReport([BUG])
    branch.write({ 'src/cart.ts': 'basket = FAULT\ntotal = 0\n' })
    return { ...branch, open: async () => (await branch.gate()).earlierFindings.map(({ title }) => title) }
  }

  test.each([
    ['a new branch', ['--create', 'basket']],
    ['a branch that exists', ['cart']],
  ])('goes with the work to %s after an edit, and leaves main', async (_, switchTo) => {
    const { git, commit, open, gate } = await blockedOnMain()
    git('switch', '--quiet', ...switchTo)
    expect(await open()).toEqual([BUG.title])
    commit('Add the basket')
    expect(await open()).toEqual([BUG.title])
    git('switch', '--quiet', 'main')
    expect(await gate()).toMatchObject({ verdict: 'pass', earlierFindings: [] })
  })

  test('waits in a stash, and does not hold up other work on the same file', async () => {
    const { git, commit, open } = await blockedOnMain()
    git('stash', '--quiet')
    git('switch', '--quiet', '--create', 'other')
    commit('Rename the basket', { 'src/cart.ts': 'trolley = []\n' })
    expect(await open()).toEqual([])
    git('switch', '--quiet', 'main')
    git('stash', 'pop', '--quiet')
    expect(await open()).toEqual([BUG.title])
  })

  test('does not return to main once the work is merged', async () => {
    const { git, commit, write, open } = await blockedOnMain()
    git('switch', '--quiet', '--create', 'basket')
    commit('Add the basket', { 'src/cart.ts': 'basket = saved\n' })
    git('switch', '--quiet', 'main')
    git('merge', '--quiet', 'basket')
    write({ 'src/cart.ts': 'basket = shared\n' })
    expect(await open()).toEqual([])
  })

  test('keeps its overruling on the new branch, also once its report is copied there', async () => {
    const { repository, git, evaluate, gate } = await blockedOnMain()
    await overrule(repository, (await gate()).earlierFindings[0].id, 'Wrong')
    git('switch', '--quiet', '--create', 'basket')
    const { store, change } = await evaluate()
    await store.tidy(change)
    expect((await gate()).earlierFindings).toMatchObject([{ overruled: { reason: 'Wrong' } }])
  })
})

test('a report on the last commit does not vouch for the whole branch', async () => {
  const { commit, addReport, gate } = await storedBranch()
  commit('Add a total', { 'src/total.ts': 'total = 0\n' })
  await addReport([], { targets: ['HEAD'] })
  expect([(await gate({ targets: ['HEAD'] })).verdict, (await gate()).verdict]).toEqual(['pass', 'waiting'])
})

test('a finding outlives an edit, but not the merge of its change', async () => {
  const { git, commit, addReport, gate } = await storedBranch()
  await addReport([BUG])
  commit('Fix the cart', { 'src/cart.ts': 'basket = saved\n' })
  expect(await gate()).toMatchObject({ earlierFindings: [BUG], earlierReviews: [{ changedFiles: ['src/cart.ts'] }] })
  git('branch', '--force', 'main')
  commit('Go on', { 'src/cart.ts': 'basket = shared\n' })
  expect((await gate()).earlierFindings).toEqual([])
})

test('two runs at once both keep their findings', async () => {
  const { addReport, gate } = await storedBranch()
  await Promise.all([addReport([BUG]), addReport([{ ...BUG, title: 'Counts twice' }]), addReport()])
  expect((await gate()).findings.map(({ title }) => title).sort()).toEqual(['Counts twice', BUG.title])
})

test('a damaged report may have blocked, so its lens waits for a new review', async () => {
  const branch = await storedBranch()
  await branch.addReport()
  await branch.addReport([BUG])
  const file = filesIn(branch, /report\./).at(-1)
  writeFileSync(file, readFileSync(file, 'utf8').replace('critical', 'nit'))
  expect(await branch.gate()).toMatchObject({ verdict: 'waiting', dispatch: ['code'] })
  await branch.addReport()
  expect((await branch.gate()).verdict).toBe('pass')
})

test('a file of a later format is refused', async () => {
  const branch = await storedBranch()
  await branch.addReport()
  for (const file of filesIn(branch, /report\./)) writeFileSync(file, '{"format":"review-tier/store","version":2}')
  await expect(branch.gate()).rejects.toThrow('Update review-tier')
})

test('an overruling holds across edits, unless the finding returns graver', async () => {
  const { repository, write, addReport, gate } = await storedBranch()
  await addReport([{ ...BUG, severity: 'major' }])
  await expect(overrule(repository, 'abc', 'Wrong')).rejects.toThrow('No stored finding')
  await overrule(repository, (await gate()).findings[0].id, 'Wrong')
  write({ 'src/cart.ts': 'basket = FAULT\ntotal = 0\n' })
  await addReport([{ ...BUG, severity: 'major' }])
  expect((await gate()).verdict).toBe('pass')
  await addReport([BUG])
  expect((await gate()).verdict).toBe('blocked')
})

test('an overruling holds for the branch, and for a file that was reviewed on its own', async () => {
  const { repository, addReport, gate } = await storedBranch()
  const file = { targets: ['src/cart.ts'] }
  await addReport([BUG])
  await addReport([BUG], file)
  await overrule(repository, (await gate(file)).findings[0].id, 'Wrong')
  expect([(await gate()).verdict, (await gate(file)).verdict]).toEqual(['pass', 'pass'])
})

test("a long-unused folder goes with a word on its findings, unless it is a branch's", async () => {
  const branch = await storedBranch()
  await branch.addReport([BUG])
  const [name] = readdirSync(storeOf(branch))
  cpSync(join(storeOf(branch), name), join(storeOf(branch), 'named-0123'), { recursive: true })
  for (const folder of readdirSync(storeOf(branch))) utimesSync(join(storeOf(branch), folder), 0, 0)
  const { store, change } = await branch.evaluate()
  expect(await store.tidy(change)).toEqual([expect.stringContaining(BUG.title)])
  expect(readdirSync(storeOf(branch))).toEqual([name])
})
