import fc from 'fast-check'
import { parse } from 'yaml'
import { lineTracer } from '../../src/cli/backtest/fixes.js'
import { policyText } from '../../src/cli/init/policy-text.js'
import { readFirstParents } from '../../src/git/log.js'
import { streamDiffs } from '../../src/git/log-diffs.js'
import { openRepository } from '../../src/git/repository.js'
import { splitSections } from '../../src/git/sections.js'
import { createRepository } from '../support/git.js'

const SEED = 5

test('sections come out the same wherever the stream is cut into chunks', async () => {
  const section = fc.array(fc.stringMatching(/^\+[a\0é]{0,5}\n$/)).map((lines) => `\n${lines.join('')}`)
  const size = fc.integer({ min: 1, max: 30 })
  const property = fc.asyncProperty(fc.array(section), size, size, async (sections, chunkSize, limit) => {
    const bytes = Buffer.from(sections.map((text) => `\0${text}`).join(''))
    async function* chunks() {
      for (let start = 0; start < bytes.length; start += chunkSize) yield bytes.subarray(start, start + chunkSize)
    }
    const found = []
    for await (const one of splitSections(chunks(), limit)) found.push(one)
    const whole = sections.map((text) => Buffer.from(text))
    expect(found).toEqual(whole.map((one) => ({ text: one.subarray(0, limit).toString(), isCut: one.length > limit })))
  })
  await fc.assert(property, { seed: SEED })
})

test('the log gives back any message', async () => {
  const messages = fc.sample(fc.array(fc.stringMatching(/^[ -~é\t]{0,30}[a-z]$/), { minLength: 1 }), {
    seed: SEED,
    numRuns: 25,
  })
  const { path, commit } = createRepository()
  const written = messages.map((lines) => ({ message: lines.join('\n'), id: commit(lines.join('\n')) }))
  expect(await readFirstParents(await openRepository(path), { tip: written.at(-1).id })).toMatchObject(written)
})

test('tracing patches names the same writers as git blame', async () => {
  const edit = fc.tuple(fc.nat(40), fc.nat(3), fc.nat(5))
  const { path, commit, git } = createRepository()
  const content = []
  let serial = 0
  for (const edits of fc.sample(fc.array(edit, { minLength: 1, maxLength: 3 }), { seed: SEED, numRuns: 40 })) {
    for (const [at, removed, added] of edits)
      content.splice(at, removed, ...Array.from({ length: added }, () => `line${serial++}\n`))
    commit('Edit', { 'a.ts': content.join('') })
  }
  const repository = await openRepository(path)
  const commits = await readFirstParents(repository, { tip: git('rev-parse', 'HEAD') })
  const trace = lineTracer()
  for await (const [{ id, parents }, { files }] of streamDiffs(repository, commits)) {
    const removed = new Set(files.flatMap(({ patch }) => patch.match(/(?<=^-)line\d+/gm) ?? []))
    const blame = removed.size > 0 ? git('blame', '-ls', '--root', parents[0], '--', 'a.ts').split('\n') : []
    const writers = blame.filter((line) => removed.has(line.split(' ').at(-1))).map((line) => line.split(' ')[0])
    expect(trace(id, files)).toEqual(new Set(writers))
  }
})

test('a proposed pattern reads back as it was, and its reason stays a comment', () => {
  const text = fc.string({
    unit: fc.oneof(
      fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
      fc.constantFrom(...'\n\r"\'#: \u0085\uFEFF\uFFFF'),
    ),
  })
  const property = fc.property(text, text, (name, reason) => {
    const pattern = `/${name.replaceAll('\\', '')}`
    const yaml = policyText({
      preset: 'recommended',
      generated: [{ pattern, reason }],
      surface: [],
      threshold: { reason },
    })
    expect(parse(yaml)).toEqual({ preset: 'recommended', generated: [pattern] })
  })
  fc.assert(property, { seed: SEED, numRuns: 300 })
})
