import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { COMMANDS } from '../../../src/cli/main.js'
import { reviewTier } from '../../support/command.js'
import { createRepository, lines } from '../../support/git.js'
import { reviewTierInProcess } from '../../support/in-process.js'

const repository = createRepository({ 'a.ts': lines(1), check: lines(2) })
repository.git('branch', 'lint')
repository.write({ 'a.ts': lines(1200) })
const run = (...args) => reviewTierInProcess(args, { cwd: repository.path })

test.each([...COMMANDS.keys()])('each way to ask for help on %s gives its own help', async (name) => {
  const help = await run('help', name)
  expect([help.exit, help.stdout]).toEqual([0, expect.stringMatching(`^Usage: review-tier ${name} `)])
  expect(await run(name, '--help')).toEqual(help)
  expect(await run('-h', name)).toEqual(help)
})

test.each(['help', '--help', '-h', 'help help'])('"%s" lists every command', async (words) => {
  const { exit, stdout } = await run(...words.split(' '))
  expect(exit).toBe(0)
  for (const name of COMMANDS.keys()) expect(stdout).toContain(`\n  ${name} `)
})

test('--version works with a command and without', async () => {
  expect((await run('--version')).stdout).toMatch(/^\d+\.\d+\.\d+\n$/)
  expect(await run('check', '--version')).toEqual(await run('--version'))
})

test.each([
  ['check --policy -h', '--policy takes a value'],
  ['check --report --help', '--report takes a value'],
  ['check --base --version', '--base takes a value'],
  ['check --save --json', '--save takes a value'],
  ['check --dotenv --json', '--dotenv takes a value'],
  ['check --dotenv', 'argument missing'],
  ['check -- --help', 'starts with a dash'],
  ['help chekc', 'Did you mean "check"?'],
  ['--json chekc', 'Did you mean "check"?'],
  ['hook now', 'too many arguments'],
])('"%s" is an error, and never a pass', async (words, message) => {
  expect(await run(...words.split(' '))).toMatchObject({
    exit: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  })
  expect(existsSync(join(repository.path, '--json'))).toBe(false)
})

test('flags may come before the command', async () => {
  const after = await run('check', '--json', '--base', 'lint')
  expect(after.exit).toBe(1)
  expect(await run('--json', '--base', 'lint', 'check')).toEqual(after)
  expect((await run('--last', '1', '--json', 'backtest')).json.changes).toHaveLength(1)
})

test.each(['plan --json check', '--json -- check', '--json ./check'])('in "%s" check is a file', async (words) => {
  expect((await run(...words.split(' '))).json.plan.lines).toBe(2)
})

test('a wrong flag still leaves a file that tells later jobs of the error', async () => {
  const file = join(repository.path, '.git', 'gate.env')
  expect((await reviewTier(['check', '--jsno', '--dotenv', file], { cwd: repository.path })).exit).toBe(2)
  expect(readFileSync(file, 'utf8')).toContain('=error')
})
