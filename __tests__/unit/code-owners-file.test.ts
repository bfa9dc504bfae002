import { parseCodeOwners } from '../../src/diff/code-owners.js'
import { fewOwners, ownedFiles } from '../../src/diff/ownership.js'
import { GITHUB_DIALECT } from '../../src/forge/github/owners-dialect.js'
import { GITLAB_DIALECT } from '../../src/forge/gitlab/owners-dialect.js'

const DIALECTS = { github: GITHUB_DIALECT, gitlab: GITLAB_DIALECT }
const fileOf = (text, dialect) => parseCodeOwners(DIALECTS[dialect], 'CODEOWNERS', text)
const askedFor = (text, path, dialect = 'github') =>
  ownedFiles([{ path }], fileOf(text, dialect)).map(({ owners, approvals }) =>
    [...owners, ...(approvals > 1 ? [`x${approvals}`] : [])].join(' '),
  )

describe.each([
  [
    'github',
    [
      ['*', ['a', 'src/.env'], []],
      ['*.ts', ['a.ts', 'src/deep/a.ts'], ['a.tsx', 'a.TS']],
      ['build', ['build', 'src/build/out.js'], ['builder', 'Build']],
      ['apps/', ['apps/a', 'web/apps/deep/a'], ['apps']],
      ['/apps/', ['apps/deep/a'], ['web/apps/a']],
      ['src/pay', ['src/pay', 'src/pay/card.ts'], ['lib/src/pay/card.ts']],
      ['docs/*', ['docs/a.md'], ['docs/deep/a.md', 'web/docs/a.md']],
      ['src/**/test', ['src/test', 'src/a/b/test/c'], ['lib/src/test']],
      ['/app/[id]/', ['app/[id]/page.ts'], ['app/i/page.ts']],
      ['/app/\\[id\\]/', ['app/[id]/page.ts'], ['app/i/page.ts']],
      ['/app/(shop)/{a,b}/+(c)', ['app/(shop)/{a,b}/+(c)/d'], ['app/(shop)/a/c']],
      ['*\\ notes.md', ['docs/my notes.md'], ['docs/notes.md']],
      ['/c#/', ['c#/a.cs'], ['c/a.cs']],
      ['what\\?', ['what?'], ['whats']],
      ['/', [], ['a']],
    ],
  ],
  [
    'gitlab',
    [
      ['*', ['a', 'src/.env'], []],
      ['src/pay/', ['src/pay/a', 'lib/src/pay/deep/a'], ['src/pay']],
      ['/src/pay/', ['src/pay/a'], ['lib/src/pay/a']],
      ['/docs', ['docs'], ['docs/a.md']],
      ['/docs/*', ['docs/a.md'], ['docs/deep/a.md']],
      ['/v[12].md', ['v1.md'], ['v3.md']],
      ['\\#notes\\ one', ['docs/#notes one'], ['notes one']],
      ['/', ['a/b'], []],
    ],
  ],
])('in the dialect of %s', (dialect, cases) => {
  test.each(cases)('%s owns %j and not %j', (pattern, owned, others) => {
    const isOwned = (path) => askedFor(`${pattern} @own-a`, path, dialect).includes('@own-a')
    expect([...owned, ...others].filter(isOwned)).toEqual(owned)
  })
})

describe("in GitHub's file", () => {
  test('the last match wins, and one without owners takes them away', () => {
    const text = '* @all\n/api/ @Api-A @acme/API # not @them\n/api/scratch/\n'
    const owners = ['a', 'api/a', 'api/scratch/a'].flatMap((path) => askedFor(text, path))
    expect(owners).toEqual(['@all', '@api-a @acme/api', 'writers'])
  })

  test('a byte order mark and Windows line ends make no difference', () => {
    expect(askedFor('\uFEFF/api/\t@api-a\r\n# note\r\n', 'api/a')).toEqual(['@api-a'])
  })

  test.each(['!a @own-b', 'a own-b', 'a @own-b,@own-c', '\\#a @own-b', '*** @own-b', `${'*a'.repeat(40_000)} @own-b`])(
    'invalid line %# is skipped and reported',
    (line) => {
      const text = `* @own-a\n${line}\n`
      expect(askedFor(text, 'a')).toEqual(['@own-a'])
      expect(fileOf(text, 'github').problems).toEqual([expect.stringMatching(/^CODEOWNERS:2: /)])
    },
  )

  test('nothing counts from 3 MB on', () => {
    const text = `* @own-a\n#${'x'.repeat(3 * 1024 * 1024)}`
    expect(askedFor(text, 'a')).toEqual(['writers'])
    expect(fileOf(text, 'github').problems).toEqual([expect.stringContaining('3 MB')])
  })
})

test.each([
  ['every section applies', '* @a\n[Docs]\n* @b\n*.md @c', ['@a', '@c']],
  ['a line without owners takes those of its heading', '[Docs][2] @a @acme/docs/en\n*.md', ['@a @acme/docs/en x2']],
  ["a line's owners replace those of its heading", '[Docs] @a\n*.md @b', ['@b']],
  ['an optional section asks for nobody', '^[Docs]\n*.md @a', ['writers']],
  ['sections of one name merge, and are required if one is', '[Docs]\n* @a\n^[DOCS]\n*.md @b', ['@b']],
  ['an exclusion is final in its section alone', '[A]\n* @a\n!*.md\nx.md @b\n[B]\n* @c', ['@c']],
  ['names in a comment are owners', '*.md @a # ask @b.', ['@a @b']],
  ['a role may be plural', '*.md @@Maintainers @@nobody', ['@@maintainer']],
  ['a count of 0 is 1', '[Docs][0]\n*.md @a', ['@a']],
])("in GitLab's file, %s", (_, text, expected) => {
  expect(askedFor(text, 'x.md', 'gitlab')).toEqual(expected)
})

test('few owners cover many files, and a tie goes to the one who is preferred', () => {
  const groups = (...lists) => lists.map((owners) => ({ owners, approvals: 1, paths: [] }))
  expect(
    fewOwners(groups(['@a', '@b'], ['@c', '@b'], ['@d', '@e'], ['writers']), (owner) => (owner === '@e' ? 0 : 1)),
  ).toEqual(['@b', '@e'])
  expect(fewOwners([{ owners: ['@a'], approvals: 2, paths: [] }], () => 0)).toEqual(['@a', 'writers'])
})
