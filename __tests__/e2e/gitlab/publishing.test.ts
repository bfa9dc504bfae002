import fc from 'fast-check'
import { withoutQuickActions } from '../../../src/forge/gitlab/quick-actions.js'
import { report, SEEDED } from '../../support/changes.js'
import { file, HEAD } from '../../support/github/state.js'
import { publishOn } from '../../support/gitlab/in-process.js'
import { startGitLab } from '../../support/gitlab/server.js'
import { BOT, State, TOKENS } from '../../support/gitlab/state.js'
import { occurrencesIn, quickActionsIn } from '../../support/gitlab/text.js'

const POLICY = `preset: none\nrules: { all: { paths: src/, require: code } }\nreports: { lenses: code, recorded-by: '@${BOT}' }\n`
const PATCH = ['@@ -10,5 +10,5 @@', ' a', '-b', '-c', '+B', ' d', '+e', ' f'].join('\n')
const RENAMED = file('src/cart.ts', 0, { status: 'renamed', previous_filename: 'src/basket.ts', patch: PATCH })
const FIELDS = { policy: POLICY, files: [RENAMED] }

const finding = (fields) => ({ severity: 'major', title: 'Totals drift', path: 'src/cart.ts', line: 11, ...fields })
const post = (gitlab, findings, rest, channels = ['findings']) =>
  publishOn(gitlab, channels, { reports: [report('code', findings, { commit: HEAD, ...rest })] })
const threadsOn = ({ state }) => state.notes.filter(({ position }) => position)

test.each([
  ['an added line', {}, { new_line: 11 }],
  ['a removed line', { line: 12, side: 'old' }, { old_line: 12 }],
  ['a range that ends on a line of context', { endLine: 12 }, { old_line: 13, new_line: 12 }],
])('a finding on %s becomes a thread there', async (_name, place, lines) => {
  const gitlab = await startGitLab(FIELDS)
  await post(gitlab, [finding(place)])
  expect(threadsOn(gitlab)).toMatchObject([{ position: { old_path: 'src/basket.ts', ...lines } }])
})

test('a suggestion for a range replaces the lines above its thread, and keeps slashes that are no command', async () => {
  const gitlab = await startGitLab(FIELDS)
  await post(gitlab, [finding({ endLine: 13, suggestion: '// Rounded.\n/usr/bin/round @total' })])
  expect(threadsOn(gitlab)[0].body).toContain('```suggestion:-2+0\n// Rounded.\n/usr/bin/round @total\n```')
})

test('a suggestion that holds a quick action is shown, and not offered', async () => {
  const gitlab = await startGitLab(FIELDS)
  await post(gitlab, [finding({ suggestion: '/merge' })])
  expect(threadsOn(gitlab)[0].body).toContain('```\n\u200B/merge\n```')
})

test('a finding whose place is refused becomes a general note, once', async () => {
  const gitlab = await startGitLab(FIELDS)
  gitlab.intercept = ({ method, path }) =>
    method === 'POST' && path === 'MR/discussions' ? { status: 400, json: { message: 'line_code' } } : undefined
  for (const summary of ['First.', 'Second.']) await post(gitlab, [finding({ suggestion: 'B = 1' })], { summary })
  const notes = gitlab.state.notes.filter(({ body }) => body.includes('On `src/cart.ts:11`'))
  expect(notes.map(({ body }) => body)).toEqual([expect.stringContaining('```\nB = 1\n```')])
})

describe('no text that is posted runs a quick action or mentions anybody', () => {
  const pieces = [
    ...[
      '/approve',
      '/MERGE',
      '/label ~x',
      '/clo\rse',
      '\r/close',
      '@all',
      '@rev-a',
      '@acme/web/security',
      '@_x',
      '@.x',
    ],
    ...['\n', '\n', '\n', '\n\n', '\r\n', '\r', '\n/approve\n', '\n```\n', '\n````\n', '\n~~~\n', '\n```suggestion\n'],
    ...['`', '``', '\\', ' ', '    ', '> ', '\n>>>\n', '- ', '<div>', '<!--', '&#64;all', '@', '*', '|', 'x', '\u2028'],
  ]
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 14, size: 'max' }).map((parts) => `x${parts.join('')}`)

  test('and the stand-in would notice if one did', () => {
    const posted = 'Hello\n/Clo\rse\n\n````\n```\n/merge\n````\n\n&#64;all `@code`'
    expect([quickActionsIn(posted), occurrencesIn(posted)]).toEqual([['/Close', '/merge'], ['@all']])
  })

  test('whatever the text', () => {
    fc.assert(
      fc.property(text, (body) => quickActionsIn(withoutQuickActions(body)).length === 0),
      { ...SEEDED, numRuns: 1000 },
    )
  })

  test('wherever an agent or an author wrote it', async () => {
    const gitlab = await startGitLab()
    const words = fc.record({ title: text, detail: text, fix: text, suggestion: text })
    const findings = fc.array(words, { minLength: 8, maxLength: 8 })
    const property = fc.asyncProperty(findings, text, async (written, other) => {
      const state = new State({
        ...FIELDS,
        title: other,
        files: [RENAMED, file(`src/${other}`)],
        roles: { 'rev-a': 40 },
      })
      gitlab.state = state
      state.note('rev-a', `/review-tier override ${other}`)
      const placed = written.map((one, index) => finding({ ...one, line: index % 2 === 0 ? 11 : 99 }))
      const { gate } = await post(gitlab, placed, { summary: other, reviewer: other }, ['findings', 'comment'])
      expect([gate.verdict, gate.reports.length]).toEqual(['pass', 1])
      expect([state.quickActions, state.mentions]).toEqual([[], []])
    })
    await fc.assert(property, { ...SEEDED, numRuns: 12, endOnFailure: true })
  })
})

test("a status joins the head's pipeline, and is not set where it would start another", async () => {
  const gitlab = await startGitLab(FIELDS)
  await publishOn(gitlab, ['status'])
  expect((await publishOn(gitlab, ['status'])).warnings).toEqual([])
  gitlab.state.pipeline.sha = 'the result of the merge'
  gitlab.state.approve('rev-a')
  expect((await publishOn(gitlab, ['status'])).warnings).toEqual([expect.stringMatching(/No status was set/)])
  expect(gitlab.state.statuses).toMatchObject([
    { state: 'pending', pipeline_id: 900, ref: 'refs/merge-requests/7/head' },
  ])
})

test('a request keeps the reviewers that there are, and says that a group cannot be asked', async () => {
  const policy = `${POLICY.replace('require: code', 'require: [code, security]')}lenses: { code: { approvers: '@rev-a' }, security: { approvers: '@acme/web' } }`
  const gitlab = await startGitLab({
    ...FIELDS,
    policy,

    groups: { 'acme/web': ['web-a'] },
  })
  gitlab.state.setReviewer('rev-b', 'reviewed')
  const { warnings } = await publishOn(gitlab, ['requests'])
  expect(warnings).toEqual([expect.stringMatching(/from @acme\/web: GitLab takes no group/)])
  expect(gitlab.state.reviewers.map(({ user }) => user.username)).toEqual(['rev-b', 'rev-a'])
})

test('a request passes over someone who is busy, and finds a colleague in a small team', async () => {
  const gitlab = await startGitLab({
    ...FIELDS,
    policy: 'preset: none\nrules: { all: { paths: src/, require: code } }',
  })
  Object.assign(gitlab.state, { roles: { 'dev-a': 30, 'rev-a': 30, 'rev-b': 30, 'guest-a': 10 }, busy: ['rev-a'] })
  await publishOn(gitlab, ['requests'])
  expect(gitlab.state.reviewers.map(({ user }) => user.username)).toEqual(['rev-b'])
})

const isApprovalNote = ({ body }) => body.startsWith('<!-- review-tier:approval')

test.each([
  ['edited', (state) => state.edit(state.notes.find(isApprovalNote), 'Thanks', 'lead-a')],
  ['deleted', (state) => (state.notes = state.notes.filter((note) => !isApprovalNote(note)))],
])("the gate's approval is withdrawn, and counts for nothing, although its note was %s", async (_name, tamper) => {
  const gitlab = await startGitLab(FIELDS)
  const publish = () => publishOn(gitlab, ['approval'], { transport: { token: TOKENS.personal } })
  gitlab.state.approve('rev-b')
  await publish()
  tamper(gitlab.state)
  gitlab.state.revoke('rev-b')
  expect([(await publish()).gate.verdict, gitlab.state.approvals]).toEqual(['waiting', []])
})

test('an approval that GitLab refuses leaves a warning, and no note that claims it', async () => {
  const gitlab = await startGitLab({ author: BOT })
  const { warnings } = await publishOn(gitlab, ['approval'])
  expect([warnings, gitlab.state.notes]).toEqual([[expect.stringMatching(/may approve/)], []])
})
