import { changed, EARLIER, HEAD, report } from '../support/changes.js'
import { code, reasonsIn, timeline } from '../support/timeline.js'

const BUG = { severity: 'major', title: 'Loses orders', path: 'src/cart.ts', line: 3 }
const NIT = { severity: 'nit', title: 'Odd name', path: 'src/cart.ts', line: 9 }
/** It has neither a patch nor a blob id, so a diff that holds it has no fingerprint. */
const PICTURE = { path: 'logo.png' }
const MODES = ['on-push', 'on-change', 'on-risk', 'never']

const under = (stale, reports = {}, files = undefined) =>
  timeline({ approvals: { stale }, reports: { lenses: 'code', ...reports } }, files)
const expectWaiting = (gate, ...reasons) => expect([gate.verdict, reasonsIn(gate)]).toEqual(['waiting', reasons])

describe('a review is stale, and the gate says why, if', () => {
  test.each(MODES)('it is from before a change of base, under %s', (stale) => {
    const pull = under(stale)
    pull.review('rev-a')
    pull.retarget()
    expectWaiting(pull.gate(), ['rev-a', 'base-changed'])
    expect(pull.gate().earlierReviews).toEqual([])
  })

  test.each(MODES)('its record says that it saw another base, under %s', (stale) => {
    const pull = under(stale)
    pull.record('code', [], {}, { otherBase: true })
    expectWaiting(pull.gate(), ['code', 'other-base'])
  })

  test('it is handed in on an earlier commit after a change of base', () => {
    const pull = under('never')
    pull.push(code(90))
    expect(pull.gate(report('code')).verdict).toBe('pass')
    pull.retarget()
    expectWaiting(pull.gate(report('code')), ['code', 'maybe-other-base'])
  })

  test.each(MODES)('it does not give the full id of its commit, under %s', (stale) => {
    const pull = under(stale)
    pull.review('rev-a', { commit: 'HEAD' })
    pull.evidence.earlierDiffs.HEAD = pull.change.files
    expectWaiting(pull.gate(), ['rev-a', 'short-commit-id'])
  })

  test('its commit is not known, except under never', () => {
    const [strict, lax] = [under('on-change'), under('never')]
    for (const pull of [strict, lax]) pull.review('rev-a', { commit: undefined })
    expectWaiting(strict.gate(), ['rev-a', 'unknown-commit'])
    expect(lax.verdict()).toBe('pass')
  })

  test.each(MODES)('it is not later than the edit that made a record void, under %s', (stale) => {
    const pull = under(stale)
    pull.record('code')
    const { editedAt } = pull.edit(pull.record('code', [BUG]))
    pull.review('rev-a', { submittedAt: editedAt })
    expectWaiting(
      pull.gate(),
      ['rev-a', 'older-than-void-record'],
      ['github-actions[bot]', 'record-edited'],
      ['code', 'older-than-void-record'],
    )
    pull.review('rev-a')
    expect(pull.verdict()).toBe('pass')
  })

  test('it is on the revision that its lens blocked', () => {
    const pull = under('on-risk', { 'earlier-findings': 'remind' })
    pull.record('code', [BUG])
    pull.review('rev-a')
    pull.push(code(91))
    expectWaiting(pull.gate(), ['rev-a', 'on-blocked-revision'], ['code', 'on-blocked-revision'])
  })

  test.each([
    ['before', (pull) => [pull.now(), pull.record('code', [BUG])][0]],
    ['at the same time as', (pull) => pull.record('code', [BUG]).submittedAt],
  ])('it is on a revision before the blocked one, and was given %s the block', (_name, block) => {
    const pull = under('on-risk', { 'earlier-findings': 'remind' })
    pull.push(code(91))
    pull.review('rev-a', { commit: HEAD, submittedAt: block(pull) })
    pull.push(code(92))
    expectWaiting(pull.gate(), ['rev-a', 'on-blocked-revision'], ['code', 'on-blocked-revision'])
  })

  test('its lens has reviewed a later revision', () => {
    const pull = under('never')
    pull.push(code(91))
    const gate = pull.gate(report('code', [NIT]), report('code', [], { commit: pull.change.headCommit }))
    expect([gate.findings, reasonsIn(gate)]).toMatchObject([[{ keptFrom: HEAD }], [['code', 'superseded']]])
  })

  test('it screens the change and rates no risk', () => {
    const pull = under('on-change', { 'max-risk': 40 }, [code(4)])
    expectWaiting(pull.gate(report('risk')), ['risk', 'no-risk-rating'])
  })

  test.each([
    ['anything was pushed, under on-push', 'on-push', [code(90)], [code(90)], 'push'],
    ['the diff has changed', 'on-change', [code(90)], [code(91)], 'changed-diff'],
    ['the earlier diff has no fingerprint', 'on-change', [code(90), PICTURE], [code(90)], 'unknown-diff'],
    ['the current diff has no fingerprint', 'on-change', [code(90)], [code(90), PICTURE], 'unknown-diff'],
  ])('%s', (_name, stale, before, after, since) => {
    const pull = under(stale, {}, before)
    pull.review('rev-a')
    pull.push(...after)
    expectWaiting(pull.gate(), ['rev-a', { onCommit: HEAD, since }])
  })

  test("its record's fingerprint differs, though the earlier diff was not read", () => {
    const pull = under('on-change')
    pull.record('code')
    pull.push(code(91))
    pull.evidence.earlierDiffs = {}
    expectWaiting(pull.gate(), ['code', { onCommit: HEAD, since: 'changed-diff' }])
  })

  test('the earlier diff was not read', () => {
    const pull = under('on-risk')
    pull.review('rev-a', { commit: EARLIER })
    expectWaiting(pull.gate(), ['rev-a', { onCommit: EARLIER, since: 'unknown-diff' }])
  })
})

describe('under never', () => {
  function blockedThenPushed(stale, reports) {
    const pull = under(stale, reports)
    pull.record('code', [BUG, NIT])
    const [{ id }] = pull.gate().findings
    pull.push(code(91))
    return { ...pull, id }
  }

  test('a finding still blocks after a push, where the other modes wait for an answer', () => {
    expect(MODES.map((stale) => blockedThenPushed(stale).verdict())).toEqual([
      'waiting',
      'waiting',
      'waiting',
      'blocked',
    ])
  })

  test('a report that blocked is still shown with all its findings, but fills no lens', () => {
    const gate = blockedThenPushed('never').gate()
    expect(gate).toMatchObject({ reports: [{ lens: 'code' }], ignored: [], missing: ['code'], dispatch: ['code'] })
    expect(gate.findings.map(({ title }) => title)).toEqual([BUG.title, NIT.title])
  })

  test('the lens of a finding that still blocks is dispatched, even if the change no longer needs it', () => {
    const pull = blockedThenPushed('never')
    pull.push(code(2))
    expect(pull.gate()).toMatchObject({ verdict: 'blocked', dispatch: ['code'] })
  })

  test('an approval does not end the block, and an answer from the lens does', () => {
    const pull = blockedThenPushed('never')
    pull.review('rev-a')
    expect(pull.verdict()).toBe('blocked')
    pull.record('code', [], { verdicts: [{ finding: pull.id, verdict: 'fixed', reason: 'It saves' }] })
    expect(pull.verdict()).toBe('pass')
  })

  test('a finding on another diff against another base waits for an answer, and does not block', () => {
    const pull = blockedThenPushed('never')
    pull.retarget()
    expect(pull.gate()).toMatchObject({
      verdict: 'waiting',
      findings: [{ blocking: false }],
      earlierFindings: [{ id: pull.id }],
    })
  })
})

describe('under on-risk', () => {
  test('an approved diff is not compared with one that has unlisted files', () => {
    const pull = under('on-risk')
    pull.review('rev-a')
    pull.push(code(91))
    expect(pull.gate().missing).toEqual([])
    pull.change.unlisted = { files: 1 }
    expect(pull.gate().earlierReviews).toMatchObject([{ kept: [], changedFiles: undefined }])
  })

  test('lines that no file accounts for count against a push that has a withheld patch among its files', () => {
    const pull = timeline({ approvals: { stale: 'on-risk' }, tiers: { '1-reviewer': { lines: 50, files: 1 } } })
    pull.review('rev-a')
    pull.push(code(91), changed('src/tax.ts', 1, { patchWithheld: true, blob: 'one' }))
    expect(pull.verdict()).toBe('pass')
    pull.change.unlisted = { lines: 60 }
    expect(pull.verdict()).toBe('waiting')
  })

  test('a push that would only need screening keeps the approval of `code`', () => {
    const pull = under('on-risk', { 'max-risk': 40 })
    pull.review('rev-a')
    pull.push(code(91))
    expect(pull.gate().missing).toEqual(['risk'])
  })
})

describe('when the forge replaces the base', () => {
  const replaceBase = (pull, at = pull.now()) => pull.evidence.baseChanges.push({ at, oldBase: EARLIER })

  test('a review from that very moment is of the old base, and a later one is not', () => {
    const pull = under('on-change')
    replaceBase(pull, pull.review('rev-a').submittedAt)
    expectWaiting(pull.gate(), ['rev-a', 'base-changed'])
    pull.review('rev-a')
    expect(pull.verdict()).toBe('pass')
  })

  test('an approval does not survive because neither diff has a fingerprint', () => {
    const pull = under('on-change', {}, [code(90), PICTURE])
    pull.review('rev-a')
    replaceBase(pull)
    expectWaiting(pull.gate(), ['rev-a', 'base-changed'])
  })

  test('a record survives by its fingerprint alone, and only on the same diff', () => {
    const pull = under('on-change')
    pull.record('code')
    replaceBase(pull)
    expect(pull.verdict()).toBe('pass')
    pull.change.files = [code(91)]
    expectWaiting(pull.gate(), ['code', 'base-changed'])
  })
})
