import { gitSource, reviewChange } from '../../../src/index.js'
import { reviewTier } from '../../support/command.js'
import { createRepository } from '../../support/git.js'
import { startGitHub } from '../../support/github/server.js'
import { TOKENS } from '../../support/github/state.js'
import { reviewTierInProcess } from '../../support/in-process.js'

const POLICY = '.github/review-tier.yml'
const BASE = 'review/base.yml'
const SHARED = 'acme/policies/base.yml@v1'
const SHARED_TEXT = 'preset: team\nrules:\n  pay: { paths: [src/, mobile/], floor: 3-axis }\n'

async function sharingRepository() {
  const github = await startGitHub({ sharedFiles: { [SHARED]: SHARED_TEXT } })
  const repository = createRepository({
    [POLICY]: `extends: [${SHARED}, ./${BASE}]\napprovals:\n  max-people: 3\n`,
    [BASE]: 'generated: gone/\n',
  })
  repository.commit('Add the cart', { 'src/cart.ts': 'total = 1\n' })
  const env = { GITHUB_API_URL: github.apiUrl, GITHUB_TOKEN: TOKENS.personal }
  const run = (...args) => reviewTierInProcess(args, { cwd: repository.path, env })
  return { ...repository, github, env, run }
}

test('plan and backtest read a shared policy, and what was saved is planned again offline', async () => {
  const { github, run } = await sharingRepository()
  const { json } = await run('plan', 'HEAD', '--json', '--save', 'saved.json')
  expect([json.plan.tier, json.policy.files]).toEqual(['3-axis', [SHARED, BASE, POLICY]])
  const backtest = await run('backtest', '--last', '1', '--policy', BASE, '--against', POLICY)
  expect(backtest.stdout).toMatch(/3-axis → inline +Add the cart/)

  github.close()
  expect((await run('plan', '--from', 'saved.json', '--json')).json).toEqual(json)
})

test('without a token, the error names the file and both ways on', async () => {
  const { path, env } = await sharingRepository()
  const { exit, stderr } = await reviewTier(['lint'], { cwd: path, env: { ...env, GITHUB_TOKEN: '' } })
  expect([exit, stderr]).toEqual([2, expect.stringMatching(/acme\/policies.*GITHUB_TOKEN.*offline.*--policy/)])
})

test("lint finds the dead patterns of the repository's own files, and says where each value came from", async () => {
  const { run } = await sharingRepository()
  expect((await run('lint', '--json')).json.problems).toEqual([
    expect.stringMatching(/^review\/base\.yml: generated: /),
  ])
  const { stdout } = await run('lint', '--print-policy')
  expect(stdout).not.toMatch(/^extends|undefined/m)
  expect(stdout.split('\n')).toEqual(
    expect.arrayContaining([
      `preset: "team"  # ${SHARED}:1`,
      `approvals.max-people: 3  # ${POLICY}:3`,
      'approvals.stale: "on-risk"  # preset',
      'override: ["admins"]  # default',
      `generated: ["gone/"]  # ${BASE}:1`,
      `rules.pay: {"paths":["src/","mobile/"],"floor":"3-axis"}  # ${SHARED}:3`,
    ]),
  )
})

test('an extended file in the working tree cannot switch off its own guard', async () => {
  const { path, write } = createRepository({ [POLICY]: `extends: ./${BASE}`, [BASE]: '' })
  write({ [BASE]: 'disable: review-gate\n' })
  const { plan } = await reviewChange(gitSource({ cwd: path, uncommitted: true }))
  expect(plan.rules).toEqual([expect.objectContaining({ name: 'review-gate', matches: [{ path: BASE }] })])
})

test("the library's local source says how to give it a shared file", async () => {
  const { path } = createRepository({ [POLICY]: `extends: ${SHARED}` })
  await expect(reviewChange(gitSource({ cwd: path, uncommitted: true }))).rejects.toThrow(/acme\/policies.*parsePolicy/)
})
