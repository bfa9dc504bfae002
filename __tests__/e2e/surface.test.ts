// The public names. A line that leaves the fixture needs an upgrade step in the changelog.
import { readFileSync } from 'node:fs'
import * as library from '../../dist/lib/index.js'
import { COMMANDS } from '../../src/cli/main.js'
import { BUILT_IN_LENSES } from '../../src/policy/names.js'
import { ACTION } from '../support/action.js'
import { asFiles, changed, HEAD, report, reviews } from '../support/changes.js'
import { reviewTier } from '../support/command.js'
import { createRepository, lines, temporaryFolder } from '../support/git.js'
import { merge } from '../support/github/merges.js'
import { startGitHub } from '../support/github/server.js'
import { files, TOKENS } from '../support/github/state.js'
import { reviewTierInProcess } from '../support/in-process.js'

const read = (path) => readFileSync(path, 'utf8')

function schemaNames(schema, root = schema, path = '') {
  const node = schema.$ref ? root.definitions[schema.$ref.split('/').at(-1)] : schema
  if (path.endsWith('.unless')) return [path]
  const inner = [...(node.anyOf ?? []), ...(node.allOf ?? []), ...(node.items ? [node.items] : [])]
  const fields = Object.entries({
    ...node.properties,
    ...(typeof node.additionalProperties === 'object' && { '*': node.additionalProperties }),
  })
  return [
    path,
    ...(node.enum ?? []).map((word) => `${path} = ${word}`),
    ...inner.flatMap((one) => schemaNames(one, root, path)),
    ...fields.flatMap(([key, field]) => schemaNames(field, root, `${path}.${key}`)),
  ]
}

function fieldNames(value, path = '') {
  if (Array.isArray(value)) return value.flatMap((item) => fieldNames(item, `${path}[]`))
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, inner]) => [`${path}.${key}`, ...fieldNames(inner, `${path}.${key}`)])
}

/** A result in which every optional field appears. */
async function fullResult() {
  const policy = "{ reports: { lenses: all, commit-context: true }, override: '@lead-a' }"
  const finding = { severity: 'critical', title: 'x', path: 'a', line: 1, side: 'new', context: 'justified-design' }
  const change = {
    files: [changed('src/auth/a.ts', ['+secret // eslint-disable-line']), changed('b.ts', 0)],
    commits: [{ id: HEAD, message: 'x' }],
    labels: ['review:3-axis'],
    designDoc: 'design.md',
    headCommit: HEAD,
  }
  const code = report('code', [finding], { reviewer: 'x', summary: 'x' })
  const [{ id }] = library.evaluateGate(change, { reports: asFiles(code) }).findings
  const given = reviews(
    { author: 'lead-a', body: '/review-tier override x' },
    { author: 'rev-a', body: '/review-tier overrule code x' },
    'helper[bot]',
  )
  const cwd = temporaryFolder({
    'saved.json': {
      format: 'review-tier/change',
      version: 1,
      change: { ...change, files: [...change.files, changed('.github/review-tier.yml')] },
      evidence: { reviews: given },
      targetFiles: { '.github/review-tier.yml': policy },
      proposedFiles: { '.github/review-tier.yml': 'broken' },
    },
    'code.json': code,
    'verify.json': report('verify', [], { verdicts: [{ finding: id, verdict: 'refuted', reason: 'x' }] }),
    'bad.json': '',
  })
  const reports = ['code', 'verify', 'bad'].flatMap((name) => ['--report', `${name}.json`])
  return (await reviewTier(['check', '--json', '--from', 'saved.json', ...reports], { cwd })).json
}

async function auditJson() {
  const github = await startGitHub({ admins: ['lead-a'] })
  const given = ['rev-a', 'helper[bot]', { by: 'lead-a', state: 'COMMENTED', body: '/review-tier override x' }]
  merge(github.state, { files: files(10, 5), reviews: given })
  const env = { GITHUB_TOKEN: TOKENS.personal, GITHUB_API_URL: github.apiUrl, GITHUB_REPOSITORY: 'acme/shop' }
  const args = ['audit', '--json', '--since', '2026-01-01', '--base', 'main']
  return (await reviewTier(args, { cwd: temporaryFolder(), env })).json
}

async function flagNames() {
  const names = []
  for (const name of COMMANDS.keys()) {
    const { stdout } = await reviewTierInProcess(['help', name])
    for (const [, flag] of stdout.matchAll(/^ {2}(--(?!version)[a-z-]+)/gm)) names.push(`${name} ${flag}`)
  }
  return names
}

test('the public surface is the one that is written down', async () => {
  const repository = createRepository({ 'run.py': `subprocess.run(tool)\n${lines(3)}`, 'other.yml': '' })
  repository.commit('fix: value', { 'run.py': `subprocess.run(tool)\n${lines(3, 'other')}` })
  const run = (...args) => reviewTier(args, { cwd: repository.path })
  const groups = {
    export: Object.keys(library),
    type: [...read('dist/types/index.d.ts').matchAll(/export type \{(.*?)\}/g)].flatMap(([, names]) =>
      names.match(/\w+(?=,| $)/g),
    ),
    command: [...COMMANDS.keys()],
    input: Object.keys(ACTION.inputs),
    output: Object.keys(ACTION.outputs),
    flag: await flagNames(),
    lens: BUILT_IN_LENSES,
    policy: schemaNames(JSON.parse(read('schemas/policy.schema.json'))),
    report: schemaNames(JSON.parse(read('schemas/report.schema.json'))),
    result: fieldNames(await fullResult()),
    backtest: fieldNames((await run('backtest', '--json', '--fixes', '--against', 'other.yml')).json),
    lint: fieldNames({
      ...(await run('lint', '--json')).json,
      ...(await run('lint', '--json', '--print-policy')).json,
    }),
    audit: fieldNames(await auditJson()),
  }
  const names = Object.entries(groups).flatMap(([group, list]) =>
    [...new Set(list)]
      .filter(Boolean)
      .sort()
      .map((name) => `${group} ${name}`),
  )
  expect(names).toEqual(read('__tests__/fixtures/surface.txt').trimEnd().split('\n'))
})
