// publish: approval
import { reviewAndPublish, ReviewTierError } from '../../src/index.js'
import { changed, EARLIER, HEAD, reviews } from '../support/changes.js'
import { GATE, memoryForge } from '../support/memory-forge.js'

const AUTH = [changed('src/auth/login.ts')]
const publish = (forge, options) => reviewAndPublish(forge, { publish: ['approval', 'status'], ...options })
const statesOf = ({ pull }) => pull.reviews.filter(({ author }) => author === GATE).map(({ state }) => state)

async function approved(policy) {
  const forge = memoryForge({ policy, change: { files: [changed('a.ts')] } })
  await publish(forge)
  return forge
}

test('a pass is approved once, on the judged head, with the reason', async () => {
  const forge = await approved()
  await publish(forge)
  expect(forge.pull.reviews).toMatchObject([
    { state: 'approved', commit: HEAD, body: expect.stringMatching(/no review required.*inline/) },
  ])
})

test.each([
  ['it waits', ({ change }) => (change.files = AUTH)],
  ['it becomes a draft', (pull) => (pull.isDraft = true)],
  [
    'it passes by an override',
    (pull) => pull.reviews.push(...reviews({ author: 'lead-a', body: '/review-tier override x' })),
  ],
  [
    'someone has edited its marker away',
    (pull) => {
      Object.assign(pull.reviews[0], { body: 'Fine', editedByOther: true })
      pull.change.files = AUTH
    },
  ],
])('the approval is withdrawn when %s', async (_name, happen) => {
  const forge = await approved("override: '@lead-a'")
  happen(forge.pull)
  await publish(forge)
  expect(statesOf(forge)).toEqual(['dismissed'])
})

test('it is withdrawn after an error that came before any plan', async () => {
  const forge = await approved()
  await expect(publish(forge, { policyFile: 'absent.yml' })).rejects.toThrow(/absent\.yml/)
  expect(statesOf(forge)).toEqual(['dismissed'])
})

test("another gate's approval, and another workflow's, are left alone", async () => {
  const forge = await approved()
  forge.pull.reviews.push(...reviews({ author: GATE, body: 'Auto-approved', commit: EARLIER }))
  forge.pull.change.files = AUTH
  await publish(forge, { statusName: 'floor' })
  expect(statesOf(forge)).toEqual(['approved', 'approved'])
})

test('it is never evidence, even where the policy names its account', async () => {
  const forge = await approved(`lenses: { security: { approvers: '${GATE}' } }`)
  forge.pull.change.labels.push('security')
  expect((await publish(forge)).gate.missing).toEqual(['security'])
})

test('failing to withdraw it is an error, and failing to give it is a warning', async () => {
  const refuse = () => Promise.reject(new ReviewTierError('Not allowed.', { code: 'forbidden' }))
  const forge = Object.assign(await approved(), { dismissReview: refuse, approve: refuse })
  forge.pull.change.headCommit = EARLIER
  expect(await publish(forge)).toMatchObject({ gate: { verdict: 'pass' }, warnings: ['Not allowed.'] })
  forge.pull.change.files = AUTH
  expect([(await publish(forge)).gate.verdict, forge.pull.statuses.at(-1).verdict]).toEqual(['error', 'error'])
})
