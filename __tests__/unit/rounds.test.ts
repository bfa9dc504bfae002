import fc from 'fast-check'
import { changeSchema } from '../../src/diff/change.js'
import { interdiffOf } from '../../src/diff/interdiff.js'
import { renderBrief, renderSummary, reviewAndPublish } from '../../src/index.js'
import { digest } from '../../src/util/text.js'
import { asFiles, at, changed, report, SEEDED } from '../support/changes.js'
import { memoryForge } from '../support/memory-forge.js'

const code = (count, path = 'src/cart.ts') =>
  changed(
    path,
    Array.from({ length: count }, (_, n) => `+total${n} = ${n}`),
  )
const patched = (...lines) => ({ path: 'a.py', patch: ['@@ -1 +1 @@', ...lines].join('\n') })
const BUG = { severity: 'major', title: 'Loses orders', path: 'src/cart.ts', line: 3 }
const TEAM = '{ preset: team, reports: { lenses: [code, verify] }, override: "@lead-a" }'

/** A pull request that goes through pushes, reviews and runs of the gate. */
function open(policy, files = [code(90)]) {
  const forge = memoryForge({ policy, change: { files, number: 7 } })
  const { pull } = forge
  const run = (...reports) => reviewAndPublish(forge, { publish: ['findings'], reports: asFiles(...reports) })
  let pushes = 0
  return {
    forge,
    pull,
    run,
    gate: async () => (await run()).gate,
    push(...newFiles) {
      pull.diffs[pull.change.headCommit] = pull.change.files
      Object.assign(pull.change, { files: newFiles, headCommit: String(++pushes).padStart(40, '0') })
    },
    review(author, rest = {}) {
      const commit = pull.change.headCommit
      pull.reviews.push({
        author,
        state: 'approved',
        canPush: true,
        commit,
        submittedAt: at(pull.reviews.length),
        ...rest,
      })
    },
    async report(findings = [], rest = {}) {
      const summary = `Report ${pull.reviews.length}`
      return (await run(report('code', findings, { commit: pull.change.headCommit, summary, ...rest }))).gate
    },
  }
}

async function blocked(policy = TEAM, finding = BUG) {
  const change = open(policy)
  const [{ id }] = (await change.report([finding])).findings
  const answer = (verdict, lens = 'code') =>
    change.report([], { lens, verdicts: [{ finding: id, verdict, reason: 'See line 3' }] })
  return { ...change, id, answer }
}

describe('a finding that does not block', () => {
  const MINOR = { severity: 'minor', title: 'Logs twice', path: 'src/cart.ts', line: 9 }
  const edited = (edit) =>
    changed(
      'src/cart.ts',
      edit(
        code(90)
          .patch.split('\n')
          .filter((line) => line.startsWith('+')),
      ),
    )
  async function reviewedAgainAfter(file, policy = 'preset: solo') {
    const change = open(policy)
    const [{ id }] = (await change.report([MINOR])).findings
    change.push(file)
    return { ...change, id, brief: renderBrief(await change.run(), 'code'), after: await change.report() }
  }

  test('outlives its report while its lines only move, and its lens is told of it', async () => {
    const { after, brief, run } = await reviewedAgainAfter(edited((lines) => ['+first = 1', ...lines]))
    expect(after).toMatchObject({ verdict: 'pass', dispatch: [], findings: [{ title: MINOR.title }] })
    expect(brief).toMatch(/Still open, by id:\n.*Logs twice/)
    expect(renderSummary(await run())).toMatch(/not counting 1 still open.*Logs twice/s)
  })

  test('ends when its line changes', async () => {
    const { after } = await reviewedAgainAfter(edited((lines) => lines.with(8, '+total8 = log(8)')))
    expect(after.findings).toEqual([])
  })

  test('follows a new file that is renamed', async () => {
    const { after } = await reviewedAgainAfter({ ...code(90, 'src/basket.ts'), status: 'added' })
    expect(after.findings).toMatchObject([{ title: MINOR.title }])
  })

  test('costs its points again once its lens confirms it', async () => {
    const change = await reviewedAgainAfter(code(91), '{ preset: solo, reports: { min-score: 99 } }')
    expect(change.brief).toMatch(/give each a verdict: `confirmed`/)
    const verdicts = [{ finding: change.id, verdict: 'confirmed', reason: 'Still logs twice' }]
    expect(await change.report([], { verdicts })).toMatchObject({ verdict: 'blocked', score: 97 })
  })

  test('ends when its lens answers it', async () => {
    const change = await reviewedAgainAfter(code(91))
    const verdicts = [{ finding: change.id, verdict: 'fixed', reason: 'The caller no longer logs' }]
    expect((await change.report([], { verdicts })).findings).toEqual([])
  })

  test('does not come to block through min-score', async () => {
    const change = await reviewedAgainAfter(code(91), '{ preset: solo, reports: { min-score: 95 } }')
    expect(await change.report([{ ...MINOR, title: 'An odd name', line: 4 }])).toMatchObject({ verdict: 'pass' })
  })
})

describe('two lenses that name one cause', () => {
  const SIGN = { ...BUG, title: 'The sign is wrong', cause: 'src/cart.ts:3' }
  const UNTESTED = { ...SIGN, title: 'No test covers expiry' }
  async function blockedThenPushed(severity = 'major') {
    const change = open('preset: solo')
    const { gate } = await change.run(report('code', [SIGN]), report('test', [{ ...UNTESTED, severity }]))
    change.push(code(91))
    const answer = (lens, verdict) =>
      change.report([], { lens, verdicts: [{ finding: gate.findings[0].id, verdict, reason: 'See line 3' }] })
    return { ...change, answer }
  }

  test('are each asked about their own finding, and one "fixed" leaves the other open', async () => {
    const { run, answer } = await blockedThenPushed()
    const brief = renderBrief(await run(), 'test')
    expect([brief.includes(UNTESTED.title), brief.includes(SIGN.title)]).toEqual([true, false])
    expect(await answer('code', 'fixed')).toMatchObject({
      verdict: 'waiting',
      dispatch: ['test'],
      earlierFindings: [{ title: UNTESTED.title, lenses: ['test'] }],
    })
    expect(await answer('test', 'confirmed')).toMatchObject({
      verdict: 'blocked',
      findings: [{ evidence: [UNTESTED] }],
    })
  })

  test('leave a minor one open when the major one is fixed', async () => {
    const { answer } = await blockedThenPushed('minor')
    expect(await answer('code', 'fixed')).toMatchObject({ verdict: 'pass', findings: [{ title: UNTESTED.title }] })
  })

  test('can both be overruled in one review, each with its reason', async () => {
    const change = open('preset: solo')
    await change.run(report('code', [BUG]), report('test', [UNTESTED]))
    change.review('rev-a', {
      body: '/review-tier overrule code It is\r\nsaved.\r\n\r\n/review-tier overrule test It is covered.',
    })
    const reasons = (await change.gate()).findings.map(({ overruled }) => overruled.reason)
    expect(reasons.sort()).toEqual(['It is\r\nsaved.', 'It is covered.'])
  })
})

test.each([
  'Do not use:\n/review-tier override now',
  'Do not use:\n```\n/review-tier overrule code now\n```',
  'Do not use:\n\n    /review-tier overrule code now',
])('a command that a reason only quotes does nothing: %j', async (reason) => {
  const change = await blocked()
  change.review('lead-a', { body: `/review-tier overrule 0123456789ab ${reason}` })
  expect((await change.gate()).verdict).toBe('blocked')
})

test("a command in an agent's finding is no command", async () => {
  const change = open('{ preset: solo, override: "github-actions[bot]" }')
  const detail = 'Write\n/review-tier override now'
  expect(await change.report([{ ...BUG, path: undefined, detail }])).toMatchObject({ verdict: 'blocked' })
})

test('reports that do not fit in one review go in several, with their text whole', async () => {
  const change = open('preset: solo')
  const noise = (seed) => Array.from({ length: 900 }, (_, n) => digest([seed, n])).join(' ')
  const reports = ['code', 'test'].map((lens) => report(lens, [{ ...BUG, title: lens, detail: noise(lens) }]))
  await change.run(...reports)
  const details = (await change.gate()).findings.map(({ evidence }) => evidence[0].detail)
  expect([change.pull.reviews.length, details.sort()]).toEqual([2, [noise('code'), noise('test')].sort()])
})

describe('the interdiff', () => {
  const between = (...diffs) => interdiffOf(...diffs.map((files) => changeSchema.parse({ files }).files))
  const linesBetween = (earlier, current) => between([earlier], [current])[0].patch.match(/^[+-].*/gm)
  const [above, below] = [
    [' a', ' b', ' c'],
    [' x', ' y', ' z'],
  ]

  test.each([
    ['a line that was added', ['+one'], ['+one', '+two'], ['+two']],
    ['a line that was withdrawn', ['+one', '+two'], ['+one'], ['-two']],
    ['a removal that was taken back', ['-old', '+one'], [' old', '+one'], ['+old']],
    ['only the further line that a run removes', ['+one', ' old'], ['-old', '+one'], ['-old']],
    [
      'a line that moved past one of the base',
      ['+check()', ' save()'],
      [' save()', '+check()'],
      ['-check()', '+check()'],
    ],
    ['a line whose ending changed', ['+one'], ['+one\r'], ['-one', '+one']],
  ])('holds %s', (_name, earlier, current, expected) => {
    expect(linesBetween(patched(...above, ...earlier, ...below), patched(...above, ...current, ...below))).toEqual(
      expected,
    )
  })

  test('holds a line that moved to the same surroundings in another function', () => {
    const inFunction = (name) => ({
      path: 'a.py',
      patch: [`@@ -1 +1 @@ def ${name}():`, ...above, '+check()', ...below].join('\n'),
    })
    expect(linesBetween(inFunction('read'), inFunction('write'))).toEqual(['-check()', '+check()'])
  })

  test('takes a withdrawn file out again, and knows a new file that was only renamed', () => {
    const added = (path) => ({ ...code(9, path), status: 'added' })
    expect(between([added('a.ts')], [])).toMatchObject([{ path: 'a.ts', status: 'removed', deletions: 9 }])
    expect(between([added('a.ts')], [added('b.ts')])).toMatchObject([
      { path: 'b.ts', previousPath: 'a.ts', status: 'renamed', additions: 0, deletions: 0 },
    ])
  })

  test('withholds a patch that cannot be read and differs, and leaves out one that is the same', () => {
    const large = (blob) => changed('a.ts', 900, { patchWithheld: true, blob })
    expect(between([large('one')], [large('two')])).toMatchObject([{ patchWithheld: true, additions: 900 }])
    expect(between([large('one')], [large('one')])).toEqual([])
  })
})

describe('under on-risk', () => {
  const AUTH = (count) => code(count, 'src/auth/login.ts')

  async function approvedByFour() {
    const change = open('approvals: { stale: on-risk }', [code(1500), AUTH(20)])
    for (const login of ['rev-a', 'rev-b', 'rev-c', 'rev-d']) change.review(login)
    return change
  }

  test('a nit keeps every approval, and the summary says so', async () => {
    const change = await approvedByFour()
    change.push(code(1502), AUTH(20), code(1, 'README.md'))
    expect(renderSummary(await change.run())).toMatch(
      /Pass[^]*`@rev-d` \*\*still count\*\*.*`src\/cart\.ts`, `README\.md`/,
    )
  })

  test('a push that needs a lens which the whole change does not need reopens code', async () => {
    const view = (...lines) => changed('app/views.py', [...lines, '+def export(user):', '+    return all(user)'])
    const change = open('preset: team', [code(90), view('+@login_required')])
    change.review('rev-a')
    change.push(code(90), view())
    expect((await change.gate()).missing).toEqual(['code'])
    change.review('rev-a')
    expect((await change.gate()).verdict).toBe('pass')
  })

  test('a push reopens only the lenses that it would need alone, and names its files', async () => {
    const change = await approvedByFour()
    change.push(code(1500), AUTH(21))
    const result = await change.run()
    expect([result.gate.missing, result.gate.peopleNeeded]).toEqual([['code', 'security'], 2])
    expect(renderSummary(result)).toMatch(/\*\*no longer\*\* for `code` and `security`.* in `src\/auth\/login\.ts`\./)
  })

  test('a lapsed approval is named once where there is no file to name and no page to link', async () => {
    const change = open('{ preset: team, approvals: { stale: on-push } }')
    change.review('rev-a')
    change.push(code(90))
    expect(renderSummary(await change.run()).match(/rev-a/g)).toHaveLength(1)
  })

  test('small pushes add up', async () => {
    const change = open(TEAM)
    change.review('rev-a')
    const after = async (count) => (change.push(code(count)), (await change.gate()).verdict)
    expect([await after(105), await after(109), await after(110)]).toEqual(['pass', 'pass', 'waiting'])
  })

  test('only approvals that are fresh for a lens count towards max-people', async () => {
    const change = open('preset: team', [code(500), AUTH(1)])
    change.review('rev-a')
    change.review('rev-b')
    change.push(code(500), AUTH(2))
    change.review('rev-a')
    expect(await change.gate()).toMatchObject({ missing: ['security'], peopleNeeded: 1 })
  })

  test('a clean report outlives a nit, and an override does not', async () => {
    const change = open(TEAM)
    await change.report([{ ...BUG, severity: 'minor' }])
    change.review('lead-a', { state: 'commented', body: '/review-tier override hotfix' })
    change.push(code(91))
    const gate = await change.gate()
    expect([gate.verdict, gate.dispatch, gate.score, gate.override]).toEqual(['pass', [], 97, undefined])
  })

  test("only the diffs of each person's last review and each lens's last report are read", async () => {
    const change = open(TEAM)
    for (let round = 1; round <= 8; round++) {
      change.review(`rev-${round % 2}`)
      await change.report()
      change.push(code(90 + round))
    }
    const compared = []
    const { readDiffAt } = change.forge
    change.forge.readDiffAt = (commit) => (compared.push(commit), readDiffAt(commit))
    expect([(await change.gate()).verdict, compared.length]).toEqual(['pass', 2])
  })
})

describe('a finding that blocked', () => {
  test('is an earlier finding after a push: shown, briefed, and neither blocking nor scored', async () => {
    const change = await blocked()
    const reviewed = change.pull.change.headCommit
    change.push(code(90), code(2, 'src/late.ts'))
    const result = await change.run()
    expect(result.gate).toMatchObject({ verdict: 'waiting', dispatch: ['code'], findings: [], score: null })
    expect(result.gate.earlierFindings).toMatchObject([{ id: change.id, commit: reviewed, blocking: false }])
    expect(renderBrief(result, 'code')).toMatch(
      new RegExp(
        `Last reviewed: ${reviewed}[^]*rebase brought:\\n {2}src/late.ts\\n[^]*${change.id} .*Loses orders[^]*"verdicts"`,
      ),
    )
  })

  test.each([
    ['fixed', 'code', 'pass'],
    ['refuted', 'code', 'pass'],
    ['confirmed', 'code', 'blocked'],
    ['confirmed', 'verify', 'blocked'],
    ['fixed', 'docs', 'waiting'],
  ])('and is then called %s by %s gives %s, also in later runs', async (verdict, lens, expected) => {
    const change = await blocked()
    change.push(code(91))
    change.review('rev-a')
    expect([(await change.answer(verdict, lens)).verdict, (await change.gate()).verdict]).toEqual([expected, expected])
  })

  test.each([
    ['fixed', 'code', 'blocked'],
    ['refuted', 'code', 'blocked'],
    ['fixed', 'verify', 'blocked'],
    ['refuted', 'verify', 'pass'],
  ])('and is called %s by %s on the same diff gives %s', async (verdict, lens, expected) => {
    const change = await blocked()
    change.push(code(90))
    expect((await change.answer(verdict, lens)).verdict).toBe(expected)
  })

  test('cannot be called fixed on the diff on which it was confirmed', async () => {
    const change = await blocked()
    change.push(code(91))
    await change.answer('confirmed')
    expect((await change.answer('fixed')).verdict).toBe('blocked')
  })

  test('is not shed by a trivial push when the diff that was approved has no fingerprint', async () => {
    const files = [code(90), { path: 'a.png' }]
    const change = open('{ preset: team, reports: { lenses: [code], earlier-findings: remind } }', files)
    await change.report([BUG])
    change.review('rev-a')
    change.push(...files, code(1, 'README.md'))
    expect((await change.gate()).verdict).toBe('waiting')
  })

  test('is not shed by an empty push under on-push', async () => {
    const change = await blocked(
      '{ approvals: { stale: on-push }, reports: { lenses: all }, tiers: { inline: { require: code } } }',
    )
    change.push(code(90))
    expect((await change.report()).verdict).toBe('blocked')
  })

  test("is earlier again if its file's diff goes back to what was reported", async () => {
    const change = await blocked()
    change.push(code(91))
    await change.answer('fixed')
    change.push(code(91), code(1, 'README.md'))
    expect((await change.gate()).verdict).toBe('pass')
    change.push(code(90), code(1, 'README.md'))
    expect(await change.gate()).toMatchObject({ verdict: 'waiting', dispatch: ['code'] })
  })

  test('stays fixed if the fix lies in another file', async () => {
    const change = await blocked()
    change.push(code(90), code(2, 'src/queue.ts'))
    await change.answer('fixed')
    change.push(code(90), code(3, 'src/queue.ts'))
    expect((await change.gate()).verdict).toBe('pass')
  })

  test('is the same finding when it is reported on another line, and is not posted inline again', async () => {
    const change = await blocked()
    change.push(code(91))
    const gate = await change.report([{ ...BUG, line: 4 }])
    expect([gate.findings.map(({ id }) => id), gate.earlierFindings]).toEqual([[change.id], []])
    expect(change.pull.lineComments.map(({ body }) => body)).toEqual([expect.stringContaining(change.id)])
  })

  test('is not answered by a nit that shares its cause', async () => {
    const change = await blocked(TEAM, { ...BUG, cause: 'src/cart.ts:3' })
    change.push(code(91))
    expect((await change.report([{ severity: 'nit', title: 'Odd name', cause: 'src/cart.ts:3' }])).verdict).toBe(
      'waiting',
    )
  })

  test('must be answered even when its lens is no longer required', async () => {
    const change = await blocked()
    change.push(code(2))
    expect(await change.gate()).toMatchObject({ verdict: 'waiting', missing: [], dispatch: ['code'] })
  })

  test("is not ended by a slow reviewer's answer on a commit from before it was confirmed", async () => {
    const change = await blocked()
    change.push(code(91))
    const slow = change.pull.change.headCommit
    change.push(code(92))
    await change.answer('confirmed')
    change.pull.change.commits = [slow, change.pull.change.headCommit].map((id) => ({ id, message: 'x' }))
    change.push(code(93))
    const verdicts = [{ finding: change.id, verdict: 'refuted', reason: 'Late' }]
    expect(
      (await change.run(report('code', [], { commit: slow, verdicts }))).gate.earlierFindings[0].refuted,
    ).toBeUndefined()
  })

  test('is recorded even if a push overtook its reviewer', async () => {
    const change = open(TEAM)
    const overtaken = report('code', [BUG], { commit: change.pull.change.headCommit })
    change.push(code(91))
    await change.run(overtaken)
    expect((await change.report()).earlierFindings).toMatchObject([{ title: BUG.title }])
  })

  describe('under remind', () => {
    const policyWith = (stale, more = '') =>
      `{ preset: team, approvals: { stale: ${stale} }, reports: { lenses: code, earlier-findings: remind, ${more} } }`

    test('lets a silent report pass, and says so', async () => {
      const change = await blocked(policyWith('on-change'))
      change.push(code(91))
      await change.report()
      expect(renderSummary(await change.run())).toMatch(/Pass[^]*not been answered[^]*Loses orders/)
    })

    test.each(['', 'block-on: critical, min-score: 95'])(
      'takes an approval of the changed diff, not a kept one (%s)',
      async (more) => {
        const change = await blocked(policyWith('on-risk', more))
        change.review('rev-a')
        change.push(code(91))
        expect(await change.gate()).toMatchObject({ verdict: 'waiting', dispatch: ['code'] })
        change.review('rev-a')
        change.push(code(92))
        expect((await change.gate()).verdict).toBe('pass')
      },
    )

    test("is not ended by another lens's late report on a diff from before it", async () => {
      const change = open(policyWith('on-risk'))
      const first = change.pull.change.headCommit
      await change.report()
      change.push(code(91))
      await change.report([BUG])
      change.push(code(91), code(1, 'README.md'))
      const { gate } = await change.run(report('docs', [], { commit: first }))
      expect(gate).toMatchObject({ verdict: 'waiting', dispatch: ['code'] })
    })

    test('and stale: never goes on blocking until a later complete report', async () => {
      const change = await blocked(policyWith('never'))
      change.push(code(91))
      expect(await change.report([], { status: 'incomplete' })).toMatchObject({
        verdict: 'blocked',
        dispatch: ['code'],
      })
      expect((await change.report()).verdict).toBe('pass')
    })
  })
})

describe('overruling one finding', () => {
  const overrule = (change, author, state) =>
    change.review(author, { state, body: `/review-tier overrule ${change.id} the queue saves them` })

  test.each([
    ['an approver, in an approval', 'rev-a', 'approved', 'pass'],
    ['an approver, in a comment', 'rev-a', 'commented', 'blocked'],
    ['the author', 'dev-a', 'approved', 'blocked'],
    ['someone who may override, in a comment', 'lead-a', 'commented', 'pass'],
  ])('by %s is judged rightly', async (_name, author, state, verdict) => {
    const change = await blocked()
    overrule(change, author, state)
    expect((await change.gate()).verdict).toBe(verdict)
  })

  test('holds across pushes, for that finding alone, until it returns graver', async () => {
    const change = await blocked()
    overrule(change, 'lead-a', 'commented')
    change.push(code(200))
    expect((await change.report([BUG])).verdict).toBe('pass')
    expect((await change.report([{ ...BUG, severity: 'critical' }])).verdict).toBe('blocked')
  })

  test('answers an earlier finding', async () => {
    const change = await blocked()
    change.push(code(200))
    overrule(change, 'rev-a', 'approved')
    expect(await change.gate()).toMatchObject({ verdict: 'pass', earlierFindings: [{ overruled: { by: 'rev-a' } }] })
  })

  test('says so if the id names no finding', async () => {
    const change = await blocked()
    overrule({ ...change, id: 'abcdef012345' }, 'rev-a', 'approved')
    expect((await change.gate()).ignored).toMatchObject([
      { kind: 'overrule', reason: expect.stringMatching(/no finding/) },
    ])
  })
})

describe('no pushes, approvals, silent reports or edits pass a finding, and the summary always names a way on', () => {
  const move = fc.oneof(
    fc.record({ push: fc.constantFrom(2, 90, 91, 150, 500), auth: fc.boolean() }),
    fc.record({ approver: fc.constantFrom('rev-a', 'rev-b') }),
    fc.record({ objector: fc.constant('rev-b') }),
    fc.record({ editsLastRecord: fc.constant(true) }),
    fc.record({ lens: fc.constantFrom('code', 'code', 'verify'), status: fc.constantFrom('complete', 'incomplete') }),
  )
  const stale = fc.constantFrom('on-change', 'on-risk', 'on-push', 'never')

  /** Each does what one sentence of the summary says, and nothing else. */
  const STEPS = [
    [/Make the requested changes/, (change) => change.review('rev-b')],
    [/Fix the findings/, (change) => (change.push(code(77)), change.answer('fixed'))],
    [/Run the `code` reviewer again/, (change) => change.answer('fixed')],
    [/get \d (more )?approval/i, (change) => ['rev-a', 'rev-b'].forEach((login) => change.review(login))],
  ]
  const holds = async (mode, moves) => {
    const change = await blocked(`{ preset: team, approvals: { stale: ${mode} }, reports: { lenses: [code, verify] } }`)
    const [first] = change.pull.reviews
    for (const { push, auth, approver, objector, editsLastRecord, ...silent } of moves) {
      const last = change.pull.reviews.findLast((review) => review.body && review !== first)
      if (push) change.push(code(push), ...(auth ? [code(1, 'src/auth/login.ts')] : []))
      else if (approver) change.review(approver)
      else if (objector) change.review(objector, { state: 'changes-requested' })
      else if (editsLastRecord) Object.assign(last ?? {}, { editedByOther: true })
      else await change.report([], silent)
      expect((await change.gate()).verdict).toMatch(/waiting|blocked/)
    }
    for (let taken = 0; taken < STEPS.length && (await change.gate()).verdict !== 'pass'; taken++) {
      const [next] = /\*\*Next:\*\*[^]*?\n\n(?!- )/.exec(renderSummary(await change.run()))
      await STEPS.find(([sentence]) => sentence.test(next))[1](change)
    }
    expect((await change.gate()).verdict).toBe('pass')
  }
  const property = fc.asyncProperty(stale, fc.array(move, { maxLength: 6 }), holds)

  // `path` is the number of the seed's case to start from.
  test.each([0, 15, 30, 45])('in 15 histories, from number %i', async (first) => {
    await fc.assert(property, { ...SEEDED, path: String(first), numRuns: 15 })
  })
})
