import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import tseslint from 'typescript-eslint'

const PURE = ['change', 'policy', 'plan', 'findings', 'gate', 'render']

/** The folders of src/ in the order that data flows. Each may use those in earlier rows. */
const LAYERS = [...PURE.map((folder) => [folder]), ['github', 'git'], ['history'], ['pipeline'], ['action', 'cli']]

function importRules(folder, row) {
  const later = LAYERS.slice(row)
    .flat()
    .filter((other) => other !== folder)
  const patterns = [
    { regex: `^(\\.\\./)+(${later.join('|')}|index\\.js)(/|$)`, message: 'See docs/architecture.md for the order.' },
  ]
  if (folder !== 'action') patterns.push({ regex: '^@actions/', message: 'The toolkit is slow to load.' })
  if (PURE.includes(folder)) {
    patterns.push({ regex: '^(@octokit/|node:(?!(crypto|zlib|vm)$))', message: 'This folder does no I/O.' })
  }
  return { files: [`src/${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } }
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
  LAYERS.flatMap((folders, row) => folders.map((folder) => importRules(folder, row))),
  {
    files: PURE.map((folder) => `src/${folder}/**`),
    rules: { 'no-restricted-globals': ['error', 'process', 'fetch', 'console', 'Date', 'performance', 'setTimeout'] },
  },
)
