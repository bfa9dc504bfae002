import fc from 'fast-check'
import { chmodSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readDiff } from '../../src/git/diff.js'
import { readFirstParents } from '../../src/git/log.js'
import { streamDiffs } from '../../src/git/log-diffs.js'
import { decodeNames, encodeNames } from '../../src/git/names.js'
import { openRepository } from '../../src/git/repository.js'
import { readWorkingTree } from '../../src/git/working-tree.js'
import { gitSource, reviewChange } from '../../src/index.js'
import { asFiles, report, SEEDED } from '../support/changes.js'
import { createRepository, lines, temporaryFolder } from '../support/git.js'

const sizes = (files) => Object.fromEntries(files.map((file) => [file.path, file.additions + file.deletions]))
const working = async ({ path }) => readWorkingTree(await openRepository(path), { from: 'HEAD', revisions: [] })

/** The last commit, as a local plan and as the history reader see it. */
async function lastCommit({ path }) {
  const repository = await openRepository(path)
  const commits = await readFirstParents(repository, { tip: 'HEAD', last: 1 })
  const readings = [sizes(await readDiff(['HEAD^', 'HEAD', '--'], repository))]
  for await (const [, { files }] of streamDiffs(repository, commits)) readings.push(sizes(files))
  return readings
}

test('an untracked file outside a sparse checkout is part of the change', async () => {
  const repository = createRepository({ 'src/a.ts': lines(1), 'lib/b.ts': lines(1) })
  repository.git('sparse-checkout', 'set', '--cone', 'src')
  repository.write({ 'lib/new.ts': lines(3) })
  expect(sizes((await working(repository)).files)).toEqual({ 'lib/new.ts': 3 })
})

test('a link to a directory of a repository opens that repository', async () => {
  const repository = createRepository({ 'src/a.ts': lines(1) })
  repository.write({ 'new.ts': lines(3) })
  const link = join(createRepository().path, 'link')
  symlinkSync(join(repository.path, 'src'), link)
  expect(sizes((await working({ path: link })).files)).toEqual({ 'new.ts': 3 })
})

test('a report does not outlive an edit to text that is not UTF-8', async () => {
  const repository = createRepository({ '.github/review-tier.yml': 'reports: { lenses: code }' })
  repository.git('checkout', '--quiet', '-b', 'topic')
  const commitText = (text) => {
    writeFileSync(join(repository.path, 'a.ts'), Buffer.from(`mode = "${text}"\n`, 'latin1'))
    return repository.commit('Set the mode')
  }
  const reports = asFiles(report('code', [], { commit: commitText('\xe4\xe0') }))
  const counted = async () => (await reviewChange(gitSource({ cwd: repository.path }), { reports })).gate.reports.length
  repository.git('commit', '--quiet', '--allow-empty', '-m', 'Change nothing')
  expect(await counted()).toBe(1)
  commitText('\xed\xe5')
  expect(await counted()).toBe(0)
})

describe('no lines are hidden', () => {
  const edit = { 'schema.sql': lines(5), 'ci.yml': lines(3, 'step'), 'logo.png': '\0\n\n' }
  const edited = { 'schema.sql': 4, 'ci.yml': 3, 'logo.png': 0 }

  test.each([
    ["the repository's attributes", { '.gitattributes': '* -diff' }, {}],
    ['info/attributes', { '.git/info/attributes': '* binary' }, {}],
    ["the user's attributes", { '.git/mine': '* -diff' }, { 'core.attributesFile': '<git>/mine' }],
    ['a diff driver', { '.git/info/attributes': '* diff=mine' }, { 'diff.mine.binary': 'true' }],
    ['the default driver', {}, { 'diff.default.binary': 'true' }],
    [
      'a converter',
      { '.git/info/attributes': '* diff=mine' },
      { 'diff.mine.textconv': 'true', 'diff.external': 'true' },
    ],
    ['other settings', {}, { 'diff.orderFile': 'absent', 'status.showUntrackedFiles': 'no', 'core.fileMode': 'false' }],
    ['core.ignoreStat', {}, { 'core.ignoreStat': 'true' }],
  ])('by %s', async (_way, files, settings) => {
    const repository = createRepository()
    for (const [key, value] of Object.entries(settings)) {
      repository.git('config', key, value.replace('<git>', join(repository.path, '.git')))
    }
    const commit = () => {
      repository.git('update-index', '--no-assume-unchanged', 'schema.sql')
      repository.git('add', '--all')
      repository.git('-c', 'diff.orderFile=/dev/null', 'commit', '--quiet', '--message', 'Edit')
    }
    repository.write({ ...files, 'schema.sql': lines(1) })
    repository.git('add', '--all')
    commit()
    if (settings['core.ignoreStat']) repository.git('update-index', '--assume-unchanged', 'schema.sql')
    repository.write(edit)
    expect(sizes((await working(repository)).files)).toEqual(edited)
    commit()
    expect(await lastCommit(repository)).toEqual([edited, edited])
  })

  test('by marks in the index, which stay as they were', async () => {
    const repository = createRepository({ 'a.txt': '', 'b.txt': '', 'sparse.txt': lines(9) })
    repository.git('update-index', '--assume-unchanged', 'a.txt')
    repository.git('update-index', '--skip-worktree', 'b.txt', 'sparse.txt')
    repository.write({ 'a.txt': lines(1), 'b.txt': lines(2), 'sparse.txt': null })
    const index = readFileSync(join(repository.path, '.git/index'))
    const { files, isCommitted } = await working(repository)
    expect([sizes(files), isCommitted]).toEqual([{ 'a.txt': 1, 'b.txt': 2 }, false])
    expect(readFileSync(join(repository.path, '.git/index'))).toEqual(index)
  })

  test('by a file monitor that reports nothing', async () => {
    const repository = createRepository({ 'a.txt': '' })
    repository.write({ '.git/monitor': "#!/bin/sh\nprintf 'token\\0'\n" })
    chmodSync(join(repository.path, '.git/monitor'), 0o755)
    repository.git('config', 'core.fsmonitor', '.git/monitor')
    repository.git('update-index', '--fsmonitor', '--fsmonitor-valid', 'a.txt')
    repository.git('status')
    repository.write({ 'a.txt': lines(2) })
    expect(sizes((await working(repository)).files)).toEqual({ 'a.txt': 2 })
  })

  test('by a replace ref or a graft', async () => {
    const repository = createRepository({ 'a.txt': '' })
    const harmless = repository.commit('Harmless')
    const head = repository.commit('Edit', { 'a.txt': lines(7) })
    repository.git('replace', head, harmless)
    repository.write({ '.git/info/grafts': `${head}\n` })
    expect(await lastCommit(repository)).toEqual([{ 'a.txt': 7 }, { 'a.txt': 7 }])
  })

  test('by ignoring a submodule', async () => {
    const repository = createRepository({ '.gitmodules': '[submodule "lib"]\npath = lib\nignore = all\n' })
    repository.git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},lib`)
    repository.git('commit', '--quiet', '--message', 'Add a submodule')
    repository.git('config', 'diff.ignoreSubmodules', 'all')
    repository.git('config', 'submodule.lib.ignore', 'all')
    expect(await lastCommit(repository)).toEqual([{ lib: 1 }, { lib: 1 }])
  })

  test('and no move is lost to a low limit on renames', async () => {
    const repository = createRepository({ a: lines(20, 'a'), b: lines(20, 'b') })
    repository.commit('Move', { a: null, b: null, c: lines(21, 'a'), d: lines(21, 'b') })
    repository.git('config', 'diff.renameLimit', '1')
    expect(await lastCommit(repository)).toEqual([
      { c: 1, d: 1 },
      { c: 1, d: 1 },
    ])
  })

  test('by an attribute on the old name of a moved file', async () => {
    const repository = createRepository({ 'a.dat': lines(20), '.git/info/attributes': '*.dat -diff' })
    repository.commit('Move', { 'a.dat': null, 'a.yml': lines(22) })
    expect(await lastCommit(repository)).toEqual([{ 'a.yml': 2 }, { 'a.yml': 2 }])
  })
})

describe('names that are not UTF-8', () => {
  test('any bytes read back as they were', () => {
    const readsBack = (bytes) => encodeNames(decodeNames(Buffer.from(bytes))).equals(bytes)
    const valid = fc.string({ unit: 'binary' }).map((text) => Buffer.from(text))
    fc.assert(fc.property(fc.oneof(fc.uint8Array(), valid), readsBack), SEEDED)
  })

  // Other systems refuse such names.
  const onLinux = process.platform === 'linux' ? test : test.skip
  onLinux('they stay apart, untracked and committed, and keep their directory', async () => {
    const repository = createRepository({ 'é/start': '', '.git/info/attributes': '* -diff' })
    for (const byte of [0xe8, 0xe9]) {
      writeFileSync(
        Buffer.concat([Buffer.from(`${repository.path}/é/`), Buffer.of(byte), Buffer.from('.txt')]),
        lines(2),
      )
    }
    const both = { 'é/\udce8.txt': 2, 'é/\udce9.txt': 2 }
    expect(sizes((await working(repository)).files)).toEqual(both)
    repository.commit('Add')
    expect(await lastCommit(repository)).toEqual([both, both])
  })
})

test("an agent's saved answer is no part of the change, and a page that shows a report is", async () => {
  const repository = createRepository({ 'a.txt': '' })
  const answer = (commit) => `My report:\n\n\`\`\`json\n${JSON.stringify(report('code', [], { commit }))}\n\`\`\`\n`
  repository.write({ 'a.txt': 'a\n' })
  const { digest } = await working(repository)
  repository.write({
    'prose.json': answer(digest.slice(0, 8)),
    'earlier.md': answer('c'.repeat(64)),
    'short.txt': answer(repository.git('rev-parse', '--short', 'HEAD')),
    'envelope.json': { type: 'result', result: answer(digest) },
    'events.jsonl': `{"type":"step_start"}\n${JSON.stringify({ type: 'text', part: { text: answer(digest) } })}\n`,
    'manual.md': answer('d'.repeat(40)),
  })
  expect(sizes((await working(repository)).files)).toEqual({ 'a.txt': 1, 'manual.md': 5 })
})

describe('an untracked file that only looks like our output is part of the change', () => {
  const repository = createRepository({ 'a.txt': '' })
  const commit = repository.git('rev-parse', 'HEAD')
  const rows = Array.from({ length: 1500 }, (_, index) => index)
  const valid = report('code', [], { commit })

  test.each([
    ['data with the keys of a report', { lens: 'wide', commit, rows }],
    ['a little data with those keys', { lens: 'wide', commit }],
    ['data in a valid report', { ...valid, rows }],
    ['data around a valid report', { sample: valid, rows }],
    ['a report on a commit that is not here', { ...valid, commit: 'abc1234' }],
    ['data that starts like a result', { schemaVersion: 1, plan: rows }],
    ['data that starts like a saved pull request', { format: 'review-tier/change', rows }],
    ['a page with the heading of a brief', `# Review brief: code\n${lines(50)}`],
  ])('%s', async (_name, content) => {
    repository.write({ 'data.json': typeof content === 'string' ? content : JSON.stringify(content, null, 2) })
    expect((await working(repository)).files).toMatchObject([{ path: 'data.json' }])
  })
})

test('a failure of git has the code git-failed', async () => {
  const repository = await openRepository(createRepository().path)
  await expect(readDiff(['absent', '--'], repository)).rejects.toMatchObject({ code: 'git-failed' })
  await expect(openRepository(temporaryFolder())).rejects.toMatchObject({ code: 'git-failed' })
})

test('a policy and attributes in UTF-16 are read', async () => {
  const sizeWith = async (encoding) => {
    const repository = createRepository({
      '.gitattributes': Buffer.from('\uFEFFa.ts linguist-generated\n', encoding),
      '.github/review-tier.yml': Buffer.from('\uFEFFgenerated: [b.ts]\n', 'utf16le'),
    })
    repository.write({ 'a.ts': lines(5), 'b.ts': lines(7) })
    return (await reviewChange(gitSource({ cwd: repository.path, uncommitted: true }))).plan.lines
  }
  expect([await sizeWith('utf8'), await sizeWith('utf16le')]).toEqual([0, 0])
})
