// Runs a workflow under act, on this host and against the stand-in for GitHub.
import { chmodSync, cpSync, existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { eventFor } from '../support/action.js'
import { ROOT, runProcess } from '../support/command.js'
import { temporaryFolder } from '../support/git.js'
import { TOKENS } from '../support/github/state.js'

const STAND_INS = [
  'actions/checkout@v6',
  'actions/upload-artifact@v7',
  'actions/download-artifact@v8',
  'actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd',
  'actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a',
  'actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c',
  'actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3',
  'anthropics/claude-code-action@v1',
  'openai/codex-action@v1',
]

/** With these act needs no Docker, downloads nothing and listens only on the loopback address. */
const FLAGS = [
  ...['--json', '--no-skip-checkout', '--platform', 'ubuntu-latest=-self-hosted'],
  ...['--action-offline-mode', '--pull=false', '--no-cache-server', '--container-daemon-socket', '-'],
  ...['--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
]

const SECRETS = {
  ANTHROPIC_API_KEY: 'test-anthropic-key',
  OPENAI_API_KEY: 'test-openai-key',
  REVIEW_AGENT_KEY: 'test-agent-key',
  REVIEW_TIER_APP_KEY: 'test-app-key',
}

const REUSABLE = '.github/workflows/agents.yml'

/** act does not know `$/.`, by which a workflow names its own repository's action. */
function readForAct(workflow) {
  return readFileSync(resolve(ROOT, workflow), 'utf8').replaceAll('uses: $/.', 'uses: OWNER/review-tier@v1')
}

/** act copies an action's whole folder for every job, so it gets one without node_modules. */
const PRODUCT = temporaryFolder({ [REUSABLE]: readForAct(REUSABLE) })
for (const path of ['action.yml', 'dist']) cpSync(join(ROOT, path), join(PRODUCT, path), { recursive: true })

function standIn(action) {
  return temporaryFolder({
    'action.yml': { name: action, runs: { using: 'node20', main: 'main.mjs' } },
    'main.mjs': `import { actions } from '${new URL('stand-ins.js', import.meta.url)}'\nactions['${action.split('@')[0]}']()\n`,
  })
}

const ACTIONS = { 'OWNER/review-tier@v1': PRODUCT, ...Object.fromEntries(STAND_INS.map((one) => [one, standIn(one)])) }

/** Programs for the front of PATH: an `npm` that only notes its arguments, and a scripted `claude`. */
function standInPrograms(folder) {
  const agent = new URL('scripted-agent.js', import.meta.url)
  const programs = {
    npm: `#!/bin/sh\necho "$@" >>'${folder}/installed'\n`,
    claude: `#!/usr/bin/env node\nimport('${agent}').then((agent) => agent.runAsClaude('${folder}', process.argv))\n`,
  }
  const bin = temporaryFolder(programs)
  for (const name of Object.keys(programs)) chmodSync(join(bin, name), 0o755)
  return bin
}

const pairs = (flag, values) => Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`])
const jsonLines = (text) => text.split('\n').flatMap((line) => (line.startsWith('{') ? JSON.parse(line) : []))

/** By job, or in a matrix by lens. There act gives all jobs the worst result so far, so their steps must tell. */
function resultsOf(entries) {
  const hasFailed = (lens) =>
    entries.some(({ matrix, stepResult }) => matrix?.lens === lens && stepResult === 'failure')
  const ended = entries.filter(({ jobResult }) => jobResult && jobResult !== 'skipped')
  return Object.fromEntries(
    ended.map(({ jobID, jobResult, matrix: { lens } }) =>
      lens ? [lens, hasFailed(lens) ? 'failure' : 'success'] : [jobID, jobResult],
    ),
  )
}

/**
 * `origin` is the repository that gets checked out, `serves` the one that git can fetch from GitHub, and `script` says by lens what the agent does (see scripted-agent.js).
 * In the result, `jobs` has the results of the jobs that ran, `briefed` what each agent was given, and `installed` what
 * npm was asked for.
 */
export async function act(
  workflow,
  github,
  { event = 'pull_request', payload, secrets = SECRETS, vars = {}, ref = 'refs/heads/main', serves, ...rest } = {},
) {
  const folder = temporaryFolder({
    'event.json': payload ?? eventFor(event, github.state),
    'scene.json': { ...rest, teamToken: TOKENS.team },
    'workflow.yml': readForAct(workflow),
    'work/.keep': '',
  })
  const variables = {
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_REF: ref,
    GITHUB_REPOSITORY_OWNER: 'acme',
    GITHUB_API_URL: github.apiUrl,
    GITHUB_GRAPHQL_URL: github.graphqlUrl,
    STAND_IN_FOLDER: folder,
    ...(serves && {
      GIT_CONFIG_COUNT: 1,
      GIT_CONFIG_KEY_0: `url.${serves}.insteadOf`,
      GIT_CONFIG_VALUE_0: `${github.apiUrl}/acme/shop.git`,
    }),
  }
  const { exit, stdout, stderr } = await runProcess(
    'act',
    [
      ...[event, '--workflows', join(folder, 'workflow.yml'), '--eventpath', join(folder, 'event.json'), ...FLAGS],
      ...['--action-cache-path', join(folder, 'cache')],
      ...pairs('--var', vars),
      ...pairs('--local-repository', ACTIONS),
      ...pairs('--secret', { GITHUB_TOKEN: TOKENS.default, ...secrets }),
      ...pairs('--env', variables),
    ],
    {
      cwd: join(folder, 'work'),
      env: { PATH: `${standInPrograms(folder)}:${process.env.PATH}`, HOME: folder, ACT_DISABLE_VERSION_CHECK: '1' },
    },
  )
  const entries = jsonLines(stdout)
  const shown = entries.filter(({ level, command }) => level !== 'warning' && !command)
  const noted = (name) => (existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : '')
  return {
    exit,
    jobs: resultsOf(entries),
    log: `${shown.map(({ msg }) => msg.trimEnd()).join('\n')}\n${stderr}`,
    summary: entries.findLast(({ command }) => command === 'summary')?.content ?? '',
    briefed: jsonLines(noted('briefed')),
    installed: noted('installed'),
  }
}
