import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Folder } from '../../../src/commands/store/folder.js'
import { overrule } from '../../../src/commands/store/overrule.js'
import { runReviewers } from '../../../src/commands/run/reviewers.js'
import { gitSource, reviewChange } from '../../../src/index.js'
import { FAULT, scriptedAgent } from '../../support/scripted-agent.js'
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
  expect(entry).toMatchObject({ base: 'main', report: { lens: 'code', findings: [FAULT] } })
  expect(folder.diff(entry.diffFile)).toMatchObject([{ path: 'src/cart.ts', patch: '@@ -0,0 +1 @@\n+basket = FAULT' }])
  expect(folder.overrulings()[0].entry).toMatchObject({ by: 'dev-a', reason: 'It is saved elsewhere' })
})

test('findings follow a renamed branch, and neither a reused name nor the library sees them', async () => {
  const { path, git, addReport, gate } = await storedBranch()
  await addReport([FAULT])
  const head = git('rev-parse', 'HEAD')
  git('branch', '--move', 'basket')
  expect((await gate()).verdict).toBe('blocked')
  expect((await reviewChange(gitSource({ cwd: path }))).gate.reports).toEqual([])

  git('switch', '--quiet', '--force-create', 'basket', 'main')
  git('merge', '--quiet', head)
  expect((await gate()).reports).toEqual([])

  await addReport([FAULT])
  git('switch', '--quiet', '--create', 'cart')
  git('branch', '--delete', 'basket')
  git('switch', '--quiet', '--create', 'basket')
  expect((await gate()).reports).toEqual([])
})

test('a report on the last commit does not vouch for the whole branch', async () => {
  const { commit, addReport, gate } = await storedBranch()
  commit('Add a total', { 'src/total.ts': 'total = 0\n' })
  await addReport([], { targets: ['HEAD'] })
  expect([(await gate({ targets: ['HEAD'] })).verdict, (await gate()).verdict]).toEqual(['pass', 'waiting'])
})

test('a finding outlives an edit, but not the merge of its change', async () => {
  const { git, commit, addReport, gate } = await storedBranch()
  await addReport([FAULT])
  commit('Mend the cart', { 'src/cart.ts': 'basket = saved\n' })
  expect(await gate()).toMatchObject({ earlierFindings: [FAULT], earlierReviews: [{ changedFiles: ['src/cart.ts'] }] })
  git('branch', '--force', 'main')
  commit('Go on', { 'src/cart.ts': 'basket = shared\n' })
  expect((await gate()).earlierFindings).toEqual([])
})

test('two runs at once both keep their findings', async () => {
  const { addReport, gate } = await storedBranch()
  await Promise.all([addReport([FAULT]), addReport([{ ...FAULT, title: 'Counts twice' }]), addReport()])
  expect((await gate()).findings.map(({ title }) => title).sort()).toEqual(['Counts twice', FAULT.title])
})

test('one damaged file loses nothing, and a lost report is an error until its lens is reviewed again', async () => {
  const branch = await storedBranch()
  await branch.addReport()
  await branch.addReport([FAULT])
  const [file, spare] = filesIn(branch, /report\./).slice(2)
  writeFileSync(file, readFileSync(file, 'utf8').replace('critical', 'nit'))
  writeFileSync(filesIn(branch, /diff\./)[0], '')
  expect((await branch.gate()).verdict).toBe('blocked')

  writeFileSync(spare, '{"format":')
  const { gate, store } = await branch.judge()
  expect(gate).toMatchObject({ verdict: 'error', error: expect.stringContaining('review-tier run') })

  const review = { readStored: (change) => store.read(change) }
  await runReviewers(gitSource({ cwd: branch.path }), {
    agent: scriptedAgent().command,
    cwd: branch.path,
    review,
    store,
  })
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
  await addReport([{ ...FAULT, severity: 'major' }])
  await expect(overrule(repository, 'abc', 'Wrong')).rejects.toThrow('No stored finding')
  await overrule(repository, (await gate()).findings[0].id, 'Wrong')
  write({ 'src/cart.ts': 'basket = FAULT\ntotal = 0\n' })
  await addReport([{ ...FAULT, severity: 'major' }])
  expect((await gate()).verdict).toBe('pass')
  await addReport([FAULT])
  expect((await gate()).verdict).toBe('blocked')
})

test('an overruling holds for the branch, and for a file that was reviewed on its own', async () => {
  const { repository, addReport, gate } = await storedBranch()
  const file = { targets: ['src/cart.ts'] }
  await addReport([FAULT])
  await addReport([FAULT], file)
  await overrule(repository, (await gate(file)).findings[0].id, 'Wrong')
  expect([(await gate()).verdict, (await gate(file)).verdict]).toEqual(['pass', 'pass'])
})

test("a deleted branch's folder goes, as do old reports that hold no open finding", async () => {
  const branch = await storedBranch()
  await branch.addReport([FAULT])
  const [name] = readdirSync(storeOf(branch))
  cpSync(join(storeOf(branch), name), join(storeOf(branch), 'branch-0123'), { recursive: true })
  const folder = new Folder(join(storeOf(branch), name))
  const [{ entry }] = folder.reports()
  const other = {
    ...entry,
    diff: 'other',
    report: { ...entry.report, lens: 'test', commit: 'a'.repeat(40), findings: [] },
  }
  await folder.addReport(other, [])
  const [copy] = filesIn(branch, /report\.\d+\.test\.\w+\.json$/)
  for (let count = 0; count < 250; count++)
    cpSync(copy, copy.replace(/report\.\d+/, `report.${Date.now() + count * 1000}`))

  branch.commit('Mend the cart', { 'src/cart.ts': 'basket = saved\n' })
  const { store, change, gate } = await branch.judge()
  await store.tidy(change, gate)
  expect([readdirSync(storeOf(branch)), folder.reports().length]).toEqual([[name], 201])
  expect((await branch.gate()).earlierFindings).toMatchObject([FAULT])
})
