import { Ajv } from 'ajv'
import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { globTest, indexByGlob } from '../../src/diff/glob.js'
import { matches, patternFor } from '../../src/diff/patterns.js'
import { parsePolicy, planReview, ReviewTierError } from '../../src/index.js'
import { changed, SEEDED } from '../support/changes.js'

function mistakesIn(text) {
  try {
    parsePolicy(text, 'p.yml')
  } catch (error) {
    expect(error).toBeInstanceOf(ReviewTierError)
    return error.message
  }
  return 'no mistakes'
}

describe('patterns', () => {
  test.each([
    ['a.ts', 'x/y/A.TS', true],
    ['/a.ts', 'x/a.ts', false],
    ['./a.ts', 'a.ts', true],
    ['x/a.ts', 'y/x/a.ts', false],
    ['src', 'pkg/src/a/b.ts', true],
    ['src/', 'src', false],
    ['/src/**', 'src/.hidden/a.ts', true],
    ['src/*.ts', 'src/a/b.ts', false],
    ['*.{js,ts}', '.a.ts', true],
    ['{a,b/c}', 'x/a', true],
    ['app/[id]/', 'app/[id]/page.tsx', true],
    ['v[12].ts', 'v2.ts', true],
    ['app/(shop)/+(a)', 'app/(shop)/+(a)', true],
    ['#notes', '#notes', true],
    ['*.ts', 'a\nb.ts', true],
    ['/', 'a/b', true],
  ])('%j on %j is %s', (pattern, path, expected) => {
    expect(matches([pattern], path)).toBe(expected)
  })

  test('the index never leaves out a glob that matches', () => {
    const textOf = (...pieces) => fc.string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 4 })
    const glob = textOf('a', 'b', '.', '/', 'é', '*', '?', '**/', '[ab]', '[!.]', '\\a', '@(a|b.)', '!(a)', '+(b)')
    const paths = fc.array(textOf('a', 'b', '.', 'a/', 'é'), { minLength: 10 })
    const keepsMatches = (one, given, extglobs) => {
      const candidatesFor = indexByGlob([{ glob: one }])
      return given.filter(globTest(one, { extglobs })).every((path) => candidatesFor(path).length === 1)
    }
    fc.assert(fc.property(glob, paths, fc.boolean(), keepsMatches), { ...SEEDED, numRuns: 1000 })
  })

  test('the last match wins', () => {
    const patterns = ['api/', '!*.md', 'keep.md']
    expect(['api/a.ts', 'api/a.md', 'api/keep.md'].map((path) => matches(patterns, path))).toEqual([true, false, true])
  })

  test.each(['a/*.ts', 'a/{b,c}.ts', '!a', 'a/[b].ts', 'a?.ts', 'a/@(b).ts', 'a/(b|c).ts', 'c, ab.ts'])(
    'the pattern for %j matches that path alone',
    (path) => {
      expect([path, 'a/b.ts', 'ab.ts'].map((one) => matches([patternFor(path)], one))).toEqual([true, false, false])
    },
  )
})

describe('mistakes', () => {
  test('all are reported at once, each with its line and the nearest name', () => {
    const text =
      'disable: [fix-back]\nrules:\n  pay:\n    pahts: src/\n    require:\n      - code\n      - securty\napprovals:\n  stale: on-chnage\ntier: {}\n'
    expect(mistakesIn(text).split('\n')).toEqual([
      'The policy has 5 errors:',
      'p.yml:1: disable[0]: unknown built-in rule "fix-back". Did you mean "fix-backs"?',
      'p.yml:4: rules.pay: unknown key "pahts". Did you mean "paths"?',
      'p.yml:7: rules.pay.require[1]: unknown lens "securty". Did you mean "security"?',
      'p.yml:9: approvals.stale: unknown mode "on-chnage". Did you mean "on-change"?',
      'p.yml:10: unknown key "tier". Did you mean "tiers"?',
    ])
  })

  test('they also come as data', () => {
    const mistakes = [{ file: 'p.yml', line: 2, message: 'unknown key "tier". Did you mean "tiers"?' }]
    expect(() => parsePolicy('preset: none\ntier: {}\n', 'p.yml')).toThrow(
      expect.objectContaining({ code: 'invalid-policy', mistakes }),
    )
  })

  test('any bot can be named as an author, and nowhere else', () => {
    expect(mistakesIn("rules: { r: { authors: '*[bot]', bias: up } }")).toBe('no mistakes')
    const bots = "'*[bot]'"
    const text = `override: ${bots}\nreports: { recorded-by: ${bots} }\nlenses: { code: { approvers: ${bots} } }`
    expect(mistakesIn(text).match(/only for a rule's authors/g)).toHaveLength(3)
  })

  test.each([
    ['rules: { r: { bias: up } }', /no condition/],
    ['rules: { r: { paths: a } }', /no effect/],
    ['rules: { r: { paths: a, unless: {}, bias: up } }', /unless: has no condition/],
    ['rules: { r: { title: chore, bias: down } }', /needs only-paths/],
    ["rules: { r: { diff: '(', bias: up } }", /not a JavaScript regular expression/],
    ["rules: { r: { paths: '!*.md', bias: up } }", /only subtracts/],
    ['rules: { r: { paths: [], bias: up } }', /must not be empty/],
    ["rules: { r: { paths: 'src\\auth', bias: up } }", /Separate directories/],
    ['rules: { r: { only-paths: [{ path: a, eachline: b }], bias: down } }', /Did you mean "each-line"/],
    ['rules: { r: { authors: writers, bias: up } }', /takes only/],
    ['override: [lead-a]', /Write '@lead-a'/],
    ['lenses:\n  code:\n    approvers:\n', /:3: .*has no value/],
    ['lenses: { code: { brief: ../x.md } }', /inside the repository/],
    ["lenses: { 'a b': {} }", /a lens is named/],
    ['tiers: { 3-axis: { lines: many } }', /must be a number/],
    ['generated:\n  - *.sql\n', /:2: .*in quotes/],
    ['generated:\n  - !yarn.lock\n', /:2: .*in quotes/],
    ['override:\n  - @lead-a\n', /:2: .*in quotes/],
    ['override: [helper[bot]]', /in quotes/],
    ['rules:\n\tr: {}\n', /:2: .*tabs/],
    ['preset: none\nPreset: recommended\n', /:2: .*twice/],
    ['tiers:\n\t3-axis:\n\t\tlines: 9\n', /1 error:\n.*:2: .*tabs/],
    ['tiers:\n  3-axis:\n    lines:\u00a09\n    files: 2\n', /:3: .*no-break space/],
    ['tiers:\n  3-axis:\n    lines:\u00a09\n', /no-break space/],
    ['```yaml\npreset: none\n```\n', /:1: .*Markdown fence/],
    ["rules: { r: { diff: '(' } }", /no effect[^]*regular expression/],
    ['rules: { r: { title: a, bias: down, require: cod } }', /needs only-paths[^]*unknown lens/],
    ['- a', /must be a mapping/],
  ])('%j is refused with its cause', (text, cause) => {
    expect(mistakesIn(text)).toMatch(cause)
  })

  test('inputs built to exhaust memory or time are refused', () => {
    const bomb = Array.from({ length: 30 }, (_, n) => `a${n}: &a${n} [${Array(9).fill(n ? `*a${n - 1}` : 'x')}]`).join(
      '\n',
    )
    expect(mistakesIn(bomb)).toMatch(/too many aliases/)
    expect(mistakesIn('rules: { r: &r { unless: *r } }')).toMatch(/too many aliases/)
    expect(mistakesIn(`generated: '${'{a,b}'.repeat(40)}'`)).toMatch(/braces expand to more than 1,000/)
    expect(mistakesIn(`generated: [${Array(50).fill("'{1..999}'")}]`)).toMatch(/20,000 patterns/)
    expect(mistakesIn(`rules: ${'['.repeat(50_000)}`)).toMatch(/nest/)
    expect(mistakesIn('#'.repeat(2_000_000))).toMatch(/over 1 MiB/)
  })
})

describe('a policy as people save it', () => {
  const clean =
    'lenses:\n  legal:\n    approvers: "@rev-a"\nrules:\n  pay:\n    paths: src/\n    bias: up\n    require: [legal]\n'
  const utf16 = Buffer.from(`\uFEFF${clean}`, 'utf16le')

  test.each([
    ['with a byte order mark and CRLF', Buffer.from(`\uFEFF${clean.replaceAll('\n', '\r\n')}`)],
    ['as UTF-16', utf16],
    ['as big-endian UTF-16', Buffer.from(utf16).swap16()],
    ['in capitals', clean.toUpperCase()],
    ['with anchors and a merge key', `${clean.replace('pay:', 'pay: &pay')}  again: { <<: *pay }\n`],
  ])('%s reads like a clean one', (_form, content) => {
    expect(planReview({ files: [changed('src/a.ts')] }, parsePolicy(content))).toMatchObject({
      tier: '1-reviewer',
      lenses: ['code', 'legal'],
    })
  })

  test('UTF-16 without a byte order mark is refused, with the remedy', () => {
    expect(mistakesIn(utf16.subarray(2))).toMatch(/:1: .*Save it as UTF-8/)
  })

  test.each(['', '# nothing yet\n', 'rules:\nlenses:\ntiers:\n', 'generated:\ndisable:\n'])(
    '%j is the defaults',
    (text) => {
      const files = [changed('src/auth/a.ts'), changed('yarn.lock', 9)]
      expect(planReview({ files }, parsePolicy(text))).toEqual(planReview({ files }))
    },
  )
})

test('the JSON Schema for editors accepts valid policies and flags slips', () => {
  const isValid = new Ajv().compile(JSON.parse(readFileSync('schemas/policy.schema.json', 'utf8')))
  const valid =
    '{ rules: { r: { only-paths: [a, { path: b, each-line: c }], unless: { labels: x }, bias: down } }, reports: { lenses: all } }'
  const texts = [valid, '{}', 'rulez: {}', 'approvals: { stale: sometimes }', 'rules: { r: { pahts: a } }']
  expect(texts.map((text) => isValid(parse(text)))).toEqual([true, true, false, false, false])
})
