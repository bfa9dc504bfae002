import { execFile } from 'node:child_process'
import { COMMAND } from '../../support/command.js'
import { temporaryFolder } from '../../support/git.js'
import { startGitHub } from '../../support/github/server.js'
import { files, TOKENS } from '../../support/github/state.js'
import { startGitLab } from '../../support/gitlab/server.js'
import { PROJECT, TOKENS as GITLAB_TOKENS } from '../../support/gitlab/state.js'

function hook(command, github, token = TOKENS.personal, settings = {}) {
  const cwd = temporaryFolder()
  const env = {
    PATH: process.env.PATH,
    HOME: cwd,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_TOKEN: token,
    ...settings,
  }
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [COMMAND, 'hook'], { cwd, env }, (error, stdout, stderr) =>
      resolve({ exit: error?.code ?? 0, stdout, stderr }),
    )
    child.stdin.end(JSON.stringify({ tool_name: 'Bash', tool_input: { command }, cwd }))
  })
}

test('a merge is held with the next step until the gate passes', async () => {
  const github = await startGitHub({ files: files(5, 60) })
  const held = await hook('npm test && gh pr merge topic --squash', github)
  expect(held).toMatchObject({ exit: 2, stderr: expect.stringMatching(/held until \S+\/pull\/7 passes.*Next: /s) })

  github.state.review('rev-a')
  expect(await hook('gh pr merge 7', github)).toEqual({ exit: 0, stdout: '', stderr: '' })
  const second = await hook('gh pr merge 7; gh pr merge 8', github)
  expect(second).toMatchObject({ exit: 2, stderr: expect.stringMatching(/could not be checked.*8/s) })
})

test('a token that is refused holds a merge, and no other command', async () => {
  const github = await startGitHub()
  expect(await hook('echo gh pr merge 7', github, 'expired')).toEqual({ exit: 0, stdout: '', stderr: '' })
  expect(github.requests).toEqual([])
  const held = await hook('gh pr merge 7', github, 'expired')
  expect(held).toMatchObject({ exit: 2, stderr: expect.stringMatching(/could not be checked.*token/s) })
})

test('a merge by glab is judged on GitLab', async () => {
  const gitlab = await startGitLab({ files: files(5, 60) })
  const settings = { GITLAB_HOST: gitlab.site, GITLAB_TOKEN: GITLAB_TOKENS.bot }
  const merge = (selector) => hook(`glab mr merge ${selector} -R ${PROJECT}`, {}, '', settings)
  expect(await merge(7)).toMatchObject({ exit: 2, stderr: expect.stringContaining(`held until ${gitlab.url} passes`) })
  gitlab.state.approve('rev-a')
  expect(await merge(7)).toEqual({ exit: 0, stdout: '', stderr: '' })
  expect(await merge('topic')).toMatchObject({ exit: 2, stderr: expect.stringContaining('needs the number') })
})
