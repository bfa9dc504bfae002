import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { COMMAND, reviewTier } from '../../support/command.js'
import { createRepository, GIT_ENV, lines } from '../../support/git.js'

const repository = createRepository({ 'a.ts': lines(1) })
repository.commit('Edit', { 'a.ts': lines(4) })

test('an error exits 2 also when nobody reads the output', async () => {
  const child = spawn(process.execPath, [COMMAND, 'check', '--report', 'absent.json'], {
    cwd: repository.path,
    env: { PATH: process.env.PATH, ...GIT_ENV },
  })
  child.stdout.destroy()
  child.stderr.destroy()
  expect(await once(child, 'exit')).toEqual([2, null])
})

test('a mistyped command is told the right one, unless it names a commit', async () => {
  const mistyped = await reviewTier(['chekc', '--publish'], { cwd: repository.path })
  expect([mistyped.exit, mistyped.stderr]).toEqual([2, expect.stringContaining('Did you mean "check"?')])
  repository.git('branch', 'plans')
  expect((await reviewTier(['plans', '--json'], { cwd: repository.path })).json.plan.lines).toBe(3)
})

test("git's environment variables hide no lines", async () => {
  repository.write({ 'a.ts': lines(6), 'b.ts': lines(3) })
  const env = { GIT_INDEX_FILE: '.git/other-index', GIT_EXTERNAL_DIFF: 'true', GIT_GLOB_PATHSPECS: '1' }
  repository.run(['add', '--all'], { env })
  const { plan } = (await reviewTier(['--uncommitted', '--json'], { cwd: repository.path, env })).json
  expect([plan.files, plan.lines]).toEqual([2, 5])
})
