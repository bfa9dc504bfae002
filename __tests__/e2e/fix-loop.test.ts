// The loop of finding, fixing and pushing, on each forge.
import { report } from '../support/changes.js'
import { FORGES } from '../support/forges.js'
import { file, id } from '../support/github/state.js'

const cart = (lines) => file('src/cart.ts', lines)
const GUARD = file('src/guard.ts', ['+lock(basket)'])
const BUG = { severity: 'critical', title: 'Loses orders', path: 'src/cart.ts', line: 3 }

describe.each(FORGES)('$name', ({ open, recorder }) => {
  async function change({ files = [cart(90)], lenses = '[code, database]', more = '', ...fields } = {}) {
    const reports = `{ lenses: ${lenses}, recorded-by: '${recorder}' }`
    const policy = `preset: none\ntiers: { 1-reviewer: { code: 20 } }\napprovals: { stale: on-risk }\nreports: ${reports}\n${more}`
    const forge = await open({ policy, files, ...fields })
    let steps = 0
    const gate = async () => (await forge.publish()).gate
    return Object.assign(forge, {
      gate,
      push: (...pushed) => forge.state.push(pushed, id(`push ${++steps}`)),
      async report(findings = [], { lens = 'code', ...rest } = {}) {
        const given = report(lens, findings, { commit: forge.state.head, summary: `Step ${++steps}`, ...rest })
        await forge.publish(['findings'], { reports: [given] })
        return gate()
      },
    })
  }

  async function fixed(...fix) {
    const pull = await change()
    const [{ id: finding }] = (await pull.report([BUG])).findings
    const callFixed = () => pull.report([], { verdicts: [{ finding, verdict: 'fixed', reason: 'It locks' }] })
    pull.push(...fix)
    expect((await callFixed()).verdict).toBe('pass')
    return Object.assign(pull, { callFixed })
  }

  describe('a fixed finding', () => {
    const swapped = (first, second) => file('src/order.ts', [`+${first}`, `+${second}`])

    test.each([
      ['one more line in its file', [cart(95)], [cart(96)]],
      ['one more line beside a fix in another file', [cart(90), GUARD], [cart(91), GUARD]],
      [
        'a rename of the file that holds the fix',
        [cart(90), { ...GUARD, status: 'added' }],
        [cart(90), { ...GUARD, status: 'added', filename: 'src/lock.ts' }],
      ],
    ])('stays fixed after %s', async (_name, fix, later) => {
      const pull = await fixed(...fix)
      pull.push(...later)
      expect((await pull.gate()).earlierFindings).toMatchObject([{ fixed: { reason: 'It locks' } }])
    })

    test.each([
      ['a line of the fix goes', [cart(95)], [cart(94)]],
      ['a fix in another file goes', [cart(90), GUARD], [cart(90), file('README.md')]],
      ['a fix in prose goes', [cart(91), file('UPGRADING.md')], [cart(91)]],
      [
        'the fix moves elsewhere',
        [cart(90), file('src/pay.ts', ['+guard()', '+pay()', '+refund()'])],
        [cart(90), file('src/pay.ts', ['+pay()', '+refund()', '+guard()'])],
      ],
      ['a line that the fix removed comes back', [cart(89)], [cart(91)]],
    ])('reopens when %s, and a new answer ends it', async (_name, fix, later) => {
      const pull = await fixed(...fix)
      pull.push(...later)
      expect(await pull.gate()).toMatchObject({ verdict: 'waiting', dispatch: ['code'] })
      expect((await pull.callFixed()).verdict).toBe('pass')
    })

    test('reopens when lines that the fix put in order are swapped back', async () => {
      const pull = await change({ files: [cart(90), swapped('clear()', 'save()')] })
      const [{ id: finding }] = (await pull.report([BUG])).findings
      pull.push(cart(90), swapped('save()', 'clear()'))
      await pull.report([], { verdicts: [{ finding, verdict: 'fixed', reason: 'It saves first' }] })
      pull.push(cart(91), swapped('clear()', 'save()'))
      expect((await pull.gate()).verdict).toBe('waiting')
    })
  })

  describe('a void record', () => {
    test.each([
      ['is edited', (body) => body],
      ['loses its marker', () => 'Looks good.'],
      ['gets another marker', (body) => body.replace(':record', ':old')],
    ])('that %s waits for a review from after that', async (_name, edit) => {
      const pull = await change()
      await pull.report([BUG])
      pull.approve('rev-a')
      pull.editLastRecord(edit)
      expect(await pull.gate()).toMatchObject({ verdict: 'waiting', dispatch: ['code'] })
      pull.approve('rev-b')
      expect((await pull.gate()).verdict).toBe('pass')
    })

    test('is not made up for by an older clean report, but by the same report given again', async () => {
      const pull = await change()
      await pull.report([], { summary: 'Clean' })
      await pull.report([BUG])
      pull.editLastRecord((body) => body)
      expect((await pull.gate()).verdict).toBe('waiting')
      expect((await pull.report([], { summary: 'Clean' })).verdict).toBe('pass')
    })

    test('holds the change even if its lens is not required', async () => {
      const pull = await change({ files: [cart(2)] })
      await pull.report([BUG], { lens: 'database' })
      pull.editLastRecord((body) => body)
      expect(await pull.gate()).toMatchObject({ verdict: 'waiting', missing: ['database'], dispatch: ['database'] })
      expect((await pull.report([], { lens: 'database' })).verdict).toBe('pass')
    })

    test('cannot be passed off as that of another lens', async () => {
      const pull = await change()
      pull.approve('rev-a')
      await pull.report([], { lens: 'database' })
      const [harmless] = pull.records()
      await pull.report([BUG])
      pull.editLastRecord(() => harmless)
      expect((await pull.report([], { lens: 'database' })).missing).toEqual(['code'])
    })
  })

  test('a report that confirms an unknown finding blocks until that finding is answered', async () => {
    const pull = await change()
    const verdicts = (verdict) => ({ verdicts: [{ finding: '3f9a1c07b2de', verdict, reason: 'See line 3' }] })
    expect((await pull.report([], verdicts('confirmed'))).verdict).toBe('blocked')
    expect((await pull.report()).verdict).toBe('blocked')
    pull.push(cart(91))
    expect((await pull.report([], verdicts('fixed'))).verdict).toBe('pass')
  })

  test("a target branch without a policy takes the default branch's, with the files that it extends", async () => {
    const defaultFiles = {
      '.github/review-tier.yml': 'extends: ./review/base.yml',
      'review/base.yml': 'rules: { cart: { paths: src/, require: security } }',
    }
    const forge = await open({ base: 'release/2', defaultFiles, files: [cart(2)] })
    expect((await forge.publish()).gate.missing).toEqual(['security'])
    forge.reset({ base: 'release/2', defaultFiles, policy: 'preset: none', files: [cart(2)] })
    expect(await forge.verdict()).toBe('pass')
  })

  test('a refused status is an error if it leaves a pass standing, and otherwise a warning', async () => {
    const pull = await change()
    const refuse = ({ method, path }) =>
      method === 'POST' && path.includes('/statuses/') ? { status: 403, json: { message: 'Forbidden' } } : undefined
    pull.server.intercept = refuse
    expect(await pull.verdict(['status'])).toBe('waiting')

    pull.server.intercept = undefined
    pull.approve('rev-a')
    await pull.verdict(['status'])
    pull.server.intercept = refuse
    pull.requestChanges('rev-a')
    expect((await pull.publish(['status'])).gate).toMatchObject({
      verdict: 'error',
      error: expect.stringContaining('could not be taken back'),
    })
  })
})
