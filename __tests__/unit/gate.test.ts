import fc from 'fast-check'
import { matchSeats } from '../../src/gate/seats/matching.js'
import { evaluateGate, parsePolicy } from '../../src/index.js'
import { at, changed, EARLIER, HEAD, many, reviews, SEEDED } from '../support/changes.js'

const SMALL = [changed('a.ts')]
const MEDIUM = many(5, 60)
const AUTH = [changed('src/auth/login.ts')]
const gate = (files, given, policy = '', evidence = {}, change = {}) =>
  evaluateGate(
    { files, author: 'dev-a', headCommit: HEAD, ...change },
    { reviews: reviews(...given), ...evidence },
    parsePolicy(policy),
  )
const says = (author, body, rest = {}) => ({ author, state: 'commented', body, ...rest })

describe('standing verdicts', () => {
  test.each([
    ['an approval', ['rev-a'], 'pass'],
    ['an approval and a later comment', ['rev-a', says('rev-a', 'hm')], 'pass'],
    ['a request for changes, then an approval', [{ author: 'Rev-A', state: 'changes-requested' }, 'rev-a'], 'pass'],
    ['an approval, then a dismissed one', ['rev-a', { author: 'rev-a', state: 'dismissed' }], 'waiting'],
    [
      "an approval, then a dismissed review that someone else made look like the gate's",
      ['rev-a', { author: 'rev-a', state: 'dismissed', body: '<!-- review-tier:approval x -->', editedByOther: true }],
      'waiting',
    ],
    ["the author's approval", ['DEV-A'], 'waiting'],
    ["a deleted account's approval", [{ author: undefined }], 'waiting'],
    ["a passer-by's approval", [{ author: 'guest-a', canPush: false }], 'waiting'],
    ["an unnamed bot's approval", ['helper[bot]'], 'waiting'],
    [
      "a passer-by's request for changes",
      ['rev-a', { author: 'guest-a', canPush: false, state: 'changes-requested' }],
      'pass',
    ],
    [
      'a request for changes on an earlier commit',
      ['rev-a', { author: 'rev-b', state: 'changes-requested', commit: EARLIER }],
      'blocked',
    ],
  ])('%s gives %j', (_name, given, verdict) => {
    expect(gate(MEDIUM, given).verdict).toBe(verdict)
  })

  test('a named approver who cannot push can approve, and can block at any tier', () => {
    const policy = "lenses: { code: { approvers: '@guest-a' } }"
    expect(gate(MEDIUM, [{ author: 'guest-a', canPush: false }], policy).verdict).toBe('pass')
    expect(gate(SMALL, [{ author: 'guest-a', canPush: false, state: 'changes-requested' }], policy).verdict).toBe(
      'blocked',
    )
  })

  test('a member of any approving team can block at any tier', () => {
    const evidence = { teams: { 'acme/security': { members: ['guest-a'] } } }
    const given = [{ author: 'guest-a', canPush: false, state: 'changes-requested' }]
    expect(gate(SMALL, given, "lenses: { security: { approvers: '@acme/security' } }", evidence).verdict).toBe(
      'blocked',
    )
  })

  test('times are compared as times, however precisely they are written', () => {
    const objection = { author: 'rev-a', state: 'changes-requested', submittedAt: '2026-01-01T00:00:00.5Z' }
    expect(gate(MEDIUM, [objection, { author: 'rev-a', submittedAt: '2026-01-01T00:00:00Z' }]).verdict).toBe('blocked')
  })

  test("a change without an author is refused, since the author's approval would count", () => {
    expect(() => gate(MEDIUM, ['dev-a'], '', {}, { author: undefined })).toThrow('has no author')
  })

  test('a bot is not the person of the same name', () => {
    const policy = "lenses: { code: { approvers: 'helper[bot]' } }"
    expect(['helper', 'helper[bot]'].map((login) => gate(MEDIUM, [login], policy).verdict)).toEqual(['waiting', 'pass'])
  })

  test('excluded contributors fill nothing, and nobody does if some commits are unlisted', () => {
    const policy = 'approvals: { exclude-contributors: true }'
    const commits = [{ message: 'x', authors: ['dev-a', 'Rev-A'] }]
    expect(gate(MEDIUM, ['rev-a'], policy, {}, { commits }).ignored[0].reason).toMatch(/authored a commit/)
    expect(gate(MEDIUM, ['rev-b'], policy, {}, { commits }).verdict).toBe('pass')
    expect(gate(MEDIUM, ['rev-b'], policy, {}, { unlisted: { commits: 1 } }).verdict).toBe('waiting')
  })

  test("the order of different people's reviews never matters", () => {
    const policy =
      "lenses: { security: { approvers: ['@rev-a', '@rev-b'] }, code: { approvers: ['@rev-a', '@rev-c'] } }"
    const review = fc.record({
      author: fc.constantFrom('rev-a', 'rev-b', 'rev-c', 'rev-d'),
      state: fc.constantFrom('approved', 'approved', 'commented', 'dismissed', 'changes-requested'),
    })
    const holds = (given) => {
      const regrouped = given.toSorted((a, b) => b.author.localeCompare(a.author))
      expect(gate(AUTH, regrouped, policy)).toEqual(gate(AUTH, given, policy))
    }
    fc.assert(fc.property(fc.array(review, { maxLength: 8 }), holds), { ...SEEDED, numRuns: 50 })
  })
})

describe('seats', () => {
  test('the scarce approver takes the seat that agents cannot, then the one that writers cannot', () => {
    expect(gate(AUTH, ['rev-a'], 'reports: { lenses: code }').missing).toEqual(['code'])
    expect(gate(AUTH, ['sec-a'], "lenses: { security: { approvers: '@sec-a' } }").missing).toEqual(['code'])
    expect(gate(AUTH, ['rev-a']).missing).toEqual(['security'])
  })

  test('seating fills the same lenses as trying every placement', () => {
    const lenses = ['a', 'b', 'c', 'd', 'e']
    const placements = ([lens, ...rest], people, room) => {
      if (!lens) return [[]]
      const taken = people.flatMap((may, n) =>
        may.includes(lens) && room[n] > 0 ? placements(rest, people, room.with(n, room[n] - 1)) : [],
      )
      return [...taken.map((filled) => [lens, ...filled]), ...placements(rest, people, room)]
    }
    const holds = (people, each) => {
      const all = placements(
        lenses,
        people,
        people.map(() => each),
      ).map((filled) => filled.join(''))
      const [best] = all.sort((a, b) => b.length - a.length || a.localeCompare(b))
      const seats = lenses.map((lens) => ({
        lens,
        people: people.flatMap((may, n) => (may.includes(lens) ? String(n) : [])),
      }))
      const holders = matchSeats(seats, each)
      expect([...holders.keys()].sort().join('')).toBe(best)
      for (const [lens, name] of holders) {
        expect(people[name]).toContain(lens)
        expect([...holders.values()].filter((other) => other === name).length).toBeLessThanOrEqual(each)
      }
    }
    fc.assert(fc.property(fc.array(fc.subarray(lenses), { maxLength: 4 }), fc.integer({ min: 1, max: 3 }), holds), {
      ...SEEDED,
      numRuns: 500,
    })
  })
})

describe('freshness', () => {
  test.each([
    ['on-change', 'same', 'pass'],
    ['on-change', 'different', 'waiting'],
    ['on-change', 'unknown', 'waiting'],
    ['on-push', 'same', 'waiting'],
    ['never', 'different', 'pass'],
  ])('under %s, an approval of a diff that is %s gives %s', (mode, comparison, verdict) => {
    const withLines = (count) => many(5, Array(count).fill('+x'))
    const earlierDiffs = comparison === 'unknown' ? {} : { [EARLIER]: withLines(comparison === 'same' ? 60 : 61) }
    expect(
      gate(withLines(60), [{ author: 'rev-a', commit: EARLIER }], `approvals: { stale: ${mode} }`, { earlierDiffs })
        .verdict,
    ).toBe(verdict)
  })

  test.each(['on-change', 'on-push', 'never'])('under %s, only approvals after a change of base count', (mode) => {
    const after = (minute) =>
      gate(MEDIUM, [{ author: 'rev-a', submittedAt: at(minute) }], `approvals: { stale: ${mode} }`, {
        retargetedAt: at(5),
      })
    expect([4, 5, 6].map((minute) => after(minute).verdict)).toEqual(['waiting', 'waiting', 'pass'])
  })
})

describe('a team that cannot be read', () => {
  const policy = "{ lenses: { security: { approvers: '@acme/security' } }, override: '@lead-a' }"
  const teams = { 'acme/security': { unreadable: 'no token' } }
  const objector = { author: 'guest-a', canPush: false, state: 'changes-requested' }

  test.each([
    ['could complete the seats', AUTH, ['rev-a', 'sec-a'], 'error'],
    ['could block', AUTH, [objector], 'error'],
    ['could not complete the seats', AUTH, ['sec-a'], 'waiting'],
    ['cannot undo a block', AUTH, ['rev-a', 'sec-a', { author: 'rev-b', state: 'changes-requested' }], 'blocked'],
    ['belongs to a lens that is not required', SMALL, [objector], 'pass'],
    ['is overridden', AUTH, ['rev-a', 'sec-a', says('lead-a', '/review-tier override outage')], 'pass'],
  ])('and %s gives the verdict that is certain', (_name, files, given, verdict) => {
    expect(gate(files, given, policy, { teams }).verdict).toBe(verdict)
  })
})

describe('the override', () => {
  const command = '/review-tier override checkout is down'
  const evidence = { admins: { 'dev-a': true, 'rev-a': false } }

  test('turns blocked into pass, also from the author', () => {
    const given = [{ author: 'rev-a', state: 'changes-requested' }, says('dev-a', command)]
    expect(gate(AUTH, given, '', evidence)).toMatchObject({
      verdict: 'pass',
      override: { by: 'dev-a', reason: 'checkout is down' },
    })
  })

  test.each([
    ['from a writer', says('rev-a', command)],
    ['from someone whose permission is unknown', says('rev-b', command)],
    ['without a reason', says('dev-a', '/review-tier override  ')],
    ['in a quote', says('dev-a', `> ${command}`)],
    ['as part of a longer word', says('dev-a', '/review-tier overrides are bad')],
    ['edited by someone else', says('dev-a', command, { editedByOther: true })],
    ['dismissed', says('dev-a', command, { state: 'dismissed' })],
    ['on other code', says('dev-a', command, { commit: EARLIER })],
  ])('does not count %s', (_name, review) => {
    expect(gate(AUTH, [review], '', evidence).verdict).toBe('waiting')
  })

  test("ends with its giver's later request for changes, and with nobody else's", () => {
    const after = (author) => gate(AUTH, [says('dev-a', command), { author, state: 'changes-requested' }], '', evidence)
    expect([after('Dev-A').verdict, after('rev-a').verdict]).toEqual(['blocked', 'pass'])
  })

  test("does not come back when its giver's request for changes is dismissed", () => {
    const given = [says('dev-a', command), { author: 'dev-a', state: 'dismissed' }]
    expect(gate(AUTH, given, '', evidence).verdict).toBe('waiting')
  })

  test('can be given to nobody', () => {
    expect(gate(AUTH, [says('dev-a', command)], 'override: []', evidence).verdict).toBe('waiting')
  })
})

describe('a team of people', () => {
  const LARGE = [changed('src/a.ts', 2500), ...AUTH]

  test('once max-people have approved, each fills every lens that they may', () => {
    const policy = 'approvals: { max-people: 2 }'
    expect(gate(LARGE, ['rev-a'], policy)).toMatchObject({ verdict: 'waiting', peopleNeeded: 1 })
    const { seats } = gate(LARGE, ['rev-a', 'rev-b'], policy)
    expect(seats.map(({ filledBy }) => filledBy.name)).toEqual(['rev-a', 'rev-b', 'rev-a', 'rev-b'])
  })

  test('max-people stands in for no named approver, and counts no passer-by or bot', () => {
    const policy = "{ approvals: { max-people: 2 }, lenses: { security: { approvers: ['@sec-a', 'helper[bot]'] } } }"
    expect(gate(LARGE, ['rev-a', 'rev-b'], policy).missing).toEqual(['security'])
    expect(gate(LARGE, ['rev-a', 'helper[bot]', { author: 'guest-a', canPush: false }], policy).missing).toEqual([
      'code',
      'test',
    ])
  })

  test.each([
    ['agent[bot]', ['rev-a'], 'waiting'],
    ['agent[bot]', undefined, 'waiting'],
    ['agent[bot]', [], 'pass'],
    ['dev-a', ['rev-a'], 'pass'],
  ])('exclude-requesters, in a pull request by %s with the co-authors %j, gives %s', (author, coAuthors, verdict) => {
    const change = { author, commits: [{ message: 'x', authors: ['rev-a'], coAuthors }] }
    const policy = 'approvals: { exclude-requesters: true, exclude-contributors: false }'
    expect(gate(MEDIUM, ['rev-a'], policy, {}, change).verdict).toBe(verdict)
  })

  test("a co-author of somebody else's commit did not ask the bot", () => {
    const commits = [{ message: 'x', authors: ['dev-b', 'rev-a'], coAuthors: ['rev-a'] }]
    const change = { author: 'release[bot]', commits }
    expect(gate(MEDIUM, ['rev-a'], 'approvals: { exclude-requesters: true }', {}, change).verdict).toBe('pass')
  })

  test.each([
    ["[writers, 'helper[bot]']", 'waiting'],
    ["['helper[bot]']", 'pass'],
  ])('a bot among the approvers %s leaves a people-only change %s', (approvers, verdict) => {
    const policy = `lenses: { code: { approvers: ${approvers} } }`
    expect(gate([changed('.github/workflows/ci.yml')], ['helper[bot]', 'rev-a'], policy).verdict).toBe(verdict)
  })
})
