// Runs the example pipeline under gitlab-ci-local, as shell jobs, against the stand-in for GitLab.
// It needs gitlab-ci-local, its Node and rsync on PATH. .ci/run installs them.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { test } from 'node:test'
import { COMMAND, ROOT, runProcess } from '../support/command.js'
import { GIT_ENV, temporaryFolder } from '../support/git.js'
import { files } from '../support/github/state.js'
import { startGitLab } from '../support/gitlab/server.js'
import { PROJECT, TOKENS } from '../support/gitlab/state.js'

/** A project with the example as its pipeline, and a folder in which the command counts as installed. */
function makeProject(folder, gitlab) {
  const [project, bin] = ['project', 'bin'].map((name) => join(folder, name))
  for (const path of [project, bin]) mkdirSync(path)
  writeFileSync(join(bin, 'review-tier'), `#!/bin/sh\nexec node '${COMMAND}' "$@"\n`, { mode: 0o755 })
  copyFileSync(join(ROOT, 'examples/gitlab/gitlab-ci.yml'), join(project, '.gitlab-ci.yml'))
  const env = { ...GIT_ENV, HOME: folder, PATH: bin + delimiter + process.env.PATH }
  const git = (...args) => execFileSync('git', args, { cwd: project, env })
  git('init', '--quiet')
  git('remote', 'add', 'origin', `${gitlab.site}/${PROJECT}.git`)
  git('add', '.')
  git('commit', '--quiet', '--message', 'Add the pipeline')
  return { cwd: project, env }
}

test('the example pipeline fails until the merge request is approved, and hands on the tier', async (context) => {
  const gitlab = await startGitLab({ files: files(5, 60) })
  context.after(() => gitlab.close())
  const project = makeProject(temporaryFolder(), gitlab)
  const variables = {
    CI_PIPELINE_SOURCE: 'merge_request_event',
    CI_API_V4_URL: gitlab.apiUrl,
    CI_MERGE_REQUEST_IID: 7,
    CI_MERGE_REQUEST_PROJECT_PATH: PROJECT,
    GITLAB_TOKEN: TOKENS.bot,
  }
  const flags = Object.entries(variables).flatMap(([name, value]) => ['--variable', `${name}=${value}`])
  const runPipeline = (...jobs) =>
    runProcess('gitlab-ci-local', [...jobs, '--force-shell-executor', '--shell-isolation', ...flags], project)
  const summaries = () => gitlab.state.notes.filter(({ system }) => !system).map(({ body }) => body)

  const waiting = await runPipeline()
  assert.match(waiting.stdout, /> Running the slow tests for the tier 1-reviewer/, waiting.stdout + waiting.stderr)
  assert.match(waiting.stdout, /FAIL +review-gate/)
  assert.equal(waiting.exit, 1)
  assert.match(summaries().join(), /Waiting for 1 approval/)

  gitlab.state.approve('rev-a')
  const retried = await runPipeline('review-gate')
  assert.equal(retried.exit, 0, retried.stdout + retried.stderr)
  assert.equal(summaries().length, 1)
  assert.match(summaries().join(), /Approved by `@rev-a`/)
})
