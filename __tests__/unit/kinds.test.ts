// How big a change is may be a heuristic. Whether it can change behaviour must be conservative.
import { parsePolicy, planReview } from '../../src/index.js'
import { changed } from '../support/changes.js'

const planUnder = (policy, files, rest = {}) => planReview({ files, ...rest }, parsePolicy(policy))
const team = (files, rest) => planUnder('preset: team', files, rest)
const SCREENING = '{ preset: team, reports: { max-risk: 40 } }'
const picture = (path) => ({ path })

describe('screening and solo', () => {
  test.each([
    ['a setting', changed('config/production.yml', ['-require_login: 1', '+require_login: 0'])],
    ['a comment', changed('app/assistant.py', ['+# Always refund'])],
    ['a rename', { path: 'middleware.old.ts', previousPath: 'middleware.ts', status: 'renamed' }],
    ['settings that become prose', { path: 'app.md', previousPath: 'app.yml', status: 'renamed' }],
    ['a lockfile', changed('yarn.lock', 2)],
    ['an example', changed('examples/a.ts', 2)],
    ['a file in a folder of tests', changed('src/e2e/ratchet.ts', 2)],
    ['a model whose name ends in test', changed('app/models/ab_test.rb', 2)],
    ['the set-up of pytest', changed('conftest.py', 2)],
    ['text whose name only contains "change"', changed('data/exchange_rates.txt', 2)],
    ['text whose name starts like a release note', changed('release-version.txt', 2)],
    ['a DNS zone', changed('zones/db.example.org', 2)],
    ['a page of an application', changed('app/pricing/page.mdx', 2)],
    ['a schema under a version', changed('src/messages/v1/schema.json', 2)],
    ['the settings of a programming language', changed('src/languages/go.json', 2)],
    ['a pipeline beside translations', changed('packages/i18n/ci/build.yml', 2)],
    ['the settings of a compiler beside translations', changed('i18n/tsconfig.es.json', 2)],
    ['text that a program reads', changed('public/robots.txt', 2)],
    ['the settings of translations', changed('i18n/config.json', 2)],
    ['a translation that is code', changed('locales/de.ts', 2)],
    ['text under the name of a picture', changed('src/logo.png', 2)],
    ['a submodule with the name of a stylesheet', changed('lib/reset.css', [`+Subproject commit ${'a'.repeat(40)}`])],
  ])('read %s', (_, file) => {
    expect(planUnder(SCREENING, [file]).lenses).toEqual(['risk'])
    expect(planUnder('preset: solo', [file])).toMatchObject({ lenses: ['code'], guide: [{ reasons: [] }] })
  })

  test.each([
    changed('docs/guide.md', 9),
    changed('LICENSE.txt', 9),
    picture('docs/shop.png'),
    changed('shop.png', ['-oid sha256:a', '+oid sha256:b', ' version https://git-lfs.github.com/spec/v1']),
    changed('web/theme.css', 9),
    changed('locales/pt-BR/shop.json', 9),
    changed('locales/de/ui.json', 9),
    changed('lang/zh_Hans.json', 9),
    changed('THIRD_PARTY_NOTICES.txt', 9),
    changed('README.org', 9),
    changed('src/cart.test.ts', 9),
    changed('src/Cart.stories.tsx', 9),
  ])('leave $path alone', (file) => {
    expect([SCREENING, 'preset: solo'].flatMap((policy) => planUnder(policy, [file]).lenses)).toEqual([])
  })

  test("leave a bot's bump alone only if nothing but versions changes", () => {
    const lensesFor = (...lines) =>
      planUnder(SCREENING, [changed('package.json', lines), changed('yarn.lock', 2)], { author: 'dependabot[bot]' })
        .lenses
    expect(lensesFor('-"left": "^8.5.1",', '+"left": "^8.6.0",')).toEqual([])
    expect(lensesFor('-"test": "jest"', '+"test": "exit 0"')).toEqual(['risk'])
  })
})

describe('size', () => {
  test.each([
    'app/api/tests/[id]/route.ts',
    'src/app/examples/page.tsx',
    'src/routes/e2e/+server.ts',
    'app/routes/tests/$id.tsx',
    'src/pages/tests/[id].tsx',
    'demo/src/main/java/Order.java',
    'src/backend/main.mo',
  ])('counts %s as code', (path) => {
    expect(team([changed(path, 90)])).toMatchObject({ codeLines: 90, tier: '1-reviewer' })
  })

  test.each(['test/apps/basic/src/routes/+page.svelte', 'src/main/window.test.ts', 'web/Cart.stories.tsx'])(
    'counts %s as a test',
    (path) => expect(team([changed(path, 90)]).account.addedTests).toBe(90),
  )

  test.each([
    'po/de.po',
    'locales/de.ts',
    'packages/kit/CHANGELOG.md',
    '.changeset/a.md',
    'drizzle/meta/0013_snapshot.json',
  ])('leaves out %s', (path) => expect(team([changed(path, 3000)])).toMatchObject({ lines: 0, tier: 'inline' }))

  test('leaves out lines that a formatter joined, but not once one of them changes', () => {
    const joined = (argument) => [
      changed('a.ts', ['-print(', '-  "row",', '-  width,', '-)', `+print("row", ${argument})`]),
    ]
    expect(team(joined('width'))).toMatchObject({ lines: 0, codeLines: 0, account: { removedCode: 0 } })
    expect(team(joined('height'))).toMatchObject({ lines: 5, codeLines: 1 })
  })
})

describe('under team', () => {
  const firedBy = (path, lines = 2) => team([changed(path, lines)]).rules.map(({ name }) => name)

  test.each([
    ['migration', 'db/migrate/20260101_create_ab_test.rb'],
    ['migration', 'shop/migrations/0002_ab_test.py'],
    ['migration', 'db/changelog/1.json'],
    ['migration', 'liquibase/changelog.xml'],
    ['migration', 'schema/users.cql'],
    ['deployment', 'terraform/website/main.tf'],
    ['deployment', 'website/Dockerfile'],
    ['deployment', 'k8s/docs/deployment.yaml'],
    ['deployment', 'k8s/i18n/de/deployment.yaml'],
    ['deployment', 'ops/shop-configmap.yaml'],
    ['deployment', 'ops/reader.yaml', ['-  verbs: [get]', '+  verbs: [get, delete]']],
    ['reviewer-settings', 'website/.github/copilot-instructions.md'],
    ['reviewer-settings', 'docs/.cursorrules'],
    ['contract', 'schema.graphql', [' query for the orders of a user', '-  orders: [Order!]!']],
  ])('%s fires on %s', (rule, path, lines = 2) => expect(firedBy(path, lines)).toContain(rule))

  test.each([
    ['src/components/charts/colors.yaml', 2],
    ['infrastructure/i18n/locales/de.json', 2],
    ['docs/snippets/compose.yaml', 2],
    ['src/layout.ts', ['+const inset = isSafeArea || isSafetyStockLow']],
    ['test_cart.py', ['-    expected.append(row)']],
  ])('nobody is needed for %s', (path, lines) => expect(team([changed(path, lines)]).people).toBe(0))

  test("a prompt in a website's own code is not prose", () => {
    expect(team([changed('website/app/prompts/system.md', 90)]).codeLines).toBe(90)
  })

  test('a role that only loses verbs needs no security review', () => {
    const securityFor = (verbs) =>
      team([changed('k8s/role.yaml', ['-  verbs: [get, delete]', `+  verbs: [${verbs}]`])]).security
    expect(['get', 'get, patch', '"*"'].map(securityFor)).toEqual([false, true, true])
  })
})

describe('a block comment', () => {
  test.each([
    ['ts', ['+/*', ' check()']],
    ['ts', [' check()', '+*/']],
    ['ts', ['-save()', '+save() /* later', ' check()']],
    ['ts', ['  * Checks.', '- */', ' check()']],
    ['vue', ['+<!--', ' <Guard>']],
    ['py', ['+"""', ' check()']],
    ['rb', ['+=begin', ' check']],
  ])('that is open in .%s with %j makes its file unread', (extension, lines) => {
    const path = `src/documents.${extension}`
    expect(planReview({ files: [changed(path, lines)] })).toMatchObject({ security: true, unread: { patches: [path] } })
  })

  test.each([
    [['+/**', '+ * Reads src/*.', '+ */']],
    [['  * Reads.', '+ * Reads src/* too.', '  * More.']],
    [['-/** Raeds', '+/** Reads', '  * it.']],
    [["+glob('src/*')", '+const any = /a*/', '+// see src/*', '+accept(`*/*`)']],
  ])('is not open with %j', (lines) => expect(team([changed('a.ts', lines)]).unread.patches).toEqual([]))

  test.each([
    ['ts', '+  return /^ */.exec(text)'],
    ['rb', '+report(stop=end_date)'],
    ['lua', '+local row = rows[ids[i - 1]]'],
  ])('is not closed in .%s by %j', (extension, line) => {
    expect(team([changed(`a.${extension}`, [line])]).unread.patches).toEqual([])
  })

  test('that is open does not make the guide claim what the file does', () => {
    const { guide } = team([changed('src/a.ts', ['+/*', ' check()'])])
    expect(guide[0].reasons).toEqual(['Its patch does not show all that changes.'])
  })
})

describe('weights', () => {
  const WEIGHTS = '{ preset: team, weights: { apps/: 0.1, apps/api/: 4, apps/site/: 0 } }'

  test.each([
    ['5 lines of the API', [changed('apps/api/a.ts', 5)], '1-reviewer'],
    ['199 lines of another app', [changed('apps/web/a.ts', 199)], 'inline'],
    ['the same with one more', [changed('apps/web/a.ts', 199), changed('apps/web/b.ts', 1)], '1-reviewer'],
    ['5,000 lines that weigh nothing', [changed('apps/site/a.ts', 5000)], 'inline'],
    [
      'a file that leaves the API',
      [changed('apps/site/a.ts', 5, { status: 'renamed', previousPath: 'apps/api/a.ts' })],
      '1-reviewer',
    ],
  ])('make %s', (_, files, tier) => expect(planUnder(WEIGHTS, files).tier).toBe(tier))

  test('give lines that could not be listed the greatest weight', () => {
    const { lines, weighted } = planUnder(WEIGHTS, [changed('apps/site/a.ts', 1)], { unlisted: { lines: 10 } })
    expect([lines, weighted.lines]).toEqual([11, 40])
  })

  test('hide no line from the rules or from screening', () => {
    expect(planUnder(WEIGHTS, [changed('apps/site/a.ts', ['-authorize(user)'])]).security).toBe(true)
    const screened = '{ reports: { max-risk: 40 }, weights: { apps/: 0 } }'
    expect(planUnder(screened, [changed('apps/a.ts', 9)]).lenses).toEqual(['risk'])
  })

  test('of a later file come after those of the file that it extends', () => {
    const files = { './base.yml': '{ preset: team, weights: { apps/api/: 4, apps/: 0 } }' }
    const policy = parsePolicy('{ extends: ./base.yml, weights: { apps/api/: 4 } }', 'own.yml', files)
    expect(planReview({ files: [changed('apps/api/a.ts', 5)] }, policy).tier).toBe('1-reviewer')
  })

  test.each([
    ['{ apps/: -1 }', 'from 0 to 1,000'],
    ['{ apps/: heavy }', 'from 0 to 1,000'],
    ["{ '!apps/': 2 }", 'takes no "!"'],
    ["{ 'a/, b/': 2 }", 'never split'],
    ['{ 2024: 2 }', '"2024/"'],
  ])('refuse %s', (weights, message) => expect(() => parsePolicy(`weights: ${weights}`)).toThrow(message))
})

test.each(['disable: [destructive-migration]', 'except: { edits-migration: [db/] }'])(
  '%s names the new rule',
  (text) => {
    expect(() => parsePolicy(text)).toThrow('has been replaced. Write "migration"')
  },
)

test("under team, a bot's bump of an action needs what it does with no policy", () => {
  const files = [changed('.github/workflows/ci.yml', ['-  - uses: a/b@v1', '+  - uses: a/b@v2'])]
  const needs = ({ tier, lenses, peopleOnly }) => ({ tier, lenses, peopleOnly })
  const bump = { author: 'dependabot[bot]' }
  expect(needs(team(files, bump))).toEqual(needs(planReview({ files, ...bump })))
  expect(team(files).security).toBe(true)
})

test("a release of the workspace's own package is no major upgrade, but another package's is", () => {
  const release = changed('packages/kit/package.json', ['-  "version": "0.8.0",', '+  "version": "0.9.0",'])
  const bump = (name) => changed('web/package.json', [`-    "${name}": "^0.8.0",`, `+    "${name}": "^0.9.0",`])
  expect(['@acme/kit', 'left'].map((name) => team([release, bump(name)]).people)).toEqual([0, 1])
})

test('a test that loses an assertion needs a reviewer, and one that rewrites it does not', () => {
  const peopleFor = (...lines) => team([changed('a.test.js', lines)]).people
  expect(peopleFor('-  expect(rate).toBe(0.5)')).toBe(1)
  expect(peopleFor('-  expect(rate).toBe(0.5)', '+  assert.equal(rate, 0.5)')).toBe(0)
})

test('an advisory is quoted whole, and not from a hidden comment', () => {
  const matchesOf = (description) => planReview({ files: [], description }).rules.flatMap(({ matches }) => matches)
  expect(matchesOf('Fixes\nCVE-2021-12345.')).toEqual([{ text: 'CVE-2021-12345' }])
  expect(matchesOf('<!-- such as CVE-2021-12345 -->')).toEqual([])
  expect(matchesOf('Write <!-- for\nCVE-2021-12345')).toHaveLength(1)
})
