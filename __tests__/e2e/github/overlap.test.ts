// Runs overlap on GitHub, since every review, label and push starts one.
import fc from 'fast-check'
import { SEEDED } from '../../support/changes.js'
import { publishOn } from '../../support/github/in-process.js'
import { startGitHub } from '../../support/github/server.js'
import { files, HEAD, State } from '../../support/github/state.js'

const PULL_REQUEST = { policy: 'reports: { lenses: code }', files: files(5, 60) }
const CHANNELS = ['status', 'comment', 'findings']
const STATES = { pass: 'success', waiting: 'pending', blocked: 'failure' }

const reportWith = (...findings) => ({ lens: 'code', commit: HEAD, status: 'complete', findings })

/** What starts a run: something that happens to the pull request, or reports that an agent hands in. */
const TRIGGERS = {
  'a re-run': {},
  'an approval': { happen: (state) => state.review('rev-a') },
  'a request for changes': { happen: (state) => state.review({ by: 'rev-a', state: 'CHANGES_REQUESTED' }) },
  'a label': { happen: (state) => state.labels.push('security') },
  'a critical report': { reports: [reportWith({ severity: 'critical', title: 'Loses orders' })] },
  'a clean report': { reports: [reportWith()] },
}

/**
 * Runs one pipeline for each trigger, and lets exactly one of them go on at a time. `choose` is asked before every
 * request which of the unfinished runs is next. The forge's clock moves a second with each request.
 */
async function interleave(github, triggers, choose) {
  github.state = new State(PULL_REQUEST)
  let seconds = 0
  github.intercept = (_, answer) => ({ ...answer(), headers: { date: new Date(++seconds * 1000).toUTCString() } })

  let hasPaused
  const runs = triggers.map((name) => {
    const run = { steps: 0, isDone: false }
    const pause = () => new Promise((resolve) => ((run.resume = resolve), hasPaused()))
    const transport = { fetch: async (url, init) => (await pause(), fetch(url, init)) }
    run.resume = async () => {
      TRIGGERS[name].happen?.(github.state)
      run.result = await publishOn(github, CHANNELS, { reports: TRIGGERS[name].reports, transport })
      run.isDone = true
      hasPaused()
    }
    return run
  })
  for (let open = runs; open.length > 0; open = runs.filter(({ isDone }) => !isDone)) {
    const run = choose(open, runs)
    run.steps++
    await new Promise((resolve) => ((hasPaused = resolve), run.resume()))
  }
  return runs
}

async function expectFreshVerdict(github, runs) {
  const { verdict } = (await publishOn(github)).gate
  expect(runs.map(({ result }) => result.gate.error)).toEqual(runs.map(() => undefined))
  expect(github.state.status().state).toBe(STATES[verdict])
  expect(github.state.comments.map(({ body }) => /## \S+ (\w+)/.exec(body)[1].toLowerCase())).toEqual([verdict])
}

test.each([
  ['a critical report', 'an approval'],
  ['an approval', 'a critical report'],
  ['an approval', 'a request for changes'],
  ['a re-run', 'a clean report'],
])('a run for %s that is overtaken at any request by one for %s leaves the fresh verdict', async (...triggers) => {
  const github = await startGitHub()
  const [alone] = await interleave(github, triggers, (open) => open[0])
  expect(alone.steps).toBeGreaterThan(9)
  for (let heldAt = 1; heldAt < alone.steps; heldAt++) {
    const runs = await interleave(github, triggers, (open, [first]) => (first.steps < heldAt ? first : open.at(-1)))
    await expectFreshVerdict(github, runs)
  }
})

test('two or three runs that take turns in any order leave the fresh verdict and one comment', async () => {
  const github = await startGitHub()
  const triggers = fc.array(fc.constantFrom(...Object.keys(TRIGGERS)), { minLength: 2, maxLength: 3 })
  const turns = fc.array(fc.tuple(fc.nat(5), fc.integer({ min: 1, max: 6 })), { minLength: 30, maxLength: 30 })
  const holds = async (names, spells) => {
    const order = spells.flatMap(([run, length]) => Array(length).fill(run))
    await expectFreshVerdict(github, await interleave(github, names, (open) => open[(order.pop() ?? 0) % open.length]))
  }
  await fc.assert(fc.asyncProperty(triggers, turns, holds), { ...SEEDED, numRuns: 20, endOnFailure: true })
})
