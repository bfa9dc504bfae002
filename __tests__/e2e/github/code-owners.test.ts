import { publishOn } from '../../support/github/in-process.js'
import { startGitHub } from '../../support/github/server.js'
import { file } from '../../support/github/state.js'

async function run(approvers) {
  const github = await startGitHub({
    policy: `{ lenses: { code: { approvers: ${approvers} } }, tiers: { inline: { require: code } } }`,
    files: [file('web/a.ts')],
    targetFiles: { '.github/CODEOWNERS': '* @web-a', CODEOWNERS: '* @rev-a' },
    reviews: ['rev-a'],
  })
  const { gate } = await publishOn(github)
  await github.close()
  return { verdict: gate.verdict, requests: github.requests.length }
}

test("the CODEOWNERS in .github/ wins over the root's, and costs no request of its own", async () => {
  const { verdict, requests } = await run('writers')
  expect(verdict).toBe('pass')
  expect(await run('codeowners')).toEqual({ verdict: 'waiting', requests })
})
