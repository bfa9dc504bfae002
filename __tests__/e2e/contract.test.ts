// What every forge must do, run against the stand-in for each.
import fc from 'fast-check'
import { report, SEEDED } from '../support/changes.js'
import { FORGES } from '../support/forges.js'
import { file, files, HEAD, id, LATER } from '../support/github/state.js'

const reset = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1798200000' }
const OUTAGE = { status: 502, text: '<html>Bad gateway</html>' }
const BUGS = {
  'a server error': () => OUTAGE,
  'a dropped connection': () => ({ drop: true }),
  'a hang': () => ({ hang: true }),
  'a spent rate limit': () => ({ status: 403, headers: reset, json: { message: 'API rate limit exceeded' } }),
  'a secondary rate limit': () => ({ status: 429, headers: { 'retry-after': '600' }, json: {} }),
  'a refusal': () => ({ status: 403, json: { message: 'Resource not accessible by integration' } }),
  'a 404': () => ({ status: 404, json: { message: '404 Project Not Found' } }),
  'a truncated body': (answer, cut) => {
    const text = JSON.stringify(answer().json ?? {})
    return { text: text.slice(0, cut % text.length) }
  },
  'an empty list': () => ({ json: [] }),
  'an empty object': () => ({ json: { data: {} } }),
  'a null': () => ({ text: 'null' }),
  'partial data': (answer) => {
    const { json } = answer()
    return { json: { data: json?.data, errors: [{ message: 'Something went wrong', path: ['repository'] }] } }
  },
}

/** Times a request out as soon as the stand-in leaves it hanging, so that no test waits for the clock. */
function impatientTransport() {
  const controllers = []
  return {
    fetch(url, init) {
      const index = controllers.push(new AbortController()) - 1
      return fetch(url, { ...init, headers: { ...init.headers, 'x-index': index }, signal: controllers[index].signal })
    },
    timeOut: ({ headers }) => controllers[headers['x-index']].abort(new DOMException('Timed out', 'TimeoutError')),
  }
}

/** GitLab sends a file as it is, so nothing tells a reply that was swapped from a file with that content. */
const SWAPS = ['a truncated body', 'an empty list', 'an empty object', 'a null', 'partial data']

const CART = [file('src/cart.ts', 30)]
const CART_REWRITTEN = [file('src/cart.ts', 31)]
const FINDING = { severity: 'critical', title: 'Totals drift', path: 'src/cart.ts', line: 2, suggestion: 'total = 0' }

describe.each(FORGES)('$name', ({ name, open, recorder }) => {
  const policyWith = (more = '') =>
    `preset: none\nrules: { all: { paths: src/, require: code } }\nreports: { lenses: code, recorded-by: '${recorder}' }\n${more}`
  const openCart = (more) => open({ policy: policyWith(more), files: CART })
  const blocking = (commit = HEAD) => ({ reports: [report('code', [FINDING], { commit })] })

  test('a change goes from waiting to approved, is reopened by a push, and passes once it is approved again', async () => {
    const forge = await openCart()
    const verdicts = []
    const steps = [
      () => undefined,
      () => forge.approve('rev-a'),
      () => forge.state.push(CART_REWRITTEN),
      () => forge.approve('rev-a'),
    ]
    for (const step of steps) {
      step()
      verdicts.push(await forge.verdict(['status', 'comment']))
    }
    expect(verdicts).toEqual(['waiting', 'pass', 'waiting', 'pass'])
    expect(forge.statuses()).toEqual(['pending', 'success', 'pending', 'success'])
    expect(forge.summaries()).toEqual([expect.stringContaining('Approved by `@rev-a`')])
  })

  test('an approval outlives a rebase, and not a change of the target branch', async () => {
    const forge = await openCart()
    forge.approve('rev-a')
    forge.state.push(CART)
    expect(await forge.verdict()).toBe('pass')
    forge.state.retarget()
    expect(await forge.verdict()).toBe('waiting')
  })

  test('under on-risk an approval outlives a push that would need no review by itself', async () => {
    const forge = await openCart('approvals: { stale: on-risk }')
    forge.approve('rev-a')
    forge.state.push([...CART, file('README.md')])
    const { gate } = await forge.publish()
    expect(gate).toMatchObject({ verdict: 'pass', earlierReviews: [{ from: 'rev-a', changedFiles: ['README.md'] }] })
  })

  test('neither the author nor someone who cannot push fills a lens', async () => {
    const forge = await openCart()
    forge.approve('dev-a')
    forge.approveAsOutsider('guest')
    const { gate } = await forge.publish()
    expect([gate.verdict, gate.ignored.map(({ from }) => from)]).toEqual(['waiting', ['dev-a', 'guest']])
  })

  test('a lens that names a team takes only its members', async () => {
    const policy = policyWith("lenses: { code: { approvers: '@acme/security' } }")
    const forge = await open({ policy, files: CART, security: ['sec-a'] })
    forge.approve('rev-a')
    expect(await forge.verdict()).toBe('waiting')
    forge.approve('sec-a')
    expect(await forge.verdict()).toBe('pass')
  })

  test('a request for changes blocks across pushes, until that person approves', async () => {
    const forge = await openCart()
    forge.requestChanges('rev-b')
    forge.state.push(CART_REWRITTEN)
    forge.approve('rev-a')
    expect(await forge.verdict()).toBe('blocked')
    forge.approve('rev-b')
    expect(await forge.verdict()).toBe('pass')
  })

  test('only an admin overrides, and only the diff that they saw', async () => {
    const forge = await openCart()
    forge.say('rev-a', '/review-tier override urgent')
    expect(await forge.verdict()).toBe('waiting')
    forge.makeAdmin('rev-a')
    expect((await forge.publish()).gate.override).toEqual({ by: 'rev-a', reason: 'urgent' })
    forge.state.push(CART_REWRITTEN)
    expect(await forge.verdict()).toBe('waiting')
  })

  test("the target branch's policy judges a change that rewrites it", async () => {
    const path = '.github/review-tier.yml'
    const forge = await open({
      targetFiles: { [path]: policyWith() },
      headFiles: { [path]: 'preset: none' },
      files: [...CART, file(path)],
    })
    expect((await forge.publish()).gate.missing).toEqual(['code'])
  })

  test('every page of a long list of files is read', async () => {
    const forge = await open({ files: [...files(130, 2), file('src/auth/login.ts')] })
    expect((await forge.publish()).plan).toMatchObject({ files: 131, lines: 261, security: true, unread: { files: 0 } })
  })

  test('a report is posted once, blocks later runs, and can be overruled by an approver', async () => {
    const forge = await openCart()
    await forge.publish(['findings'], blocking())
    await forge.publish(['findings'], blocking())
    expect([forge.records().length, forge.threads()]).toEqual([1, ['src/cart.ts:2']])

    const { gate } = await forge.publish()
    expect(gate.verdict).toBe('blocked')
    const overruling = `/review-tier overrule ${gate.findings[0].id} It is rounded later.`
    forge.say('rev-a', overruling)
    expect(await forge.verdict()).toBe('blocked')
    forge.approveSaying('rev-a', overruling)
    expect(await forge.verdict()).toBe('pass')
  })

  test('a finding that the next round reports again gets no second thread', async () => {
    const forge = await openCart()
    await forge.publish(['findings'], blocking())
    forge.state.push(CART_REWRITTEN)
    await forge.publish(['findings'], blocking(LATER))
    expect([forge.records().length, forge.threads()]).toEqual([2, ['src/cart.ts:2']])
  })

  test('a write whose reply is lost is not made twice', async () => {
    const forge = await openCart()
    const seen = new Set()
    forge.server.intercept = ({ isWrite, path, body }, answer) => {
      const key = path + JSON.stringify(body)
      if (!isWrite || seen.has(key)) return undefined
      seen.add(key)
      answer()
      return { drop: true }
    }
    expect(await forge.verdict(['findings', 'comment'], blocking())).toBe('blocked')
    expect([forge.records(), forge.threads(), forge.summaries()].map(({ length }) => length)).toEqual([1, 1, 1])
  })

  test("it keeps one tier label among a team's own, and asks a named approver", async () => {
    const policy = policyWith("lenses: { code: { approvers: '@rev-a' } }")
    const forge = await open({ policy, files: CART, labels: ['bug', 'tier:3-axis'] })
    const { warnings } = await forge.publish(['labels', 'requests'])
    expect([warnings, forge.state.labels, forge.requested()]).toEqual([[], ['bug', 'tier:inline'], ['rev-a']])
  })

  test("the gate's approval follows the verdict, and is no evidence even where the policy names the gate", async () => {
    const forge = await openCart(`lenses: { code: { approvers: [writers, '${recorder}'] } }`)
    const outcome = async () => [await forge.verdict(['approval']), forge.isApprovedByGate()]
    forge.approve('rev-a')
    expect(await outcome()).toEqual(['pass', true])
    forge.state.push(CART, id('rebased'))
    expect(await outcome()).toEqual(['pass', true])
    forge.requestChanges('rev-a')
    expect((await forge.publish()).gate.missing).toEqual(['code'])
    expect(await outcome()).toEqual(['blocked', false])
  })

  test('a push that overtakes a reading does not get the verdict of the commit before it', async () => {
    const forge = await openCart()
    forge.approve('rev-a')
    forge.server.intercept = ({ path }) => {
      if (/\/(files|diffs)$/.test(path) && forge.state.head === HEAD) forge.state.push(CART_REWRITTEN)
    }
    expect([await forge.verdict(['status']), forge.statuses()]).toEqual(['waiting', ['pending']])
  })

  /** Needs every kind of request, and would pass if any one thing that it reads were taken as absent or as a yes. */
  function makeWaiting(forge) {
    const policy =
      "\uFEFF{ preset: none, tiers: { 3-axis: { files: 999 } }, rules: { r: { paths: zz/, require: security } }, lenses: { security: { approvers: '@acme/security' } } }"
    // A page holds 100 files on GitHub and 30 on GitLab, and the file that matters is on the second.
    const onePage = files(name === 'GitHub' ? 100 : 30, 1)
    forge.reset({ policy: Buffer.from(policy, 'utf16le'), files: onePage, security: ['sec-a'] })
    forge.approve('sec-a')
    forge.state.push([...onePage, file('zz/last.ts')])
    for (let count = 0; count < 100; count++) forge.say('rev-b', 'Looking.')
    forge.approveSaying('rev-a', '/review-tier override please')
  }

  // To keep this quick, the faults take turns, so that each request meets a few of them. FULL_SWEEP=1 tries every pair.
  const stride = process.env.FULL_SWEEP ? 1 : { GitHub: 3, GitLab: 6 }[name]

  test.each(Object.keys(BUGS))('%s on a request, once or for good, never gives a pass', async (kind) => {
    const forge = await open()
    const { server } = forge
    const { fetch, timeOut } = impatientTransport()
    makeWaiting(forge)
    expect(await forge.verdict(['status'])).toBe('waiting')
    const keyOf = ({ url, body }) => url.pathname + url.search + JSON.stringify(body?.query ?? '')
    const healthy = server.requests.map(keyOf)
    expect(healthy.length).toBeGreaterThan(12)
    const cuts = fc.sample(fc.nat(), { ...SEEDED, numRuns: healthy.length })

    for (const [index, key] of healthy.entries()) {
      const isItsTurn = (index + Object.keys(BUGS).indexOf(kind)) % stride === 0
      if (!isItsTurn || (SWAPS.includes(kind) && key.includes('/raw?'))) continue
      // Requests that are sent side by side arrive in any order, so one is known by how many like it came before.
      const earlier = healthy.slice(0, index).filter((other) => other === key).length
      for (const isLasting of [false, true]) {
        makeWaiting(forge)
        let seen = 0
        server.intercept = (next, answer) => {
          if (keyOf(next) !== key) return undefined
          const isHit = isLasting ? seen++ >= earlier : seen++ === earlier
          const reply = isHit ? BUGS[kind](answer, cuts[index]) : undefined
          if (reply?.hang) timeOut(next)
          return reply
        }
        const { gate } = await forge.publish(['status'], { transport: { fetch } })
        expect([key, gate.verdict]).toEqual([key, expect.stringMatching(/^(waiting|error)$/)])
        expect(gate.error ?? '').not.toMatch(/Unexpected error/)
        expect(forge.statuses()).not.toContain('success')
      }
    }
  })
})
