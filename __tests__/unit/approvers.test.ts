import { parseCodeOwners } from '../../src/diff/code-owners.js'
import { GITHUB_DIALECT } from '../../src/forge/github/owners-dialect.js'
import { GITLAB_DIALECT } from '../../src/forge/gitlab/owners-dialect.js'
import { code, reasonsIn, timeline } from '../support/timeline.js'

const BUG = { severity: 'major', title: 'Loses orders', path: 'src/cart.ts', line: 3 }
const BOT = 'helper[bot]'

describe('a person cannot approve', () => {
  const expectBarred = (approvals, fields, reason, commitDiffs = {}) => {
    const pull = timeline({ approvals }, undefined, fields)
    Object.assign(pull.evidence, { commitDiffs })
    pull.review('rev-a')
    expect([pull.verdict(), reasonsIn(pull.gate())]).toEqual(['waiting', [['rev-a', reason]]])
  }
  const commit = (authors, rest) => ({ message: 'Add', authors, ...rest })
  const CONTRIBUTORS = { 'exclude-contributors': true }
  const REQUESTERS = { 'exclude-requesters': true, 'exclude-contributors': false }

  test('if they wrote one commit of several', () => {
    expectBarred(CONTRIBUTORS, { commits: [commit(['dev-a']), commit(['rev-a'])] }, 'contributor')
  })

  test('if a bot names them among the co-authors of one commit of several', () => {
    const asked = commit([BOT, 'dev-c', 'dev-b', 'rev-a'], { coAuthors: ['dev-b', 'rev-a'] })
    expectBarred(REQUESTERS, { author: BOT, commits: [commit([BOT], { coAuthors: [] }), asked] }, 'requester')
  })

  test.each([
    ['contributors', CONTRIBUTORS, 'dev-a', 'maybe-contributor'],
    ['requesters', REQUESTERS, BOT, 'maybe-requester'],
  ])('if %s are excluded and some commits could not be listed', (_name, approvals, author, reason) => {
    expectBarred(approvals, { author, unlisted: { commits: 1 } }, reason)
  })

  test('if their merge commit moved their code into a file of the change', () => {
    const id = 'c'.repeat(40)
    const moved = { ...code(90), status: 'renamed', previousPath: 'src/basket.ts' }
    const commits = [commit(['rev-a'], { id, isMerge: true })]
    expectBarred({ 'exclude-contributors': 'own-work' }, { commits }, 'own-work', { [id]: [moved] })
  })
})

test('commits that could not be listed bar nobody where the policy excludes nobody by name', () => {
  const pull = timeline({ approvals: { 'exclude-contributors': false } }, undefined, { unlisted: { commits: 1 } })
  pull.review('rev-a')
  expect(pull.verdict()).toBe('pass')
})

test('an override counts with a blank line before it', () => {
  const pull = timeline({ override: '@lead-a' })
  pull.review('lead-a', { state: 'commented', body: '\n/review-tier override hotfix' })
  expect(pull.verdict()).toBe('pass')
})

describe('a lens for code owners', () => {
  const TAX = (count) => code(count, 'src/tax.ts')

  function ownedBy(text, { files, dialect = GITHUB_DIALECT, ...settings } = {}) {
    const policy = {
      approvals: { stale: 'on-risk' },
      reports: { lenses: 'code', 'earlier-findings': 'remind' },
      lenses: { code: { approvers: 'codeowners' } },
      ...settings,
    }
    return timeline(policy, files, { codeOwners: text && parseCodeOwners(dialect, 'CODEOWNERS', text) })
  }

  test('reopens when a push changes only the last of the files that one owner approved', () => {
    const pull = ownedBy('* @own-a', { files: [code(90), TAX(5)] })
    pull.review('own-a')
    pull.push(code(90), TAX(50))
    expect(pull.gate()).toMatchObject({ verdict: 'waiting', seats: [{ waitingFiles: [{ paths: ['src/tax.ts'] }] }] })
  })

  test("does not take a writer's approval of one file for the owner's, who approved another", () => {
    const pull = ownedBy('* @own-a', { files: [code(90), TAX(5)] })
    pull.review('own-a')
    pull.push(code(30), TAX(50))
    pull.review('rev-a')
    pull.push(code(90), TAX(50))
    expect(pull.verdict()).toBe('waiting')
  })

  test("asks the owner of a renamed file's old name again when a push changes that file", () => {
    const moved = (count) => ({ ...TAX(count), status: 'renamed', previousPath: 'old/tax.ts' })
    const pull = ownedBy('/src/ @own-a\n/old/ @own-b', { files: [moved(30)] })
    pull.review('own-b')
    pull.push(moved(60))
    pull.review('own-a')
    expect(pull.gate()).toMatchObject({ verdict: 'waiting', seats: [{ waitingFiles: [{ owners: ['@own-b'] }] }] })
  })

  test('does not take an approval of the blocked revision, even for files that no push has touched', () => {
    const pull = ownedBy('/src/ @own-a\n/docs/ @own-b')
    pull.record('code', [BUG])
    pull.review('own-a')
    pull.push(code(90), code(1, 'docs/cart.md'))
    pull.review('own-b')
    expect(pull.verdict()).toBe('waiting')
    pull.review('own-a')
    expect(pull.verdict()).toBe('pass')
  })

  test('stays open while some files could not be listed', () => {
    const pull = ownedBy('* @own-a')
    pull.change.unlisted = { files: 1 }
    pull.review('own-a')
    expect(pull.gate().missing).toContain('code')
  })

  test('takes the approval of one owner when another is an e-mail address', () => {
    const pull = ownedBy('* someone@example.com @own-a', { dialect: GITLAB_DIALECT })
    pull.review('rev-a')
    pull.evidence.teams = { 'own-a': { unreadable: 'Not found' } }
    expect(pull.evaluate()).toMatchObject({ gate: { verdict: 'waiting' }, unread: [] })
    pull.review('own-a')
    expect(pull.verdict()).toBe('pass')
  })

  test('does not take the author for a group on GitLab, so a writer can stand in for them', () => {
    const pull = ownedBy('* @dev-a', { dialect: GITLAB_DIALECT })
    pull.review('rev-a')
    expect(pull.evaluate()).toMatchObject({ gate: { verdict: 'pass' }, unread: [] })
  })

  test('looks for no group on GitLab where the files have no owner', () => {
    const pull = ownedBy('/docs/ @own-a', { dialect: GITLAB_DIALECT })
    pull.review('rev-a')
    expect(pull.evaluate()).toMatchObject({ gate: { verdict: 'pass' }, unread: [] })
  })

  test('does not take a reviewer for a group on GitLab', () => {
    const pull = ownedBy('[Cart][2]\n* @own-a', { dialect: GITLAB_DIALECT })
    pull.review('Own-A')
    pull.review('rev-a')
    expect(pull.evaluate()).toMatchObject({ gate: { verdict: 'pass' }, unread: [] })
  })

  test.each(['acme/cart', 'cart'])('lets no writer stand in for a member of the unread group %s', (group) => {
    const pull = ownedBy(`[Cart][3]\n* @own-a @${group}`, { dialect: GITLAB_DIALECT })
    for (const login of ['own-a', 'rev-a', 'rev-b']) pull.review(login)
    expect(pull.gate().seats).toMatchObject([{ waitingFiles: [{ approvals: 2 }] }])
  })

  test.each([
    ['an owner who cannot push', '* @own-a @own-b', ['own-a', { canPush: false }], 'blocked'],
    ['a writer who stands in for the only owner, the author', '* @dev-a', ['rev-a'], 'pass'],
  ])('takes an overrule by %s as it would take their approval', (_name, owners, [login, rest], verdict) => {
    const pull = ownedBy(owners)
    pull.record('code', [BUG])
    pull.review(login, { body: '/review-tier overrule code it is intended', ...rest })
    expect(pull.verdict()).toBe(verdict)
  })

  test('can be overridden when CODEOWNERS was not read', () => {
    const pull = ownedBy(undefined, { override: '@lead-a' })
    expect(pull.evaluate()).toMatchObject({ gate: { verdict: 'error' }, unread: [{ codeOwners: true }] })
    pull.review('lead-a', { state: 'commented', body: '/review-tier override hotfix' })
    expect(pull.verdict()).toBe('pass')
  })
})
