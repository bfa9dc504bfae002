import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import * as linguist from 'linguist-languages'
import { formatOf } from '../../src/classify/file-formats.js'
import { evaluateGate, parsePolicy, planReview } from '../../src/index.js'
import { waiverLine } from '../../src/render/wording/contents.js'
import { changed, SEEDED } from '../support/changes.js'

const TEAM = parsePolicy('preset: team')
const plan = (...files) => planReview({ files }, TEAM)
const words = (text) => text.trim().split(/\s+/)
const numbered = (sign, count, name = 'step') => Array.from({ length: count }, (_, n) => `${sign}${name}${n}()`)
const moved = (previousPath, path) => changed(path, 0, { status: 'renamed', previousPath })
const withoutZeros = (account) => Object.fromEntries(Object.entries(account).filter(([, lines]) => lines > 0))

describe('a file is code unless it is known to be something else', () => {
  test.each(
    words(`
      src/solver.jl kernels/add.cu src/cart.hh bin/deploy rules/pricing.qzx infra/main.tf Dockerfile.prod Makefile
      CMakeLists.txt vite.config.ts api/shop.proto views/cart.haml nginx.conf notebooks/train.ipynb src/Main.res
      k8s/web.yaml charts/shop/templates/web.yaml deploy/prod/web.yml docker-compose.yml roles/web/tasks/main.yml
      plugins/ship/agents/triage.md .claude/commands/ship.md skills/ship/SKILL.md app/prompts/parse.txt AGENTS.md
      src/system_prompt.md prompts/parse.yml scripts/install`),
  )('%s is code', (path) => expect(plan(changed(path, 30)).codeLines).toBe(30))

  test.each([
    ...words('README docs/a.md NOTICE.txt docs/agents/a.md agents/README.md a.rst LICENSE INSTALL').map((p) => [
      p,
      'prose',
    ]),
    ...words('a.csv a.json a.yml .gitignore a.toml de.po a.svg .env.example a.xml.dist').map((p) => [p, 'data']),
    ['docs/k8s/web.yaml', 'data'],
    ['a.scss', 'style'],
    ['tests/a.qzx', 'addedTests'],
    ['examples/a.jl', 'example'],
    ['vendor/a.go', 'vendored'],
    ['yarn.lock', 'generated'],
  ])('%s is %s', (path, what) => expect(withoutZeros(plan(changed(path, 30)).account)).toEqual({ [what]: 30 }))

  test('YAML is code where its lines show a deployment', () => {
    expect(plan(changed('web.yaml', ['+apiVersion: apps/v1', '+kind: Deployment'])).codeLines).toBe(2)
  })

  test('no extension of a programming language is taken for anything but a program, save these few', () => {
    const programming = Object.values(linguist).filter(({ type }) => type === 'programming')
    const extensions = new Set(programming.flatMap((language) => language.extensions ?? []))
    expect([...extensions].filter((extension) => formatOf(`a${extension}`) !== 'program').sort()).toEqual(
      words('.8xp.txt .coffee.md .ftl .md .mo .nim.cfg'),
    )
  })

  test('the bundle holds only the languages that are not programs', () => {
    expect(readFileSync('dist/lib/index.js', 'utf8')).not.toContain("type: 'programming'")
  })

  test.each([
    ['examples/big.ts', 'src/big.ts', 1],
    ['tests/big.ts', 'src/big.ts', 1],
    ['docs/run.md', 'bin/run', 1],
    ['src/big.ts', 'examples/big.ts', 1],
    ['src/big.ts', 'lib/big.ts', 0],
    ['docs/a.md', 'notes/a.md', 0],
  ])('moving %s to %s takes %i people', (from, to, people) => expect(plan(moved(from, to)).people).toBe(people))

  test.each([
    ['bin/deploy', true],
    ['logo.png', false],
    ['tests/a.qzx', false],
    ['data/a.parquet', false],
  ])('whether %s hides code when it passes for a binary is %s', (path, hides) => {
    expect(plan(changed(path, 0)).security).toBe(hides)
  })
})

describe('the lines of a file of code', () => {
  test.each([
    ['a.ts', ['+a()', '+', '+// Why.', '-b()'], { code: 1, whiteSpace: 1, comments: 1, removedCode: 1 }],
    ['a.ts', ['-a()', ' b()', '+a()'], { moved: 2 }],
    ['a.ts', ['-a()', '+  a()'], { whiteSpace: 2 }],
    ['a.py', ['-a()', '+  a()'], { code: 1, removedCode: 1 }],
    ['a.py', ['-a()', ' b()', '+a()'], { moved: 2 }],
    ['a.py', [...numbered('-  ', 40), ...numbered('+', 40)], { code: 40, removedCode: 40 }],
    ['k8s/a.yml', ['-  a: 1', '+a: 1'], { code: 1, removedCode: 1 }],
    ['a.ts', ['+const text = `', '+// data', '+`', '+// Why.'], { code: 3, comments: 1 }],
    ['a.sh', ['+cat <<END', '+# data', '+END', '+# Why.'], { code: 3, comments: 1 }],
    ['k8s/a.yml', ['+run: |', '+  # data', '+# Why.'], { code: 2, comments: 1 }],
    ['a.c', ['  * rounds', '+  * length', '   * 8;'], { code: 1 }],
    ['a.php', ['  * @Route(', '+ *     "/admin",', '  * )', '  */'], { code: 1 }],
    ['a.php', ['  * @Security("', '+ * is_admin or', '  * ")', '  */'], { code: 1 }],
    ['a.qzx', ['+# Why?'], { code: 1 }],
    ['a.ts', ['+/*', ' a()', '+*/'], { comments: 2, removedCode: 1 }],
    ['a.rs', ['+#[cfg(test)]', '+mod tests {', '+    fn a() {}', '+}', '+fn b() {}'], { addedTests: 4, code: 1 }],
    ['a.rs', ['+#[cfg(test)]', '+use a;', '+use b;'], { addedTests: 2, code: 1 }],
    ['a.rs', ['@@ -9,1 +9,2 @@ mod tests {', '+    a();', ' }', '+b();'], { addedTests: 1, code: 1 }],
    ['a.rs', ['+#[cfg(not(test))]', '+fn a() {}'], { code: 2 }],
    ['a.rs', ['+#[cfg(test)]', ' fn a() {}'], { addedTests: 1, removedCode: 1 }],
    ['a.zig', ['+test "adds" {', '+    try a();', '+}'], { addedTests: 3 }],
  ])('%s with %j has %j', (path, lines, expected) => {
    expect(withoutZeros(plan(changed(path, lines)).account)).toEqual(expected)
  })

  test.each([
    ['a block from another file of code is moved', 'src/a.ts', 30, { moved: 60 }],
    ['a few lines from there are new', 'src/a.ts', 5, { moved: 5, code: 5 }],
    ['a block from a test is new', 'tests/a.ts', 30, { removedTests: 30, code: 30 }],
  ])('%s', (_, from, count, expected) => {
    const { account } = plan(changed(from, numbered('-', count)), changed('src/b.ts', numbered('+', count)))
    expect(withoutZeros(account)).toEqual(expected)
  })

  test('every changed line is counted once', () => {
    const text = fc.constantFrom('a()', '  a()', 'b() // Why.', '// Why.', '', '# Why.', '}', '`')
    const line = fc.tuple(fc.constantFrom('+', '-'), text).map((parts) => parts.join(''))
    const path = fc.constantFrom('a.ts', 'b.py', 'c.qzx', 'tests/d.ts', 'e.md', 'f.yml', 'yarn.lock', 'vendor/g.go')
    const files = fc.uniqueArray(fc.tuple(path, fc.array(line, { minLength: 1 })), { selector: ([name]) => name })
    fc.assert(
      fc.property(files, (entries) => {
        const { account } = plan(...entries.map(([name, lines]) => changed(name, lines)))
        const total = Object.values(account).reduce((sum, lines) => sum + lines)
        expect(total).toBe(entries.flatMap(([, lines]) => lines).length)
      }),
      SEEDED,
    )
  })
})

test.each([
  [
    [changed('a.ts', 4), changed('a.test.ts', 150), changed('yarn.lock', 212)],
    'No reviewer is required, so whoever merges this change should spot-check it. It has 4 lines of code, 150 lines of added tests and 212 lines of generated files.',
  ],
  [[changed('logo.png', 0)], 'No reviewer is required. No line of text changes.'],
  [[changed('a.ts', 20)], undefined],
])('a pass with no review says why, in case %#', (files, sentence) => {
  expect(waiverLine({ plan: plan(...files), gate: evaluateGate({ files }, {}, TEAM) })).toBe(sentence)
})

describe('what a policy can say', () => {
  const lensesUnder = (policy, files, rest) => planReview({ files, ...rest }, parsePolicy(policy)).lenses
  const fires = (conditions, files, rest) =>
    lensesUnder(`{ rules: { r: { ${conditions}, require: docs } }, generated: [gen/] }`, files, rest).includes('docs')
  const removed = (path) => changed(path, ['-a'], { status: 'removed' })

  test('status and paths must hold for one file', () => {
    expect(fires('paths: api/, status: removed', [changed('api/a.ts'), removed('web/b.ts')])).toBe(false)
    expect(fires('paths: api/, status: [removed, renamed]', [removed('api/a.ts')])).toBe(true)
    expect(fires('status: added, diff: a', [removed('a.ts'), changed('b.ts', ['+b'], { status: 'added' })])).toBe(false)
  })

  test('status and only-paths must hold for every file', () => {
    expect(fires('only-paths: api/, status: removed', [removed('api/a.ts'), changed('api/b.ts')])).toBe(false)
    expect(fires('only-paths: api/, status: removed', [removed('api/a.ts')])).toBe(true)
  })

  test("a fork's branch raises and never lowers", () => {
    const lowers = "rules: { r: { branch: 'l10n/*', only-paths: '*.po', ceiling: inline } }"
    const change = (fork) => ({ branch: 'l10n/de', fork, outside: false })
    expect([false, true].map((fork) => lensesUnder(lowers, [changed('de.po', 2000)], change(fork)).length)).toEqual([
      0, 3,
    ])
    expect(fires("branch: 'l10n/*'", [], change(true))).toBe(true)
    expect(fires('branch: de', [], change(false))).toBe(false)
  })

  test.each([
    [{}, false],
    [{ fork: true, outside: false }, false],
    [{ fork: true, outside: true }, true],
    [{ fork: true }, true],
  ])('whether the author of %j is outside is %s', (rest, isOutside) => {
    expect(fires('outside: true', [], rest)).toBe(isOutside)
    expect(planReview({ files: [], ...rest })).toMatchObject({
      lenses: isOutside ? ['code'] : [],
      peopleOnly: isOutside,
    })
  })

  test.each([
    ['yarn.lock', 'web/yarn.lock', true],
    ["'*.lock'", 'web/yarn.lock', true],
    ['gen/', 'gen/a.ts', true],
    ['web/', 'web/yarn.lock', false],
    ["'**'", 'gen/a.ts', false],
  ])('whether the paths %s read the generated file %s is %s', (paths, path, reads) => {
    expect(fires(`paths: ${paths}, added: pad`, [changed(path, ['+pad'])])).toBe(reads)
  })

  test.each([
    ['security-surface', [changed('web/login/a.ts')], []],
    ['security-surface', [changed('web/login/a.ts'), changed('api/login/a.ts')], ['code', 'security']],
    ['security-surface', [moved('api/login/a.ts', 'web/login/a.ts')], ['code', 'security']],
    ['Removes-Code', [changed('web/a.ts', numbered('-', 30)), changed('api/a.ts')], []],
    ['tests-only', [changed('web/a.test.ts', 400)], ['code']],
    ['tests-only', [changed('web/a.yml', 400), changed('a.test.ts')], ['code']],
  ])('except keeps %s off some files, in case %#', (rule, files, lenses) => {
    expect(lensesUnder(`{ preset: team, except: { ${rule}: [web/] } }`, files)).toEqual(lenses)
  })

  test('a rule that reads no files is kept off a change that has only excepted ones', () => {
    const lensesFor = (path) => lensesUnder('except: { outside-author: docs/ }', [changed(path)], { outside: true })
    expect(['docs/a.md', 'a.md'].map(lensesFor)).toEqual([[], ['code']])
  })

  test('except names a rule that it does not know', () => {
    expect(() => parsePolicy('except: { security-surfce: web/ }')).toThrow(/Did you mean "security-surface"/)
  })
})
