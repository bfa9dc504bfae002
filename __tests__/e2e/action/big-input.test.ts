// Each runs under a cap on memory. Jest's own timeout is the cap on time.
import { runAction } from '../../support/action.js'
import { startGitHub } from '../../support/github/server.js'
import { file, files, HEAD } from '../../support/github/state.js'

const findings = (count, text) =>
  Array.from({ length: count }, (_, n) => ({
    severity: 'minor',
    title: `Fault ${n}`,
    path: 'src/part0.ts',
    line: (n % 60) + 1,
    detail: text,
  }))
const handing = (list) => ({ 'code.json': { lens: 'code', commit: HEAD, status: 'complete', findings: list } })
const AGENTS = { policy: 'reports: { lenses: all }', files: files(5, 60) }
const noise = (piece, length) => piece.repeat(length / piece.length)

test.each([
  [
    'megabyte lines',
    { files: ['a_ ', '`', 'exec', ' '].map((piece, n) => file(`src/${n}.ts`, [`+${noise(piece, 2 ** 20)}`])) },
    {},
    'pass',
  ],
  ['3,000 long names', { files: files(3000, 1, (n) => `src/auth/${noise('long', 1000)}${n}.ts`) }, {}, 'waiting'],
  [
    '3,000 deep paths',
    {
      files: files(3000, 1, (n) => `${n}/${noise('a/', 400)}a.ts`),
      targetFiles: { '.gitattributes': '**/a/**/b/** linguist-generated' },
    },
    {},
    'waiting',
  ],
  [
    'long texts',
    { body: noise('[design](', 65_000), commits: Array(250).fill({ message: noise('fix( address ', 65_000) }) },
    {},
    'waiting',
  ],
  [
    '2,000 reviewers',
    {
      files: files(10, 1),
      reviews: Array.from({ length: 2000 }, (_, n) => ({ by: `rev${n}`, body: '/review-tier overrule code fine' })),
    },
    {},
    'pass',
  ],
  ['10,000 findings', AGENTS, handing(findings(10_000, noise('word ', 500))), 'pass'],
  [
    '10,000 findings of one cause',
    AGENTS,
    handing(findings(10_000, 'x').map((one) => ({ ...one, cause: 'one' }))),
    'pass',
  ],
  [
    'prose built to be slow',
    AGENTS,
    handing(['`', '`a', '\\', '<', '_', '\n', '```\n'].flatMap((piece) => findings(1, noise(piece, 500_000)))),
    'pass',
  ],
  ['a deeply nested report', AGENTS, { 'code.json': `{"findings":${noise('[', 1e6)}${noise(']', 1e6)}}` }, 'error'],
  [
    'a deeply nested policy',
    { policy: `rules: { r: ${noise('{ unless: ', 50_000)}${noise('}', 5000)} }` },
    {},
    'error',
  ],
])('%s end in a verdict and a summary that GitHub accepts', async (_name, fields, workspace, verdict) => {
  const inputs = { reports: '*.json', publish: 'status, comment, findings', lens: 'code' }
  const { outputs, summary, log } = await runAction(await startGitHub(fields), {
    inputs,
    workspace,
    env: { NODE_OPTIONS: '--max-old-space-size=256' },
  })
  expect(outputs.verdict).toBe(verdict)
  expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024)
  expect(log).not.toMatch(/Unexpected error|Could not|^\s+at /m)
})
