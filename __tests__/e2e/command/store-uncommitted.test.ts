import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { reviewTier } from '../../support/command.js'
import { createRepository, lines } from '../../support/git.js'
import { BUG, FINDS_BUG, scriptedAgent } from '../../support/scripted-agent.js'
import { CODE_ONLY } from '../../support/store.js'

const FAULT = "basket = load('cart', FAULT)\n"
const REST = lines(10)
const BLOCKED = { exit: 1, open: [BUG.title] }
const reporting = (finding) => `report '${JSON.stringify(finding)}'`

function shop(objectFormat = 'sha1') {
  const repository = createRepository()
  const { path: cwd, git, write, commit } = repository
  rmSync(join(cwd, '.git'), { recursive: true })
  git('init', '--template=', '--initial-branch=main', `--object-format=${objectFormat}`)
  commit('Start', { '.github/review-tier.yml': CODE_ONLY, 'src/cart.ts': 'basket = []\n' })
  return {
    ...repository,
    edit: (text) => write({ 'src/cart.ts': text }),
    review: (script = FINDS_BUG) => reviewTier(['run', '--agent', scriptedAgent(script).command], { cwd }),
    async check() {
      const { exit, json } = await reviewTier(['check', '--json'], { cwd })
      const all = [...json.gate.findings, ...json.gate.earlierFindings]
      return { exit, open: all.filter(({ fixed, refuted }) => !fixed && !refuted).map(({ title }) => title) }
    },
    advanceMain() {
      git('stash')
      git('switch', '--create', 'upstream')
      commit('Add a readme', { 'README.md': 'Shop\n' })
      git('switch', 'main')
      git('pull', '--ff-only', '.', 'upstream')
      git('stash', 'pop')
    },
  }
}

async function blockedOnMain(script = FINDS_BUG) {
  const work = shop()
  work.edit(FAULT + REST)
  await work.review(script)
  return work
}

describe('a finding on uncommitted work', () => {
  test.each([
    ['trimmed', ({ edit }) => edit(FAULT)],
    ['reformatted', ({ edit }) => edit(`basket=load(\n  "cart",\n  FAULT,\n);\n${REST.replaceAll(' = ', '=')}`)],
    [
      'put on a newer base and edited',
      ({ advanceMain, edit }) => {
        advanceMain()
        edit(`${FAULT}${REST}total = 0\n`)
      },
    ],
  ])('follows the work to a new branch after the work is %s', async (_, alter) => {
    const work = await blockedOnMain()
    alter(work)
    work.git('switch', '--create', 'fix')
    expect(await work.check()).toEqual(BLOCKED)
  })

  test('follows trimmed work if it names a file but no line', async () => {
    const { git, edit, check } = await blockedOnMain(reporting({ ...BUG, line: undefined }))
    edit(FAULT)
    git('switch', '--create', 'fix')
    expect(await check()).toEqual(BLOCKED)
  })

  test('follows the work to a branch that has an older base', async () => {
    const { git, edit, commit, review, check } = shop()
    git('branch', 'old')
    commit('Add a readme', { 'README.md': 'Shop\n' })
    edit(FAULT)
    await review()
    git('switch', 'old')
    edit(FAULT + REST)
    expect(await check()).toEqual(BLOCKED)
  })

  test('stays on its own branch after a fast-forward and a trim', async () => {
    const { advanceMain, edit, check } = await blockedOnMain()
    advanceMain()
    edit(FAULT)
    expect(await check()).toEqual(BLOCKED)
  })

  test('does not block a new branch that makes another edit to the same file', async () => {
    const { git, edit, review } = await blockedOnMain()
    git('stash')
    git('switch', '--create', 'other')
    edit('trolley = []\n')
    expect((await review('report')).exit).toBe(0)
  })

  test('does not return when its merged lines are reformatted', async () => {
    const { git, edit, commit, check } = await blockedOnMain()
    commit('Load the basket', { 'src/cart.ts': `${FAULT}${REST}total = 0\n` })
    git('switch', '--create', 'format')
    edit(`${FAULT}${REST}`.replaceAll('\n', ';\n'))
    expect((await check()).open).toEqual([])
  })
})

describe('a finding that was fixed on a second branch', () => {
  const GUARD = 'check(basket)\n'

  async function fixedOnSecond(findings = '') {
    const work = await blockedOnMain()
    work.git('switch', '--create', 'second')
    work.commit('Check the basket', { 'src/cart.ts': FAULT + GUARD + REST })
    await work.review(`report '${findings}' "$(verdict fixed)"`)
    return work
  }

  test.each([
    ['a third branch', ['--create', 'third', 'main']],
    ['the first branch', ['main']],
  ])('stays fixed when the work moves to %s and is edited', async (_, switchTo) => {
    const { git, edit, check } = await fixedOnSecond()
    git('switch', ...switchTo)
    edit(`${FAULT}${GUARD}${REST}total = 0\n`)
    expect((await check()).open).toEqual([])
  })

  test('is open on a third branch that lacks the fix', async () => {
    const { git, edit, check } = await fixedOnSecond()
    git('switch', '--create', 'third', 'main')
    edit(FAULT + REST)
    expect(await check()).toEqual(BLOCKED)
    edit(FAULT)
    expect(await check()).toEqual(BLOCKED)
  })

  test('is not ended by a refutation that was about other work', async () => {
    const { git, edit, commit, review, check } = await blockedOnMain()
    git('stash')
    git('switch', '--create', 'other')
    commit('Load the basket safely', { 'src/cart.ts': FAULT + lines(10, 'guard') })
    await review('report "" "$(verdict refuted)"')
    expect((await check()).open).toEqual([])
    git('switch', 'main')
    edit(FAULT + REST)
    expect(await check()).toEqual(BLOCKED)
  })

  test('does not bring along a finding on lines that stayed on the second branch', async () => {
    const { git, edit, check } = await fixedOnSecond(JSON.stringify({ ...BUG, title: 'Checks too late', line: 2 }))
    git('switch', '--create', 'third', 'main')
    edit(FAULT)
    expect(await check()).toEqual(BLOCKED)
  })
})

describe('in a SHA-256 repository', () => {
  test('a finding on a commit stays on its branch when the commit is rewritten', async () => {
    const { git, write, commit, review, check } = shop('sha256')
    git('switch', '--create', 'cart')
    commit('Load the basket', { 'src/cart.ts': FAULT })
    await review()
    write({ 'src/cart.ts': 'basket = []\n', 'src/basket.ts': 'trolley = FAULT\n' })
    git('add', '--all')
    git('commit', '--amend', '--no-edit')
    expect(await check()).toEqual(BLOCKED)
  })

  test.each([
    ['', {}],
    [' that includes an empty untracked file', { 'src/empty.ts': '' }],
  ])('a finding follows uncommitted work%s', async (_, files) => {
    const { git, write, edit, review, check } = shop('sha256')
    write({ ...files, 'src/cart.ts': FAULT + REST })
    await review()
    git('switch', '--create', 'fix')
    edit(FAULT)
    expect(await check()).toEqual(BLOCKED)
  })
})
