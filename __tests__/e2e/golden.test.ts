// Pins the whole output for typical pull requests. `npm run golden` writes the files anew, for `git diff` to show.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { renderBrief, renderSummary } from '../../src/index.js'
import { CASES, reportOn } from '../golden/cases.js'
import { temporaryFolder, writeFiles } from '../support/git.js'
import { publishOn } from '../support/github/in-process.js'
import { startGitHub } from '../support/github/server.js'
import { TOKENS } from '../support/github/state.js'
import { reviewTierInProcess } from '../support/in-process.js'

async function outputOf({ state, play, brief = 'code' }) {
  const github = await startGitHub(state)
  const record = (...report) => publishOn(github, ['findings'], { reports: [reportOn(github.state, ...report)] })
  await play?.({ state: github.state, record })
  const result = await publishOn(github, ['comment'])
  const env = { GITHUB_TOKEN: TOKENS.default, GITHUB_API_URL: github.apiUrl, GITHUB_REPOSITORY: 'acme/shop' }
  const { stdout } = await reviewTierInProcess(['check', '--pr', '7'], { cwd: temporaryFolder(), env })
  return {
    'summary.md': renderSummary(result),
    'comment.md': github.state.comments[0]?.body ?? '',
    'terminal.txt': stdout,
    'brief.md': renderBrief(result, brief),
  }
}

test.each(Object.keys(CASES))('the output for %s is as its golden files have it', async (name) => {
  const folder = join('__tests__/golden', name)
  const output = await outputOf(CASES[name])
  if (process.env.UPDATE_GOLDEN) writeFiles(folder, output)
  const golden = readdirSync(folder).map((file) => [file, readFileSync(join(folder, file), 'utf8')])
  expect(output).toEqual(Object.fromEntries(golden))
})
