import { parsePolicy, renderBrief, reviewChange } from '../../src/index.js'
import { asFiles, report } from '../support/changes.js'
import { memoryForge } from '../support/memory-forge.js'

/** A file whose diff adds `count` lines of about `width` characters. */
function added(path, count, width, letter = 'a') {
  const lines = Array.from({ length: count }, (_, n) => `+${letter.repeat(width)} = ${n}`)
  return { path, patch: [`@@ -0,0 +1,${count} @@`, ...lines].join('\n') }
}

/** Returns the brief, and whether a rating that is low and claims to be complete fills the lens. */
async function screen(change) {
  const policy = parsePolicy(
    '{ reports: { max-risk: 40 }, tiers: { 1-reviewer: { require: risk }, 3-axis: { require: risk } } }',
  )
  const result = await reviewChange(memoryForge({ change }), {
    policy,
    reports: asFiles({ ...report('risk'), risk: 1 }),
  })
  return { brief: renderBrief(result, 'risk'), isFilled: !result.gate.missing.includes('risk') }
}

const shownIn = (brief) => brief.match(/(?<=^=== )\S+/gm)

test('400 wide lines of code are shown whole, with twice as many of tests', async () => {
  const files = [added('src/cart.test.ts', 800, 60), added('src/cart.ts', 400, 100)]
  const { brief, isFilled } = await screen({ files })
  for (const { patch } of files) expect(brief).toContain(patch)
  expect([brief.includes('Left out'), isFilled]).toEqual([false, true])
})

test('code gets the room first, then tests, and a file that does not fit is named and leaves its room to others', async () => {
  const files = [
    added('docs/long.md', 300, 100),
    added('docs/short.md', 3, 100),
    added('src/cart.test.ts', 500, 100),
    added('src/cart.ts', 400, 100),
  ]
  const { brief, isFilled } = await screen({ files })
  expect(shownIn(brief)).toEqual(['src/cart.ts', 'src/cart.test.ts', 'docs/short.md'])
  expect(brief).toMatch(/"status":"complete"[^]*None of them can change behaviour[^]*Left out:\n {2}docs\/long.md\n/)
  expect(isFilled).toBe(true)
})

test.each([
  ['too long', { files: [added('src/cart.ts', 9, 20_000)] }, 'src/cart.ts'],
  ['a lockfile that is too long', { files: [added('yarn.lock', 2000, 100)] }, 'yarn.lock'],
  ['withheld', { files: [{ path: 'src/cart.ts', additions: 3, patchWithheld: true }] }, 'src/cart.ts'],
  ['not listed', { files: [], unlisted: { files: 2 } }, '2 files that could not be listed'],
])('no rating fills the lens if a file that can change behaviour is %s', async (_, change, name) => {
  const { brief, isFilled } = await screen({ ...change, files: [...change.files, added('src/tax.ts', 1, 5)] })
  expect(brief).toMatch(/"status":"incomplete"[^]*a person has to read this change/)
  expect([brief.includes(`Left out:\n  ${name}\n`), shownIn(brief), isFilled]).toEqual([true, ['src/tax.ts'], false])
})

test('the brief of a huge change in wide characters fits in an environment variable', async () => {
  const files = Array.from({ length: 500 }, (_, n) => added(`src/${'語'.repeat(200)}${n}.ts`, 5, 100, '語'))
  const { brief } = await screen({ files, title: '語'.repeat(3000) })
  expect(Buffer.byteLength(brief)).toBeLessThan(122_000)
  expect(brief).toMatch(/… and \d+ more/)
})
