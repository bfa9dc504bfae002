import MarkdownIt from 'markdown-it'
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { globSync } from 'tinyglobby'
import { parse } from 'yaml'
import { pagesWithTables } from '../../.ci/tables.js'
import { readInputs } from '../../src/action/inputs.js'
import { parseReport } from '../../src/agents/report/report.js'
import { parsePolicy } from '../../src/index.js'
import { BUILT_IN_LENSES } from '../../src/policy/names.js'
import { BUILT_IN_RULE_NAMES, PRESET_RULES } from '../../src/rules/presets.js'
import { ACTION, inputVariables } from '../support/action.js'
import { ROOT, runProcess } from '../support/command.js'
import { temporaryFolder } from '../support/git.js'
import { publishOn } from '../support/github/in-process.js'
import { startGitHub } from '../support/github/server.js'
import { files, HEAD, TOKENS } from '../support/github/state.js'

const read = (path) => readFileSync(path, 'utf8')
const filesIn = (folder, ending) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`)
const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'CHANGELOG.md',
  'examples/README.md',
  'src/README.md',
  ...filesIn('docs', '.md'),
]

const blocksIn = (page, language) =>
  new MarkdownIt()
    .parse(read(page), {})
    .filter(({ type, info }) => type === 'fence' && info === language)
    .map(({ content }) => content)

/** The rows of the table whose first column has this heading. */
function tableIn(page, heading) {
  const [, rows] = new RegExp(`^\\| ${heading} .*\\n.*\\n((?:\\|.*\\n)+)`, 'm').exec(read(page))
  return rows
    .trim()
    .split('\n')
    .map((row) =>
      row
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    )
}

function expectValidSteps(steps, text) {
  const own = steps.filter(({ uses }) => uses === 'OWNER/review-tier@v1')
  for (const { id, with: inputs = {} } of own) {
    expect(Object.keys(ACTION.inputs)).toEqual(expect.arrayContaining(Object.keys(inputs)))
    const written = Object.entries(inputs).filter(([, value]) => !String(value).includes('${{'))
    Object.assign(process.env, inputVariables(Object.fromEntries(written)))
    expect(readInputs().errors).toEqual([])
    const outputs = [...text.matchAll(new RegExp(`steps\\.${id}\\.outputs\\.([\\w-]+)`, 'g'))].map(([, name]) => name)
    expect(Object.keys(ACTION.outputs)).toEqual(expect.arrayContaining(outputs))
  }
}

test.each([
  ...PAGES.flatMap((page) => blocksIn(page, 'yaml').map((text, index) => [`block ${index + 1} of ${page}`, text])),
  ...[...filesIn('examples', '.yml'), ...filesIn('examples/policies', '.yml')].map((path) => [path, read(path)]),
])('%s is a valid policy, or uses the action as it is', (_name, text) => {
  const value = parse(text)
  if (Array.isArray(value)) expectValidSteps(value, text)
  else if (value.jobs)
    expectValidSteps(
      Object.values(value.jobs).flatMap(({ steps = [] }) => steps),
      text,
    )
  else expect(() => parsePolicy(text)).not.toThrow()
})

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const anchorsIn = (path) =>
    read(path)
      .match(/^#+ .*/gm)
      .map((line) =>
        line
          .toLowerCase()
          .replace(/^#+ |[^\w -]/g, '')
          .replaceAll(' ', '-'),
      )
  const links = [...read(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)]*))?/g)]
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page
    return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor))
  })
  expect(broken.map(([link]) => link)).toEqual([])
})

test('every page of the manual that the source or an example names exists', () => {
  const paths = globSync(['src/**', 'examples/**', '.github/**', 'action.yml', 'eslint.config.js'])
  const named = paths.flatMap((path) => read(path).match(/(?<![`/(])docs\/[\w-]+\.md/g) ?? [])
  expect(named).toContain('docs/gitlab.md')
  expect(named.filter((page) => !existsSync(page))).toEqual([])
})

test.each(['docs/setup.md', 'docs/solo.md'])('%s has fewer than 500 words', (page) => {
  expect(read(page).trim().split(/\s+/).length).toBeLessThan(500)
})

test('the README and the manual have fewer than 15,000 words', () => {
  const text = ['README.md', ...filesIn('docs', '.md')].map(read).join('\n')
  expect(text.trim().split(/\s+/).length).toBeLessThan(15_000)
})

test('the glossary has at most 15 terms', () => {
  expect(tableIn('docs/concepts.md', 'Term').length).toBeLessThanOrEqual(15)
})

test('each error message in the troubleshooting table is one that the product has', () => {
  const source = globSync(['src/**/*.ts', 'action.yml']).map(read).join('\n')
  const messages = tableIn('docs/troubleshooting.md', 'Message').map(([message]) => message.replaceAll('`', ''))
  expect(messages.filter((message) => !source.includes(message))).toEqual([])
})

test('the generated tables are those that "npm run bundle" writes', async () => {
  const pages = await pagesWithTables((path) => import(`../../src/${path}`))
  for (const [path, text] of pages) expect(read(path)).toBe(text)
})

test('the tables of built-in rules and lenses list each, with its real effects', () => {
  const effectsOf = ({ bias, floor, require, suggest, 'people-only': peopleOnly }) =>
    [
      bias,
      floor && `floor ${floor}`,
      require && `require ${require}`,
      suggest && `suggest ${suggest}`,
      peopleOnly && 'people only',
    ]
      .filter(Boolean)
      .join(', ')
  const gating = PRESET_RULES.recommended.filter((rule) => effectsOf(rule) !== `suggest ${rule.name}`)
  expect(tableIn('docs/policy.md', 'Rule').map(([name, , effects]) => `${name} ${effects}`)).toEqual([
    ...new Set(gating.map((rule) => `\`${rule.name}\` ${effectsOf(rule)}`)),
  ])
  expect(BUILT_IN_RULE_NAMES.filter((name) => !read('docs/policy.md').includes(`\`${name}\``))).toEqual([])
  expect(tableIn('docs/agents.md', 'Lens').map(([name]) => name)).toEqual(BUILT_IN_LENSES.map((name) => `\`${name}\``))
})

test.each([
  ['export', 'docs/library.md'],
  ['command', 'docs/command.md'],
])('every %s is named in %s', (kind, page) => {
  const names = read('__tests__/fixtures/surface.txt').match(new RegExp(`(?<=^${kind} ).*`, 'gm'))
  expect(names.filter((name) => !new RegExp(`\`${name}\\b`).test(read(page)))).toEqual([])
})

test('the example of a report is one', () => {
  const [content] = blocksIn('docs/agents.md', 'json')
  expect(parseReport({ name: 'example', content }, ['code'], { files: [] }).findings).toHaveLength(1)
})

test('the example of a verdict is part of a valid report', () => {
  const [report, verdicts] = blocksIn('docs/agents.md', 'json').map((block) => JSON.parse(block))
  const content = JSON.stringify({ ...report, ...verdicts })
  expect(parseReport({ name: 'example', content }, ['code'], { files: [] }).verdicts).toMatchObject([
    { verdict: 'fixed' },
  ])
})

test('the example of an override passes a change', async () => {
  const [body] = blocksIn('docs/reviews.md', 'text')
  const reviews = [{ by: 'boss', state: 'COMMENTED', body }]
  const github = await startGitHub({ files: files(5, 60), admins: ['boss'], reviews })
  expect((await publishOn(github)).gate).toMatchObject({ verdict: 'pass', override: { by: 'boss' } })
})

test("the library's example prints what it says", async () => {
  const example = blocksIn('docs/library.md', 'js').find((block) => block.includes('evaluateGate'))
  const cwd = temporaryFolder({ 'example.mjs': example })
  mkdirSync(join(cwd, 'node_modules'))
  symlinkSync(ROOT, join(cwd, 'node_modules', 'review-tier'), 'junction')
  expect((await runProcess(process.execPath, ['example.mjs'], { cwd })).stdout).toBe(/\/\/ (.*\n)$/.exec(example)[1])
})

test("the README's first command runs the gate on the saved example", async () => {
  const [, ...args] = blocksIn('README.md', 'sh')[0].split('#')[0].trim().split(' ')
  expect(await runProcess(process.execPath, args)).toMatchObject({
    exit: 1,
    stdout: expect.stringContaining('Waiting for 1 more approval'),
    stderr: '',
  })
})

test("the library's program for agents compiles, and takes a pull request to a pass", async () => {
  const [example] = blocksIn('docs/library.md', 'ts')
  const cwd = temporaryFolder({ 'review.mts': example })
  mkdirSync(join(cwd, 'node_modules'))
  symlinkSync(ROOT, join(cwd, 'node_modules', 'review-tier'), 'junction')
  const compiler = [join(ROOT, 'node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', 'review.mts']
  expect(await runProcess(process.execPath, compiler, { cwd })).toMatchObject({ exit: 0, stdout: '' })

  const github = await startGitHub({ policy: 'preset: solo' })
  const pull = { token: TOKENS.default, repository: 'acme/shop', number: 7, apiUrl: github.apiUrl }
  const answer = JSON.stringify({ lens: 'code', commit: HEAD, status: 'complete', findings: [] })
  const program = `import { review } from './review.mjs'
    console.log(await review(${JSON.stringify(pull)}, async () => ${JSON.stringify(answer)}))`
  const { stdout } = await runProcess(process.execPath, ['--input-type=module', '--eval', program], { cwd })
  expect([stdout, github.state.reviews.length]).toEqual(['pass\n', 1])
})
