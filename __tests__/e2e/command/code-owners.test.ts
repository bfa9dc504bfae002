import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gitSource, reviewChange } from '../../../src/index.js'
import { createRepository, lines, temporaryFolder } from '../../support/git.js'
import { reviewTierInProcess } from '../../support/in-process.js'

const POLICY = '.github/review-tier.yml'
const USES_OWNERS = { lenses: { code: { approvers: 'codeowners' } }, tiers: { inline: { require: 'code' } } }

test("lint reports CODEOWNERS' invalid lines and dead patterns, under a policy that uses it", async () => {
  const { path: cwd, write } = createRepository({
    'web/a.ts': lines(1),
    '.github/CODEOWNERS': '/web/ @web-a\n/Web/ @web-b\n*.ts web-c\nweb/a.ts @web-d\n',
    CODEOWNERS: '/hidden/ @own-a\n',
  })
  expect(await reviewTierInProcess(['lint'], { cwd })).toMatchObject({ exit: 0 })
  write({ [POLICY]: USES_OWNERS })
  const { exit, json } = await reviewTierInProcess(['lint', '--json'], { cwd })
  expect(exit).toBe(1)
  expect(json.problems).toEqual([
    expect.stringMatching(/^\.github\/CODEOWNERS:3: .*"web-c" is not an owner/),
    expect.stringMatching(/^\.github\/CODEOWNERS:2: "\/Web\/" matches no tracked file/),
  ])
})

test("lint reads a GitLab repository's CODEOWNERS in that dialect", async () => {
  const files = { 'src/web/a.ts': lines(1), '.gitlab-ci.yml': '', CODEOWNERS: '[Web] @web-a\nweb/a.ts\n' }
  const { path: cwd } = createRepository({ ...files, [POLICY]: USES_OWNERS })
  expect(await reviewTierInProcess(['lint'], { cwd })).toMatchObject({ exit: 0 })
})

test("a local change is judged by its base's CODEOWNERS", async () => {
  const { path: cwd, git, commit } = createRepository({ [POLICY]: USES_OWNERS, CODEOWNERS: '/web/ @web-a\n' })
  git('switch', '--create', 'topic')
  commit('Take over', { 'web/a.ts': lines(1), CODEOWNERS: '/web/ @dev-a\n' })
  const { stdout } = await reviewTierInProcess(['check'], { cwd })
  expect(stdout).toContain('@web-a: web/a.ts')
})

describe.each([
  ['its pipeline', { '.gitlab-ci.yml': '' }, 'git@work:acme/shop.git'],
  ['its remote', {}, 'git@gitlab.com:acme/shop.git'],
])('a clone that is known to be from GitLab by %s', (_sign, files, remote) => {
  const owners = { [POLICY]: USES_OWNERS, CODEOWNERS: '[Web] @web-a\nweb/a.ts\n' }
  const { path: cwd, git, commit } = createRepository({ ...files, ...owners })
  git('remote', 'add', 'origin', remote)
  git('switch', '--create', 'topic')
  commit('Add a page', { 'src/web/a.ts': lines(1) })
  const check = async (...args) => (await reviewTierInProcess(['check', '--json', ...args], { cwd })).json

  test('is read in that dialect by the command, by lint and by the library', async () => {
    const { gate } = await check()
    expect(gate.seats).toMatchObject([{ waitingFiles: [{ owners: ['@web-a'] }] }])
    expect((await reviewChange(gitSource({ cwd }))).gate).toEqual(gate)
    expect((await reviewTierInProcess(['lint'], { cwd })).exit).toBe(0)
  })

  test('is read so from a saved copy, also from one that names the dialect in its terms', async () => {
    const file = join(temporaryFolder(), 'saved.json')
    const { gate } = await check('--save', file)
    expect((await check('--from', file)).gate.seats).toEqual(gate.seats)
    const saved = JSON.parse(readFileSync(file, 'utf8'))
    writeFileSync(file, JSON.stringify({ ...saved, dialect: undefined, forge: 'git, in a clone from GitLab' }))
    expect((await check('--from', file)).gate.seats).toEqual(gate.seats)
  })
})
