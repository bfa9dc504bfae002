import { homedir } from 'node:os'
import { findMerges } from '../../src/commands/hook/merges.js'
import { pullRequestUrls } from '../../src/commands/hook/pull-requests.js'
import { createRepository } from '../support/git.js'
import { startGitHub } from '../support/github/server.js'
import { TOKENS } from '../support/github/state.js'

const eventOf = (command) => JSON.stringify({ tool_name: 'Bash', tool_input: { command }, cwd: '/shop' })
const mergesIn = (command, environment = {}) => findMerges(eventOf(command), '/elsewhere', environment)

describe('finding merges', () => {
  test.each([
    'gh pr merge 7',
    'gh pr merge --squash -d 7',
    'gh pr merge -sd -t 8 --body "9 and 10" --match-head-commit abc -F 11 7',
    'gh pr merge 7 --body "--help"',
    'gh pr merge 7 --disable-auto=false',
    'gh pr merge 7 --auto --body "$(cat <<EOF\nIt\'s done\nEOF\n)"',
    '/usr/bin/gh "pr" \'merge\' \\\n 7 2>&1 >log',
    'npm test && gh pr merge 7 || echo failed',
    'echo start; yes | gh pr merge 7 | tail -1 &',
    '(gh pr merge 7)',
    'if true; then { gh pr merge 7; } fi',
    'echo "$(gh pr merge 7)"',
    'out=`gh pr merge 7`',
    'cat <<EOF\n$(gh pr merge 7)\nEOF',
    'A=1 env -u B C=2 timeout 60 sudo -u dev command gh pr merge 7',
    '"$GH" pr merge 7',
    'bash -lc "sh -c \'gh pr merge 7\'"',
    'bash <<EOF\ngh pr merge 7\nEOF',
    'echo "gh pr merge 7" | sh',
    'eval "gh pr merge 7"',
    'git checkout main && gh pr merge 7 && git push',
    'gh api -X PUT repos/{owner}/{repo}/pulls/7/merge -f merge_method=squash',
    'gh api /repos/:owner/:repo/pulls/7/merge --method=put',
  ])('%j merges 7', (command) => {
    expect(mergesIn(command)).toEqual([{ selector: '7', cwd: '/shop' }])
  })

  test.each([
    'ls',
    'git merge main',
    'git commit -m "Run gh pr merge 7"',
    'git commit -F - <<EOF\ngh pr merge 7\nEOF',
    "cat >notes <<'EOF'\n$(gh pr merge 7)\nEOF",
    'echo gh pr merge 7',
    "echo '$(gh pr merge 7)' # gh pr merge 7",
    'gh pr create --title "gh pr merge 7"',
    'gh pr view 7 --json mergeable',
    'gh pr merge --help',
    'gh help pr merge',
    'gh pr merge 7 --disable-auto',
    'gh api repos/acme/shop/pulls/7/merge',
    'gh api graphql -f query="{ viewer { login } }"',
    'echo "unclosed',
  ])('%j merges nothing', (command) => {
    expect(mergesIn(command)).toEqual([])
  })

  test.each([
    ['gh pr merge', [{ cwd: '/shop' }]],
    ['gh pr merge 1 && gh pr merge topic', [{ selector: '1' }, { selector: 'topic' }]],
    ['gh pr -R a/b merge 1; gh pr merge --repo=c/d 2', [{ repository: 'a/b' }, { repository: 'c/d' }]],
    ['GH_REPO=a/b gh pr merge 1; gh pr merge 2', [{ repository: 'a/b' }, { repository: undefined }]],
    ['export GH_REPO=a/b GH_HOST=git.example; gh pr merge 1', [{ repository: 'a/b', host: 'git.example' }]],
    ['gh api -XPUT https://api.github.com/repos/a/repos/pulls/1/merge', [{ repository: 'a/repos', selector: '1' }]],
    ['cd ../other && gh pr merge', [{ cwd: '/other' }]],
    ['cd ~/other; gh pr merge', [{ cwd: `${homedir()}/other` }]],
    ['(cd sub && gh pr merge); gh pr merge', [{ cwd: '/shop/sub' }, { cwd: '/shop' }]],
    ['cd "$DIR" && gh pr merge', [{ cwd: undefined }]],
    ['cd "$DIR"; cd /other; gh pr merge', [{ cwd: '/other' }]],
  ])('%j is read with its place', (command, merges) => {
    expect(mergesIn(command)).toMatchObject(merges)
  })

  test('GH_REPO of the session names the repository', () => {
    expect(mergesIn('gh pr merge 7', { GH_REPO: 'a/b' })).toMatchObject([{ repository: 'a/b' }])
  })

  test.each([
    ['for n in 1 2; do gh pr merge $n; done', 'Write the pull request out'],
    ['gh pr merge "$(cat number)"', 'Write the pull request out'],
    ['gh pr merge 7 -R "$REPO"', 'Write the pull request out'],
    ['gh pr merge 7 $FLAGS', 'Write the pull request out'],
    ['echo 7 | xargs gh pr merge', 'Write the pull request out'],
    ['gh api -X PUT "repos/$REPO/pulls/7/merge"', 'Write the pull request out'],
    ["gh api graphql -f query='mutation { mergePullRequest(input: $input) { clientMutationId } }'", 'A mutation'],
    ['gh api graphql -F query=@- <<EOF\nmutation { mergePullRequest (input: {}) }\nEOF', 'A mutation'],
    ['git push && gh pr merge 7', 'separate commands'],
    ['git switch other && gh pr merge', 'separate commands'],
    ['gh pr merge 7 "', 'not valid Bash'],
  ])('%j cannot be judged', (command, remedy) => {
    expect(() => mergesIn(command)).toThrow(remedy)
  })

  test('input that is no tool call is refused only if it mentions a merge', () => {
    const find = (event) => findMerges(event, '/shop', {})
    expect(() => find(eventOf('gh pr merge 7').slice(0, -1))).toThrow('not the JSON')
    expect(() => find('{"tool_name":"Bash","tool_input":"gh pr merge 7"}')).toThrow('not the JSON')
    expect(['', 'ls', '{"tool_name":"Write","tool_input":{"content":"gh pr merge 7"}}'].flatMap(find)).toEqual([])
  })
})

describe('finding the pull request', () => {
  const urlOf = (repository, number = 7) => `https://github.com/${repository}/pull/${number}`

  async function setUp() {
    const github = await startGitHub()
    const { git, path } = createRepository({ 'a.txt': 'a' })
    git('remote', 'add', 'origin', 'git@github.com:acme/shop.git')
    const connect = async (repository) => ({ repository, token: TOKENS.personal, apiUrl: github.apiUrl })
    const find = (merge) => pullRequestUrls({ cwd: path, ...merge }, { connect, defaultRepository: 'acme/default' })
    return { git, find }
  }

  test('the repository is the one that gh would take', async () => {
    const { git, find } = await setUp()
    expect(await find({ selector: '#7' })).toEqual([urlOf('acme/shop')])
    git('remote', 'add', 'upstream', 'https://github.com/parent/shop')
    expect(await find({ selector: '7' })).toEqual([urlOf('parent/shop')])
    git('config', 'remote.origin.gh-resolved', 'base')
    expect(await find({ selector: '7' })).toEqual([urlOf('acme/shop')])
    git('remote', 'set-url', 'origin', '/srv/shop.git')
    expect(await find({ selector: '7' })).toEqual([urlOf('acme/default')])
    expect(await find({ selector: '7', repository: 'a/b', cwd: undefined })).toEqual([urlOf('a/b')])
    expect(await find({ selector: '7', repository: 'git.example/a/b' })).toEqual(['https://git.example/a/b/pull/7'])
    expect(await find({ selector: urlOf('c/d'), repository: 'a/b' })).toEqual([urlOf('c/d')])
    await expect(find({ selector: '7', cwd: undefined })).rejects.toThrow('which folder')
  })

  test('a branch leads to its open pull request', async () => {
    const { git, find } = await setUp()
    expect(await find({ selector: 'topic' })).toEqual([urlOf('acme/shop')])
    await expect(find({ selector: 'other:topic' })).rejects.toThrow('no open pull request from other:topic')
    await expect(find({})).rejects.toThrow('no open pull request from main')
    git('switch', '--create', 'topic')
    expect(await find({})).toEqual([urlOf('acme/shop')])
    git('config', 'branch.topic.merge', 'refs/pull/9/head')
    expect(await find({})).toEqual([urlOf('acme/shop', 9)])
    git('switch', '--detach')
    await expect(find({})).rejects.toThrow('No branch is checked out')
  })
})
