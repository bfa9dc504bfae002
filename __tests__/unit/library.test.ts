import { readFileSync } from 'node:fs'
import * as z from 'zod'
import { reportSchema } from '../../src/agents/report/report.js'
import * as library from '../../src/index.js'
import { asFiles, at, changed, HEAD, many, report, reviews } from '../support/changes.js'
import { memoryForge } from '../support/memory-forge.js'
import { recordOf } from '../support/records.js'

const { evaluateGate, githubSource, gitSource, planReview, renderBrief, renderSummary } = library
const { parsePolicy, reviewAndPublish, reviewChange, ReviewTierError } = library

const EVERYTHING = ['status', 'comment', 'labels', 'requests', 'findings']
const FINDING = { severity: 'major', title: 'Wrong sum', path: 'src/auth/login.ts', line: 1 }

const pullRequest = () =>
  memoryForge({
    policy: "{ reports: { lenses: code }, lenses: { security: { approvers: '@sec-a' }, code: { brief: code.md } } }",
    targetFiles: { 'code.md': 'Check the rounding.' },
    change: { files: [changed('src/auth/login.ts', ['+total = 1'])] },
  })

describe('the whole pipeline, on a forge in memory', () => {
  test('which takes under 100 lines', () => {
    expect(readFileSync('__tests__/support/memory-forge.js', 'utf8').split('\n').length).toBeLessThan(100)
  })

  test('publishes on every channel, and reads its own record back', async () => {
    const forge = pullRequest()
    await reviewAndPublish(forge, { publish: EVERYTHING, reports: asFiles(report('code', [FINDING])) })
    expect(forge.pull).toMatchObject({
      statuses: [{ commit: HEAD, name: 'review-tier/gate', verdict: 'blocked', url: 'https://forge.example/7' }],
      comments: [expect.stringContaining('Wrong sum')],
      lineComments: [{ path: 'src/auth/login.ts', line: 1 }],
      requested: ['@sec-a'],
      change: { labels: ['tier:1-reviewer', 'lens:security'] },
    })

    const body = '/review-tier overrule code it is intended'
    forge.pull.reviews.push(...reviews({ author: 'sec-a', body, submittedAt: at(9) }))
    const { gate } = await reviewAndPublish(forge, { publish: EVERYTHING })
    expect([gate.verdict, gate.findings.length, forge.pull.statuses.at(-1).verdict]).toEqual(['pass', 1, 'pass'])
  })

  test('publishes an error before it throws it', async () => {
    const forge = memoryForge({ policy: '\nrulez: 1', change: { files: [] } })
    await expect(reviewAndPublish(forge, { publish: ['status'] })).rejects.toMatchObject({
      code: 'invalid-policy',
      mistakes: [{ file: '.github/review-tier.yml', line: 2 }],
    })
    expect(forge.pull.statuses).toMatchObject([{ verdict: 'error' }])
  })
})

test('a result that has been through JSON renders as it did before', async () => {
  const result = await reviewChange(pullRequest(), { reports: asFiles(report('code', [FINDING])) })
  const views = (one) => [renderSummary(one), renderBrief(one, 'code'), renderBrief(one, 'verify')]
  expect(views(JSON.parse(JSON.stringify(result)))).toEqual(views(result))
  expect(renderBrief(result, 'code')).toContain('Check the rounding.')
})

test("importing the library leaves the host's zod configuration alone", () => {
  expect(z.config().jitless).toBeUndefined()
})

describe("no omission is read in the change's favour", () => {
  const change = { files: many(5, 60), author: 'dev-a', headCommit: HEAD }
  const review = (author, state, submittedAt = at(0)) => ({ author, state, submittedAt, commit: HEAD })

  test('without canPush, a request for changes counts and an approval does not', () => {
    expect(evaluateGate(change, { reviews: [review('rev-a', 'changes-requested')] }).verdict).toBe('blocked')
    expect(evaluateGate(change, { reviews: [review('rev-a', 'approved')] }).verdict).toBe('waiting')
  })

  test('without admins, a record that would block if its author were one is not passed over', () => {
    const policy = parsePolicy('reports: { lenses: code, recorded-by: admins }')
    const body = recordOf(reportSchema.parse(report('code', [FINDING])))
    const given = [
      { ...review('lead-a', 'commented'), body, canPush: true },
      { ...review('rev-a', 'approved'), canPush: true },
    ]
    const verdictWith = (admins) => evaluateGate(change, { reviews: given, admins }, policy).verdict
    expect([{}, { 'lead-a': true }, { 'lead-a': false }].map(verdictWith)).toEqual(['error', 'blocked', 'pass'])
  })

  test('times with offsets are put in their true order', () => {
    const approval = { ...review('rev-a', 'approved', '2026-01-01T12:00:00+02:00'), canPush: true }
    const objection = review('rev-a', 'changes-requested', '2026-01-01T11:00:00Z')
    expect(evaluateGate(change, { reviews: [objection, approval] }).verdict).toBe('blocked')
  })

  test.each(['./.github/workflows/ci.yml', '.github\\workflows\\ci.yml', '/.github//workflows/./ci.yml'])(
    'the path %s is the one that git would write',
    (path) => expect(planReview({ files: [changed(path)] }).peopleOnly).toBe(true),
  )
})

const NONSENSE = [undefined, null, 7, 'text', [], [null], {}, () => {}]
const CHANGE = { files: [] }

test.each([
  ['a list as evidence', () => evaluateGate(CHANGE, reviews('rev-a'))],
  ['a rename without the old name', () => planReview({ files: [changed('a.md', 0, { status: 'renamed' })] })],
  ['reports that are not a list', () => evaluateGate(CHANGE, { reports: report('code') })],
  ['a parsed report', () => evaluateGate(CHANGE, { reports: [{ name: 'a', content: report('code') }] })],
  ['an unknown channel', () => reviewAndPublish(pullRequest(), { publish: ['stats'] })],
  ['publishing on a local change', () => reviewAndPublish(gitSource(), { publish: ['status'] })],
  ['a number as text', () => githubSource({ token: 'x', repository: 'acme/shop', number: '7' })],
])('%s is a ReviewTierError', async (_name, misuse) => {
  await expect(async () => misuse()).rejects.toBeInstanceOf(ReviewTierError)
})

test('no argument of any function makes it throw anything else', async () => {
  const result = await reviewChange(pullRequest())
  const calls = [
    [parsePolicy, '', 'p.yml'],
    [planReview, CHANGE, parsePolicy('')],
    [evaluateGate, CHANGE, {}, parsePolicy('')],
    [reviewChange, pullRequest(), {}],
    [reviewAndPublish, pullRequest(), { publish: [] }],
    [githubSource, {}],
    [(options) => gitSource(options), {}],
    [(targets) => gitSource({ targets }), []],
    [(cwd) => gitSource({ cwd }), '.'],
    [renderSummary, result],
    [renderBrief, result, 'code'],
  ]
  const unexplained = []
  for (const [call, ...args] of calls) {
    for (const [index, value] of args.flatMap((_, at) => NONSENSE.map((one) => [at, one]))) {
      try {
        await call(...args.with(index, value))
      } catch (error) {
        if (!(error instanceof ReviewTierError)) unexplained.push(`${call.name} ${index} ${value}: ${error.message}`)
      }
    }
  }
  expect(unexplained).toEqual([])
})
