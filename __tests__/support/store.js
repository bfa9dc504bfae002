// A branch whose reports go straight into its store, as `run` would put them there.
import { parseReport } from '../../src/agents/report/report.js'
import { Store } from '../../src/agents/store/store.js'
import { openRepository } from '../../src/git/repository.js'
import { gitSource } from '../../src/git/source.js'
import { evaluateChange } from '../../src/load/evaluate.js'
import { createRepository } from './git.js'

/** Every change needs a `code` review, and nothing else. */
export const CODE_ONLY = 'preset: none\ntiers: { 1-reviewer: { lines: 1, files: 1 } }\nreports: { lenses: all }\n'

export async function storedBranch(files = { 'src/cart.ts': 'basket = FAULT\n' }, baseFiles = {}) {
  const git = createRepository({ '.github/review-tier.yml': CODE_ONLY, ...baseFiles })
  git.git('switch', '--quiet', '--create', 'cart')
  git.commit('Change the cart', files)
  const repository = await openRepository(git.path)

  const evaluate = async (target = {}) => {
    const store = new Store(repository, target)
    const source = gitSource({ cwd: git.path, ...target })
    const evaluation = await evaluateChange(source, { readStored: (change) => store.read(change) })
    return { ...evaluation, ...evaluation.result, store }
  }
  const addReport = async (findings = [], target = {}) => {
    const { change, store } = await evaluate(target)
    const content = JSON.stringify({ lens: 'code', commit: change.headCommit, status: 'complete', findings })
    await store.addReport(change, parseReport({ name: 'report', content }, ['code'], change))
  }
  const gate = async (target) => (await evaluate(target)).gate
  return { ...git, repository, evaluate, addReport, gate }
}
