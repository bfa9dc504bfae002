import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import { readdirSync } from 'node:fs'
import tseslint from 'typescript-eslint'

const PURE = ['change', 'account', 'policy', 'plan', 'findings', 'gate', 'render']
const FORGES = readdirSync(new URL('src/forge', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)

/** The folders of src/ in the order that data flows. Each may use those in earlier rows. */
const LAYERS = [
  ['util'],
  ...PURE.map((folder) => [folder]),
  ['pipeline'],
  ['forge'],
  ['git'],
  ['commands'],
  ['action', 'cli'],
]

function forbiddenImports(folder) {
  const row = LAYERS.findIndex((folders) => folders.includes(folder))
  const later = LAYERS.slice(row)
    .flat()
    .filter((other) => other !== folder)
  const patterns = [
    {
      regex: `^(\\.\\./)+(${later.join('|')}|(index|library)\\.js)(/|$)`,
      message: 'See docs/architecture.md for the order.',
    },
  ]
  if (folder !== 'action') patterns.push({ regex: '^@actions/', message: 'Only the action may load the toolkit.' })
  if ([...PURE, 'pipeline'].includes(folder)) {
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
  LAYERS.flat().map((folder) => importRule(`src/${folder}/**`, forbiddenImports(folder))),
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
