import { spawnSync } from 'node:child_process'
import { chmodSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { findMerges } from '../../src/cli/hook/merges.js'
import { pullRequestUrls } from '../../src/cli/hook/pull-requests.js'
import { settingsWithHook } from '../../src/cli/init/hook-settings.js'
import { DEFAULT_FORGE } from '../../src/forge/registry.js'
import { createRepository, temporaryFolder } from '../support/git.js'
import { startGitHub } from '../support/github/server.js'
import { TOKENS } from '../support/github/state.js'

const GITHUB = expect.objectContaining({ traits: expect.objectContaining({ name: 'GitHub' }) })
const eventOf = (tool_input, tool_name = 'Bash') => JSON.stringify({ tool_name, tool_input, cwd: '/shop' })
const [{ hooks }] = JSON.parse(settingsWithHook()).hooks.PreToolUse
const bin = temporaryFolder({ cat: '#!/bin/sh\nexec /bin/cat\n' })
chmodSync(join(bin, 'cat'), 0o755)

/** Also checks that the command which init installs starts the hook for every call that it does not let pass. */
function find(event, variables = {}) {
  let merges
  try {
    merges = findMerges(event, { cwd: '/elsewhere', variables })
    return merges
  } finally {
    const withoutReviewTier = { input: event, env: { PATH: bin } }
    if (merges?.length !== 0) expect(spawnSync('/bin/sh', ['-c', hooks[0].command], withoutReviewTier).status).toBe(2)
  }
}
const mergesIn = (command, variables) => find(eventOf({ command }), variables)

describe('finding merges', () => {
  test.each([
    'gh pr merge 7',
    'gh pr merge --squash -d 7',
    'gh pr merge -sd -t 8 --body "9 and 10" --match-head-commit abc -F 11 7',
    'gh pr merge 7 --body "--help"',
    'gh pr merge 7 --disable-auto=false',
    'gh pr merge 7 -h=false',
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
    'bash -lc "sh -c \'gh pr merge 7\'"',
    'eval "gh pr merge 7"',
    'git checkout main && gh pr merge 7 && git push',
    'gh api -X PUT repos/{owner}/{repo}/pulls/7/merge -f merge_method=squash',
    'sudo -u git gh pr merge 7',
    'gh api -X PUT repos/{owner}/{repo}/pulls/7/merge-async',
    'gh pr merge 7 2>&1 | some-filter; npm run merge',
    'gh api /repos/:owner/:repo/pulls/7/merge --method=put',
  ])('%j merges 7', (command) => {
    expect(mergesIn(command)).toEqual([{ forge: GITHUB, selector: '7', cwd: '/shop' }])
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
    'npm test && git add . && git commit -m "Hold gh pr merge and review-tier overrule" && git push',
    'npm test && git commit -m "$(cat <<\'EOF\'\nExplain gh pr merge\n\n/review-tier override is for people.\nEOF\n)"',
    'git -C sub -c user.name=dev-a commit -m "gh pr merge 7"',
    'git push && gh pr create --body "Once green, gh pr merge. An admin can /review-tier override it."',
    'gh pr comment 7 --body "Ready to merge"',
    'gh api repos/{owner}/{repo}/issues/7/comments -f body="Ready to merge" | some-filter',
    'gh pr checks 7 && python merge.py && npm test -- merge',
    'grep -rn "gh pr merge" docs | sort | head',
    'glab mr view 7; glab api projects/1/merge_requests/7',
    'review-tier check && git merge main',
    'review-tier overrule --help',
    'review-tier check; npm test -- overrule',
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
    [
      'glab mr merge -s -m 8 7 -R a/b/c',
      [{ forge: { traits: { name: 'GitLab' } }, selector: '7', repository: 'a/b/c' }],
    ],
    ['glab mr accept 7', [{ selector: '7' }]],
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
    'for n in 1 2; do gh pr merge $n; done',
    'gh pr merge "$(cat number)"',
    'gh pr merge 7 -R "$REPO"',
    'gh pr merge 7 $FLAGS',
    'gh pr merge 7 "',
    'echo 7 | xargs gh pr merge',
    'gh stack merge',
    'gh alias set land "pr merge"',
    '"$GH" pr merge 7',
    'verb=merge; gh pr $verb 7',
    'c="gh pr merge 7"; eval "$c"',
    'c=(gh pr merge 7); "${c[@]}"',
    'for c in "gh pr merge 7"; do $c; done',
    'while read c; do $c; done <<EOF\ngh pr merge 7\nEOF',
    'bash <<EOF\ngh pr merge 7\nEOF',
    'echo "gh pr merge 7" | sh',
    'echo "gh pr merge 7" >land.sh; . ./land.sh',
    'watch "gh pr merge 7"',
    "trap 'gh pr merge 7' EXIT",
    'ssh build-host gh pr merge 7',
    'env -C ../other gh pr merge 7',
    'a-tool-of-next-year gh pr merge 7',
    'git rebase --exec "gh pr merge 7" main',
    "git -c core.editor='gh pr merge 7' commit",
    "GIT_EDITOR='gh pr merge 7' git commit",
    'git commit -m "$(echo gh pr merge 7 | sh)"',
    `python -c "import subprocess; subprocess.run(['gh', 'pr', 'merge', '7'])"`,
    'curl -X PUT "$API/repos/a/b/pulls/7/merge"',
    'gh api -X PUT "repos/$REPO/pulls/7/merge"',
    'url=repos/a/b/pulls/7/merge; gh api -X PUT $url',
    'gh api -X PUT repositories/1/pulls/7/merge',
    "gh api graphql -f query='mutation { enqueuePullRequest(input: $input) { clientMutationId } }'",
    'gh api graphql -F query=@- <<EOF\nmutation { mergePullRequest (input: {}) }\nEOF',
    'glab api -X PUT projects/:id/merge_requests/7/merge',
    'glab mr create --fill --auto-merge',
    'glab mr note 7 -m /merge',
    'git push -o merge_request.auto_merge',
  ])('%j is held, since no merge can be ruled out', (command) => {
    expect(() => mergesIn(command)).toThrow('write the pull request out')
  })

  test.each(['git push && gh pr merge 7', 'git switch other && gh pr merge'])('%j must be split', (command) => {
    expect(() => mergesIn(command)).toThrow('separate commands')
  })

  test.each([
    'review-tier overrule 664586967212 "It is fine"',
    'npx review-tier@1 overrule "$ID" fine',
    'node dist/cli/index.js overrule 664586967212 fine',
    'gh pr review 7 --comment --body "/review-tier override urgent"',
    'gh pr review 7 --approve -b "/review-tier overrule code fine"',
    'echo "/review-tier override urgent" >body; gh pr review 7 --comment -F body',
    'gh api repos/a/b/pulls/7/reviews -f event=COMMENT -f body="/review-tier override urgent"',
    'glab mr note 7 -m "/review-tier override urgent"',
  ])('%j is for people', (command) => {
    expect(() => mergesIn(command)).toThrow('Only a person')
  })

  test.each(['PowerShell', 'Monitor', 'mcp__shell__run'])('a command of %s is read too', (tool) => {
    expect(find(eventOf({ command: 'gh pr merge 7' }, tool))).toMatchObject([{ selector: '7' }])
    expect(find(eventOf({ command: 'git commit -m "gh pr merge 7"' }, tool))).toEqual([])
  })

  test.each(['& gh pr merge 7', 'iex "gh pr merge 7"', 'Set-Location ../other; gh pr merge 7'])(
    "PowerShell's %j is held",
    (command) => {
      expect(() => find(eventOf({ command }, 'PowerShell'))).toThrow('write the pull request out')
    },
  )

  test("an MCP server's tool is judged if it names a pull request to merge, and held if it may merge or rule", () => {
    const pull = { owner: 'a', repo: 'b', pullNumber: 7 }
    const call = (name, input) => find(eventOf(input, `mcp__${name}`))
    expect(call('github__merge_pull_request', pull)).toMatchObject([{ repository: 'a/b', selector: '7' }])
    expect(() => call('lab__merge_merge_request', { merge_request_iid: 7 })).toThrow('cannot tell')
    const review = { ...pull, body: '/review-tier override urgent' }
    expect(() => call('github__pull_request_review_write', review)).toThrow('Only a person')
    const harmless = ['gitlab__create_merge_request', 'github__get_merge_status', 'pdf__merge_files']
    expect(harmless.flatMap((name) => call(name, pull))).toEqual([])
  })

  test('input that is no tool call is refused only if it speaks of merging', () => {
    expect(() => find(eventOf({ command: 'gh pr merge 7' }).slice(0, -1))).toThrow('not the JSON')
    expect(() => find(eventOf('gh pr merge 7'))).toThrow('not the JSON')
    expect(() => find(eventOf({ command: ['gh', 'pr', 'merge'] }))).toThrow('not the JSON')
    expect(['', 'ls', eventOf({ content: 'gh pr merge 7' }, 'Write')].flatMap((event) => find(event))).toEqual([])
  })
})

describe('finding the pull request', () => {
  const urlOf = (repository, number = 7) => `https://github.com/${repository}/pull/${number}`

  const environment = process.env
  afterEach(() => {
    process.env = environment
  })

  async function setUp() {
    const github = await startGitHub()
    const { git, path } = createRepository({ 'a.txt': 'a' })
    git('remote', 'add', 'origin', 'git@github.com:acme/shop.git')
    const settings = { GITHUB_TOKEN: TOKENS.personal, GITHUB_API_URL: github.apiUrl, GITHUB_REPOSITORY: 'acme/default' }
    process.env = { PATH: environment.PATH, ...settings }
    const find = (merge) => pullRequestUrls({ forge: DEFAULT_FORGE, cwd: path, ...merge })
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
