import { spawnSync } from 'node:child_process'
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { settingsWithHook } from '../../../src/cli/init/hook-settings.js'
import { SKILL, SKILL_PATHS } from '../../../src/cli/init/skill.js'
import { ROOT } from '../../support/command.js'
import { createRepository, lines, temporaryFolder } from '../../support/git.js'
import { reviewTierInProcess } from '../../support/in-process.js'

const POLICY = '.github/review-tier.yml'
const WORKFLOW = '.github/workflows/review-tier.yml'
const SETTINGS = '.claude/settings.json'

const init = (cwd, ...args) => reviewTierInProcess(['init', '--agents', ...args], { cwd })
const read = (folder, path) => readFileSync(join(folder, path), 'utf8')
const withHook = (text) => settingsWithHook(Buffer.from(text))
const [HOOK] = JSON.parse(withHook('')).hooks.PreToolUse

test('it writes a policy under which agents can pass a change, the two workflows, the hook and the skill', async () => {
  const { path, git, commit, write } = createRepository({ 'src/cart.ts': lines(1) })
  expect(await init(path)).toMatchObject({ exit: 0, stdout: expect.stringContaining('REVIEW_AGENT_KEY') })
  expect(read(path, WORKFLOW)).toBe(read(ROOT, 'examples/solo.yml'))
  expect(read(path, '.github/workflows/review-event.yml')).toBe(read(ROOT, 'examples/review-event.yml'))
  expect(JSON.parse(read(path, SETTINGS))).toEqual({ hooks: { PreToolUse: [HOOK] } })
  expect(SKILL_PATHS.map((skill) => read(path, skill))).toEqual([SKILL, SKILL])

  commit('Set up review-tier')
  git('checkout', '--quiet', '-b', 'topic')
  const head = commit('Add a login', { 'src/auth/login.ts': lines(30) })
  const lenses = ['code', 'security', 'spec', 'test']
  for (const lens of lenses) write({ [`.git/${lens}.json`]: { lens, commit: head, status: 'complete', findings: [] } })
  const reports = lenses.flatMap((lens) => ['--report', `.git/${lens}.json`])
  expect(await reviewTierInProcess(['check', '--json', ...reports], { cwd: path })).toMatchObject({
    exit: 0,
    json: { plan: { security: true } },
  })
})

test('--print writes nothing, and the policy works in rounds under either preset', async () => {
  const { path } = createRepository({ 'a.ts': lines(1) })
  expect(parse((await init(path, '--print', '--preset', 'recommended')).stdout)).toMatchObject({
    reports: { lenses: 'all', 'recorded-by': ['github-actions[bot]', 'admins'] },
    approvals: { stale: 'on-risk', 'lenses-per-person': 4 },
  })
  expect(readdirSync(path).sort()).toEqual(['.git', 'a.ts'])
})

test('files that exist are kept, and --force replaces all but the settings', async () => {
  const mine = [POLICY, WORKFLOW, SKILL_PATHS[0]]
  const { path } = createRepository({
    ...Object.fromEntries(mine.map((name) => [name, '# mine\n'])),
    [SETTINGS]: { model: 'mine' },
  })
  expect(await init(path)).toMatchObject({ exit: 0, stdout: expect.stringContaining('init --agents --print') })
  expect(mine.map((name) => read(path, name))).toEqual(Array(3).fill('# mine\n'))
  expect(read(path, SKILL_PATHS[1])).toBe(SKILL)

  await init(path, '--force')
  expect(mine.map((name) => read(path, name))).not.toContain('# mine\n')
  expect(JSON.parse(read(path, SETTINGS))).toEqual({ model: 'mine', hooks: { PreToolUse: [HOOK] } })
})

test('settings that are not JSON are refused before any file is written', async () => {
  const { path } = createRepository({ [SETTINGS]: '{ "model": "mine", }' })
  expect(await init(path, '--force')).toMatchObject({ exit: 2, stderr: expect.stringContaining(SETTINGS) })
  expect(['.github', '.agents', '.claude/skills'].filter((name) => existsSync(join(path, name)))).toEqual([])
  expect(read(path, SETTINGS)).toBe('{ "model": "mine", }')
})

test("the skill's front matter is within the limits of the standard", () => {
  expect(parse(SKILL.split('---\n')[1])).toEqual({
    name: 'review-tier',
    description: expect.stringMatching(/^.{1,1024}$/),
  })
})

describe('the settings', () => {
  const other = { matcher: 'Bash', hooks: [{ type: 'command', command: 'lint' }] }
  const settings = (...PreToolUse) => ({ env: { A: 'é' }, hooks: { PreToolUse, Stop: [other] }, model: 'mine' })

  test.each([
    ['two spaces', (value) => `${JSON.stringify(value, null, 2)}\n`],
    ['tabs', (value) => `${JSON.stringify(value, null, '\t')}\n`],
    ['a mark and CRLF', (value) => `\uFEFF${JSON.stringify(value, null, 4)}\n`.replaceAll('\n', '\r\n')],
  ])('saved with %s gain the hook once, and change in nothing else', (_name, save) => {
    expect(withHook(save(settings(other)))).toBe(save(settings(other, HOOK)))
    expect(withHook(save(settings(other, HOOK)))).toBeUndefined()
  })

  const earlier = {
    type: 'command',
    command: `call=$(cat); case "$call" in *'"command"'*gh*[Mm]erge*) printf '%s' "$call" | review-tier hook || exit 2 ;; esac`,
  }
  const own = { type: 'command', command: 'npx review-tier hook', timeout: 60 }

  test.each([
    ['the hook of an earlier release', [earlier], [HOOK]],
    ["that hook beside the user's own", [...other.hooks, earlier], [other, HOOK]],
    ["the user's own way to start the hook", [own], [{ ...HOOK, hooks: [own] }]],
  ])('with %s are brought up to date, once', (_name, hooks, entries) => {
    const text = withHook(JSON.stringify(settings({ matcher: 'Bash', hooks })))
    expect(JSON.parse(text)).toEqual(settings(...entries))
    expect(withHook(text)).toBeUndefined()
  })

  test.each([
    ['[]', /the top level/],
    ['{ "hooks": [] }', /hooks:/],
    ['{ "hooks": { "PreToolUse": {} } }', /hooks\.PreToolUse:/],
  ])('%s are refused, since the hook would replace something', (text, message) => {
    expect(() => withHook(text)).toThrow(message)
  })
})

describe("the hook's command", () => {
  /** `script` stands in for review-tier. Without it, none is installed. */
  function exitOf(command, script, context = {}) {
    const bin = temporaryFolder({ cat: '#!/bin/sh\nexec /bin/cat\n', ...(script && { 'review-tier': script }) })
    for (const name of readdirSync(bin)) chmodSync(join(bin, name), 0o755)
    const input = JSON.stringify({ ...context, tool_name: 'Bash', tool_input: { command } })
    return spawnSync('/bin/sh', ['-c', HOOK.hooks[0].command], { input, env: { PATH: bin } }).status
  }

  test('hands the call to review-tier as it is', () => {
    const script = `#!/bin/sh\n[ "$1 $(cat)" = 'hook {"tool_name":"Bash","tool_input":{"command":"gh pr merge  *\\n"}}' ]`
    expect([exitOf('gh pr merge  *\n', script), exitOf('gh pr merge 8', script)]).toEqual([0, 2])
  })

  test('holds a merge and nothing else when review-tier is not installed', () => {
    const commands = ['gh pr merge 7', 'npm test && gh -R acme/shop pr merge', 'gh pr view 7', 'git merge main']
    expect(commands.map((command) => exitOf(command))).toEqual([2, 2, 0, 0])
  })

  test('does not take the name of the working directory for a merge', () => {
    const context = { cwd: '/srv/nightly/mail-merge' }
    expect(['ls', 'gh pr merge 7'].map((command) => exitOf(command, undefined, context))).toEqual([0, 2])
  })
})
