import fc from 'fast-check'
import { randomBytes } from 'node:crypto'
import { deflateRawSync } from 'node:zlib'
import { parseReport } from '../../src/agents/report/report.js'
import { evaluateGate, parsePolicy } from '../../src/index.js'
import { asFiles, changed, EARLIER, HEAD, report, reviews, SEEDED } from '../support/changes.js'
import { recordIn, recordOf } from '../support/records.js'

const FILES = [changed('a.ts', Array(1200).fill('+x'))]
const AGENTS = 'lenses: [spec, code, test, security, database, verify]'
const gate = (reports, settings = AGENTS, given = [], files = FILES) =>
  evaluateGate(
    { files, author: 'dev-a', headCommit: HEAD },
    { reports: asFiles(...reports), reviews: reviews(...given) },
    parsePolicy(`reports: { ${settings} }`),
  )
const withCode = (findings) => [report('spec'), report('test'), report('code', findings)]
const finding = (severity, rest = {}) => ({ severity, title: `A ${severity} fault`, ...rest })
const read = (content) =>
  parseReport(
    {
      name: 'code.json',
      content: typeof content === 'object' && !Buffer.isBuffer(content) ? JSON.stringify(content) : content,
    },
    ['code'],
    { files: [], headCommit: HEAD },
  )

describe('who counts', () => {
  test('a report is advice unless its lens is under reports.lenses', () => {
    const reports = [report('code', [finding('critical')])]
    expect(gate(reports, 'lenses: spec')).toMatchObject({
      verdict: 'waiting',
      score: null,
      missing: ['spec', 'code', 'test'],
    })
  })

  test('but a finding blocks from any lens under reports.lenses, and can be overruled there', () => {
    const verdictWith = (given) =>
      gate([report('database', [finding('major')])], AGENTS, given, [changed('a.ts')]).verdict
    const overrule = { author: 'rev-a', body: '/review-tier overrule database it is intended' }
    expect([verdictWith([]), verdictWith([overrule])]).toEqual(['blocked', 'pass'])
  })

  test.each([{ status: 'incomplete' }, { commit: EARLIER }, { commit: 'HEAD' }, { commit: HEAD.slice(0, 6) }])(
    'a report with %j leaves its lens to dispatch',
    (rest) => {
      expect(gate([report('code', [], rest)])).toMatchObject({ score: null, dispatch: ['spec', 'code', 'test'] })
    },
  )

  test('a report that confirms what is no id of a finding is refused', () => {
    expect(() => gate([report('code', [], { verdicts: [{ finding: '1', verdict: 'confirmed' }] })])).toThrow(
      'not the id',
    )
  })

  test('a second try erases nothing', () => {
    expect(gate([...withCode([finding('major')]), report('code')]).verdict).toBe('blocked')
  })

  test('a change to the gate itself takes people', () => {
    expect(gate([report('code'), report('security')], AGENTS, [], [changed('CODEOWNERS')]).missing).toEqual([
      'code',
      'security',
    ])
  })
})

describe('blocking and score', () => {
  test.each([
    [[finding('minor'), finding('nit'), finding('question')], '', 'pass', 97],
    [[finding('minor')], 'block-on: minor', 'blocked', 97],
    [[finding('major')], '', 'blocked', 90],
    [[finding('major')], 'block-on: critical, min-score: 90', 'pass', 90],
    [[finding('major'), finding('minor')], 'block-on: critical, min-score: 90', 'blocked', 87],
    [[finding('major', { origin: 'pre-existing' })], '', 'pass', 100],
    [[finding('critical', { origin: 'pre-existing' })], '', 'blocked', 0],
    [[finding('major', { context: 'tracked-deferral' })], '', 'blocked', 90],
    [[finding('major', { context: 'justified-design' })], 'commit-context: true', 'pass', 97],
    [[finding('critical', { context: 'justified-suppression' })], 'commit-context: true', 'pass', 97],
    [Array.from({ length: 11 }, (_, line) => finding('major', { line })), '', 'blocked', 0],
  ])('case %# has the verdict and score that the rules give', (findings, settings, verdict, score) => {
    expect(gate(withCode(findings), `${AGENTS}, ${settings}`)).toMatchObject({ verdict, score })
  })

  test('a finding outside the change is marked, and still counts', () => {
    const places = [{ path: 'a.ts', line: 5 }, { path: 'a.ts', line: 5000 }, { path: 'b.ts' }]
    const { findings } = gate(withCode(places.map((place) => finding('major', place))))
    expect(findings.map(({ outsideChange, blocking }) => [outsideChange, blocking])).toEqual([
      [false, true],
      [true, true],
      [true, true],
    ])
  })
})

describe('merging', () => {
  test('findings joined by cause or by place become one, with the worst of each and all evidence', () => {
    const place = { path: 'a.ts', line: 3, title: 'Lost write' }
    const reports = [
      report('spec', [finding('minor', { cause: 'no-await', origin: 'pre-existing' })]),
      report('code', [finding('nit', { ...place, cause: 'No-Await', origin: 'activated' })]),
      report('test', [finding('major', { ...place, origin: 'pre-existing' })]),
    ]
    const [merged, other] = gate(reports).findings
    expect([merged.severity, merged.origin, merged.evidence.length, other]).toEqual([
      'major',
      'activated',
      3,
      undefined,
    ])
    expect(gate(reports.toReversed()).findings[0].id).toBe(merged.id)
    expect(gate(reports.slice(0, 1)).findings[0].id).toBe(merged.id)
  })

  test('advice does not merge two findings that gate', () => {
    const two = [finding('major', { line: 1 }), finding('major', { line: 2 })]
    expect(
      gate([
        ...withCode(two),
        report(
          'docs',
          two.map((one) => ({ ...one, cause: 'x' })),
        ),
      ]).score,
    ).toBe(80)
  })

  test('advice lends no weight to a finding that gates', () => {
    expect(
      gate([...withCode([finding('minor', { cause: 'x' })]), report('docs', [finding('major', { cause: 'x' })])])
        .verdict,
    ).toBe('pass')
  })
})

describe('disputes', () => {
  const reports = withCode([finding('critical')])
  const [{ id }] = gate(reports).findings
  const verifier = (verdict) => report('verify', [], { verdicts: [{ finding: id, verdict, reason: 'See line 9' }] })
  const overrule = { author: 'rev-a', body: '/review-tier overrule code it is intended' }

  test('serious findings go to a verifier until they have a verdict', () => {
    expect([gate(reports).dispatch, gate([...reports, verifier('confirmed')]).dispatch]).toEqual([['verify'], []])
  })

  test('a refutation counts only from a listed verifier that no other contradicts', () => {
    expect(gate([...reports, verifier('refuted')])).toMatchObject({
      verdict: 'pass',
      score: 100,
      findings: [{ refuted: { reason: 'See line 9' } }],
    })
    expect(gate([...reports, verifier('refuted')], 'lenses: [spec, code, test]').verdict).toBe('blocked')
    expect(gate([...reports, verifier('confirmed'), verifier('refuted')]).verdict).toBe('blocked')
  })

  test('a refutation holds when the finding is restated with a cause', () => {
    const restated = [
      report('spec', [finding('critical', { cause: 'x' })]),
      report('docs', [finding('nit', { title: 'A critical fault', cause: 'y' })]),
    ]
    expect(gate([...reports, ...restated, verifier('refuted')])).toMatchObject({ verdict: 'pass', findings: [{ id }] })
  })

  test('a refutation does not cover a graver finding that is merged in later', () => {
    const slow = report('code', [finding('major', { cause: 'x' })])
    const verdicts = [{ finding: gate([slow]).findings[0].id, verdict: 'refuted', reason: 'It is fast' }]
    const recorded = [...withCode(slow.findings), report('verify', [], { verdicts })].map((one) => ({
      author: 'github-actions[bot]',
      state: 'commented',
      body: recordOf(one),
    }))
    const after = (severity) => gate([report('code', [finding(severity, { cause: 'x', line: 9 })])], AGENTS, recorded)
    expect([after('major').verdict, after('critical').verdict, after('critical').dispatch]).toEqual([
      'pass',
      'blocked',
      ['verify'],
    ])
  })

  test('an approver overrules a lens with a reason', () => {
    expect(gate(reports, AGENTS, [overrule])).toMatchObject({
      verdict: 'pass',
      findings: [{ overruled: { by: 'rev-a', reason: 'it is intended' } }],
    })
  })

  test.each([
    ['a plain approval', ['rev-a']],
    ['a comment', [{ ...overrule, state: 'commented' }]],
    ['the author', [{ ...overrule, author: 'dev-a' }]],
    ['a passer-by', [{ ...overrule, canPush: false }]],
    ['an edit by someone else', [{ ...overrule, editedByOther: true }]],
    ['an approval of other code', [{ ...overrule, commit: EARLIER }]],
    ['an approval that no longer stands', [overrule, { author: 'rev-a', state: 'dismissed' }]],
    ['an overruling of another lens', [{ ...overrule, body: '/review-tier overrule test fine' }]],
  ])('%s sets nothing aside', (_name, given) => {
    expect(gate(reports, AGENTS, given).verdict).toBe('blocked')
  })

  test('an overruling covers what was recorded before it, and nothing that came after', () => {
    const recorded = (one) => ({
      author: 'github-actions[bot]',
      state: 'commented',
      body: recordOf(one),
    })
    const [first, second] = ['major', 'critical'].map((severity) => report('code', [finding(severity)]))
    const others = [report('spec'), report('test')]
    expect([
      gate(others, AGENTS, [recorded(first), overrule]).verdict,
      gate([...others, first], AGENTS, [recorded(first), overrule]).verdict,
      gate(others, AGENTS, [overrule, recorded(first)]).verdict,
      gate([...others, second], AGENTS, [recorded(first), overrule]).verdict,
    ]).toEqual(['pass', 'pass', 'blocked', 'blocked'])
  })

  test("overruling one lens leaves another lens's evidence standing", () => {
    const shared = [
      report('spec'),
      report('code', [finding('critical', { cause: 'x' })]),
      report('test', [finding('major', { cause: 'x' })]),
    ]
    expect(gate(shared, AGENTS, [overrule])).toMatchObject({ verdict: 'blocked', score: 90 })
  })
})

describe('records', () => {
  test('any report reads back as it was recorded', () => {
    const text = fc.string({ unit: 'grapheme', minLength: 1 }).map((some) => `--> ${some}.`)
    const findings = fc.array(fc.record({ severity: fc.constant('nit'), title: text, detail: text }))
    const holds = (given) => {
      const parsed = read(report('code', given))
      expect(recordIn(`${recordOf(parsed)}\n\nText`).report).toEqual(parsed)
    }
    fc.assert(fc.property(findings, holds), SEEDED)
  })

  test('a record that is too long keeps every finding and its id, and shortens the prose', () => {
    const long = () => randomBytes(20_000).toString('hex')
    const whole = report(
      'code',
      Array.from({ length: 40 }, () => finding('major', { title: long(), detail: long(), suggestion: long() })),
    )
    const { report: kept } = recordIn(recordOf(read(whole)))
    expect(kept.findings[0]).toMatchObject({ detail: expect.stringMatching(/…$/) })
    expect(gate([kept]).findings.map(({ id }) => id)).toEqual(gate([whole]).findings.map(({ id }) => id))
  })

  test('a damaged record is no record', () => {
    const marker = recordOf(read(report('code', [finding('major')])))
    const cut = (length) => recordIn(`${marker.slice(0, length)} -->`) === undefined
    fc.assert(fc.property(fc.nat(marker.length - 9), cut), SEEDED)
    const wrapped = (text) =>
      recordIn(`<!-- review-tier:record v1 ${deflateRawSync(text).toString('base64')} -->`) === undefined
    fc.assert(fc.property(fc.json(), wrapped), SEEDED)
    expect(wrapped(' '.repeat(30_000_000))).toBe(true)
  })
})
