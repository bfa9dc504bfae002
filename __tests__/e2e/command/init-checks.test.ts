import { parsePolicy } from '../../../src/index.js'
import { createRepository } from '../../support/git.js'
import { reviewTierInProcess } from '../../support/in-process.js'

const withScripts = (scripts) => JSON.stringify({ scripts })

test.each([
  [
    'the scripts of a package, after installing by its lockfile',
    { 'package.json': withScripts({ test: 'jest', lint: 'eslint .', start: 'node .' }), 'pnpm-lock.yaml': '' },
    { install: 'pnpm install --frozen-lockfile', lint: 'pnpm run lint', test: 'pnpm run test' },
  ],
  ["nothing for npm's placeholder", { 'package.json': withScripts({ test: 'echo "Error: no test specified"' }) }, {}],
  ['nothing for a broken manifest', { 'package.json': '{' }, {}],
  ['the targets of a Makefile', { Makefile: 'lint := x\ntest: build\n', 'go.mod': '' }, { test: 'make test' }],
  ["a toolchain's own commands", { 'Cargo.toml': '' }, { test: 'cargo test' }],
])('init --agents proposes as checks %s', async (_, files, checks) => {
  const { stdout } = await reviewTierInProcess(['init', '--agents', '--print'], { cwd: createRepository(files).path })
  expect(parsePolicy(stdout).checks ?? {}).toEqual(checks)
})
