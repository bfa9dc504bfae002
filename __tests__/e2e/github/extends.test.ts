import { GITHUB_TRAITS } from '../../../src/forge/github/traits.js'
import { parsePolicy, renderSummary, reviewChange } from '../../../src/index.js'
import { evaluateChange } from '../../../src/load/evaluate.js'
import { savedSource, savedText } from '../../../src/load/saved.js'
import { forgeFor, publishOn } from '../../support/github/in-process.js'
import { startGitHub } from '../../support/github/server.js'
import { file, TOKENS } from '../../support/github/state.js'
import { runActionInProcess } from '../../support/in-process.js'

const POLICY = '.github/review-tier.yml'
const BASE = 'review/base.yml'
const SHARED = 'acme/private/base.yml@v1'
const CART = 'rules: { cart: { paths: src/, require: test } }'
const sharing = { policy: `extends: ${SHARED}`, sharedFiles: { [SHARED]: CART } }
const local = { policy: `extends: ./${BASE}`, targetFiles: { [BASE]: CART } }

const editing = (path, text) => ({
  files: [file('src/cart.ts'), file(path, 1, text === undefined ? { status: 'removed' } : {})],
  headFiles: { [path]: text },
})
const evaluate = async (fields, options) => publishOn(await startGitHub(fields), [], options)
const ruleNames = ({ plan }) => plan.rules.map(({ name }) => name)

test('the result and the summary name the files in force, and a saved pull request keeps them', async () => {
  const github = await startGitHub({
    ...sharing,
    policy: `extends: ./${BASE}`,
    targetFiles: { [BASE]: sharing.policy },
  })
  const evaluation = await evaluateChange(forgeFor(github), {})
  const { result } = evaluation
  expect(result.subject).toEqual({ repository: 'acme/shop', number: 7, head: github.state.head, target: 'main' })
  expect([result.policy.files, result.plan.lenses]).toEqual([[SHARED, BASE, POLICY], ['test']])
  expect(renderSummary(result)).toContain(`Policy: \`${SHARED}\`, then \`${BASE}\`, then \`${POLICY}\`.`)

  github.close()
  const saved = savedSource(savedText(evaluation), 'saved.json', { traits: [GITHUB_TRAITS], dialects: [] })
  expect(await reviewChange(saved)).toMatchObject({ policy: result.policy, plan: { lenses: ['test'] } })
  const policy = parsePolicy('extends: acme/other/base.yml@v1')
  await expect(reviewChange(saved, { policy })).rejects.toThrow(/acme\/other.*Save it again/)
})

describe('an extended file in the repository', () => {
  const byFullName = { ...local, policy: `extends: Acme/shop/${BASE}@main` }

  test.each([local, byFullName])('is guarded, and judges as it is on the target: $policy', async (fields) => {
    const result = await evaluate({ ...fields, ...editing(BASE, 'disable: review-gate') })
    expect(ruleNames(result)).toEqual(expect.arrayContaining(['review-gate', 'cart']))
  })

  test.each([
    ['rulez:', /review\/base\.yml:1: unknown key/],
    [undefined, /review-tier\.yml:1: extends: there is no file review\/base\.yml/],
  ])('blocks a change that leaves it as %s', async (text, message) => {
    const { gate } = await evaluate({ ...local, ...editing(BASE, text) })
    expect(gate).toMatchObject({ verdict: 'blocked', brokenPolicy: expect.stringMatching(message) })
  })

  test('may be added together with the line that extends it', async () => {
    const headFiles = { [POLICY]: local.policy, [BASE]: CART }
    const { gate } = await evaluate({ headFiles, files: [file(POLICY), file(BASE)] })
    expect(gate.verdict).toBe('waiting')
  })

  test('is repaired by the change that adds it, and by no other', async () => {
    expect(ruleNames(await evaluate({ policy: local.policy, ...editing(BASE, CART) }))).toContain('policy-repair')
    expect((await evaluate({ policy: local.policy })).gate.verdict).toBe('error')
  })
})

describe('a shared file that cannot be read', () => {
  const dead = { ...sharing, policy: 'extends: acme/private/gone.yml@v1' }

  test.each(['', sharing.policy])('lets through the change that makes the policy "%s"', async (text) => {
    expect(ruleNames(await evaluate({ ...dead, ...editing(POLICY, text) }))).toContain('policy-repair')
  })

  test('takes an admin to repair, since a token that may not read it sees the same', async () => {
    const repair = { ...dead, ...editing(POLICY, ''), reviews: ['rev-a', 'rev-b', 'rev-c', 'rev-d'] }
    expect((await evaluate(repair)).gate.missing).toEqual(['security'])
    expect((await evaluate({ ...repair, admins: ['rev-a'] })).gate.verdict).toBe('pass')
  })

  test('is still an error for a change that edits the policy and leaves the cause', async () => {
    const { gate } = await evaluate({ ...dead, ...editing(POLICY, `${dead.policy}\npreset: none`) })
    expect(gate).toEqual({ verdict: 'error', error: expect.stringMatching(/gone\.yml@v1.*policy-token/) })
  })

  test.each([502, 429, 403, 401])('with HTTP %i is an error even for the change that drops it', async (status) => {
    const github = await startGitHub({ ...sharing, ...editing(POLICY, '') })
    github.intercept = ({ path }) => (path.includes('acme/private') ? { status, json: { message: 'No' } } : undefined)
    expect(await publishOn(github)).toMatchObject({ plan: null, gate: { error: expect.stringContaining(SHARED) } })
  })
})

describe('a file that only the change names', () => {
  const proposing = (text, own = '') => ({
    sharedFiles: { [SHARED]: text, 'acme/private/hush.yml@v1': 'hush: 1' },
    headFiles: { [POLICY]: `${sharing.policy}\n${own}` },
    files: [file(POLICY), file('lib/a.ts', 1, { status: 'renamed', previous_filename: 'src/a.ts' })],
  })

  test.each([
    ['an unknown key', 'blocked', 'hush: 1'],
    ['broken YAML', 'blocked', 'size: [hush'],
    ['a file that it extends', 'blocked', 'extends: ./hush.yml'],
    ['a dead reference', 'blocked', 'extends: ./hush-gone.yml'],
    ['the hint for a misspelt lens', 'blocked', 'lenses: { hush: }', 'reports: { lenses: hash }'],
    ['the warning about a moved file', 'waiting', 'rules: { hush: { paths: src/, require: test } }'],
  ])('is not quoted through %s', async (_, verdict, text, own = '') => {
    const result = await evaluate(proposing(text, own))
    expect(result.gate.verdict).toBe(verdict)
    expect(JSON.stringify(result)).not.toContain('hush')
  })

  test('is not quoted through an outage', async () => {
    const github = await startGitHub(proposing('extends: ./hush.yml'))
    github.intercept = ({ path }) => (path.includes('hush') ? { status: 502, json: {} } : undefined)
    const { gate } = await publishOn(github)
    expect(gate).toEqual({ verdict: 'error', error: expect.not.stringContaining('hush') })
  })
})

describe('a policy that is handed in', () => {
  const policy = parsePolicy(`extends: ./${POLICY}\ntiers: { inline: { require: code } }`)

  test.each([
    [{}, ['code']],
    [{ [POLICY]: CART }, ['code', 'test']],
    [{ '.github/review-tier.yaml': CART }, ['code', 'test']],
  ])('extends the default file among %j', async (targetFiles, lenses) => {
    expect((await evaluate({ targetFiles }, { policy })).plan.lenses).toEqual(lenses)
  })

  test('blocks a change that adds a broken default file', async () => {
    expect((await evaluate(editing(POLICY, 'rulez:'), { policy })).gate.verdict).toBe('blocked')
  })

  test('to the action warns of the file that it hides, and only shared files get the policy-token', async () => {
    const github = await startGitHub({ ...sharing, policy: 'preset: none' })
    const inputs = { policy: sharing.policy, 'policy-token': TOKENS.team }
    const { result, requests } = await runActionInProcess(github, { inputs })
    expect(result).toMatchObject({ plan: { lenses: ['test'] }, warnings: [expect.stringContaining(`hides ${POLICY}`)] })
    const withToken = requests.filter(({ token }) => token === TOKENS.team)
    expect(withToken.map(({ path }) => path)).toEqual(['/repos/acme/private/contents/base.yml'])
  })
})
