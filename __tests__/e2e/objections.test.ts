// Open threads against the stand-in for each forge.
import { FORGES } from '../support/forges.js'
import { file, HEAD, id } from '../support/github/state.js'

const SMALL = [file('src/cart.ts', 4)]

describe.each(FORGES)('$name', ({ open, recorder }) => {
  async function openWith(policy = 'preset: team', files = SMALL) {
    const forge = await open({ policy, files })
    const gate = async (...reports) => (await forge.publish(['findings', 'comment'], { reports })).gate
    return { forge, gate }
  }

  test("another writer's thread holds a change that would need nobody, until it is resolved", async () => {
    const { forge, gate } = await openWith()
    const resolve = forge.startThread('rev-a')
    expect(await gate()).toMatchObject({ verdict: 'waiting', missing: ['risk'], dispatch: [], peopleNeeded: 1 })
    expect(forge.summaries()[0]).toMatch(/\[A thread\]\(http\S+\) by `@rev-a` on `src\/cart.ts:3`/)
    expect(forge.summaries()[0]).toContain('To have the gate look again')
    resolve()
    expect(await gate()).toMatchObject({ verdict: 'pass', seats: [] })
  })

  test('an approval passes it with the thread open, until a push that needs a review', async () => {
    const { forge, gate } = await openWith()
    forge.startThread('rev-a')
    forge.approve('rev-b')
    forge.state.push([file('src/cart.ts', 5)])
    expect(await gate()).toMatchObject({ verdict: 'pass' })
    forge.state.push([file('src/cart.ts', 90)], id('large'))
    expect(await gate()).toMatchObject({ verdict: 'waiting', missing: ['code'] })
  })

  test("the author's own thread and an outsider's hold nothing", async () => {
    const { forge, gate } = await openWith()
    forge.startThread('dev-a')
    forge.startThread('guest-a', { canPush: false })
    expect(await gate()).toMatchObject({ verdict: 'pass' })
  })

  test('a change that needs a person anyway needs no further approval', async () => {
    const { forge, gate } = await openWith('preset: team', [file('src/cart.ts', 90)])
    forge.startThread('rev-a')
    expect(await gate()).toMatchObject({ missing: ['code'], peopleNeeded: 1 })
    forge.approve('rev-b')
    expect(await gate()).toMatchObject({ verdict: 'pass' })
  })

  test('under the default preset threads are not even read', async () => {
    const { forge, gate } = await openWith('preset: recommended')
    forge.startThread('rev-a')
    expect(await gate()).toMatchObject({ verdict: 'pass' })
    expect(JSON.stringify(forge.server.requests)).not.toMatch(/reviewThreads|discussions/)
  })

  test("under solo an agent's report does not pass over a thread, and the gate's own findings are none", async () => {
    const { forge, gate } = await openWith(`preset: solo\nreports: { recorded-by: '${recorder}' }`)
    const findings = [{ severity: 'minor', title: 'An odd name', path: 'src/cart.ts', line: 2 }]
    await gate({ lens: 'code', commit: HEAD, status: 'complete', findings })
    expect([forge.threads(), (await gate()).verdict]).toEqual([['src/cart.ts:2'], 'pass'])
    forge.startThread('rev-a')
    expect(await gate()).toMatchObject({ verdict: 'waiting', missing: ['risk'] })
    expect(forge.summaries()[0]).toMatch(/^\*\*Also:\*\* This check can be overridden/m)
    expect(forge.summaries()[0]).not.toContain('If this cannot wait')
  })
})

test('on GitLab, reports.bots is an error, and a change that removes it can be reviewed', async () => {
  const forge = await FORGES[1].open({ policy: 'reports: { bots: coderabbit }', files: SMALL })
  expect((await forge.publish()).gate.error).toContain('reports.bots works only on GitHub')
  forge.state.headFiles = { '.gitlab/review-tier.yml': 'preset: team' }
  forge.state.push([file('.gitlab/review-tier.yml', 1)])
  expect((await forge.publish()).gate.verdict).toBe('waiting')
})
