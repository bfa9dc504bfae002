// Each recipe in docs/recipes.md does what its text says.
import { readFileSync } from 'node:fs'
import { publishOn } from '../support/github/in-process.js'
import { startGitHub } from '../support/github/server.js'
import { file, files } from '../support/github/state.js'

async function under(heading, state) {
  const [, policy] = new RegExp(`## ${heading}\\n[^]*?\`\`\`yaml\\n([^]*?)\`\`\``).exec(
    readFileSync('docs/recipes.md', 'utf8'),
  )
  const github = await startGitHub({ policy, ...state })
  return (await publishOn(github)).gate
}

const OWNERS = { targetFiles: { CODEOWNERS: '* @owner-a\n' } }
const PAYMENT = { files: [file('src/payments/fee.ts', 2)], teams: { security: ['sec-b'] } }
const OVERRIDE = { by: 'on-call', state: 'COMMENTED', body: '/review-tier override The shop is down' }
const FLOOR = 'A floor for an organization'

test.each([
  ["A monorepo's folders", 'waiting', { files: [file('apps/api/cart.ts', 5)] }],
  ["A monorepo's folders", 'pass', { files: [file('apps/site/cart.ts', 199)] }],
  ["Stricter review for agents' pull requests", 'waiting', { author: 'claude[bot]', files: [file('src/a.ts', 2)] }],
  ["Stricter review for agents' pull requests", 'pass', { files: [file('src/a.ts', 2)] }],
  ['A review bot', 'waiting', { files: [file('src/a.ts', 2)] }],
  ['Code owners', 'pass', { ...OWNERS, files: [file('README.md', 1)] }],
  ['Code owners', 'waiting', { ...OWNERS, files: [file('src/a.ts', 30)], reviews: ['rev-a'] }],
  ['Code owners', 'pass', { ...OWNERS, files: [file('src/a.ts', 30)], reviews: ['owner-a'] }],
  ['A security team', 'waiting', { ...PAYMENT, reviews: ['rev-a'] }],
  ['A security team', 'pass', { ...PAYMENT, reviews: ['sec-b'] }],
  ['A hotfix', 'pass', { files: [file('src/a.ts', 30)], reviews: [OVERRIDE] }],
  [FLOOR, 'waiting', { files: [file('.github/workflows/ci.yml', 1)] }],
  [FLOOR, 'pass', { files: files(12, 100) }],
])('under "%s", the verdict is %s for case %#', async (heading, verdict, state) => {
  expect(await under(heading, state)).toMatchObject({ verdict })
})
