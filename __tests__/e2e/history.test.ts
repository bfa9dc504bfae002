// Properties of generated histories of pushes, reports and rulings.
import fc from 'fast-check'
import { parseReport } from '../../src/agents/report/report.js'
import { overrule } from '../../src/agents/store/overrule.js'
import { SEEDED } from '../support/changes.js'
import { FORGES } from '../support/forges.js'
import { lines } from '../support/git.js'
import { storedBranch } from '../support/store.js'

const BUGS = [
  { severity: 'critical', title: 'Loses orders', path: 'src/cart.ts', line: 1 },
  { severity: 'major', title: 'Sum is off', path: 'src/cart.ts', line: 2 },
  { severity: 'minor', title: 'Logs twice', path: 'src/cart.ts', line: 2 },
]

const move = fc.oneof(
  fc.record({ cart: fc.constantFrom(30, 31, 32, 60), guard: fc.boolean() }),
  fc.record({
    lens: fc.constantFrom('code', 'code', 'verify'),
    findings: fc.subarray(BUGS, { maxLength: 1 }),
    verdict: fc.constantFrom(undefined, 'fixed', 'fixed', 'refuted', 'confirmed'),
  }),
  fc.record({ overrule: fc.constant(true) }),
)

const asListed = ({ path, status, additions, deletions, patch }) => ({
  filename: path,
  status,
  additions,
  deletions,
  patch,
})

const HISTORIES = Array.from({ length: Number(process.env.HISTORIES ?? 8) }, (_, n) => n)

test.each(HISTORIES)('history %i gives the same verdict in the store, on GitHub and on GitLab', async (n) => {
  const recorders = JSON.stringify(FORGES.map(({ recorder }) => recorder))
  const forges = await Promise.all(FORGES.map(({ open }) => open()))

  const holds = async (stale, moves) => {
    const policy = `preset: none\ntiers: { 1-reviewer: { code: 20 } }\napprovals: { stale: ${stale} }\noverride: '@lead-a'\nreports: { lenses: all, recorded-by: ${recorders} }\n`
    const branch = await storedBranch({ 'src/cart.ts': lines(30) }, { '.github/review-tier.yml': policy })
    let local = await branch.evaluate()
    for (const forge of forges) forge.reset({ policy })
    const pushToForges = ({ change }) =>
      forges.forEach(({ state }) => state.push(change.files.map(asListed), change.headCommit))
    pushToForges(local)

    for (const [step, { cart, guard, lens, findings, verdict }] of [
      { lens: 'code', findings: [BUGS[0]] },
      ...moves,
    ].entries()) {
      const ids = [...local.gate.findings, ...local.gate.earlierFindings].map(({ id }) => id)
      if (cart) {
        branch.commit('Go on', { 'src/cart.ts': lines(cart), 'src/guard.ts': guard ? 'lock()\n' : '\n' })
      } else if (lens) {
        const verdicts = verdict ? ids.map((finding) => ({ finding, verdict, reason: 'Read it' })) : []
        const report = {
          lens,
          commit: local.change.headCommit,
          status: 'complete',
          summary: `${step}`,
          findings,
          verdicts,
        }
        const parsed = parseReport({ name: 'report', content: JSON.stringify(report) }, [lens], local.change)
        await local.store.addReport(local.change, parsed)
        for (const forge of forges) await forge.publish(['findings'], { reports: [report] })
      } else if (ids[0]) {
        await overrule(branch.repository, ids[0], 'Wrong')
        for (const forge of forges) forge.say('lead-a', `/review-tier overrule ${ids[0]} Wrong`)
      }
      local = await branch.evaluate()
      if (cart) pushToForges(local)
      const outcome = ({ verdict, dispatch }) => ({ verdict, dispatch })
      for (const forge of forges) expect(outcome((await forge.publish()).gate)).toEqual(outcome(local.gate))
    }
  }
  const stale = fc.constantFrom('on-change', 'on-risk', 'on-risk', 'on-push', 'never')
  const moves = fc.array(move, { minLength: 4, maxLength: 7 })
  // `path` picks the seed's nth case, and fast-check still shrinks it if it fails.
  await fc.assert(fc.asyncProperty(stale, moves, holds), { ...SEEDED, path: String(n), numRuns: 1 })
})
