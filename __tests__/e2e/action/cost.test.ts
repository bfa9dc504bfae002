// The default token has 1,000 REST requests and 1,000 points an hour, so 250 events may take four of each.
import { eventFor, runAction } from '../../support/action.js'
import { pointsOf } from '../../support/github/points.js'
import { startGitHub } from '../../support/github/server.js'
import { file } from '../../support/github/state.js'

test.each([
  ['waits', [], { rest: 3, points: 3 }],
  ['passes', ['rev-a'], { rest: 3, points: 4 }],
])('a relayed event after which the change %s stays within that', async (_, reviews, cost) => {
  const policy = '{ preset: team, reports: { bots: [coderabbit, bugbot] } }'
  const github = await startGitHub({ policy, files: [file('src/cart.ts', 90)], reviews })
  const payload = eventFor('workflow_run', github.state)
  payload.repository.id = 1
  const pull = (number, id) => ({ number, head: { sha: github.state.head }, base: { ref: 'main', repo: { id } } })
  payload.workflow_run.pull_requests = [pull(7, 1), pull(8, 2)]

  const { requests } = await runAction(github, { event: 'workflow_run', payload, inputs: { publish: 'status' } })
  const queries = requests.flatMap(({ body }) => body?.query ?? [])
  const points = queries.reduce((total, query) => total + pointsOf(query), 0)
  expect({ rest: requests.length - queries.length, points }).toEqual(cost)
  expect(requests.at(-1).path).toBe('/graphql')
})
