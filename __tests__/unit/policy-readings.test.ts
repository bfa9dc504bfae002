import fc from 'fast-check'
import { stringify } from 'yaml'
import { findDeadPatterns } from '../../src/cli/lint/dead-patterns.js'
import { patternFor } from '../../src/diff/patterns.js'
import { parsePolicy, planReview } from '../../src/index.js'
import { changed, SEEDED } from '../support/changes.js'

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
  ['a,b.ts', ['a', 'b.ts'], ['a,b.ts']],
  ['Makefile,Dockerfile', ['Dockerfile', 'Makefile'], ['Makefile,Dockerfile']],
  ['Dockerfile, Makefile', ['Dockerfile', 'Makefile'], ['Dockerfile, Makefile']],
  ['my\\ file.md', ['my file.md', 'my\u00a0file.md'], ['file.md']],
  [' src/ ', ['src/a'], ['a']],
  ['*.{js, ts}', ['a.js', 'a.ts'], ['ts']],
  ['src/, !*.md', ['src/a.ts'], ['src/a.md']],
  ['src/@(a|b)/**', ['src/a/x', 'src/b/x'], ['src/c/x']],
  ['src/(a|b)/', ['src/a/x'], ['src/c/x']],
  ['@(src/a|lib)/**', ['src/a/x', 'lib/x'], ['src/x']],
  ['*.ts?(x)', ['a.ts', 'a.tsx'], ['a.tsxx']],
  ['v+([0-9])/*(a).ts', ['v12/aa.ts'], ['v/a.ts']],
  ['src/!(old)/**', ['src/new/x'], ['src/old/x']],
  ['docs/**/!(*.js)', ['docs/a/b.md'], ['docs/a/b.js']],
  ['donn\u00e9es/', ['donne\u0301es/a'], ['donnees/a']],
  ['donne\u0301es/', ['donn\u00e9es/a'], ['donnees/a']],
])('the pattern %j matches %j and not %j', (pattern, hits, misses) => {
  holdsFor((path) => ({ files: [changed(path, 5)] }))(`paths: '${pattern}'`, hits, misses)
})

test.each([
  ['paths: |\n  a/\n  b/\n', ['a/x', 'b/x'], ['c']],
  ['paths:\n  Dockerfile\n  Makefile', ['Dockerfile', 'Makefile'], ['c']],
  ['paths: [docs/My Notes/]', ['docs/My Notes/a'], ['Notes/a', 'docs/My/a']],
  ["paths: ['a,b.ts']", ['a,b.ts'], ['a', 'b.ts']],
  ['paths: >\n  a/\n  b/\n', ['a/x', 'b/x'], ['c']],
  ["paths: ['Smith, J.md']", ['Smith, J.md'], ['Smith', 'J.md']],
  ["paths: ['a/\\, b/']", ['a/, b/x'], ['a/x', 'b/x']],
  ['paths: |\n  src/{a,\n  b}/\n  c/\n', ['src/a/x', 'src/b/x', 'c/x'], ['b/x']],
  ['paths:\n  src/{a,\n  b}/', ['src/a/x', 'src/b/x'], ['b/x']],
  ['only-paths: a/, b/', ['a/x', 'b/x'], ['c/x']],
  ['only-paths: |\n  docs/\n  !*.js\n', ['docs/a.md'], ['docs/a.js']],
])(
  '%j holds for the paths %j and not %j',
  holdsFor((path) => ({ files: [changed(path)] })),
)

test.each([
  ['diff: |\n  DROP TABLE\n', ['drop table a'], ['drop']],
  ['diff: DROP\u00a0TABLE', ['DROP TABLE', 'DROP\u00a0TABLE'], ['DROP']],
  ["diff: '\\/api/v'", ['/api/v2'], ['api']],
  ['diff: /(api|admin)/', ['/admin/a'], ['admin']],
  ['diff: /admin/', ['/admin/a'], ['admin']],
  ['diff: /assets/img', ['/assets/img'], ['assets']],
  ['diff: "\\bdrop\\b"', ['a drop'], ['dropped']],
  ['diff: caf\u00e9$', ['cafe\u0301', 'caf\u00e9'], ['cafe']],
])('%j holds for the lines %j and not %j', holdsFor(adding))

test.each([["text: 'Risk\\nhigh'", ['Risk\nhigh'], ['high']]])(
  '%j holds for the descriptions %j and not %j',
  holdsFor((description) => ({ description })),
)

test.each([
  ['labels: needs review', ['needs review'], ['needs', 'review']],
  ['labels: needs\u00a0review', ['needs review'], ['needs']],
  ['labels: a, b', ['a', 'b'], ['a, b']],
  ["labels: ['approved, do not review']", ['approved, do not review'], ['approved', 'do not review']],
  ["labels: ['a, b']", ['a, b'], ['a']],
  ['labels:\n  needs review\n  urgent', ['needs review', 'urgent'], ['needs']],
  ['labels: |\n  needs review\n  urgent', ['needs review', 'urgent'], ['needs']],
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

test('names on folded lines are entries', () => {
  expect(parsePolicy('override:\n  writers\n  admins').override).toEqual(['writers', 'admins'])
})

test('people and lenses can be listed in one text', () => {
  const { written } = parsePolicy('override: |\n  @lead-a\n  admins\ntiers: { inline: { require: "code, test" } }')
  expect([written.override, written.tiers.inline.require]).toEqual([
    ['@lead-a', 'admins'],
    ['code', 'test'],
  ])
})

test.each([
  [
    "labels: 'approved, do not review'",
    "['approved', 'do not review'] for several, or ['approved, do not review'] for one",
  ],
  ['labels: over 1,000 lines', "['over 1,000 lines'] for one"],
  ['paths: src/ lib/', "['src/', 'lib/'] for several"],
  ['paths: docs/my file.md', "['docs/my file.md'] for one"],
  ['paths: |\n  a/\n  my b/\n', "['my b/'] for one"],
  ['suggest: code test\npaths: a/', "['code', 'test'] for several"],
  ["paths: ['a.ts, b.ts']", "['a.ts', 'b.ts']"],
  ["paths: ['src/a,src/b']", "['src/a', 'src/b']"],
  ["paths: ['a/, b/']", 'never split'],
  ["paths: ['/a/ /b/']", 'never split'],
  ["paths: ['src/a.ts src/b.ts']", 'never split'],
  ['labels: [skip\n  review]', 'several lines'],
  ["only-paths: [docs/, '!docs/legal/, docs/api/']", "['!docs/legal/', 'docs/api/']"],
  ["paths: ['/a.ts,', b/]", "['/a.ts']"],
  ['paths: >\n  - a/\n  - b/\n', 'Write a list'],
  ['paths: [a/\n  b/]', 'several lines'],
  ["paths: |\n  - '*.sql' # all\n", 'Write a list'],
  ["base: ['main, next']", 'its own entry'],
  ['diff: |\n  DROP TABLE\n  TRUNCATE\n', "'DROP TABLE|TRUNCATE'"],
  ['diff: >\n  DROP|\n  TRUNCATE\n', "'DROP|TRUNCATE'"],
  ['diff:\n  DROP\n  TABLE', 'has one line'],
  ['diff: /drop/i', "Write 'drop'"],
  ['diff: /^drop/', "Write '^drop'"],
  ['diff: /drop|truncate/', "Write 'drop|truncate'"],
  ['diff: /api/v', "'\\/api/v' if they are part of it"],
  ['diff: |\n', 'must not be empty'],
])('%j is refused on its line, with the spelling to use', (condition, spelling) => {
  const mistakes = [expect.objectContaining({ line: 5, message: expect.stringContaining(spelling) })]
  expect(() => policyWith(condition)).toThrow(expect.objectContaining({ mistakes }))
})

test('a shell command and a reason may be folded over lines', () => {
  const { checks, rules } = parsePolicy(
    'preset: none\nchecks:\n  unit: >-\n    npm\n    test\nrules:\n  r:\n    paths: a\n    bias: up\n    why: Moves\n      money.',
  )
  expect([checks, rules[0].why]).toEqual([{ unit: 'npm test' }, 'Moves money.'])
})

test('the entry that init writes for a file matches that file', () => {
  const name = fc.string({
    unit: fc.constantFrom('a', '.md', 'b/c', 'a b', ', a', ',', '{', '}', '(', ')', '|', '[', ']', '@', '*', '!'),
    minLength: 1,
  })
  const matchesItself = (path) =>
    firesOn(policyWith(stringify({ paths: [patternFor(path)] }, { lineWidth: 0 })), { files: [changed(path)] })
  fc.assert(fc.property(name, matchesItself), { ...SEEDED, numRuns: 300 })
})

test('an entry that the first release wrote, without escaping commas, is one name', () => {
  const path = 'docs/a.md, b.md'
  expect(firesOn(policyWith(`paths: ['/${path}']`), { files: [changed(path)] })).toBe(true)
})

test('lint names a dead line of a block', () => {
  const dead = findDeadPatterns(policyWith('paths: |\n  a/\n  gone/').layers[0].settings, ['a/x'])
  expect(dead).toEqual([{ key: 'rules.r.paths', pattern: 'gone/' }])
})
