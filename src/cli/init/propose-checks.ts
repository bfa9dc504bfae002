// Proposes the policy's `checks` from the project's own scripts. They run in a fresh copy, so they start by installing.
import * as z from 'zod'
import type { Tree } from '../../git/tree.js'

export type Checks = Record<string, string>

/** The scripts and targets that are proposed, in the order in which they run. */
const NAMES = ['lint', 'typecheck', 'type-check', 'build', 'test']

/** Each lockfile, with its package manager and the arguments that install exactly what it lists. */
const PACKAGE_MANAGERS = [
  ['pnpm-lock.yaml', 'pnpm', 'install --frozen-lockfile'],
  ['yarn.lock', 'yarn', 'install --frozen-lockfile'],
  ['bun.lock', 'bun', 'install --frozen-lockfile'],
  ['package-lock.json', 'npm', 'ci'],
] as const

/** Matches the placeholder that `npm init` writes, and a script that would never end. */
const UNUSABLE_SCRIPT = /no test specified|--watch(All)?(?![\w=])/

const packageSchema = z.object({ scripts: z.record(z.string(), z.string()) })

function scriptsIn(packageJson: string): Record<string, string> {
  try {
    return packageSchema.parse(JSON.parse(packageJson)).scripts
  } catch {
    // A file without readable scripts has none to propose.
    return {}
  }
}

function ofPackage(packageJson: string, paths: string[]): Checks {
  const scripts = scriptsIn(packageJson)
  const names = NAMES.filter((name) => name in scripts && !UNUSABLE_SCRIPT.test(scripts[name] ?? ''))
  const [, manager = 'npm', install = 'install'] = PACKAGE_MANAGERS.find(([lockfile]) => paths.includes(lockfile)) ?? []
  const checks = Object.fromEntries(names.map((name) => [name, `${manager} run ${name}`]))
  return names.length > 0 ? { install: `${manager} ${install}`, ...checks } : {}
}

function ofMakefile(makefile: string): Checks {
  const names = NAMES.filter((name) => new RegExp(`^${name} ?:(?!=)`, 'm').test(makefile))
  return Object.fromEntries(names.map((name) => [name, `make ${name}`]))
}

function ofToolchain(paths: string[], pyproject: string): Checks {
  if (paths.includes('go.mod')) return { vet: 'go vet ./...', test: 'go test ./...' }
  if (paths.includes('Cargo.toml')) return { test: 'cargo test' }
  return paths.includes('uv.lock') && pyproject.includes('pytest') ? { test: 'uv run pytest' } : {}
}

/** Returns undefined if the project has no script that is known to check it. */
export async function proposeChecks(tree: Tree): Promise<Checks | undefined> {
  const texts = new Map<string, string>()
  for await (const [path, text] of tree.read(['package.json', 'Makefile', 'pyproject.toml'])) texts.set(path, text)
  return [
    ofPackage(texts.get('package.json') ?? '', tree.paths),
    ofMakefile(texts.get('Makefile') ?? ''),
    ofToolchain(tree.paths, texts.get('pyproject.toml') ?? ''),
  ].find((checks) => Object.keys(checks).length > 0)
}
