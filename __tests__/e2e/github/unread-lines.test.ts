// The gate's central claim, checked on generated histories against a model that knows who saw and wrote each line.
import fc from 'fast-check'
import { parsePolicy, planReview } from '../../../src/index.js'
import { changed, SEEDED } from '../../support/changes.js'
import { publishOn } from '../../support/github/in-process.js'
import { commitsOf, merge } from '../../support/github/merges.js'
import { startGitHub } from '../../support/github/server.js'
import { file, id, State } from '../../support/github/state.js'

const POLICY = 'preset: team'
const GUARD = { path: 'app/views.py', text: '@login_required' }

const size = fc.constantFrom(3, 12, 40)
const reviewer = fc.constantFrom('rev-a', 'rev-b')
const step = fc.oneof(
  fc.record({ approve: reviewer }),
  fc.record({ push: size, by: fc.constantFrom('dev-a', 'rev-a') }),
  fc.record({ toggleGuard: fc.constant(true) }),
  fc.record({ mergeIn: size, approvedBy: fc.constantFrom(undefined, 'rev-a', 'rev-b') }),
  fc.record({ autoRetarget: fc.constantFrom(0, 40) }),
)

/** One file for each path, by `make`. Every line is an object of its own, so sets can compare diffs. */
function filesOf(make, added, removed = []) {
  const signed = [...removed.map((line) => ({ ...line, sign: '-' })), ...added.map((line) => ({ ...line, sign: '+' }))]
  const linesIn = (path) => signed.filter((line) => line.path === path).map(({ sign, text }) => sign + text)
  return [...new Set(signed.map(({ path }) => path))].map((path) => make(path, linesIn(path)))
}

const without = (lines, others) => lines.filter((line) => !others.includes(line))
const needsReview = (added, removed) =>
  planReview({ files: filesOf(changed, added, removed) }, parsePolicy(POLICY)).lenses.length > 0

/** Plays the steps on the stand-in. Gives the diff, what each approver saw, and what nobody else saw of rev-a's work. */
function play(state, steps) {
  let count = 0
  const write = (amount) => Array.from({ length: amount }, () => ({ path: 'src/cart.ts', text: `total${count++} = 1` }))
  let diff = [...write(30), GUARD, { path: GUARD.path, text: 'def export(user):' }]
  const seen = new Map()
  const ownWork = []
  const push = (lines) => state.push(filesOf(file, (diff = lines)), id(`push ${count++}`))
  state.files = filesOf(file, diff)

  for (const { approve, push: pushed, by, toggleGuard, mergeIn, approvedBy, autoRetarget } of steps) {
    const lines = write(pushed ?? mergeIn ?? autoRetarget ?? 0)
    const files = filesOf(file, lines)
    if (approve) {
      state.review(approve)
      seen.set(approve, diff)
    } else if (toggleGuard) {
      push(diff.includes(GUARD) ? without(diff, [GUARD]) : [GUARD, ...diff])
    } else if (pushed) {
      state.commits.push({ message: 'Go on', by, files })
      if (by === 'rev-a') ownWork.push(...lines)
      push([...diff, ...lines])
    } else if (mergeIn) {
      const pull = merge(state, { author: 'rev-a', base: state.branch, files, reviews: approvedBy ? [approvedBy] : [] })
      state.commits.push({ ...commitsOf(state, [pull])[0], by: 'rev-a' })
      if (approvedBy !== 'rev-b') ownWork.push(...lines)
      push([...diff, ...lines])
    } else {
      const branch = `lower-${count++}`
      const { head: oldBase } = merge(state, { branch, mergedAt: state.now() })
      for (const [commit, itsFiles] of Object.entries({ ...state.diffs, [state.head]: state.files })) {
        if (commit.includes('...')) continue
        state.diffs[`${oldBase}...${commit}`] = itsFiles
        // Against the new base, every commit also holds the lines of the branch that was merged.
        state.diffs[commit] = [
          ...itsFiles,
          ...filesOf(
            file,
            lines.map((line) => Object.assign(line, { path: `src/${branch}.ts` })),
          ),
        ]
      }
      state.autoRetarget(branch, filesOf(file, (diff = [...diff, ...lines])))
    }
  }
  return { diff, seen, ownWork }
}

test('if a change passes, an eligible reviewer saw all of it but pushes that together need no review', async () => {
  const github = await startGitHub()
  const verdicts = new Set()
  const holds = async (before, approve, after) => {
    github.state = new State({ policy: POLICY })
    const { diff, seen, ownWork } = play(github.state, [...before, { approve }, ...after])
    const { verdict } = (await publishOn(github)).gate
    verdicts.add(verdict)
    const eligible = [...seen].filter(([login]) => login !== 'rev-a' || !needsReview(ownWork))
    const isCovered = eligible.some(([, saw]) => !needsReview(without(diff, saw), without(saw, diff)))
    expect(verdict === 'pass' && !isCovered).toBe(false)
  }
  const steps = fc.array(step, { maxLength: 3 })
  await fc.assert(fc.asyncProperty(steps, reviewer, steps, holds), { ...SEEDED, numRuns: 120 })
  expect([...verdicts].sort()).toEqual(['pass', 'waiting'])
})
