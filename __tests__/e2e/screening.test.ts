// Screening, lenses in parts, and a verifier's corrections, against the stand-in for each forge.
import { FORGES } from '../support/forges.js'
import { file, HEAD, LATER } from '../support/github/state.js'

const SMALL = [file('src/cart.ts', 4)]
const report = (lens, findings = [], rest) => ({ lens, commit: HEAD, status: 'complete', findings, ...rest })
const rated = (risk, commit = HEAD) => report('risk', [], { risk, commit, summary: `Rated ${risk}` })

describe.each(FORGES)('$name', ({ open, recorder }) => {
  async function openWith(reports, files = SMALL, preset = 'team') {
    const forge = await open({
      policy: `preset: ${preset}\nreports: { recorded-by: '${recorder}', ${reports} }`,
      files,
    })
    const gate = async (...reports) => (await forge.publish(['findings', 'comment'], { reports })).gate
    return { forge, gate }
  }

  describe('screening', () => {
    test('a change that nobody has screened waits, and says that one approval will do', async () => {
      const { forge, gate } = await openWith('max-risk: 40')
      expect(await gate()).toMatchObject({ verdict: 'waiting', dispatch: ['risk'], peopleNeeded: 1 })
      expect(forge.summaries()[0]).toContain('it has no key, one approval will do')
      forge.approve('rev-a')
      expect(await gate()).toMatchObject({ verdict: 'pass', dispatch: [] })
    })

    test('a risk up to the limit passes, is recorded, and earns no score', async () => {
      const { gate } = await openWith('max-risk: 40')
      await gate(rated(40))
      expect(await gate()).toMatchObject({ verdict: 'pass', score: null })
    })

    test.each([
      ['prose', [file('README.md', 9)], []],
      ['code that needs a review anyway', [file('src/cart.ts', 90)], ['code']],
    ])('%s is not screened, and a low risk waives nothing', async (_, files, missing) => {
      const { gate } = await openWith('max-risk: 40', files)
      expect(await gate(rated(1))).toMatchObject({ missing })
    })

    test('a low risk holds over a push of prose, and over no push of code', async () => {
      const { forge, gate } = await openWith('max-risk: 40')
      await gate(rated(5))
      forge.state.push([...SMALL, file('README.md', 3)])
      expect(await gate()).toMatchObject({ verdict: 'pass' })
      forge.state.push([file('src/cart.ts', 5)], 'e'.repeat(40))
      expect(await gate()).toMatchObject({ verdict: 'waiting', dispatch: ['risk'] })
    })

    test('neither a push nor a lower rating takes back a high risk', async () => {
      const { forge, gate } = await openWith('max-risk: 40')
      await gate(rated(41))
      forge.state.push([file('src/cart.ts', 5)])
      expect(await gate(rated(2, LATER))).toMatchObject({ verdict: 'waiting', dispatch: [], highRisk: { risk: 41 } })
      expect(forge.summaries()[0]).toContain('Rated 41')
      forge.approve('rev-a')
      expect(await gate()).toMatchObject({ verdict: 'pass' })
    })

    test('a high risk that arrives after a push is recorded all the same', async () => {
      const { forge, gate } = await openWith('max-risk: 40')
      forge.state.push([file('src/cart.ts', 5)])
      await gate(rated(90), rated(2, LATER))
      expect(await gate()).toMatchObject({ verdict: 'waiting', highRisk: { risk: 90 } })
    })

    test('a change that grows out of screening still takes its person, and only one', async () => {
      const { forge, gate } = await openWith('max-risk: 40, lenses: code')
      await gate(rated(70))
      forge.state.push([file('src/cart.ts', 90)])
      expect(await gate()).toMatchObject({ missing: ['code', 'risk'], peopleNeeded: 1 })
      expect(await gate(report('code', [], { commit: LATER }))).toMatchObject({ missing: ['risk'] })
      forge.approve('rev-a')
      expect(await gate()).toMatchObject({ verdict: 'pass' })
    })

    test('wiping the record of a high risk does not open the lens to agents again', async () => {
      const { forge, gate } = await openWith('max-risk: 40')
      await gate(rated(70))
      forge.editLastRecord((body) => body.replace(/v1 \S+/, 'v1 AAAA'))
      expect(await gate(rated(3))).toMatchObject({ verdict: 'waiting', dispatch: [] })
      forge.approve('rev-a')
      expect(await gate()).toMatchObject({ verdict: 'pass' })
    })

    test.each([
      [undefined, 'waiting'],
      [0.9, 'error'],
      [-1, 'error'],
      ['low', 'error'],
      ['12', 'pass'],
    ])('a risk of %p gives %s', async (risk, verdict) => {
      const { gate } = await openWith('max-risk: 40')
      expect(await gate(rated(risk))).toMatchObject({ verdict })
    })
  })

  test('under solo, even a removed line of code needs `code`, which an agent fills', async () => {
    const { gate } = await openWith('', [file('src/cart.ts', ['-save()'])], 'solo')
    expect(await gate()).toMatchObject({ verdict: 'waiting', dispatch: ['code'] })
    expect(await gate(report('code'))).toMatchObject({ verdict: 'pass' })
  })

  describe('a lens in parts', () => {
    const part = (number, of, rest) => report('code', [], { part: { number, of }, ...rest })
    const openLarge = () => openWith('lenses: code', [file('src/cart.ts', 90)])

    test('is filled once each part has a complete report, over several runs too', async () => {
      const { gate } = await openLarge()
      const tooFew = [part(1, 2), part(1, 2, { summary: 'Again' }), part(2, 3), part(2, 2, { status: 'incomplete' })]
      expect(await gate(...tooFew)).toMatchObject({ verdict: 'waiting', dispatch: ['code'] })
      expect(await gate(part(2, 2))).toMatchObject({ verdict: 'pass' })
    })

    test('is not filled by parts of two different diffs', async () => {
      const { forge, gate } = await openLarge()
      await gate(part(1, 2))
      forge.state.push([file('src/cart.ts', 91)])
      expect(await gate(part(2, 2, { commit: LATER }))).toMatchObject({ verdict: 'waiting' })
    })
  })

  describe('a corrected severity', () => {
    const found = (severity) => report('code', [{ severity, title: 'Logs twice', path: 'src/cart.ts', line: 2 }])
    const confirming = (finding, severity, commit = HEAD) =>
      report('verify', [], { commit, verdicts: [{ finding, verdict: 'confirmed', severity, reason: 'A debug line' }] })
    async function openBlocked(lenses) {
      const { forge, gate } = await openWith(`lenses: [${lenses}]`, [file('src/cart.ts', 30)])
      const { findings, dispatch } = await gate(found('P0'))
      return { forge, gate, dispatch, id: findings[0].id }
    }

    test('ends the block, stays on record, and is not asked about after a push', async () => {
      const { forge, gate, dispatch, id } = await openBlocked('code, verify')
      expect(dispatch).toEqual(['verify'])
      await gate(confirming(id, 'minor'))
      const findings = [{ severity: 'minor', originalSeverity: 'critical', corrected: { reason: 'A debug line' } }]
      expect(await gate()).toMatchObject({ verdict: 'pass', findings })
      forge.state.push([file('src/cart.ts', 31)])
      expect(await gate(report('code', [], { commit: LATER }))).toMatchObject({ verdict: 'pass' })
    })

    test('also counts if it comes only after a push', async () => {
      const { forge, gate, id } = await openBlocked('code, verify')
      forge.state.push([file('src/cart.ts', 31)])
      const again = report('code', [], { commit: LATER, verdicts: [{ finding: id, verdict: 'confirmed' }] })
      expect(await gate(again, confirming(id, 'nit', LATER))).toMatchObject({ verdict: 'pass' })
    })

    test('does not win over a verifier who found the severity right', async () => {
      const { gate, id } = await openBlocked('code, verify')
      await gate(confirming(id))
      expect(await gate(confirming(id, 'minor'))).toMatchObject({ verdict: 'blocked' })
    })

    test('is only advice where agents may not fill `verify`', async () => {
      const { gate, dispatch, id } = await openBlocked('code')
      expect(dispatch).toEqual([])
      expect(await gate(confirming(id, 'minor'))).toMatchObject({ verdict: 'blocked' })
    })
  })
})
