import { evaluateGate, parsePolicy, planReview } from '../../src/index.js'
import { identityOf } from '../../src/render/result.js'

const SHARED = 'acme/policies/base.yml@v1'
const ROOT = 'root.yml'
const parse = (yaml, files) => parsePolicy(yaml, ROOT, files)
const touching = (...paths) => ({ files: paths.map((path) => ({ path, additions: 3, deletions: 0 })) })
const filesOf = (policy) => identityOf(policy).files

function mistakesIn(yaml, files) {
  try {
    parse(yaml, files)
    return []
  } catch (error) {
    return error.mistakes.map(({ file, line, message }) => `${file}:${line}: ${message}`)
  }
}

describe('merging', () => {
  test('later values win key by key, in any letter case, and defaults come last', () => {
    const policy = parse('Extends: [./a.yml, ./b.yml]\ntiers: { 3-axis: { require: code } }\napprovals:\n', {
      'a.yml': 'Tiers: { 3-Axis: { Lines: 500, files: 7 } }\napprovals: { stale: never }',
      'b.yml': 'tiers: { 3-axis: { lines: 600 } }',
    })
    expect(policy.tiers['3-axis']).toEqual({ lines: 600, files: 7, require: ['code'] })
    expect(policy.approvals).toMatchObject({ stale: 'never', 'lenses-per-person': 1 })
  })

  test('a lens takes its settings from every file', () => {
    const policy = parse('extends: ./a.yml\nlenses: { legal: { required: true } }', {
      'a.yml': "lenses: { Legal: { approvers: '@acme/legal' } }",
    })
    expect(policy.lenses.get('legal')).toEqual({ approvers: ['@acme/legal'], required: true })
  })

  test('rules, generated and disable add up, and two rules of one name both apply', () => {
    const says = (folder, lens, disabled) =>
      `rules: { pay: { paths: src/, require: ${lens} } }\ngenerated: ${folder}/\ndisable: ${disabled}\n`
    const policy = parse(`extends: ${SHARED}\n${says('b', 'test', 'docs')}`, {
      [SHARED]: says('a', 'spec', 'frontend'),
    })
    const plan = planReview(touching('src/a.css', 'src/a.md', 'a/1.ts', 'b/2.ts'), policy)
    expect(plan).toMatchObject({ lenses: ['spec', 'test'], generatedLines: 6, suggested: [] })
  })

  test('the preset lies under every file, whichever names it, and a later one replaces it whole', () => {
    const files = { 'a.yml': 'approvals: { max-people: 3 }', 'team.yml': 'preset: team' }
    expect(parse('extends: [./a.yml, ./team.yml]', files).approvals).toMatchObject({
      'max-people': 3,
      stale: 'on-risk',
    })
    expect(parse('extends: ./team.yml\npreset: recommended', files).approvals.stale).toBe('on-change')
  })

  test('a file that two others extend applies once, under both', () => {
    const policy = parse('extends: [./b.yml, ./c.yml]', {
      'a.yml': 'size: reviewable\nrules: { pay: { paths: src/, require: test } }',
      'b.yml': 'extends: ./a.yml\nsize: total',
      'c.yml': 'extends: ./a.yml',
    })
    expect([filesOf(policy), policy.size]).toEqual([['a.yml', 'b.yml', 'c.yml', ROOT], 'total'])
    expect(planReview(touching('src/a.ts'), policy).rules.map(({ name }) => name)).toEqual(['pay'])
  })

  test('./ in a shared file means its own repository and ref', () => {
    const files = { 'acme/policies/@web/a.yml@web@1': 'extends: ./b.yml', 'acme/policies/b.yml@web@1': '', 'b.yml': '' }
    expect(filesOf(parse('extends: acme/policies/@web/a.yml@web@1', files))[0]).toBe('acme/policies/b.yml@web@1')
  })

  test('the digest follows the settings, not how they are spread over files', () => {
    const rule = (word) => `rules: { pay: { diff: ${word}, require: test } }`
    const { digest } = identityOf(parse(rule('card')))
    expect(identityOf(parse('extends: ./a.yml # ours', { 'a.yml': rule('card') })).digest).toBe(digest)
    expect(identityOf(parse(rule('cash'))).digest).not.toBe(digest)
  })
})

describe('mistakes', () => {
  test('each has its own file and line, even where a later file replaces the value', () => {
    expect(mistakesIn(`extends: ${SHARED}\nsize: total\nrulez:`, { [SHARED]: '# Ours\nsize: big' })).toEqual([
      expect.stringMatching(/^acme\/policies\/base\.yml@v1:2: size: /),
      expect.stringMatching(/^root\.yml:3: unknown key "rulez"/),
    ])
  })

  test('a lens of any file serves all of them, and an unknown one is reported where it is used', () => {
    const base = 'lenses: { legal: }\ntiers: { inline: { require: local } }'
    expect(mistakesIn('extends: ./a.yml\nlenses: { local: }\nreports: { lenses: legal }', { 'a.yml': base })).toEqual(
      [],
    )
    expect(mistakesIn('extends: ./a.yml', { 'a.yml': base })).toEqual([expect.stringMatching(/^a\.yml:2: .*"local"/)])
  })

  test('a missing file is reported at its entry, and its lenses are not called unknown', () => {
    expect(mistakesIn('extends:\n  - ./a.yml\n  - ./b.yml\nreports: { lenses: legal }', { 'a.yml': '' })).toEqual([
      expect.stringMatching(/^root\.yml:3: extends: b\.yml /),
    ])
  })

  test('a circle is shown step by step', () => {
    expect(mistakesIn('extends: ./a.yml', { 'a.yml': 'extends: ./b.yml', 'b.yml': '\nextends: ./a.yml' })).toEqual([
      expect.stringMatching(/^b\.yml:2: .*a\.yml → b\.yml → a\.yml/),
    ])
  })

  test('ten files are the most', () => {
    const files = Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`./${n}.yml`, '']))
    const extending = (count) => `extends: [${Object.keys(files).slice(0, count)}]`
    expect(mistakesIn(extending(9), files)).toEqual([])
    expect(mistakesIn(extending(12), files)).toEqual([expect.stringContaining('10 files, and 9.yml is one more')])
  })

  test.each([
    'base.yml',
    './../base.yml',
    '.\\base.yml',
    'acme/policies/base.yml',
    'acme/../base.yml@main',
    'acme/policies/../../user@main',
    'https://example.com/a/base.yml@main',
  ])('%s is refused before anything is read', (reference) => {
    expect(mistakesIn(`extends: '${reference}'`)).toEqual([
      expect.stringMatching(/^root\.yml:1: .*Write \.\/path\.yml/),
    ])
  })
})

describe('without the extended files', () => {
  test('the pure functions refuse the policy, and say how to give them', () => {
    const policy = parse('extends: ./a.yml\nreports: { lenses: legal }')
    expect(() => planReview(touching('a.ts'), policy)).toThrow(/root\.yml extends .* third argument/)
    expect(() => evaluateGate(touching('a.ts'), {}, policy)).toThrow(/root\.yml extends/)
  })

  test("the file's own mistakes are still found", () => {
    expect(mistakesIn('extends: ./a.yml\nrulez:')).toEqual([expect.stringMatching(/^root\.yml:2: /)])
  })
})
