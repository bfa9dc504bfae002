// How the action finds a pull request when a bot reports, and how it waits for one that starts no run.
import { eventFor, runAction } from '../../support/action.js'
import { startGitHub } from '../../support/github/server.js'
import { file, id } from '../../support/github/state.js'

const CLEAN = '<!-- ccr-overview-v2 -->\n\n### 🟢 Approval recommended\n\nFine.\n\n**Findings:** None'
const inputs = { publish: 'status', 'fail-on': 'error' }

const open = (bot, fields) =>
  startGitHub({ policy: `{ preset: team, reports: { bots: ${bot} } }`, files: [file('src/cart.ts', 4)], ...fields })

test.each(['status', 'check_run'])("a %s event finds a fork's pull request by its commit", async (event) => {
  const github = await open('bugbot', { fork: true })
  github.state.checkRun({ app: 'cursor', name: 'Cursor Bugbot', conclusion: 'success' })
  const { outputs } = await runAction(github, { event, inputs })
  expect([outputs['pull-request'], github.state.status().state]).toEqual(['7', 'success'])
})

test('an event about a commit that is no longer a head evaluates nothing, and does not fail', async () => {
  const github = await open('bugbot')
  const payload = { ...eventFor('status', github.state), sha: id('an earlier head') }
  expect(await runAction(github, { event: 'status', payload, inputs })).toMatchObject({ exit: 0, writes: [] })
})

describe('wait-for-bots', () => {
  const statesOf = ({ state }) => state.statuses.map((status) => status.state)

  test('sets the status to pending first, and to success once the bot has reviewed', async () => {
    const github = await open('copilot')
    const { statuses } = github.state
    statuses.push = (status) => {
      if (status.state === 'pending') {
        const review = { by: 'copilot-pull-request-reviewer[bot]', state: 'COMMENTED', body: CLEAN }
        setTimeout(() => github.state.review(review), 500)
      }
      return Array.prototype.push.call(statuses, status)
    }
    const { outputs } = await runAction(github, { inputs: { ...inputs, 'wait-for-bots': 0.25 } })
    expect([outputs.verdict, statesOf(github)]).toEqual(['pass', ['pending', 'success']])
  })

  test('ends with the status pending if the bot never reports', async () => {
    const github = await open('copilot')
    const { exit, log } = await runAction(github, { inputs: { ...inputs, 'wait-for-bots': 0.002 } })
    expect([exit, statesOf(github)]).toEqual([0, ['pending']])
    expect(log).toContain('Waiting up to')
  })

  test.each([
    ['a draft', { draft: true }],
    ['a change that needs a person', { files: [file('src/cart.ts', 90)] }],
  ])('does not wait on %s', async (_, fields) => {
    const { log } = await runAction(await open('copilot', fields), { inputs: { ...inputs, 'wait-for-bots': 60 } })
    expect(log).not.toContain('Waiting up to')
  })

  test('refuses what is no number of minutes', async () => {
    const { log } = await runAction(await open('copilot'), { inputs: { 'wait-for-bots': '10m' } })
    expect(log).toContain('must be a number of minutes from 0 to 60')
  })
})
