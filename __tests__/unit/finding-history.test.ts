// What ends a finding, what does not, and what a void record reopens.
import { report } from '../support/changes.js'
import { code, reasonsIn, timeline } from '../support/timeline.js'

const BUG = { severity: 'major', title: 'Loses orders', path: 'src/cart.ts', line: 3 }
const as = (severity) => ({ ...BUG, severity })

function open({ stale = 'on-change', lenses = ['code', 'database', 'verify'], reports, ...settings } = {}, files) {
  const pull = timeline({ approvals: { stale }, reports: { lenses, ...reports }, ...settings }, files)
  const idOfFinding = () => [...pull.gate().findings, ...pull.gate().earlierFindings][0].id
  return {
    ...pull,
    idOfFinding,
    answer: (verdict, lens = 'code', findings = [], rest = {}) =>
      pull.record(lens, findings, { verdicts: [{ finding: idOfFinding(), verdict, reason: 'See line 3' }], ...rest }),
    overrule: (target, by = 'rev-a', rest = {}) =>
      pull.review(by, { body: `/review-tier overrule ${target} it is intended`, ...rest }),
  }
}

describe('a finding that blocked an earlier revision', () => {
  function blockedThenPushed(settings, lenses = ['code']) {
    const pull = open(settings)
    for (const lens of lenses) pull.record(lens, [BUG])
    pull.push(code(91))
    return pull
  }

  test.each([
    ['an incomplete report', {}, ['code', [], { status: 'incomplete' }]],
    ['a lens that did not report it', {}, ['database']],
    ['a verifier whose reports are only advice', { lenses: ['code'] }, ['verify']],
  ])('is not answered by %s', (_name, settings, answer) => {
    const pull = blockedThenPushed(settings)
    pull.review('rev-a')
    pull.answer('fixed', ...answer)
    expect(pull.verdict()).toBe('waiting')
  })

  test('must be answered by each of two lenses that reported it', () => {
    const pull = blockedThenPushed({}, ['code', 'database'])
    pull.answer('fixed')
    expect(pull.gate()).toMatchObject({ verdict: 'waiting', dispatch: ['database'] })
    pull.answer('fixed', 'database')
    expect(pull.verdict()).toBe('pass')
  })

  test('stops blocking under never once either of its lenses has reported again', () => {
    const pull = blockedThenPushed({ stale: 'never', reports: { 'earlier-findings': 'remind' } }, ['code', 'database'])
    pull.record('code')
    expect(pull.verdict()).toBe('pass')
  })

  test("stops blocking under never on the verifier's answer alone", () => {
    const pull = blockedThenPushed({ stale: 'never' })
    pull.review('rev-a')
    pull.answer('refuted', 'verify')
    expect(pull.gate()).toMatchObject({ verdict: 'pass', earlierFindings: [{ refuted: { by: 'verify' } }] })
  })

  test('blocks again when the report that confirms it also lists it as a nit', () => {
    const pull = blockedThenPushed()
    pull.answer('confirmed', 'code', [as('nit')])
    expect(pull.verdict()).toBe('blocked')
  })

  test('blocks again when it is confirmed, though the revision between listed it as a nit', () => {
    const pull = blockedThenPushed()
    pull.record('code', [as('nit')])
    pull.push(code(92))
    pull.answer('confirmed')
    expect(pull.verdict()).toBe('blocked')
  })

  test('keeps its severity when the report that confirms it lists it as milder', () => {
    const pull = open()
    pull.record('code', [as('critical')])
    pull.push(code(91))
    pull.answer('confirmed', 'code', [BUG])
    expect(pull.gate().findings).toMatchObject([{ severity: 'critical' }])
  })

  test('is not answered by a report that lists it again as there before the change', () => {
    const pull = blockedThenPushed()
    pull.record('code', [{ ...BUG, origin: 'pre-existing' }])
    expect(pull.verdict()).toBe('waiting')
  })

  test('is not answered by an overrule of another lens that found it later', () => {
    const pull = blockedThenPushed({}, ['database'])
    pull.record('code', [BUG])
    pull.overrule('code')
    pull.push(code(92))
    pull.record('code')
    expect(pull.verdict()).toBe('waiting')
  })

  test('makes an approval stale on the last of several blocked revisions', () => {
    const pull = blockedThenPushed({ stale: 'on-risk', reports: { 'earlier-findings': 'remind' } })
    pull.record('code', [{ ...BUG, title: 'Sum is off', line: 7 }], { status: 'incomplete' })
    pull.push(code(92))
    pull.record('code', [BUG], { status: 'incomplete' })
    pull.review('rev-a')
    pull.push(code(93))
    expect(pull.verdict()).toBe('waiting')
  })

  test('is not made milder by anyone but the verifier', () => {
    const pull = blockedThenPushed()
    pull.review('rev-a')
    const verdicts = [{ finding: pull.idOfFinding(), verdict: 'confirmed', severity: 'nit', reason: 'Harmless' }]
    pull.record('database', [], { verdicts })
    expect(pull.verdict()).toBe('waiting')
  })

  test('is not answered by a lens that only ever listed it as a nit', () => {
    const pull = blockedThenPushed()
    pull.record('database', [as('nit')])
    pull.push(code(92))
    pull.review('rev-a')
    pull.answer('fixed', 'database')
    expect(pull.verdict()).toBe('waiting')
  })

  test.each([
    ['refuted', 'pass'],
    ['fixed', 'waiting'],
  ])('and was called %s on a diff that can no longer be read gives %s', (answer, verdict) => {
    const pull = blockedThenPushed()
    pull.answer(answer)
    pull.push(code(92))
    pull.evidence.earlierDiffs = {}
    pull.review('rev-a')
    expect(pull.verdict()).toBe(verdict)
  })

  test('keeps credit from filling its lens', () => {
    const pull = blockedThenPushed({ reports: { 'earlier-findings': 'remind' } })
    pull.giveCredit('code')
    expect(pull.verdict()).toBe('waiting')
  })

  test('is not called fixed for the revision on which it came back', () => {
    const pull = blockedThenPushed()
    pull.answer('fixed')
    pull.push(code(92))
    pull.record('code', [BUG])
    pull.push(code(93))
    pull.record('code')
    expect(pull.verdict()).toBe('waiting')
  })

  test('keeps its lens blocked if the lens reported on that revision again after a later one', () => {
    const pull = blockedThenPushed({ stale: 'never', reports: { 'earlier-findings': 'remind' } })
    pull.record('code')
    pull.push(code(90))
    pull.record('code')
    pull.push(code(92))
    expect(pull.verdict()).toBe('blocked')
  })
})

describe('a finding that never blocked needs no answer', () => {
  test.each([
    ['a minor one', 'code', as('minor')],
    ['advice', 'docs', BUG],
    ['a major one that was there before the change', 'code', { ...BUG, origin: 'pre-existing' }],
  ])('if it is %s', (_name, lens, finding) => {
    const pull = open()
    pull.record(lens, [finding])
    pull.push(code(91))
    pull.record('code')
    expect(pull.gate()).toMatchObject({ verdict: 'pass', earlierFindings: [] })
  })

  test('if its report gives no commit that it could be about', () => {
    const pull = open()
    pull.review('rev-a')
    expect(pull.gate(report('code', [BUG], { commit: 'HEAD' })).verdict).toBe('pass')
  })

  test.each(['fixed', 'refuted'])('if no report has it and one calls it %s', (verdict) => {
    const pull = open()
    pull.record('code', [], { verdicts: [{ finding: '3f9a1c07b2de', verdict, reason: 'Not there' }] })
    expect(pull.verdict()).toBe('pass')
  })
})

describe('a score that is too low', () => {
  const SCORED = { stale: 'on-risk', reports: { 'min-score': 95 } }

  test('counts a minor finding that one current report has, though a stale one has it too', () => {
    const pull = open({ reports: { 'min-score': 98 } })
    pull.record('code', [as('minor')])
    pull.edit(pull.record('code'))
    pull.record('code', [as('minor')])
    expect(pull.verdict()).toBe('blocked')
  })

  test('counts a minor finding that is confirmed after a push', () => {
    const pull = open({ reports: { 'min-score': 98 } })
    pull.record('code', [as('minor')])
    const verdicts = [{ finding: pull.idOfFinding(), verdict: 'confirmed', reason: 'See line 3' }]
    pull.push(code(91))
    pull.record('code', [], { verdicts })
    expect(pull.verdict()).toBe('blocked')
  })

  test('is not reached by adding up the findings of different revisions', () => {
    const pull = open(SCORED)
    pull.record('code', [as('minor')])
    pull.push(code(91))
    pull.record('code', [{ ...as('minor'), title: 'Logs twice', line: 7 }])
    pull.push(code(92))
    expect(pull.verdict()).toBe('pass')
  })

  test('does not reopen a lens whose findings cost no points', () => {
    const pull = open(SCORED)
    pull.record('code', [{ severity: 'nit', title: 'Odd name' }])
    pull.record('database', [as('minor'), { ...as('minor'), title: 'Logs twice', line: 7 }])
    pull.push(code(91))
    expect(pull.gate().missing).toEqual([])
  })
})

describe('an overrule', () => {
  test("does not count from a bot, even one that is among the lens's approvers", () => {
    const pull = timeline({ reports: { lenses: 'code' }, lenses: { code: { approvers: ['@helper[bot]'] } } })
    pull.record('code', [BUG])
    pull.review('helper[bot]', { body: '/review-tier overrule code it is intended' })
    expect([pull.verdict(), reasonsIn(pull.gate())]).toEqual(['blocked', [['helper[bot]', 'overruled-by-bot']]])
  })

  test('does not cover a finding from the same moment', () => {
    const pull = open()
    const { submittedAt } = pull.record('code', [BUG])
    pull.overrule('code', 'rev-a', { submittedAt })
    expect([pull.verdict(), reasonsIn(pull.gate())]).toEqual(['blocked', [['rev-a', 'before-finding']]])
  })

  test('covers a finding that was reported as milder first, and as severe before the overrule', () => {
    const pull = open()
    pull.record('code', [as('minor')])
    pull.record('code', [BUG])
    pull.overrule(pull.idOfFinding())
    expect(pull.verdict()).toBe('pass')
  })

  test('of a lens does not cover a finding that only another lens had reported by then', () => {
    const pull = open()
    pull.record('database', [BUG])
    pull.overrule('database', 'rev-a')
    pull.overrule('code', 'rev-b')
    pull.record('code', [BUG])
    expect(pull.verdict()).toBe('blocked')
  })

  test("of a lens covers its handed-in report, though another lens's report is recorded", () => {
    const pull = open()
    pull.record('database')
    pull.overrule('code')
    expect(pull.gate(report('code', [BUG])).verdict).toBe('pass')
  })

  test('of a lens still covers the findings of its own revision once it is stale', () => {
    const pull = open()
    pull.record('code', [BUG])
    pull.overrule('code')
    pull.push(code(91))
    pull.record('code')
    expect(pull.verdict()).toBe('pass')
  })

  test('of a lens ends with a push that reopens that lens, also for a finding that is only confirmed', () => {
    const pull = open({ stale: 'on-risk' })
    pull.record('code', [BUG])
    pull.overrule('code')
    pull.push(code(200))
    pull.answer('confirmed')
    expect(pull.verdict()).toBe('blocked')
  })

  describe('of a lens, which outlives a small push,', () => {
    function overruledThenPushed() {
      const pull = open({ stale: 'on-risk' })
      pull.record('code', [BUG])
      pull.overrule('code')
      pull.push(code(91))
      return pull
    }

    test('covers a confirmation of the finding, but not a new report of it', () => {
      const [confirmed, reported] = [overruledThenPushed(), overruledThenPushed()]
      confirmed.answer('confirmed')
      reported.record('code', [BUG])
      expect([confirmed.verdict(), reported.verdict()]).toEqual(['pass', 'blocked'])
    })

    test('no longer covers that confirmation after a push that reopens the lens', () => {
      const pull = overruledThenPushed()
      pull.answer('confirmed')
      pull.push(code(200))
      pull.record('code')
      expect(pull.verdict()).toBe('waiting')
    })
  })

  test('of a lens goes on covering a later confirmation on the revision on which it was given', () => {
    const pull = open()
    pull.record('code', [BUG])
    pull.push(code(91))
    pull.overrule('code')
    pull.answer('confirmed')
    pull.push(code(92))
    pull.record('code')
    expect(pull.verdict()).toBe('pass')
  })
})

describe('a void record', () => {
  const TWO_LENSES = { tiers: { '1-reviewer': { code: 20, require: ['code', 'database'] } } }

  test.each([
    ['cannot be read', (pull) => pull.edit(pull.record('code'), 'Looks good.')],
    ['names a lens that agents may not fill', (pull) => pull.edit(pull.record('docs'))],
  ])('that %s reopens every required lens that agents may fill, and no other', (_name, spoil) => {
    const tiers = { '1-reviewer': { code: 20, require: ['code', 'database', 'test'] } }
    const pull = open({ tiers })
    pull.record('code')
    pull.record('database')
    pull.review('rev-a')
    spoil(pull)
    expect(pull.gate().missing).toEqual(['code', 'database'])
  })

  test('that cannot be read takes one new review where no lens is required', () => {
    const pull = open({}, [code(2)])
    pull.edit(pull.record('database', [BUG]), 'Looks good.')
    expect(pull.gate()).toMatchObject({ verdict: 'waiting', missing: ['code'] })
    pull.record('code')
    expect(pull.verdict()).toBe('pass')
  })

  test('of a lens that the policy no longer has is made up for by a required lens', () => {
    const pull = open({ lenses: 'all' })
    pull.edit(pull.record('code', [], {}, { report: report('legal') }))
    expect(pull.gate().missing).toEqual(['code'])
    pull.record('code')
    expect(pull.verdict()).toBe('pass')
  })

  test('of a lens that is not required takes a later approval by someone who may fill that lens', () => {
    const pull = open({}, [code(2)])
    const record = pull.record('database', [BUG])
    pull.review('rev-a')
    pull.edit(record)
    pull.review('dev-a')
    pull.review('guest-a', { canPush: false })
    expect(pull.gate().missing).toEqual(['database'])
    pull.review('rev-b')
    expect(pull.gate()).toMatchObject({ verdict: 'pass', seats: [] })
  })

  test('keeps credit from filling its lens', () => {
    const pull = open()
    pull.giveCredit('code')
    expect(pull.verdict()).toBe('pass')
    pull.edit(pull.record('code', [BUG]))
    expect(pull.verdict()).toBe('waiting')
  })

  test('leaves alone another lens that had reported before the edit', () => {
    const pull = open(TWO_LENSES)
    pull.record('database')
    pull.edit(pull.record('code'))
    expect(pull.gate().missing).toEqual(['code'])
  })

  test('may have been of a lens whose first report, an incomplete one, came after the edit', () => {
    const pull = open(TWO_LENSES)
    pull.review('rev-a')
    pull.edit(pull.record('code'))
    pull.record('code')
    pull.record('database', [], { status: 'incomplete' })
    expect(pull.gate().missing).toEqual(['database'])
  })
})

describe('commit context', () => {
  test('lowers a critical finding by one step unless it is a justified suppression, so it still blocks', () => {
    const pull = open({ reports: { 'commit-context': true } })
    pull.record('code', [{ ...as('critical'), context: 'tracked-deferral' }])
    expect(pull.gate()).toMatchObject({
      verdict: 'blocked',
      findings: [{ severity: 'major', originalSeverity: 'critical' }],
    })
  })

  test('does not lower a finding that has none', () => {
    const pull = open({ reports: { 'commit-context': true } })
    pull.record('code', [BUG])
    expect(pull.verdict()).toBe('blocked')
  })
})
