// The docs quote real summaries, each below a line `<!-- output: NAME -->`. `npm run golden` writes them anew.
import { readFileSync, writeFileSync } from 'node:fs'
import { renderSummary } from '../../src/index.js'
import { publishOn } from '../support/github/in-process.js'
import { startGitHub } from '../support/github/server.js'
import { file, id } from '../support/github/state.js'

/** The summary up to its first section, with the heading in bold and without links. */
async function quoteOf(github) {
  const [start] = renderSummary(await publishOn(github, [])).split(/^(?:###|<details>)/m)
  return start
    .trim()
    .replace(/^## (.*)/, '**$1**')
    .replace(/\[([^\]]*)\]\(https:[^)]*\)/g, '$1')
    .replace(/^/gm, '> ')
    .replace(/ $/gm, '')
}

function expectQuotes(page, quotes) {
  const text = readFileSync(page, 'utf8')
  const names = []
  const current = text.replace(/^<!-- output: (\S+) -->\n(?:\n(?:>.*\n)+)?/gm, (_, name) => {
    names.push(name)
    return `<!-- output: ${name} -->\n\n${quotes[name]}\n`
  })
  expect(names).toEqual(Object.keys(quotes))
  if (process.env.UPDATE_GOLDEN) writeFileSync(page, current)
  else expect(text).toBe(current)
}

test("the README's summary is that of a change to authentication code with no policy", async () => {
  const github = await startGitHub({ files: [file('src/auth/session.ts', 45), file('src/cart.ts', 20)] })
  expectQuotes('README.md', { default: await quoteOf(github) })
})

test('the pull request in Concepts gets the summary that is quoted at each step', async () => {
  const page = 'docs/concepts.md'
  const [, policy] = /```yaml\n([^]*?)```/.exec(readFileSync(page, 'utf8'))
  const path = 'src/cart/charge.ts'
  const github = await startGitHub({ policy, files: [file(path, 8)] })
  const { state } = github
  const opened = await quoteOf(github)

  const thread = state.thread({ by: 'coderabbitai[bot]', path })
  state.postStatus({
    by: 'coderabbitai[bot]',
    context: 'CodeRabbit',
    state: 'success',
    description: 'Review completed',
  })
  const finding = await quoteOf(github)

  state.push([file(path, 26)])
  Object.assign(thread, { resolvedBy: 'dev-a', isOutdated: true })
  const fixed = await quoteOf(github)

  state.review('rev-a')
  const approved = await quoteOf(github)

  state.push([file(path, 26), file('README.md', 2)], id('readme'))
  expectQuotes(page, { opened, finding, fixed, approved, documented: await quoteOf(github) })
})
