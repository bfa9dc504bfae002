import fc from 'fast-check'
import { readFileSync, symlinkSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { generatedByAttributes } from '../../src/diff/attributes.js'
import { patchOf } from '../../src/diff/patch.js'
import { DIFF_FLAGS, parseDiff } from '../../src/git/diff.js'
import { SEEDED } from '../support/changes.js'
import { createRepository } from '../support/git.js'

const textOf = (pieces, maxLength, minLength = 0) =>
  fc.string({ unit: fc.constantFrom(...pieces), minLength, maxLength })

test('the attributes reader agrees with git check-attr', () => {
  const repository = createRepository()
  const paths = [
    'a.ts',
    'A.ts',
    'b.js',
    '.c',
    'x y.ts',
    '{a,b}.ts',
    'é.ts',
    'gen/a.ts',
    'gen/b.js',
    'gen/sub/a.ts',
    'src/gen/a.ts',
    'src/gen.ts',
  ]
  const pattern = fc.constantFrom(
    ...[
      '*',
      '*.ts',
      'a.ts',
      '/a.ts',
      'gen',
      'gen/',
      'gen/*',
      'gen/**',
      '**/gen/*',
      '**/a.ts',
      'gen/**/a.ts',
      'sub/*.ts',
      '***/b.js',
    ],
    ...[
      '?.js',
      '[ab].*',
      '[!a].*',
      '[[:upper:]].ts',
      '{a,b}.ts',
      '"x y.ts"',
      '"\\303\\251.ts"',
      '!a.ts',
      '#a.ts',
      './a.ts',
      '\\a.ts',
      '[attr]made',
      '[attr]also',
    ],
  )
  const setting = fc.constantFrom(
    ...['', '-', '!'].map((sign) => `${sign}linguist-generated`),
    ...['linguist-generated=true', 'linguist-generated=false', 'made', '-made', 'also', 'text', 'in/valid'],
  )
  const line = fc.tuple(pattern, fc.array(setting, { minLength: 1, maxLength: 2 }), fc.constantFrom('\n', '\r\n'))
  const file = fc
    .array(line, { maxLength: 6 })
    .map((lines) => lines.map(([name, settings, end]) => `${name}\t${settings.join(' ')}${end}`).join(''))

  const agrees = (root, nested) => {
    const files = { '.gitattributes': root, 'gen/.gitattributes': nested }
    repository.write(files)
    const answers = repository
      .run(['check-attr', '-z', '--stdin', 'linguist-generated'], { input: paths.join('\0') })
      .split('\0')
    expect(paths.filter(generatedByAttributes(files))).toEqual(
      paths.filter((_, n) => ['set', 'true'].includes(answers[3 * n + 2])),
    )
  }
  fc.assert(fc.property(file, file, agrees), { ...SEEDED, numRuns: 120 })
})

test("the diff reader agrees with git's own counts, whatever the names and contents", () => {
  const repository = createRepository({ start: '' })
  const name = textOf(['a', ' ', 'b/', '"', '\\', '\t', '\n', 'é', '-', '*', ' b'], 5).map((text) =>
    `f${text}f`.replaceAll('/', '.d/'),
  )
  const content = textOf(
    [
      'one\n',
      'two\r\n',
      '\n',
      'diff --git a/x b/x\n',
      '@@ -1 +1 @@\n',
      '++ b/x\n',
      '-- a/x\n',
      'Binary files a\n',
      'end',
      '\0',
    ],
    8,
  )
  const agrees = (files) => {
    repository.commit('Change', files)
    const counts = repository
      .git('diff', '--numstat', '-z', '--no-renames', 'HEAD^', 'HEAD')
      .split('\0')
      .filter(Boolean)
    const read = parseDiff(`${repository.git('diff', ...DIFF_FLAGS, '--no-renames', 'HEAD^', 'HEAD')}\n`)
    expect(
      read.map((one) => `${one.patch === undefined ? '-\t-' : `${one.additions}\t${one.deletions}`}\t${one.path}`),
    ).toEqual(counts)
    for (const { path, patch = '' } of read) {
      const lines = readFileSync(join(repository.path, path), 'utf8').split(/\r?\n/)
      for (const { sign, number, text } of patchOf({ patch }).lines)
        if (sign === '+') expect(lines[number - 1]).toBe(text)
    }
  }
  fc.assert(fc.property(fc.dictionary(name, content, { maxKeys: 6 }), agrees), { ...SEEDED, numRuns: 25 })
})

test('a file that becomes a link is one modified file', () => {
  const repository = createRepository({ a: 'one\ntwo\n' })
  rmSync(join(repository.path, 'a'))
  symlinkSync('b', join(repository.path, 'a'))
  expect(parseDiff(repository.git('diff', ...DIFF_FLAGS))).toMatchObject([
    { path: 'a', status: 'modified', additions: 1, deletions: 2 },
  ])
})

test('no text makes a parser throw or invent lines', () => {
  const pieces = [
    '\n',
    '\ndiff --git ',
    'a/x b/x',
    '"',
    '\\',
    '@@ -1,2 +3 @@',
    '@@ ',
    '+',
    '-',
    ' ',
    'rename from ',
    'index ',
    '[',
    ']',
    '*',
    '[attr]',
    ' linguist-generated',
  ]
  const survives = (text) => {
    expect(patchOf({ patch: text }).lines.length).toBeLessThanOrEqual(text.split('\n').length)
    expect(parseDiff(text).length).toBeLessThanOrEqual(text.split('diff --git').length - 1)
    expect(typeof generatedByAttributes({ '.gitattributes': text })('a/[x')).toBe('boolean')
  }
  fc.assert(fc.property(textOf(pieces, 40), survives), { ...SEEDED, numRuns: 2000 })
})
