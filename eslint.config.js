import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import { readdirSync } from 'node:fs'
import tseslint from 'typescript-eslint'

const FORGES = readdirSync(new URL('src/forge', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'interface')
  .map(({ name }) => name)

/** The folders that use no network, disk, clock or environment. */
const PURE = [
  'diff',
  'classify',
  'rules',
  'policy',
  'plan',
  'agents/report',
  'gate',
  'forge/interface',
  'render',
  'agents/brief',
]
/** The folders that do I/O only through a `Source` or a `Forge`. */
const THROUGH_SOURCE = ['load', 'publish']

/** The folders of src/ in the order that data flows. Each may use those in earlier rows. */
const LAYERS = [
  ...['util', ...PURE, ...THROUGH_SOURCE, 'forge', 'git', 'agents/store', 'agents/run'].map((folder) => [folder]),
  ['action', 'cli'],
]

/** Matches a relative import of the folder, also from its sibling, as `../run/` is from `agents/store/`. */
function importOf(folder, from) {
  if (folder === 'forge') return 'forge/(?!interface/)'
  const [parent, name] = folder.split('/')
  return name && from.startsWith(`${parent}/`) ? `${name}/` : `${folder}/`
}

function forbiddenImports(folder) {
  const row = LAYERS.findIndex((folders) => folders.includes(folder))
  const later = LAYERS.slice(row)
    .flat()
    .filter((other) => other !== folder)
    .map((other) => importOf(other, folder))
  const patterns = [
    {
      regex: `^(\\.\\./)+(${later.join('|')}|(index|library)\\.js$)`,
      message: 'See docs/architecture.md for the order.',
      // A built-in rule is written in the policy's own types.
      allowTypeImports: folder === 'rules',
    },
  ]
  if (folder !== 'action') patterns.push({ regex: '^@actions/', message: 'Only the action may load the toolkit.' })
  if ([...PURE, ...THROUGH_SOURCE].includes(folder)) {
    const regex = '^(@octokit/|node:(?!(crypto|zlib|vm)$))|util/(files|write-file)\\.js$'
    patterns.push({ regex, message: 'This folder does no I/O of its own.' })
  }
  return patterns
}

function importRule(files, patterns) {
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } }
}

/** A forge uses no other, and of what the forges share only the registry uses any. */
function forgeRule(files, others) {
  const otherForges = { regex: `^\\.\\.?/(${others.join('|')})/`, message: 'Move what forges share to src/forge/.' }
  return importRule(files, [...forbiddenImports('forge'), otherForges])
}

export default defineConfig(
  { ignores: ['dist', '.build'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  // The type checker finds undefined names in the source, and running them does in tests and scripts.
  { rules: { 'no-undef': 'off' } },
  {
    files: ['src/**'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  // A later entry wins, so `forge/interface` has to come after `forge`.
  LAYERS.flat()
    .toReversed()
    .map((folder) => importRule(`src/${folder}/**`, forbiddenImports(folder))),
  { ...forgeRule('src/forge/*', FORGES), ignores: ['src/forge/registry.ts'] },
  FORGES.map((forge) =>
    forgeRule(
      `src/forge/${forge}/**`,
      FORGES.filter((other) => other !== forge),
    ),
  ),
  {
    files: PURE.map((folder) => `src/${folder}/**`),
    rules: { 'no-restricted-globals': ['error', 'process', 'fetch', 'console', 'Date', 'performance', 'setTimeout'] },
  },
)
