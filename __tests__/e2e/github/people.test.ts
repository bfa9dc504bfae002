import { createHash } from 'node:crypto'
import { renderSummary } from '../../../src/index.js'
import { publishOn } from '../../support/github/in-process.js'
import { merge } from '../../support/github/merges.js'
import { startGitHub } from '../../support/github/server.js'
import { file, files, id } from '../../support/github/state.js'

const FEATURE = [file('src/cart.ts', 90)]
const SENSITIVE = [file('src/auth/session.ts', 3)]
const team = (more = '') => `{ preset: team, ${more} }`
const naming = (lenses, more = '') => {
  const entries = Object.entries(lenses).map(([lens, people]) => `${lens}: { approvers: ${JSON.stringify(people)} }`)
  return team(`lenses: { ${entries.join(', ')} }, ${more}`)
}
const WITH_DATABASE = 'rules: { tables: { paths: src/auth/, require: database } }'

const start = (fields) => startGitHub({ policy: team(), files: FEATURE, ...fields })
const resultOf = async (fields) => publishOn(await start(fields))
const summaryOf = async (fields) => renderSummary(await resultOf(fields))
const nextOf = async (fields) => /\*\*Next:\*\* (.*)/.exec(await summaryOf(fields))[1].replaceAll('`', '')

describe('the guide', () => {
  test('starts with what called for review, then the most new code, then tests and prose, and skips a lockfile', async () => {
    const changed = { 'README.md': 40, 'a/small.ts': 5, 'tests/big.test.ts': 300, 'z/engine.ts': 150, 'yarn.lock': 900 }
    const result = await resultOf({ files: [...Object.entries(changed).map((one) => file(...one)), ...SENSITIVE] })
    const order = ['src/auth/session.ts', 'z/engine.ts', 'a/small.ts', 'tests/big.test.ts', 'README.md']
    expect(result.plan.guide.map(({ path }) => path)).toEqual(order)
    expect(renderSummary(result)).toMatch(/You can skip 900 lines/)
  })

  test('does not say to skip a generated file that a rule calls for', async () => {
    const policy = team('rules: { locks: { paths: yarn.lock, require: dependency } }')
    const summary = await summaryOf({ policy, files: [file('yarn.lock', 900)] })
    expect(summary).toMatch(/1\. \[`yarn\.lock`/)
    expect(summary).not.toContain('You can skip')
  })

  test('links each file to its first new line', async () => {
    const anchor = createHash('sha256').update('src/cart.ts').digest('hex')
    expect(await summaryOf({})).toContain(
      `1. [\`src/cart.ts\`](https://github.example/acme/shop/pull/7/files#diff-${anchor}R1)`,
    )
  })

  test('covers only what changed since for someone who has approved', async () => {
    const github = await start({ reviews: ['rev-a'] })
    github.state.push([...FEATURE, file('src/tax.ts', 40)])
    const [verdict, again, afresh] = renderSummary(await publishOn(github)).split('### ')
    expect(verdict).toContain('Ask `@rev-a` first')
    expect(again).toMatch(/^What `@rev-a` should read again[^]*tax\.ts/)
    expect(again).not.toContain('cart.ts')
    expect(afresh).toMatch(/cart\.ts[^]*tax\.ts/)
  })

  test('covers only the new work of a credited change', async () => {
    const fields = { base: 'release', body: 'Backport of #101', files: [...FEATURE, file('src/tax.ts', 40)] }
    const github = await start({ policy: team('credit: backports'), ...fields })
    merge(github.state, { files: FEATURE, reviews: ['rev-a'] })
    const [, guide] = renderSummary(await publishOn(github)).split('### ')
    expect(guide).toContain('tax.ts')
    expect(guide).not.toContain('cart.ts')
  })

  test("shows and links the team's checklist for an open lens", async () => {
    const policy = team(`lenses: { database: { brief: .github/db.md } }, ${WITH_DATABASE}`)
    const summary = await summaryOf({
      policy,
      files: SENSITIVE,
      targetFiles: { '.github/db.md': 'Build indexes concurrently.' },
    })
    expect(summary).toContain('(https://github.example/acme/shop/blob/main/.github/db.md)')
    expect(summary).toContain('Build indexes concurrently.')
  })
})

describe('the next step', () => {
  const security = { security: ['@sec-a', '@sec-b'] }
  const wroteCode = [{ message: 'Start' }, { message: 'Add', by: 'sec-a', oid: id('theirs'), files: SENSITIVE }]

  test.each([
    ['anyone, for ordinary code', { files: FEATURE, policy: team() }, 'Get 1 approval from anyone who can push.'],
    ['those whom a lens needs', {}, /^Get 2 approvals.*one from @sec-a or @sec-b, and one from anyone else/],
    ['only them after a colleague has approved', { reviews: ['rev-a'] }, 'Get 1 more approval from @sec-a or @sec-b.'],
    ['not the author', { author: 'sec-a', reviews: ['rev-a'] }, 'Get 1 more approval from @sec-b.'],
    ['nobody who wrote part of it', { commits: wroteCode, reviews: ['rev-a'] }, 'Get 1 more approval from @sec-b.'],
    [
      'each person whom nobody can replace',
      { policy: naming({ security: ['@sec-a'], database: ['@dba-a'] }, WITH_DATABASE) },
      /one from @sec-a and one from @dba-a/,
    ],
    [
      'nobody, if a lens names only the author',
      { policy: naming({ security: ['@dev-a'] }) },
      /^Nobody can give the security review.*override/,
    ],
    [
      'nobody, if two lenses need the same person and each takes its own',
      { policy: `{ lenses: { code: { approvers: '@sec-a' }, security: { approvers: '@sec-a' } } }` },
      /^Nobody can give the/,
    ],
    [
      'whoever would free a needed person from another lens',
      {
        policy: `{ lenses: { code: { approvers: [ '@sec-a', '@rev-a' ] }, security: { approvers: [ '@sec-a', '@sec-b' ] } } }`,
        reviews: ['sec-a'],
      },
      /^Get 1 more approval from (@rev-a or @sec-b|@sec-b or @rev-a)\.$/,
    ],
    [
      'how many of a circle it takes',
      {
        policy: `{ ${WITH_DATABASE}, lenses: { security: { approvers: ['@a', '@b'] }, database: { approvers: ['@a', '@b'] } } }`,
      },
      /2 from @a or @b, and one from anyone else/,
    ],
    [
      'anyone, where a second approval lets the first fill two lenses',
      { policy: naming({ security: ['@a'], database: ['@a'] }, WITH_DATABASE), reviews: ['a'] },
      'Get 1 more approval from anyone who can push.',
    ],
    [
      'whoever frees a needed person in two moves',
      {
        policy: `{ ${WITH_DATABASE}, lenses: { code: { approvers: ['@b', '@c'] }, security: { approvers: ['@a', '@b'] }, database: { approvers: '@a' } } }`,
        reviews: ['a', 'b'],
      },
      'Get 1 more approval from @c.',
    ],
    [
      'the policy, where nobody can approve or override',
      { policy: naming({ security: ['@dev-a'] }, 'override: []') },
      /Nobody may override, so name another approver/,
    ],
    [
      'whoever may stand in for the code owners',
      { policy: naming({ security: ['codeowners', '@lead-a'] }), targetFiles: { CODEOWNERS: '* @sec-a' } },
      /@sec-a.*In place of the owners, @lead-a can approve/,
    ],
    [
      'no people where agents review everything',
      { policy: 'reports: { lenses: all }' },
      /^Get an agent's report for [a-z ,]*\.$/,
    ],
  ])('names %s', async (_, fields, words) => {
    expect(await nextOf({ policy: naming(security), files: SENSITIVE, ...fields })).toMatch(words)
  })

  test('leaves the override folded away, unless nobody can fill a lens', async () => {
    const inSight = async (fields) => (await summaryOf(fields)).replace(/<details>[^]*?<\/details>/g, '')
    expect(await summaryOf({})).toContain('/review-tier override')
    expect(await inSight({})).not.toContain('override')
    expect(await inSight({ policy: naming({ code: ['@dev-a'] }) })).toContain('/review-tier override')
  })
})

describe('the files to read', () => {
  const anchor = (path) => `files#diff-${createHash('sha256').update(path).digest('hex')}`

  test('link to the lines on which a rule fired, be they added or removed', async () => {
    const input = file('src/input.ts', [...Array(11).fill('+step()'), '+const token = request.query'])
    const view = file('app/views.py', ['-import os', '-@login_required'])
    const summary = await summaryOf({ files: [input, view] })
    expect(summary).toMatch(new RegExp(`outside input. See \\[line 12\\]\\(\\S+${anchor('src/input.ts')}R12\\)`))
    expect(summary).toMatch(new RegExp(`See \\[removed line 2\\]\\(\\S+${anchor('app/views.py')}L2\\)`))
  })

  test('start with those that wait for an owner', async () => {
    const policy = naming({ code: ['codeowners'] })
    const files = [...FEATURE, file('db/schema.ts', 2)]
    const summary = await summaryOf({ policy, files, targetFiles: { CODEOWNERS: '/db/ @dba-a' } })
    expect(summary).toMatch(
      /1\. \[`db\/schema.ts`.*Waits for its code owner.\n2\. \[`src\/cart.ts`.*90 changed lines\n/,
    )
  })
})

describe('requests', () => {
  const askedIn = async (fields) => {
    const github = await start(fields)
    await publishOn(github, ['requests'])
    return github.state.requested
  }
  const SIX = ['@r1', '@r2', '@r3', '@r4', '@r5', '@r6']

  test.each([
    [
      'one who knows the files, and not the author',
      { suggested: ['dev-a', 'rev-b'], writers: ['rev-a', 'rev-b'] },
      ['rev-b'],
    ],
    ['someone else in place of one who is busy', { suggested: ['rev-a', 'rev-b'], busy: ['rev-a'] }, ['rev-b']],
    ['a busy person if nobody else will do', { policy: naming({ code: ['@r1'] }), busy: ['r1'] }, ['r1']],
    ['a code owner, though no lens needs one', { targetFiles: { CODEOWNERS: '/src/ @cart-a' } }, ['cart-a']],
    ['a colleague in a small team', { writers: ['dev-a', 'rev-a'] }, ['rev-a']],
    ['no stranger in a large team', { writers: Array.from({ length: 30 }, (_, n) => `w${n}`) }, []],
    ['nobody beside one who has been asked', { suggested: ['rev-a'], requested: ['rev-b'] }, ['rev-b']],
    ['another if GitHub refuses the first', { policy: naming({ code: ['@r1', '@r2'] }), outsiders: ['r1'] }, ['r2']],
    [
      'two for two approvals',
      { policy: naming({ security: ['@sec-a'] }), files: SENSITIVE, suggested: ['rev-a'] },
      ['sec-a', 'rev-a'],
    ],
    [
      'a writer, although a passer-by objects',
      { suggested: ['rev-a'], reviews: [{ by: 'guest-a', state: 'CHANGES_REQUESTED', canPush: false }] },
      ['rev-a'],
    ],
    ['nobody on a draft', { suggested: ['rev-a'], draft: true }, []],
  ])('ask %s', async (_, fields, asked) => {
    expect(await askedIn(fields)).toEqual(asked)
  })

  test('ask one of six approvers, and nobody more on the next run', async () => {
    const github = await start({ policy: naming({ code: SIX }), files: files(1, 90) })
    await publishOn(github, ['requests'])
    await publishOn(github, ['requests'])
    expect(github.state.requested).toHaveLength(1)
  })
})

describe('a sole code owner whose name is on a commit', () => {
  const verdictWith = async (reviews) => {
    const commits = [{ message: 'Add', by: 'cart-a', oid: id('theirs'), files: FEATURE }]
    const fields = { policy: naming({ code: ['codeowners'] }), targetFiles: { CODEOWNERS: '* @cart-a' } }
    return (await resultOf({ ...fields, commits, reviews })).gate.verdict
  }

  test.each([
    ['is not replaced by a writer', ['rev-a'], 'waiting'],
    ['does not approve their own work', ['cart-a'], 'waiting'],
    ['passes it together with a writer', ['cart-a', 'rev-a'], 'pass'],
  ])('%s', async (_, reviews, verdict) => {
    expect(await verdictWith(reviews)).toBe(verdict)
  })
})

test('a credited change waits only for the owners of its new work', async () => {
  const github = await start({
    policy: naming({ code: ['codeowners'] }, 'credit: backports'),
    targetFiles: { CODEOWNERS: '/src/ @cart-a\n/tax/ @tax-a' },
    base: 'release',
    body: 'Backport of #101',
    files: [...FEATURE, file('tax/rates.ts', 40)],
  })
  merge(github.state, { files: FEATURE, reviews: ['cart-a'] })
  expect((await publishOn(github)).gate.seats).toMatchObject([{ waitingFiles: [{ owners: ['@tax-a'] }] }])
  github.state.review('tax-a')
  expect((await publishOn(github)).gate.verdict).toBe('pass')
})
