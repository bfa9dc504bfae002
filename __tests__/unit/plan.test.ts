import fc from 'fast-check'
import { githubSource, parsePolicy, planReview, reviewChange } from '../../src/index.js'
import { changed, many, SEEDED } from '../support/changes.js'

const plan = (files, policy = '', rest = {}) => planReview({ files, ...rest }, parsePolicy(policy))
const docs = many(12, 100, (n) => `docs/page${n}.md`)
const rank = ({ tier }) => ['inline', '1-reviewer', '3-axis'].indexOf(tier)

describe('size', () => {
  test.each([
    [0, 0, 'inline'],
    [4, 249, 'inline'],
    [5, 59, 'inline'],
    [5, 60, '1-reviewer'],
    [9, 111, '1-reviewer'],
    [1, 1000, '3-axis'],
    [10, 1, '3-axis'],
  ])('%i files of %i lines are %s', (count, lines, tier) => {
    expect(plan(many(count, lines))).toMatchObject({ tier, baseTier: tier, bias: 'none' })
  })

  test('generated files leave the lines, stay in the file count and still fire path rules', () => {
    const policy = 'rules: { locks: { paths: yarn.lock, require: dependency } }'
    expect(plan([changed('web/yarn.lock', 900), changed('a.ts', 5)], policy)).toMatchObject({
      lines: 5,
      files: 2,
      generatedLines: 900,
      lenses: ['dependency'],
    })
  })

  test('a renamed file is generated only under both names', () => {
    expect(plan([changed('yarn.lock', 40, { status: 'renamed', previousPath: 'cart.ts' })]).lines).toBe(40)
  })

  test('a directory named like a lockfile or a page hides nothing', () => {
    expect(plan([changed('yarn.lock/run.ts', 40)]).lines).toBe(40)
    expect(plan([...docs, changed('docs/notes.md/run.ts')]).bias).toBe('none')
  })

  test('counts that are left out come from the patch', () => {
    expect(plan([changed('a.ts', ['-a', '+b', '+c'])]).lines).toBe(3)
  })

  test('a change that makes no sense is refused by field', () => {
    expect(() => plan([changed('a.ts', -1)])).toThrow(/files\[0\]\.additions/)
    expect(() => planReview({ files: [] }, 'preset: none')).toThrow(/must come from parsePolicy/)
    expect(() => planReview({})).toThrow(/files: is missing/)
  })
})

describe('bias and add-ons', () => {
  test('any number of raising rules move one step, and stop at the top', () => {
    const raising = [changed('src/auth/login.ts'), changed('.github/workflows/ci.yml')]
    expect(plan(raising)).toMatchObject({
      tier: '1-reviewer',
      bias: 'up',
      lenses: ['code', 'security'],
      peopleOnly: true,
    })
    expect(plan([...raising, ...many(10, 1)])).toMatchObject({
      tier: '3-axis',
      bias: 'up',
      lenses: ['spec', 'code', 'test', 'security'],
    })
  })

  test('up wins over down, hold cancels down, and a floor comes last', () => {
    expect(plan(docs)).toMatchObject({ tier: '1-reviewer', bias: 'down' })
    expect(plan(docs, '', { commits: [{ message: 'fix: a' }, { message: 'fix(b): c' }] }).bias).toBe('up')
    expect(plan([...docs, changed('docs/AGENTS.md')])).toMatchObject({ tier: '3-axis', bias: 'none' })
    expect(plan(docs, '', { labels: ['Review:3-Axis'] })).toMatchObject({ tier: '3-axis', bias: 'down' })
  })

  test('a required lens never moves the tier', () => {
    expect(plan([changed('a.ts')], '', { labels: ['security'] })).toMatchObject({
      tier: 'inline',
      security: true,
      lenses: ['security'],
    })
  })

  test('a suggestion gates only once its lens is marked required', () => {
    const files = [changed('db/migrations/1.sql')]
    expect(plan(files)).toMatchObject({ lenses: [], suggested: ['database'] })
    expect(plan(files, 'lenses: { database: { required: true } }')).toMatchObject({
      lenses: ['database'],
      suggested: [],
    })
  })

  test('the brief files that a policy names are guarded like the policy', () => {
    expect(plan([changed('review/[code].md')], "lenses: { code: { brief: 'review/[code].md' } }").peopleOnly).toBe(true)
  })
})

describe('a ceiling', () => {
  const policy = 'rules: { words: { only-paths: [locales/], ceiling: inline } }'
  const words = many(30, 200, (n) => `locales/l${n}.po`)

  test('caps the base tier, and says so', () => {
    expect(plan(words, policy)).toMatchObject({
      tier: 'inline',
      baseTier: 'inline',
      rationale: '3-axis by size, at most inline for words.',
    })
  })

  test('comes before bias, floors and add-ons', () => {
    expect(plan([...words, changed('locales/auth.ts')], policy).lenses).toEqual(['code', 'security'])
    expect(plan(words, policy, { labels: ['review:3-axis'] }).tier).toBe('3-axis')
  })

  test('is cancelled by hold, and by doubt', () => {
    const movedIn = changed('locales/a.po', 0, { status: 'renamed', previousPath: 'src/a.ts' })
    expect(plan([...words, changed('locales/AGENTS.md')], policy).rationale).toMatch(/^3-axis by size, held there/)
    expect(plan([...words, movedIn], policy).tier).toBe('3-axis')
    expect(plan(words, policy, { unlisted: { files: 1 } }).baseTier).toBe('3-axis')
  })
})

describe('conditions', () => {
  const fires = (condition, files, rest = {}) =>
    plan(files, `{ preset: none, rules: { r: { ${condition}, floor: 3-axis } } }`, rest).tier === '3-axis'
  const one = [changed('src/a.ts', ['-old', '+new'])]
  const moved = [changed('docs/a.md', 0, { status: 'renamed', previousPath: 'src/a.ts' })]
  const withheld = [changed('src/a.ts', 5, { patchWithheld: true })]

  test.each([
    ['diff: ^OLD$', one, {}, true],
    ['added: old', one, {}, false],
    ['added: new, paths: lib/', one, {}, false],
    ["diff: 'x$'", [changed('a.ts', ['+x\r'])], {}, true],
    ['diff: "^-- a"', [changed('a.sql', ['--- a comment'])], {}, true],
    ['title: wip', one, { commits: [{ message: 'WIP\n\nmore' }] }, true],
    ['title: more', one, { description: 'more', commits: [{ message: 'WIP\n\nmore' }] }, false],
    ['text: hotfix', one, { branch: 'hotfix/cart' }, true],
    ['commits: { match: a, at-least: 2 }', one, { commits: [{ message: 'a' }] }, false],
    ["authors: '@Dev-A'", one, { author: 'dev-a' }, true],
    ["authors: 'helper[bot]'", one, { author: 'helper' }, false],
    ['min-code: 1', one, {}, true],
    ['min-code: 2', one, {}, false],
    ['min-code: 5', withheld, {}, true],
    ['min-files: 1, unless: { min-code: 5 }', withheld, {}, true],
    ["base: 'release/*'", one, { base: 'release/2' }, true],
    ['base: main', one, { base: 'feature/main' }, false],
    ['min-lines: 2, min-files: 1', one, {}, true],
    ['min-lines: 3', one, {}, false],
    ['only-paths: src/', [], {}, false],
    ["only-paths: [src/, '!a.ts']", one, {}, false],
    ['only-paths: { path: src/, each-line: new }', one, {}, false],
    ['paths: src/, unless: { labels: ok, min-lines: 9 }', one, { labels: ['ok'] }, true],
    ['paths: src/, unless: { labels: ok }', one, { labels: ['ok'] }, false],
  ])('%s on case %# gives the expected answer', (condition, files, rest, expected) => {
    expect(fires(condition, files, rest)).toBe(expected)
  })

  test('either name of a renamed file raises, also through unless', () => {
    expect(fires('paths: src/', moved)).toBe(true)
    expect(fires('only-paths: src/', moved)).toBe(true)
    expect(fires('min-files: 1, unless: { paths: docs/ }', moved)).toBe(true)
  })

  test('a withheld patch fires a rule, and never excuses one', () => {
    expect(fires('diff: anything', withheld)).toBe(true)
    expect(fires('min-files: 1, unless: { diff: anything }', withheld)).toBe(true)
    expect(
      plan(withheld, '{ preset: none, rules: { r: { only-paths: { path: src/, each-line: . }, bias: down } } }').bias,
    ).toBe('none')
  })

  test.each([
    ["paths: '*.sql'", 'db/1.sql', true],
    ['paths: db/', 'db/1.sql', true],
    ['paths: db/', 'db/model.png', false],
    ["paths: '*.pdf'", 'db/model.pdf', true],
    ['min-files: 1', 'db/1.csv', false],
  ])('whether a rule on lines with %s fires for %s, which passes for a binary, is %s', (scope, path, expected) => {
    expect(fires(`${scope}, diff: DROP`, [changed(path, 0)])).toBe(expected)
  })

  describe('a directory pattern', () => {
    const submodule = [
      changed('lib/pay', [`-Subproject commit ${'1'.repeat(40)}`, `+Subproject commit ${'2'.repeat(40)}`]),
    ]
    const link = [changed('lib/pay', ['+../elsewhere', '\\ No newline at end of file'], { status: 'added' })]
    const biasOf = (files, onlyPaths) =>
      plan(files, `{ preset: none, rules: { r: { only-paths: ${onlyPaths}, bias: down } } }`).bias

    test.each([[submodule], [link]])('raises for a submodule or link of that name, and never lowers', (files) => {
      expect(fires('paths: lib/pay/', files)).toBe(true)
      expect(fires("paths: [lib/, '!lib/pay/']", files)).toBe(true)
      expect(fires('min-files: 1, unless: { paths: lib/pay/ }', files)).toBe(true)
      expect(biasOf(files, 'lib/pay/')).toBe('none')
      expect(biasOf(files, "[lib/, '!lib/pay/']")).toBe('none')
      expect(biasOf(files, 'lib/')).toBe('down')
    })

    test('passes over an ordinary file of that name', () => {
      expect(fires('paths: lib/pay/', [changed('lib/pay', [' #!/bin/sh', '-old', '+new'])])).toBe(false)
    })

    test('fires a rule on lines for a submodule, whose lines cannot be read', () => {
      expect(fires('paths: lib/pay/, diff: charge', submodule)).toBe(true)
    })
  })

  test('commits that could not be listed may be the ones that match', () => {
    expect(fires('commits: { match: a, at-least: 2 }', one, { unlisted: { commits: 2 } })).toBe(true)
    expect(fires('commits: { match: a, at-least: 2 }', one, { unlisted: { commits: 1 } })).toBe(false)
  })
})

describe('unread data', () => {
  test('unlisted files allow no discount, and require what any rule on files could', () => {
    const policy =
      '{ without-design-doc: downgrade, lenses: { legal: {} }, rules: { r: { paths: LICENSE, require: legal } } }'
    expect(plan(docs, policy, { unlisted: { files: 3, lines: 9 } })).toMatchObject({
      tier: '3-axis',
      bias: 'none',
      files: 15,
      lines: 1209,
      lenses: ['spec', 'code', 'test', 'security', 'legal'],
      peopleOnly: true,
    })
  })

  test.each([
    ['min-lines: 5000', true],
    ['min-code: 5000', true],
    ['min-files: 5000', true],
    ['added: x', true],
    ['unless: { unless: { paths: LICENSE } }', true],
    ['unless: { only-paths: docs/ }', true],
    ['only-paths: src/', false],
    ['paths: LICENSE, labels: absent', false],
  ])('whether unlisted files could make "%s" hold is %s', (conditions, expected) => {
    const { lenses } = plan(docs, `rules: { r: { ${conditions}, require: dynamic } }`, { unlisted: { files: 1 } })
    expect(lenses.includes('dynamic')).toBe(expected)
  })

  test('one rule stands in for the built-in rules that only unlisted files could fire', () => {
    const { rules } = plan(docs, '', { unlisted: { files: 1 } })
    expect(rules.map(({ name }) => name)).toEqual(['unlisted-files', 'docs'])
  })

  test('unlisted files require a lens that is required wherever it is suggested, and no other suggestion', () => {
    const { lenses } = plan(docs, 'lenses: { database: { required: true } }', { unlisted: { files: 1 } })
    expect(lenses).toEqual(['spec', 'code', 'test', 'security', 'database'])
  })

  test('source that passes for a binary counts as withheld, unless it is empty or only renamed', () => {
    expect(plan([changed('run.js', 0)])).toMatchObject({ security: true, unread: { patches: ['run.js'] } })
    expect(plan([changed('logo.png', 0)])).toMatchObject({ security: false, secondOpinion: true })
    expect(plan([changed('__init__.py', 0, { status: 'added', patch: '' })]).security).toBe(false)
    expect(plan([changed('b.js', 0, { status: 'renamed', previousPath: 'a.js' })]).security).toBe(false)
  })
})

describe('advice', () => {
  test.each([
    [5, 39, 'normal', 'thorough', false],
    [5, 40, 'normal', 'focused', false],
    [15, 1, 'normal', 'essential', false],
    [1, 1001, 'large', 'essential', true],
    [21, 1, 'large', 'essential', true],
    [51, 1, 'excessive', 'essential', true],
  ])('%i files of %i lines are %s and %s', (count, lines, scope, depth, secondOpinion) => {
    expect(plan(many(count, lines))).toMatchObject({ scope, depth, secondOpinion })
  })

  test.each([
    [{ designDoc: 'anything', description: 'docs/design/a.md' }, 'anything'],
    [{ description: 'As in [the plan](docs/design/cart.md).' }, 'docs/design/cart.md'],
    [{ description: 'Design doc: https://docs.example/d/1' }, 'https://docs.example/d/1'],
    [{ description: '**Design doc:** https://docs.example/d/1' }, 'https://docs.example/d/1'],
    [{ description: '**Spec**: [cart](docs/cart.md)' }, 'docs/cart.md'],
    [{ description: '## Design doc\r\n\r\nhttps://docs.example/d/1' }, 'https://docs.example/d/1'],
    [{ description: 'See docs/specification.md' }, 'docs/specification.md'],
    [{ description: 'See docs/rfc0042.md' }, 'docs/rfc0042.md'],
    [{ description: 'Design doc: none\nhttps://ci.example/1' }, undefined],
    [{ description: 'See [RFC 12](https://docs.example/12).' }, 'https://docs.example/12'],
    [{ description: 'Follows [the spec for carts](docs/cart.md).' }, 'docs/cart.md'],
    [{ description: 'By design, see [the log](a.md), [designers](b.md) and [Design](#design).' }, undefined],
    [{ files: [changed('docs/adr/0007-cart.md', 1500)] }, 'docs/adr/0007-cart.md'],
    [{ description: 'A redesign; see README.md and spec/cart_spec.rb' }, undefined],
  ])('the design doc of %j is %s, and only its absence downgrades', (rest, designDoc) => {
    const result = plan(many(1, 1500), '{ preset: none, without-design-doc: downgrade }', rest)
    expect([result.designDoc, result.tier]).toEqual([designDoc, designDoc ? '3-axis' : '1-reviewer'])
  })

  test('a file whose size is withheld may reach min-lines, so it raises and does not lower', () => {
    const files = [
      ...many(10, 1, (n) => `data/${n}.csv`),
      changed('data/all.csv', 0, { patchWithheld: true, sizeWithheld: true }),
    ]
    const under = (rule) => plan(files, `{ preset: none, rules: { r: ${rule} } }`)
    expect(under('{ only-paths: data/, unless: { min-lines: 500 }, ceiling: inline }').tier).toBe('3-axis')
    expect(under('{ min-lines: 500, require: database }').lenses).toContain('database')
  })

  test('triage puts each file in one group', () => {
    const files = [
      ...['a.ts', 'a.css', 'a.test.ts', 'a.yml', 'a.md', 'yarn.lock'].map((path) => changed(path)),
      changed('a.jar', 0),
      changed('b.ts', 0, { status: 'renamed', previousPath: 'c.ts' }),
      changed('d.ts', ['-x'], { status: 'removed' }),
    ]
    expect(plan(files).triage).toEqual({
      source: ['a.ts'],
      style: ['a.css'],
      test: ['a.test.ts'],
      config: ['a.yml'],
      docs: ['a.md'],
      generated: ['yarn.lock'],
      unsized: ['a.jar'],
      renameOnly: ['b.ts'],
      deleted: ['d.ts'],
    })
  })

  test('segments follow the guide, keep a directory together and hold 3,000 lines unless one file is larger', () => {
    const files = [
      changed('a/1.ts', 2000),
      changed('b/1.ts', 600),
      changed('b/2.ts', 600),
      changed('c/1.ts', 4000),
      changed('c/2.ts', 1),
    ]
    expect(plan(files).segments.map((one) => one.files)).toEqual([
      ['c/1.ts'],
      ['c/2.ts', 'a/1.ts'],
      ['b/1.ts', 'b/2.ts'],
    ])
  })

  test('the story notes fixes, replies, deferrals, repeats and added suppressions', () => {
    const commits = [
      'fix: early',
      'feat: cart\n\nTax is left for a follow-up.',
      'fix: address review comments',
      'wip',
      'wip',
    ].map((message) => ({ message }))
    const { story } = plan([changed('a.ts', ['-// @ts-ignore', '+// eslint-disable-next-line'])], '', { commits })
    expect(story.commits.map(({ type, notes }) => [type, ...notes])).toEqual([
      ['fix'],
      ['feat', 'defers'],
      ['fix', 'fixes-feature', 'replies-to-review'],
      ['other'],
      ['other', 'repeats-subject'],
    ])
    expect(story.suppressions).toEqual([{ path: 'a.ts', line: 1, text: '// eslint-disable-next-line' }])
  })
})

describe('under the built-in policy', () => {
  const line = fc.constantFrom('+total = 1', '-total = 2', '+execSync(tool)', '+  "left": "^1.2.0",', '+redact(secret)')
  const file = fc
    .tuple(
      fc.constantFrom('', 'src/', 'docs/', 'tests/', 'src/auth/', '.github/workflows/'),
      fc.constantFrom('a.ts', 'b.md', 'c.md', 'd.test.ts', 'e.py', 'yarn.lock', 'package.json', 'AGENTS.md'),
      fc.array(line, { minLength: 1, maxLength: 3 }),
      fc.constantFrom(1, 30, 150),
    )
    .map(([folder, name, lines, times]) => ({ path: folder + name, lines: Array(times).fill(lines).flat() }))
  const files = fc.uniqueArray(file, { selector: ({ path }) => path, minLength: 1, maxLength: 12 })
  const planOf = (list) => planReview({ files: list.map(({ path, lines }) => changed(path, lines)) })

  test('adding a file never lowers the tier', () => {
    fc.assert(
      fc.property(files, (list) => rank(planOf(list)) >= rank(planOf(list.slice(1)))),
      SEEDED,
    )
  })

  test('adding a line never lowers the tier', () => {
    const grown = ([first, ...rest], extra) => [{ ...first, lines: [...first.lines, extra] }, ...rest]
    fc.assert(
      fc.property(files, line, (list, extra) => rank(planOf(grown(list, extra))) >= rank(planOf(list))),
      SEEDED,
    )
  })

  test('the order of files never matters', () => {
    const shuffled = files.chain((list) =>
      fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { minLength: list.length })),
    )
    fc.assert(
      fc.property(shuffled, ([list, other]) => void expect(planOf(other)).toEqual(planOf(list))),
      SEEDED,
    )
  })
})

test('the whole flow refuses YAML for a policy, and an unset token, before it reads anything', async () => {
  await expect(reviewChange({}, { policy: 'preset: none' })).rejects.toThrow(/must come from parsePolicy/)
  expect(() => githubSource({ token: undefined, repository: 'acme/shop', number: 7 })).toThrow(/token is missing/)
})
