import { chmodSync, mkdirSync, readdirSync, readFileSync, readlinkSync, statSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { COMMAND, commandOptions, runProcess } from '../../support/command.js'
import { createRepository, lines, temporaryFolder } from '../../support/git.js'
import { reviewTierInProcess } from '../../support/in-process.js'
import { storedBranch } from '../../support/store.js'

const SETTINGS = '.claude/settings.json'
const read = (folder, path) => readFileSync(join(folder, path), 'utf8')
const inShell = (script, cwd, args) =>
  runProcess('bash', ['-c', script, 'bash', process.execPath, COMMAND, ...args], commandOptions({ cwd }))

/** A limit on the size of files stands in for a full disk: a write gets as far as 16 KiB, and then fails. */
const onFullDisk = (cwd, ...args) => inShell(`trap '' XFSZ; ulimit -f 16; exec "$@"`, cwd, args)
const LARGE = lines(3000)

describe('a write that fails half way leaves the file as it was, and names it', () => {
  test('in apply', async () => {
    const branch = await storedBranch({ 'cart.ts': `a = 1\n${LARGE}` }, { 'cart.ts': LARGE })
    await branch.addReport([{ severity: 'minor', title: 'Wrong', path: 'cart.ts', line: 1, suggestion: 'a = 2' }])
    const { exit, stderr } = await onFullDisk(branch.path, 'apply', '--yes')
    expect([exit, stderr]).toEqual([2, expect.stringContaining('Could not write cart.ts (EFBIG')])
    expect(read(branch.path, 'cart.ts')).toBe(`a = 1\n${LARGE}`)
    expect(readdirSync(branch.path).filter((name) => name.startsWith('cart.ts.'))).toEqual([])
  })

  test('in init', async () => {
    const settings = JSON.stringify({ notes: LARGE })
    const { path } = createRepository({ [SETTINGS]: settings })
    const { exit, stderr } = await onFullDisk(path, 'init', '--agents')
    expect([exit, stderr]).toEqual([2, expect.stringContaining(`Could not write ${SETTINGS} (EFBIG`)])
    expect(read(path, SETTINGS)).toBe(settings)
  })

  test('in --save', async () => {
    const { path } = createRepository({ 'a.ts': LARGE, 'saved.json': 'earlier' })
    const { exit, stderr } = await onFullDisk(path, 'plan', 'a.ts', '--save', 'saved.json')
    expect([exit, stderr]).toEqual([2, expect.stringContaining('Could not write saved.json (EFBIG')])
    expect(read(path, 'saved.json')).toBe('earlier')
  })
})

test('a pipe is written to, and not replaced', async () => {
  const { path } = createRepository({ 'a.ts': lines(1) })
  const { stdout } = await inShell('"$@" --dotenv >(grep VERDICT)', path, ['plan', 'a.ts'])
  expect(stdout).toContain('REVIEW_TIER_VERDICT=pass')
})

describe('init', () => {
  function withLink(link, target, files = { 'a.ts': lines(1) }) {
    const repository = createRepository(files)
    mkdirSync(dirname(join(repository.path, link)), { recursive: true })
    symlinkSync(target, join(repository.path, link))
    const init = () => reviewTierInProcess(['init', '--agents', '--force'], { cwd: repository.path })
    return { ...repository, init }
  }

  test('keeps a link within the repository, and the mode of the file', async () => {
    const { path, init } = withLink(SETTINGS, '../shared.json', { 'shared.json': '{}' })
    chmodSync(join(path, 'shared.json'), 0o600)
    expect((await init()).exit).toBe(0)
    expect(readlinkSync(join(path, SETTINGS))).toBe('../shared.json')
    expect(read(path, 'shared.json')).toContain('review-tier hook')
    expect(statSync(join(path, 'shared.json')).mode & 0o777).toBe(0o600)
  })

  const outside = temporaryFolder({ 'settings.json': '{}' })

  test.each([
    ['.github', outside, 'leads out'],
    ['.agents/skills', outside, 'leads out'],
    [SETTINGS, join(outside, 'settings.json'), 'leads out'],
    ['.agents', '.git/hooks', 'leads'],
    ['.agents', join(outside, 'absent'), 'leads nowhere'],
    [SETTINGS, 'absent.json', 'leads nowhere'],
    ['.github/workflows/review-tier.yml', 'review-tier.yml', 'leads nowhere'],
    ['.agents', 'a.ts', 'is not a folder'],
  ])('writes nothing at all if %s is a link to %s', async (link, target, problem) => {
    const { git, init } = withLink(link, target)
    const before = git('status', '--porcelain', '--untracked-files=all')
    expect(await init()).toMatchObject({ exit: 2, stderr: expect.stringMatching(`since ${link} .*${problem}`) })
    expect(git('status', '--porcelain', '--untracked-files=all')).toBe(before)
    expect([readdirSync(outside), read(outside, 'settings.json')]).toEqual([['settings.json'], '{}'])
  })
})
