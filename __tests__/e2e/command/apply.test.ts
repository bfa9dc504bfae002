import { readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { overrule } from '../../../src/agents/store/overrule.js'
import { planEdits, writeEdits } from '../../../src/cli/apply/edits.js'
import { chooseSuggestions } from '../../../src/cli/apply/suggestions.js'
import { temporaryFolder } from '../../support/git.js'
import { storedBranch } from '../../support/store.js'
import { reviewTierInTerminal, withTerminal } from '../../support/terminal.js'

const PATH = 'src/cart.ts'
const suggest = (line, suggestion, severity = 'minor') => ({
  severity,
  title: suggestion,
  path: PATH,
  line,
  suggestion,
})

/** Gives the file afterwards, and why suggestions were left out. */
async function apply({ evaluate, repository, path }) {
  const evaluation = await evaluate()
  const suggestions = chooseSuggestions(await evaluation.store.readRevisions(evaluation.change), evaluation, [])
  const { edits, skipped } = await planEdits(repository, suggestions)
  writeEdits(repository, edits)
  return [readFileSync(join(path, PATH), 'utf8'), ...skipped.map(({ reason }) => reason)]
}

test('a suggestion follows its lines, keeps the encoding, and is applied once', async () => {
  const branch = await storedBranch({ [PATH]: '\uFEFFa = 1\r\nb = 2\r\nc = 3' }, { [PATH]: '\uFEFFa = 1\r\n' })
  await branch.addReport([suggest(2, 'check(b)\nb = 2'), suggest(3, 'c = 4')])
  branch.write({ [PATH]: '\uFEFFtop = 0\r\na = 1\r\nb = 2\r\nc = 3' })
  const applied = '\uFEFFtop = 0\r\na = 1\r\ncheck(b)\r\nb = 2\r\nc = 4'
  expect(await apply(branch)).toEqual([applied])
  expect(await apply(branch)).toEqual([applied, 'it is in place already', 'its lines have changed since the review'])
})

test('prose, an overruled finding and the lesser of two suggestions for one line are left out', async () => {
  const branch = await storedBranch({ [PATH]: 'a = 1\nb = 2\nc = 3\n' })
  await branch.addReport([
    suggest(1, 'a = 5'),
    suggest(1, 'a = 6', 'major'),
    suggest(2, 'Use the total'),
    suggest(3, 'c = 4'),
  ])
  await overrule(branch.repository, (await branch.gate()).findings.find(({ line }) => line === 3).id, 'Wrong')
  expect(await apply(branch)).toEqual([
    'a = 6\nb = 2\nc = 3\n',
    'another suggestion replaces the same lines',
    'it is not a replacement for lines of the diff',
  ])
})

test('nothing is written through a link', async () => {
  const branch = await storedBranch({ [PATH]: 'a = 1\n' })
  await branch.addReport([suggest(1, 'a = 2')])
  branch.write({ [PATH]: null })
  symlinkSync(join(temporaryFolder({ outside: 'a = 1\n' }), 'outside'), join(branch.path, PATH))
  expect(await apply(branch)).toEqual(['a = 1\n', 'it is not for a text file of the change'])
})

withTerminal('in a terminal a suggestion is applied on a yes, and not on a no', async () => {
  const branch = await storedBranch({ [PATH]: 'a = 1\n' })
  await branch.addReport([suggest(1, 'a = 2')])
  const fileAfter = async (answer) => {
    await reviewTierInTerminal(['apply'], [answer], { cwd: branch.path })
    return readFileSync(join(branch.path, PATH), 'utf8')
  }
  expect([await fileAfter('n\r'), await fileAfter('y\r')]).toEqual(['a = 1\n', 'a = 2\n'])
})
