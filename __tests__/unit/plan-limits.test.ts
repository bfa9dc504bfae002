// What a plan requires where part of a change cannot be read, or where no tier asks for a review.
import { parsePolicy, planReview, reviewChange } from '../../src/index.js'
import { changed } from '../support/changes.js'
import { memoryForge } from '../support/memory-forge.js'

const plan = (files, settings = '') => planReview({ files }, parsePolicy(`{ preset: none, ${settings} }`))

test('a file whose size is withheld needs a review, though it counts as no lines', () => {
  expect(plan([changed('data/all.csv', 0, { patchWithheld: true, sizeWithheld: true })])).toMatchObject({
    tier: '1-reviewer',
    rules: [{ name: 'unsized-files', matches: [{ path: 'data/all.csv' }] }],
  })
})

test('a rule raises the tier if a withheld patch may hold what it looks for', () => {
  const files = [changed('a.ts', 3, { patchWithheld: true })]
  expect(plan(files, 'rules: { locks: { added: lock, bias: up } }').tier).toBe('1-reviewer')
})

test('code is screened even with prose beside it, but not where it needs a review anyway', () => {
  const lensesFor = (...files) => plan(files, 'tiers: { 1-reviewer: { code: 20 } }, reports: { max-risk: 40 }').lenses
  expect(lensesFor(changed('a.ts'), changed('README.md'))).toEqual(['risk'])
  expect(lensesFor(changed('a.ts', 20))).toEqual(['code'])
})

test('the want of a design doc does not raise a small change', () => {
  expect(plan([changed('a.ts')], 'without-design-doc: downgrade').tier).toBe('inline')
})

test('a change that repairs a broken policy needs a security review, and only people can give it', async () => {
  const path = '.github/review-tier.yml'
  const forge = memoryForge({ policy: 'tiers: 5', change: { files: [changed(path)] } })
  const { read } = forge
  forge.read = async () => {
    const snapshot = await read()
    const proposed = new Map([[path, Buffer.from('preset: none')]])
    return { ...snapshot, readFiles: async (paths) => ({ ...(await snapshot.readFiles(paths)), proposed }) }
  }
  const { rules } = (await reviewChange(forge)).plan
  expect(rules.find(({ name }) => name === 'policy-repair')).toMatchObject({
    floor: '3-axis',
    require: ['security'],
    peopleOnly: true,
  })
})
