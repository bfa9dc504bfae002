import { GITHUB_DIALECT } from '../../src/forge/github/owners-dialect.js'
import { GITLAB_DIALECT } from '../../src/forge/gitlab/owners-dialect.js'
import { evaluateGate, parsePolicy, renderSummary, reviewAndPublish, reviewChange } from '../../src/index.js'
import { evaluateChange } from '../../src/load/evaluate.js'
import { savedSource, savedText } from '../../src/load/saved.js'
import { painter } from '../../src/render/format.js'
import { gateText } from '../../src/render/terminal.js'
import { asFiles, changed, EARLIER, HEAD, report, reviews } from '../support/changes.js'
import { memoryForge } from '../support/memory-forge.js'

const OWNERS = '/web/ @web-a @web-b\n/api/ @api-a\n'
const edit = (path, count = 3) =>
  changed(
    path,
    Array.from({ length: count }, (_, n) => `+total${n} = ${n}`),
  )
const [WEB, API] = [edit('web/a.ts'), edit('api/b.ts')]
const requiring = (...lenses) => ({ tiers: { inline: { require: lenses } } })
const policyText = (more) =>
  JSON.stringify({ lenses: { code: { approvers: 'codeowners' } }, ...requiring('code'), ...more })

/** `teams` are members by name, and any other team cannot be read. */
function forgeWith({ owners = OWNERS, files = [WEB, API], by = [], policy, teams = {}, change, gitlab, earlier } = {}) {
  const forge = memoryForge({
    change: { files, number: 7, ...change },
    reviews: reviews(...by),
    policy: policyText(policy),
    targetFiles: owners === null ? {} : { CODEOWNERS: owners },
    dialect: gitlab ? GITLAB_DIALECT : GITHUB_DIALECT,
  })
  forge.pull.diffs[EARLIER] = earlier
  forge.teamsRead = []
  forge.readTeam = async (name) => {
    forge.teamsRead.push(name)
    return name in teams ? { members: teams[name] } : { unreadable: 'no such team' }
  }
  return forge
}

const resultOf = (setup, options) => reviewChange(forgeWith(setup), options)
const gateOf = async (setup, options) => (await resultOf(setup, options)).gate
const waitingIn = ({ seats }) =>
  seats.flatMap(({ waitingFiles = [] }) => waitingFiles.map(({ owners, paths }) => [...owners, ...paths].join(' ')))
const old = (author) => ({ author, commit: EARLIER })

const SOLO = { owners: '* @acme/solo', teams: { 'acme/solo': ['Dev-A'] } }
const MOVED = [changed('web/b.ts', 0, { status: 'renamed', previousPath: 'api/b.ts' })]
const BY_API_A = { commits: [{ message: 'Help', authors: ['api-a'] }] }
const EXCLUDING = { approvals: { 'exclude-contributors': true } }
const OR_LEAD = { lenses: { code: { approvers: ['codeowners', '@lead'] } } }

test.each([
  ['an owner of each file has approved', { by: ['Web-B', 'api-a'] }, 'pass'],
  ['one file lacks its owner', { by: ['web-a', 'web-b', 'rev-a'] }, 'waiting'],
  ['an owner cannot push', { by: ['web-a', { author: 'api-a', canPush: false }] }, 'waiting'],
  ['only the new name of a file has its owner', { files: MOVED, by: ['web-a'] }, 'waiting'],
  ['only the old name has', { files: MOVED, by: ['api-a'] }, 'waiting'],
  ['a writer approves an unowned file', { files: [edit('a.ts')], by: ['rev-a'] }, 'pass'],
  ['only a bot does', { files: [edit('a.ts')], by: ['helper[bot]'] }, 'waiting'],
  ['nobody approves a change without files', { files: [] }, 'waiting'],
  ['a writer does', { files: [], by: ['rev-a'] }, 'pass'],
  ['a writer stands in for the author', { owners: '* @dev-a', by: ['rev-a'] }, 'pass'],
  ['the author approves their own files', { owners: '* @dev-a', by: ['dev-a'] }, 'waiting'],
  ['the author shares the files with someone', { owners: '* @dev-a @web-a', by: ['rev-a'] }, 'waiting'],
  ['a writer stands in for a team of only the author', { ...SOLO, by: ['rev-a'] }, 'pass'],
  ['the team is empty', { ...SOLO, teams: { 'acme/solo': [] }, by: ['rev-a'] }, 'waiting'],
  ['the team cannot be read', { ...SOLO, teams: {}, by: ['rev-a'] }, 'error'],
  ['a writer stands in for a contributor', { change: BY_API_A, policy: EXCLUDING, by: ['web-a'] }, 'pass'],
  ['the other owner is an e-mail address', { owners: '* @dev-a a@example.com', by: ['rev-a'] }, 'waiting'],
  ['files are unlisted', { change: { unlisted: { files: 1 } }, by: ['web-a', 'api-a'] }, 'waiting'],
  ['another approver of the lens has approved', { policy: OR_LEAD, by: ['lead'] }, 'pass'],
  ['an account is called codeowners', { by: ['codeowners'] }, 'waiting'],
  ['an owner objects', { by: ['web-a', 'api-a', { author: 'web-b', state: 'changes-requested' }] }, 'blocked'],
  ["an owner's approval is stale", { earlier: [WEB], by: [old('web-a'), 'api-a'] }, 'waiting'],
  ['an owner also fills another lens', { files: [WEB], policy: requiring('code', 'test'), by: ['web-a'] }, 'pass'],
])('where %s, the verdict is as it should be', async (_, setup, verdict) => {
  expect((await gateOf(setup)).verdict).toBe(verdict)
})

test.each(['override: codeowners', 'reports: { recorded-by: codeowners }', 'rules: { a: { authors: codeowners } }'])(
  '%s is refused',
  (yaml) => expect(() => parsePolicy(yaml)).toThrow(/only for a lens's approvers/),
)

describe('teams', () => {
  const owners = Array.from({ length: 200 }, (_, n) => `/part${n}/ @acme/team${n} @lead${n}`).join('\n')
  const files = [edit('part1/a.ts'), edit('part2/a.ts')]
  const teams = { 'acme/team1': ['rev-a'], 'acme/team2': ['rev-b'] }

  test.each([
    [[], [], 'waiting'],
    [['dev-a', { author: 'passer-by', canPush: false }], [], 'waiting'],
    [['lead1', 'rev-b'], ['acme/team1', 'acme/team2'], 'pass'],
    [['rev-a'], ['acme/team1', 'acme/team2'], 'waiting'],
  ])('after approvals by %j, only %j are read', async (by, read, verdict) => {
    const forge = forgeWith({ owners, files, teams, by })
    expect((await reviewChange(forge)).gate.verdict).toBe(verdict)
    expect(forge.teamsRead).toEqual(read)
  })

  test('one that cannot be read is no error while another owner is missing anyway', async () => {
    const { gate, warnings } = await resultOf({ owners: '/web/ @acme/web\n/api/ @api-a', by: ['rev-a'] })
    expect(gate.verdict).toBe('waiting')
    expect(warnings).toEqual([expect.stringContaining('acme/web')])
  })
})

describe("in GitLab's dialect", () => {
  const teams = { '@maintainer': ['lead'], docs: ['doc-a', 'doc-b'] }
  test.each([
    ['[A]\n* @web-a\n[B]\n* @api-a', ['web-a'], 'waiting'],
    ['[A][2]\n* @web-a @web-b @api-a', ['web-a', 'rev-a'], 'waiting'],
    ['[A][2]\n* @web-a @web-b @api-a', ['web-a', 'api-a'], 'pass'],
    ['[A][2]\n* @web-a @dev-a', ['web-a'], 'waiting'],
    ['[A][2]\n* @web-a @dev-a', ['rev-a', 'rev-b'], 'waiting'],
    ['[A][2]\n* @web-a @dev-a', ['web-a', 'rev-a'], 'pass'],
    ['[A][2]\n* @docs', ['doc-a', 'rev-a'], 'waiting'],
    ['[A][2]\n* @docs', ['doc-a', 'doc-b'], 'pass'],
    ['* @@maintainer', ['rev-a'], 'waiting'],
    ['* @@maintainer', ['lead'], 'pass'],
  ])('%j with approvals by %j is %s', async (owners, by, verdict) => {
    expect((await gateOf({ gitlab: true, owners, teams, by })).verdict).toBe(verdict)
  })
})

describe('the count of people', () => {
  const peopleFor = async (setup) => {
    const { plan, gate } = await resultOf(setup)
    return [plan.people, gate.peopleNeeded]
  }
  const security = (approvers) => ({
    ...requiring('code', 'security'),
    lenses: { code: { approvers: 'codeowners' }, security: { approvers } },
  })

  test.each([
    ['has one for each owner who is needed', { by: ['web-a'] }, [2, 1]],
    ['lets owners fill other lenses', { policy: requiring('code', 'test', 'spec') }, [2, 2]],
    ['adds a named approver', { policy: security('@sec-a') }, [3, 3]],
    ['counts an owner who is also a named approver once', { policy: security('@web-b') }, [2, 2]],
    ['is one where another approver can fill the lens', { policy: OR_LEAD }, [1, 1]],
    ['is not lowered by max-people', { policy: { approvals: { 'max-people': 1 } }, by: ['web-a'] }, [2, 1]],
  ])('%s', async (_, setup, expected) => {
    expect(await peopleFor(setup)).toEqual(expected)
  })

  test('towards max-people takes in owners, and no other writers', async () => {
    const policy = {
      ...requiring('code', 'test', 'spec'),
      lenses: { code: { approvers: 'codeowners' }, test: { approvers: '@web-a' }, spec: { approvers: '@web-a' } },
      approvals: { 'max-people': 2 },
    }
    expect((await gateOf({ files: [WEB], policy, by: ['web-a', 'web-b'] })).verdict).toBe('pass')
    expect((await gateOf({ files: [WEB], policy, by: ['web-a', 'rev-a'] })).verdict).toBe('waiting')
  })
})

describe('under on-risk', () => {
  const approvals = { stale: 'on-risk' }
  const by = [old('web-a'), old('api-a')]

  test('a reopened lens asks again only for the files in the interdiff', async () => {
    const files = [WEB, API, edit('api/c.ts')]
    const gate = await gateOf({ policy: { approvals }, earlier: [WEB, API], files, by })
    expect(waitingIn(gate)).toEqual(['@api-a api/c.ts'])
    expect(gate.earlierReviews).toMatchObject([
      { from: 'api-a', reopened: ['code'] },
      { from: 'web-a', kept: ['code'] },
    ])
  })

  test('an interdiff that does not reopen the lens keeps the approvals, but a file of another owner needs that owner', async () => {
    const policy = { approvals, ...requiring(), rules: { cart: { paths: 'web/a.ts', require: 'code' } } }
    expect((await gateOf({ policy, earlier: [WEB, edit('api/b.ts', 1)], by })).verdict).toBe('pass')
    expect(waitingIn(await gateOf({ policy, earlier: [WEB], by: [old('web-a')] }))).toEqual(['@api-a api/b.ts'])
  })

  test('a diff that cannot be had asks everyone again', async () => {
    expect(waitingIn(await gateOf({ policy: { approvals }, by }))).toHaveLength(2)
  })
})

describe('where agents review the lens', () => {
  const policy = { reports: { lenses: 'code' } }
  const finding = { title: 'Wrong total', severity: 'major', path: 'web/a.ts', line: 1, detail: 'It adds twice.' }

  test('a report fills it', async () => {
    expect((await gateOf({ policy }, { reports: asFiles(report('code')) })).verdict).toBe('pass')
  })

  test.each([
    ['web-a', 'pass'],
    ['api-a', 'blocked'],
    ['rev-a', 'blocked'],
  ])('an overruling by %s of a finding in web/ gives %s', async (author, verdict) => {
    const reports = asFiles(report('code', [finding]))
    const [{ id }] = (await gateOf({ policy }, { reports })).findings
    for (const target of ['code', id]) {
      const by = [{ author, body: `/review-tier overrule ${target} it is intended` }]
      expect((await gateOf({ policy, by }, { reports })).verdict).toBe(verdict)
    }
  })
})

describe('requests', () => {
  const askedIn = async (setup, pending = []) => {
    const forge = forgeWith(setup)
    forge.pull.requested.push(...pending)
    await reviewAndPublish(forge, { publish: ['requests'] })
    return forge.pull.requested.slice(pending.length)
  }

  test.each([
    ['one owner of each', {}, ['@web-a', '@api-a']],
    ['whoever covers the most', { owners: '/web/ @web-a @both\n/api/ @api-a @both' }, ['@both']],
    ['nobody whose files are covered', { by: ['web-b'] }, ['@api-a']],
    ['neither the author nor an address', { owners: '* @dev-a a@example.com @acme/core' }, ['@acme/core']],
    ['nobody for unowned files', { files: [edit('a.ts')] }, []],
    ['the owner who has already commented', { by: [{ author: 'web-b', state: 'commented' }] }, ['@web-b', '@api-a']],
    ['another owner if one cannot push', { files: [WEB], by: [{ author: 'web-a', canPush: false }] }, ['@web-b']],
  ])('ask %s', async (_, setup, asked) => {
    expect(await askedIn(setup)).toEqual(asked)
  })

  test('ask nobody beside an owner who has been asked', async () => {
    expect(await askedIn({}, ['@web-b'])).toEqual(['@api-a'])
  })
})

describe('the summary', () => {
  test('groups the waiting files by owner, as text, and names the way out', async () => {
    const result = await resultOf({ files: [WEB, edit('web/`@all`.ts'), API, edit('a.ts')] })
    const summary = renderSummary(result)
    expect(summary).toContain('- `@web-a` or `@web-b`: ``web/`@all`.ts``, `web/a.ts`\n- `@api-a`: `api/b.ts`')
    expect(summary).toContain('- Anyone who can push: `a.ts`')
    expect(summary).toContain('/review-tier override')
    expect(gateText(result, painter(false))).toContain('    @api-a: api/b.ts')
  })

  test('credits the owners, and says whose approval did not count', async () => {
    const summary = renderSummary(await resultOf({ by: ['web-a', 'api-a', 'rev-a'] }))
    expect(summary).toContain('Approved by `@web-a` and `@api-a`')
    expect(summary).toContain('The approval by `@rev-a`: they')
  })

  test('says why unlisted files leave the lens open', async () => {
    const summary = renderSummary(await resultOf({ change: { unlisted: { files: 2 } } }))
    expect(summary).toContain('2 files could not be listed, so their owners are not known')
  })

  test.each([
    ['* nobody\n*.md @rev-a', /^CODEOWNERS:1: this line is skipped/],
    ['# * @rev-a', /^CODEOWNERS has no rule that names an owner/],
    ['# Owners\r* @rev-a\r', /^CODEOWNERS has no rule/],
    ['@rev-a', /^CODEOWNERS has no rule/],
    [null, /missing or empty/],
  ])('warns of a CODEOWNERS of %j', async (owners, warning) => {
    expect((await resultOf({ owners })).warnings).toEqual([expect.stringMatching(warning)])
  })
})

describe('CODEOWNERS', () => {
  const policy = parsePolicy(policyText())
  const saved = async (forge) =>
    savedSource(savedText(await evaluateChange(forge, {})), 'saved.json', {
      traits: [forge.traits],
      dialects: [GITHUB_DIALECT],
    })

  test('is not read under a policy that does not use it', async () => {
    const { files } = await evaluateChange(forgeWith({ policy: { lenses: {} } }), {})
    expect([...files.target.keys()]).not.toContain('CODEOWNERS')
  })

  test('is kept in a saved pull request', async () => {
    const { gate } = await reviewChange(await saved(forgeWith({ by: ['web-a'] })))
    expect(waitingIn(gate)).toEqual(['@api-a api/b.ts'])
  })

  test('is not taken to be absent from a pull request that was saved without it', async () => {
    const source = await saved(forgeWith({ policy: { lenses: {} }, by: ['rev-a'] }))
    expect((await reviewChange(source, { policy })).gate).toMatchObject({ verdict: 'error', missing: ['code'] })
  })

  test('must be given to the library, if only as an empty text', () => {
    const verdictWith = (codeOwners) =>
      evaluateGate(
        { files: [WEB], author: 'dev-a', headCommit: HEAD, codeOwners },
        { reviews: reviews('rev-a') },
        policy,
      ).verdict
    expect([undefined, { text: '' }, { text: OWNERS }].map(verdictWith)).toEqual(['error', 'pass', 'waiting'])
  })
})
