import { join } from 'node:path'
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

test('a local change in a GitLab repository is judged by that dialect, and so is its saved copy', async () => {
  const files = { [POLICY]: USES_OWNERS, '.gitlab-ci.yml': '', CODEOWNERS: '[Web] @web-a\nweb/a.ts\n' }
  const { path: cwd, git, commit } = createRepository(files)
  git('switch', '--create', 'topic')
  commit('Add a page', { 'src/web/a.ts': lines(1) })
  const saved = join(temporaryFolder(), 'saved.json')
  for (const flag of ['--save', '--from']) {
    expect((await reviewTierInProcess(['check', flag, saved], { cwd })).stdout).toContain('@web-a: src/web/a.ts')
  }
})

test('a CODEOWNERS in UTF-16 names the same owners for a change and for its saved copy', async () => {
  const CODEOWNERS = Buffer.from('\uFEFF/web/ @web-a\r\n', 'utf16le')
  const { path: cwd, git, commit } = createRepository({ [POLICY]: USES_OWNERS, CODEOWNERS })
  git('switch', '--create', 'topic')
  commit('Add a page', { 'web/a.ts': lines(1) })
  const saved = join(temporaryFolder(), 'saved.json')
  for (const flag of ['--save', '--from']) {
    expect((await reviewTierInProcess(['check', flag, saved], { cwd })).stdout).toContain('@web-a: web/a.ts')
  }
})
