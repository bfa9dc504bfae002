// Real git makes the diffs, and the stand-in serves them as GitHub would.
import { createRepository, lines } from '../../support/git.js'
import { startGitHub } from '../../support/github/server.js'
import { runActionInProcess } from '../../support/in-process.js'

const ORIGINAL = lines(40)
const CHANGED = ORIGINAL.replace('value20 = 20', 'value20 = "mine"')

function listing({ git }, head) {
  const range = `main...${head}`
  return git('diff', '--numstat', range)
    .split('\n')
    .map((line) => {
      const [additions, deletions, filename] = line.split('\t')
      const patch = /^@@[^]*/m.exec(git('diff', range, '--', filename))?.[0]
      const counts = { additions: Number(additions) || 0, deletions: Number(deletions) || 0 }
      return { filename, status: 'modified', ...counts, patch, sha: git('rev-parse', `${head}:${filename}`) }
    })
}

function advanceMain({ git, commit }, content) {
  git('checkout', '--quiet', 'main')
  commit('Move on', { 'cart.py': content, 'other.py': 'new\n' })
  git('checkout', '--quiet', 'topic')
}

test.each([
  [
    'a clean rebase',
    'pass',
    (repository) => {
      advanceMain(repository, lines(5, 'top') + ORIGINAL)
      repository.git('rebase', 'main')
    },
  ],
  [
    'a clean merge from base',
    'pass',
    (repository) => {
      advanceMain(repository, lines(5, 'top') + ORIGINAL)
      repository.git('merge', '--no-edit', 'main')
    },
  ],
  ['a reworded commit', 'pass', ({ git }) => git('commit', '--amend', '--message', 'Reworded')],
  [
    'a conflict resolved to different code',
    'waiting',
    (repository) => {
      advanceMain(repository, ORIGINAL.replace('value20 = 20', 'value20 = "theirs"'))
      expect(() => repository.git('merge', 'main')).toThrow()
      repository.commit('Resolve', { 'cart.py': ORIGINAL.replace('value20 = 20', 'value20 = "both"') })
    },
  ],
  [
    'a change of whitespace',
    'waiting',
    ({ commit }) => commit('Indent', { 'cart.py': CHANGED.replace('value20', '  value20') }),
  ],
  [
    'a change of line ending',
    'waiting',
    ({ commit }) => commit('CRLF', { 'cart.py': CHANGED.replace('"mine"', '"mine"\r') }),
  ],
  ['a swapped binary', 'waiting', ({ commit }) => commit('Swap', { 'tool.jar': '\0three' })],
])('after %s an approval gives %s', async (_name, verdict, update) => {
  const repository = createRepository({ 'cart.py': ORIGINAL, 'tool.jar': '\0one' })
  repository.git('checkout', '--quiet', '-b', 'topic')
  const approved = repository.commit('Change', { 'cart.py': CHANGED, 'tool.jar': '\0two' })
  update(repository)
  const head = repository.git('rev-parse', 'HEAD')
  expect(head).not.toBe(approved)

  const github = await startGitHub({
    policy: 'tiers: { inline: { require: code } }',
    head,
    files: listing(repository, head),
    diffs: { [approved]: listing(repository, approved) },
    reviews: [{ by: 'rev-a', commit: approved }],
  })
  expect((await runActionInProcess(github)).outputs.verdict).toBe(verdict)
})
