// Runs the committed bundle as a runner would: through the step in action.yml.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { ROOT, runProcess } from './command.js'
import { temporaryFolder, writeFiles } from './git.js'
import { pullJson } from './github/rest.js'
import { QUEUED, TIP, TOKENS } from './github/state.js'

export const ACTION = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'))

export function eventFor(name, state) {
  const pull = pullJson(state)
  const payloads = {
    pull_request: { number: 7, pull_request: { ...pull, changed_files: state.files.length } },
    status: { sha: state.head, context: 'CodeRabbit', state: 'success', branches: [] },
    check_run: { action: 'completed', check_run: { head_sha: state.head, pull_requests: [] } },
    issue_comment: { issue: { number: 7, pull_request: {} } },
    merge_group: {
      merge_group: {
        head_sha: QUEUED,
        head_ref: `refs/heads/gh-readonly-queue/${state.base}/pr-7-${TIP}`,
        base_ref: `refs/heads/${state.base}`,
      },
    },
    workflow_run: {
      workflow_run: {
        event: 'pull_request_review',
        head_sha: state.head,
        head_branch: state.branch,
        // After a review, GitHub names the base repository here even for a fork.
        head_repository: { full_name: 'acme/shop' },
        pull_requests: [],
      },
    },
  }
  const repository = { name: 'shop', full_name: 'acme/shop', owner: { login: 'acme' }, default_branch: 'main' }
  return { repository, ...(payloads[name] ?? (name.startsWith('pull_request') && { pull_request: pull })) }
}

/** A folder and the variables that a runner gives every step. */
export function runnerFor(github, { event = 'pull_request', payload, workspace = {} } = {}) {
  const folder = temporaryFolder({
    'event.json': payload ?? eventFor(event, github.state),
    output: '',
    summary: '',
    'work/.keep': '',
  })
  writeFiles(join(folder, 'work'), workspace)
  return {
    CI: 'true',
    GITHUB_ACTION_PATH: ROOT,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_GRAPHQL_URL: github.graphqlUrl,
    GITHUB_SERVER_URL: 'https://github.example',
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_RUN_ID: '1',
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: join(folder, 'event.json'),
    GITHUB_OUTPUT: join(folder, 'output'),
    GITHUB_STEP_SUMMARY: join(folder, 'summary'),
    GITHUB_WORKSPACE: join(folder, 'work'),
    RUNNER_TEMP: folder,
  }
}

export function inputVariables(inputs) {
  const valueOf = (name) =>
    String(inputs[name] ?? ACTION.inputs[name].default ?? '').replace('${{ github.token }}', TOKENS.default)
  const variables = Object.entries(ACTION.runs.steps[0].env)
  return Object.fromEntries(
    variables.map(([variable, expression]) => [variable, valueOf(/inputs\.([\w-]+)/.exec(expression)[1])]),
  )
}

function readOutputs(path) {
  const text = readFileSync(path, 'utf8')
  const blocks = [...text.matchAll(/^([\w-]+)<<(\S+)\n([^]*?)\n\2$/gm)].map(([, name, , value]) => [name, value])
  return Object.fromEntries(
    blocks.length > 0
      ? blocks
      : text
          .trim()
          .split('\n')
          .map((line) => line.split('=')),
  )
}

/** A test's `PATH` is set inside the script, since bash itself must still be found. */
function startStep({ cwd, env: { PATH, ...env } }) {
  const script = (PATH ? `PATH='${PATH}'\n` : '') + ACTION.runs.steps[0].run
  return runProcess('bash', ['--noprofile', '--norc', '-eo', 'pipefail', '-c', script], { cwd, env })
}

export function runAction(github, options) {
  return observeAction(github, options, startStep)
}

/** Calls `start` with a runner's folder and variables, and gathers all that the run leaves behind. */
export async function observeAction(github, { inputs = {}, env = {}, ...options } = {}, start) {
  const runner = runnerFor(github, options)
  const before = github.requests.length
  const { exit, stdout, stderr } = await start({
    cwd: runner.GITHUB_WORKSPACE,
    env: { ...runner, ...inputVariables(inputs), ...env },
  })
  const outputs = readOutputs(runner.GITHUB_OUTPUT)
  const requests = github.requests.slice(before)
  return {
    exit,
    outputs,
    log: stdout + stderr,
    summary: readFileSync(runner.GITHUB_STEP_SUMMARY, 'utf8'),
    result: existsSync(outputs['result-file'] ?? '')
      ? JSON.parse(readFileSync(outputs['result-file'], 'utf8'))
      : undefined,
    requests,
    writes: requests.filter(({ isWrite }) => isWrite).map(({ method, path }) => `${method} ${path}`),
  }
}
