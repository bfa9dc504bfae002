import { gitlabSource, renderSummary, reviewChange } from '../../../src/index.js'
import { report } from '../../support/changes.js'
import { file, files, HEAD, LATER } from '../../support/github/state.js'
import { publishOn } from '../../support/gitlab/in-process.js'
import { startGitLab } from '../../support/gitlab/server.js'
import { BOT, PROJECT, TOKENS } from '../../support/gitlab/state.js'

const NEEDS_CODE = 'preset: none\nrules: { all: { paths: src/, require: code } }\n'
const needingCode = (more = '', fields = {}) => startGitLab({ policy: NEEDS_CODE + more, ...fields })
const verdictOn = async (gitlab) => (await publishOn(gitlab)).gate.verdict
const withoutPatch = (path, gitlab, rest) => file(path, 0, { gitlab, ...rest })

describe('the diff', () => {
  const planOf = async (fields) => (await publishOn(await startGitLab({ policy: 'preset: none', ...fields }))).plan

  test.each([
    ['collapsed', { collapsed: true }],
    ['too large', { too_large: true }],
    ['empty, on a server without flags', { collapsed: undefined, too_large: undefined }],
  ])('of a file that is %s is unread, and is not taken for small', async (_name, flags) => {
    const plan = await planOf({ files: [withoutPatch('data/rates.json', flags)] })
    expect(plan).toMatchObject({ tier: '1-reviewer', unread: { patches: ['data/rates.json'] } })
  })

  test('of a rename, a new mode, a picture or an empty file hides nothing', async () => {
    const plan = await planOf({
      headFiles: { 'src/__init__.py': '' },
      files: [
        withoutPatch('src/new.ts', {}, { status: 'renamed', previous_filename: 'src/old.ts' }),
        withoutPatch('run.sh', { b_mode: '100755' }),
        withoutPatch('logo.png', { diff: 'Binary files a/logo.png and b/logo.png differ\n' }),
        withoutPatch('src/__init__.py', {}, { status: 'added' }),
      ],
    })
    expect(plan).toMatchObject({ tier: 'inline', files: 4, unread: { patches: [] } })
  })

  test.each([
    ['the same', () => ({ json: { blob_id: 'same' } }), []],
    ['different', (path) => ({ json: { blob_id: path } }), ['b.ts']],
    ['not to be had', () => ({ status: 502, json: {} }), ['b.ts']],
  ])('of a renamed file, on a server without flags, goes by its content: %s', async (_name, blobAt, unread) => {
    const renamed = { status: 'renamed', previous_filename: 'a.ts' }
    const gitlab = await startGitLab({ files: [withoutPatch('b.ts', { collapsed: undefined }, renamed)] })
    gitlab.intercept = ({ path }) => (path.endsWith('.ts') ? blobAt(path) : undefined)
    expect((await publishOn(gitlab)).plan.unread.patches).toEqual(unread)
  })

  test.each([
    ['2+', 1],
    ['1000+', 998],
    ['5', 3],
  ])('of two files that are counted as %s has unlisted ones', async (changesCount, unlisted) => {
    expect(await planOf({ files: files(2, 1), changesCount })).toMatchObject({
      tier: '3-axis',
      unread: { files: unlisted },
    })
  })

  test('of a version that overflowed has unlisted files', async () => {
    const gitlab = await startGitLab()
    gitlab.state.version.state = 'overflow'
    expect((await publishOn(gitlab)).plan.unread.files).toBe(1)
  })

  test('of a new merge request is waited for, and its absence is no empty change', async () => {
    const gitlab = await needingCode()
    let timesUnready = 1
    gitlab.intercept = ({ path }, answer) =>
      path === 'MR' && timesUnready-- > 0
        ? { json: { ...answer().json, diff_refs: null, changes_count: null } }
        : undefined
    expect(await verdictOn(gitlab)).toBe('waiting')
    timesUnready = Infinity
    expect((await publishOn(gitlab)).gate.error).toMatch(/not worked out/)
  })

  test('that has a picture keeps its approval across a rebase, but not once the picture changes', async () => {
    const changed = [file('src/cart.ts'), withoutPatch('logo.png')]
    const gitlab = await needingCode('', { files: changed })
    let blobOf = () => 'first'
    gitlab.intercept = ({ path, url }) =>
      path.endsWith('logo.png') ? { json: { blob_id: blobOf(url.searchParams.get('ref')) } } : undefined
    gitlab.state.approve('rev-a')
    gitlab.state.push(changed)
    expect(await verdictOn(gitlab)).toBe('pass')
    blobOf = (ref) => ref
    expect(await verdictOn(gitlab)).toBe('waiting')
  })
})

describe('an approval', () => {
  test('without a time is dated by its system note, and without that is never current', async () => {
    const gitlab = await needingCode('', { datesApprovals: false })
    gitlab.state.approve('rev-a')
    expect(await verdictOn(gitlab)).toBe('pass')
    gitlab.state.notes[0].system = false
    expect(await verdictOn(gitlab)).toBe('waiting')
  })

  test('that has gone stale is not renewed by a note, and the summary says to revoke it first', async () => {
    const gitlab = await needingCode()
    gitlab.state.approve('rev-a')
    gitlab.state.push([file('src/cart.ts', 11)])
    gitlab.state.note('rev-a', '/review-tier overrule code Fine by me.')
    const result = await publishOn(gitlab)
    expect(result.gate.verdict).toBe('waiting')
    expect(renderSummary(result)).toMatch(/must revoke it first[^]*diffs\?start_sha=/)
  })

  test('that was revoked, or is by a bot, fills nothing', async () => {
    const gitlab = await needingCode()
    gitlab.state.approve(BOT)
    gitlab.state.approve('rev-a')
    gitlab.state.revoke('rev-a')
    expect((await publishOn(gitlab)).gate).toMatchObject({ verdict: 'waiting', ignored: [{ from: `${BOT}[bot]` }] })
  })

  test.each([
    ['name', { author_name: 'Name of rev.a' }],
    ['mailbox', { author_email: 'Rev-A@example.com' }],
    ['private address', { author_email: '1-former@users.noreply.gitlab.example' }],
    ['trailer', { message: 'Fix\n\nCo-authored-by: Someone <rev.a@example.com>' }],
  ])('by a contributor who is known by their %s does not count, with a warning', async (_name, commit) => {
    const gitlab = await needingCode('approvals: { exclude-contributors: true }', { commits: [commit] })
    gitlab.state.approve('rev.a')
    const { gate, warnings } = await publishOn(gitlab)
    expect([gate.verdict, warnings]).toEqual(['waiting', [expect.stringMatching(/by name and e-mail/)]])
    gitlab.state.approve('rev-b')
    expect(await verdictOn(gitlab)).toBe('pass')
  })

  test.each([
    ['a name with a dot', "'@sec.a'", {}],
    ['a nested group', "'@acme/web/security'", {}],
    ['a role in CODEOWNERS', 'codeowners', { '.gitlab/CODEOWNERS': '[Cart] @@maintainer\nsrc/' }],
  ])('can be asked of %s', async (_name, approvers, targetFiles) => {
    const people = { groups: { 'acme/web/security': ['sec.a'] }, roles: { 'sec.a': 40 } }
    const gitlab = await needingCode(`lenses: { code: { approvers: ${approvers} } }`, { ...people, targetFiles })
    gitlab.state.approve('rev-a')
    expect(await verdictOn(gitlab)).toBe('waiting')
    gitlab.state.approve('sec.a')
    expect(await verdictOn(gitlab)).toBe('pass')
  })
})

test('a request for changes blocks without its note, and also once the reviewer is removed', async () => {
  const gitlab = await startGitLab()
  gitlab.state.setReviewer('rev-a', 'requested_changes')
  expect(await verdictOn(gitlab)).toBe('blocked')
  gitlab.state.requestChanges('rev-a')
  gitlab.state.reviewers = []
  expect(await verdictOn(gitlab)).toBe('blocked')
})

test('an override that its giver followed with a request for changes does not come back', async () => {
  const gitlab = await needingCode("lenses: { code: { approvers: '@rev-b' } }", { roles: { 'rev-a': 40 } })
  const verdicts = []
  for (const act of [
    () => gitlab.state.note('rev-a', '/review-tier override urgent'),
    () => gitlab.state.requestChanges('rev-a'),
    () => gitlab.state.approve('rev-a'),
    () => gitlab.state.revoke('rev-a'),
    () => gitlab.state.note('rev-a', '/review-tier override still urgent'),
  ]) {
    act()
    verdicts.push(await verdictOn(gitlab))
  }
  expect(verdicts).toEqual(['pass', 'blocked', 'waiting', 'waiting', 'pass'])
})

test('an override and a record that were edited do not count', async () => {
  const gitlab = await needingCode(`reports: { lenses: code, recorded-by: '@${BOT}' }`, { roles: { 'rev-a': 40 } })
  for (const write of [
    () => gitlab.state.note('rev-a', '/review-tier override urgent'),
    () => publishOn(gitlab, ['findings'], { reports: [report('code', [], { commit: HEAD })] }),
  ]) {
    await write()
    expect(await verdictOn(gitlab)).toBe('pass')
    gitlab.state.edit(gitlab.state.notes.at(-1))
    expect(await verdictOn(gitlab)).toBe('waiting')
  }
})

test('an automatic change of target ends an approval', async () => {
  const gitlab = await needingCode()
  gitlab.state.approve('rev-a')
  gitlab.state.note('dev-a', 'deleted the `x` branch. This merge request now targets the `main` branch', {
    system: true,
  })
  expect(await verdictOn(gitlab)).toBe('waiting')
})

describe('a record whose thread is resolved', () => {
  async function blockedAndApproved() {
    const gitlab = await needingCode(`reports: { lenses: code, recorded-by: '@${BOT}' }`)
    await publishOn(gitlab, ['findings'], {
      reports: [report('code', [{ severity: 'critical', title: 'Wrong' }], { commit: HEAD })],
    })
    gitlab.state.resolve(gitlab.state.notes.at(-1))
    gitlab.state.approve('rev-a')
    return gitlab
  }

  test('hands its lens to no older approval where GitLab will not name its editor', async () => {
    const gitlab = await blockedAndApproved()
    gitlab.state.resolve(gitlab.state.notes.find(({ body }) => body.startsWith('<!-- review-tier:record')))
    gitlab.intercept = ({ path }) => (path.includes('graphql') ? { status: 403, json: {} } : undefined)
    expect(await verdictOn(gitlab)).toBe('waiting')
  })

  test('goes on blocking', async () => {
    expect(await verdictOn(await blockedAndApproved())).toBe('blocked')
  })

  test.each([
    ['an outage', { status: 502, json: {} }, 'error'],
    ['a failed query', { json: { errors: [{ message: 'Internal server error' }] } }, 'error'],
    ['a withheld editor', { json: { data: { note: { lastEditedBy: null } }, errors: [{ message: 'No' }] } }, 'error'],
    ['an empty list of errors', { json: { errors: [] } }, 'error'],
    ['an old server', { json: { errors: [{ message: "Field 'note' doesn't exist on type 'Query'" }] } }, 'pass'],
  ])('is taken for edited only where GitLab cannot tell: %s', async (_name, reply, verdict) => {
    const gitlab = await blockedAndApproved()
    gitlab.intercept = ({ path }) => (path === '/api/graphql' ? reply : undefined)
    expect(await verdictOn(gitlab)).toBe(verdict)
  })
})

describe('the files that judge a merge request', () => {
  test('are the policy in .gitlab before the usual one, and a change to it is guarded', async () => {
    const targetFiles = { '.github/review-tier.yml': 'preset: none' }
    const gitlab = await startGitLab({ policy: '{}', targetFiles, files: [file('.gitlab/review-tier.yml')] })
    expect((await publishOn(gitlab)).plan.rules.map(({ name }) => name)).toContain('review-gate')
  })

  test('include a shared policy in a project of a nested group', async () => {
    const sharedFiles = { 'acme/platform/policies': { 'web/base.yml': NEEDS_CODE } }
    const gitlab = await startGitLab({ policy: 'extends: acme/platform/policies/web/base.yml@main', sharedFiles })
    expect((await publishOn(gitlab)).gate.missing).toEqual(['code'])
  })

  test('cost a bounded number of requests, and what lies below unread attributes counts', async () => {
    const gitlab = await startGitLab({
      targetFiles: { '.gitattributes': '*.ts linguist-generated' },
      files: files(100, 1, (n) => `part${n}/index.ts`),
    })
    const { plan, warnings } = await publishOn(gitlab)
    expect(gitlab.requests.filter(({ path }) => path.includes('.gitattributes'))).toHaveLength(60)
    expect([plan.lines, warnings]).toEqual([41, [expect.stringMatching(/Only 60 folders/)]])
  })

  test('are an error, and not the default policy, when the target branch is gone', async () => {
    const gitlab = await needingCode()
    gitlab.intercept = ({ path }, answer) =>
      path === 'MR' ? { json: { ...answer().json, target_branch: 'gone' } } : undefined
    expect(await verdictOn(gitlab)).toBe('error')
  })
})

describe('gitlabSource', () => {
  const sourceFor = ({ apiUrl }, token = TOKENS.bot) => gitlabSource({ token, repository: PROJECT, number: 7, apiUrl })

  test('only reads', async () => {
    const gitlab = await needingCode()
    gitlab.state.push([file('src/cart.ts', 3)])
    const { change } = await reviewChange(sourceFor(gitlab))
    expect(change).toMatchObject({ headCommit: LATER, files: [{ additions: 3, deletions: 0 }] })
    expect(gitlab.requests.filter(({ isWrite }) => isWrite)).toEqual([])
  })

  test('follows a redirect on its own server, and takes the token to no other', async () => {
    const [gitlab, other] = [await needingCode(), await startGitLab()]
    const redirectTo = (origin) => (request) =>
      request.url.searchParams.has('moved')
        ? undefined
        : {
            status: 302,
            headers: { location: `${origin}${request.url.pathname}?moved&${request.url.searchParams}` },
            json: {},
          }
    gitlab.intercept = redirectTo(gitlab.site)
    expect((await reviewChange(sourceFor(gitlab))).gate.verdict).toBe('waiting')
    gitlab.intercept = redirectTo(other.site)
    await expect(reviewChange(sourceFor(gitlab))).rejects.toThrow(/token is not sent there/)
    expect(other.requests).toEqual([])
  })

  test('explains a token that is missing or refused', async () => {
    const gitlab = await startGitLab()
    expect(() => sourceFor(gitlab, '')).toThrow(/GitLab token is missing/)
    await expect(reviewChange(sourceFor(gitlab, 'wrong'))).rejects.toMatchObject({ code: 'forbidden' })
  })
})
