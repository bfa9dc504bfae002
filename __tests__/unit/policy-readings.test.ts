import { matches } from '../../src/change/patterns.js'
import { findDeadPatterns } from '../../src/commands/lint/dead-patterns.js'
import { parsePolicy, planReview } from '../../src/index.js'
import { changed } from '../support/changes.js'

/** A policy with one rule, whose condition is indented here so that the tests can write it from the margin. */
const policyWith = (condition) =>
  parsePolicy(`preset: none\nrules:\n  r:\n    require: database\n    ${condition.replaceAll('\n', '\n    ')}`)

const firesOn = (policy, change) =>
  planReview({ files: [changed('a.ts')], ...change }, policy).lenses.includes('database')

const adding = (line) => ({ files: [{ ...changed('a.ts', 1), patch: `@@ -0,0 +1 @@\n+${line}` }] })

/** Claims that the condition holds for each of the first values, and for none of the second. */
const holdsFor = (changeOf) => (condition, hits, misses) => {
  const policy = policyWith(condition)
  expect([...hits, ...misses].filter((value) => firesOn(policy, changeOf(value)))).toEqual(hits)
}

test.each([
  ['a/, b/', ['a/x', 'b/x'], ['c/x']],
  ['a/,b/,', ['a/x', 'b/x'], ['c/x']],
  ['src/a,src/b', ['src/a/x', 'src/b/x'], ['src/c/x']],
  ['*.js,*.ts', ['a.js', 'a.ts'], ['a.go']],
  ['*.js *.ts', ['a.js', 'a.ts'], ['a.go']],
  ['a,b.ts', ['a,b.ts'], ['a', 'b.ts']],
  ['Smith, J.md', ['Smith, J.md'], []],
  ['docs/my file.md', ['docs/my file.md'], ['docs/my', 'file.md']],
  ['docs/My Notes/', ['docs/My Notes/a'], ['Notes/a', 'docs/My/a']],
  ['my\u00a0file.md', ['my file.md', 'my\u00a0file.md'], ['file.md']],
  [' src/ ', ['src/a'], ['a']],
  ['*.{js, ts}', ['a.js', 'a.ts'], ['ts']],
  ['src/, ! *.md', ['src/a.ts'], ['src/a.md']],
  ['!*.md, *.txt', [], ['a.txt']],
  ['src/@(a|b)/**', ['src/a/x', 'src/b/x'], ['src/c/x']],
  ['src/(a|b)/', ['src/a/x', 'src/(a|b)/x'], ['src/c/x']],
  ['@(src/a|lib)/**', ['src/a/x', 'lib/x'], ['src/x']],
  ['*.ts?(x)', ['a.ts', 'a.tsx'], ['a.tsxx']],
  ['v+([0-9])/*(a).ts', ['v12/aa.ts'], ['v/a.ts']],
  ['src/!(old)/**', ['src/new/x'], ['src/old/x']],
  ['docs/**/!(*.js)', ['docs/a/b.md'], ['docs/a/b.js']],
  ['donn\u00e9es/', ['donne\u0301es/a'], ['donnees/a']],
  ['donne\u0301es/', ['donn\u00e9es/a'], ['donnees/a']],
])('the pattern %j matches %j and not %j', (pattern, hits, misses) => {
  expect([...hits, ...misses].filter((path) => matches([pattern], path))).toEqual(hits)
})

test.each([
  ['paths: |\n  a/\n  my b/\n', ['a/x', 'my b/x'], ['b/x']],
  ['paths: >\n  a\n  b\n', ['a', 'b'], ['c']],
  ["paths: |\n  # Data\n  - '*.sql' # all\n  !old.sql\n", ['a.sql'], ['old.sql', 'Data']],
  ['paths:\n  Dockerfile\n  Makefile', ['Dockerfile', 'Makefile'], ['c']],
  ['paths: >-\n  docs/my\n  file.md', ['docs/my file.md'], []],
  ["only-paths: [docs/, '!docs/legal/, docs/api/']", ['docs/a.md'], ['docs/legal/a.md']],
  ['only-paths: |\n  docs/\n  !*.js\n', ['docs/a.md'], ['docs/a.js']],
])(
  '%j holds for the paths %j and not %j',
  holdsFor((path) => ({ files: [changed(path)] })),
)

test.each([
  ['diff: |\n  DROP TABLE\n', ['drop table a'], ['drop']],
  ['diff: |\n  DROP TABLE\n  TRUNCATE\n', ['DROP TABLE', 'TRUNCATE'], ['a']],
  ['diff: |\n  DROP (TABLE|\n  VIEW)\n', ['DROP VIEW'], ['VIEW']],
  ['diff: >\n  DROP|\n  TRUNCATE\n', ['TRUNCATE'], ['a']],
  ['diff: >-\n  DROP\n  TABLE', ['DROP TABLE'], ['TABLE']],
  ['diff: DROP\u00a0TABLE', ['DROP TABLE', 'DROP\u00a0TABLE'], ['DROP']],
  ['diff: /drop/i', ['DROP'], ['a']],
  ['added: /^drop/gm', ['DROP a', 'DROP b'], ['a DROP']],
  ['diff: /^drop/', ['DROP'], ['a DROP']],
  ['diff: /drop|truncate/', ['DROP a', 'TRUNCATE a'], ['a']],
  ['diff: /eval\\(/', ['eval(a)'], ['eval']],
  ['diff: |\n  /drop table/i\n  /truncate/i\n', ['DROP TABLE a', 'TRUNCATE a'], ['a']],
  ['diff: /(api|admin)/', ['/admin/a'], ['admin']],
  ['diff: /admin/', ['/admin/a'], ['admin']],
  ['diff: /assets/img', ['/assets/img'], ['assets']],
  ['diff: "\\bdrop\\b"', ['a drop'], ['dropped']],
  ['diff: caf\u00e9$', ['cafe\u0301', 'caf\u00e9'], ['cafe']],
  ['only-paths:\n  path: a.ts\n  each-line: |\n    ^\\s*\n    version', [' version'], ['run()']],
  ['only-paths:\n  path: a.ts\n  each-line: |\n    ^name\n    ^version', ['version'], ['run()']],
])('%j holds for the lines %j and not %j', holdsFor(adding))

test.each([['text: |\n  Risk\n  high\n', ['Risk\nhigh'], ['high']]])(
  '%j holds for the descriptions %j and not %j',
  holdsFor((description) => ({ description })),
)

test.each([
  ['labels: needs review', ['needs review'], ['needs', 'review']],
  ['labels: needs\u00a0review', ['needs review'], ['needs']],
  ['labels: a, b c', ['a', 'b c', 'a, b c'], ['b']],
  ['labels:\n  needs review\n  urgent', ['needs review', 'urgent'], ['needs']],
  ['labels: |\n  s\u00e9curit\u00e9\n', ['se\u0301curite\u0301'], ['a']],
])(
  '%j holds for the labels %j and not %j',
  holdsFor((label) => ({ labels: [label] })),
)

test.each([
  ['base: main, release/*', ['main', 'release/1'], ['a/main', 'a/release/1']],
  ['base:\n  main\n  next', ['main', 'next'], ['a/next']],
  ['base: refs/heads/main', ['main'], ['next']],
])(
  '%j holds for the target branches %j and not %j',
  holdsFor((base) => ({ base })),
)

test('people and lenses can be listed in one text', () => {
  const { written } = parsePolicy('override: |\n  @lead-a\n  admins\ntiers: { inline: { require: "code, test" } }')
  expect([written.override, written.tiers.inline.require]).toEqual([
    ['@lead-a', 'admins'],
    ['code', 'test'],
  ])
})

test('lines of each-line that could be read in two ways are refused with the remedy', () => {
  const condition = 'only-paths:\n  path: a.ts\n  each-line: |\n    ^version\n    \\d+'
  expect(() => policyWith(condition)).toThrow(/:7: each-line: .*Write it on one line/)
})

test('lint names a dead line of a block scalar, and no reading that nobody wrote', () => {
  const policy = policyWith(
    'paths:\n  - |\n    a/\n    gone/\n  - a/, b/\n  - Smith, J.md\n  - Dockerfile\n    Makefile',
  )
  const dead = findDeadPatterns(policy, ['a/x', 'b/x', 'Smith, J.md', 'Dockerfile', 'Makefile'])
  expect(dead.map(({ pattern }) => pattern)).toEqual(['gone/'])
})

test('lint names a text whose second half could add or subtract, unless it is the name of a file', () => {
  const policy = policyWith("paths: [docs/, '!docs/a/, docs/b/', '!Smith, J.md']")
  const dead = findDeadPatterns(policy, ['docs/a/x', 'docs/b/x', 'Smith, J.md'])
  expect(dead.map(({ pattern }) => pattern)).toEqual(['!docs/a/, docs/b/'])
})
