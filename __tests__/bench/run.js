// Usage: npm run bench -- [--runs N] [FOLDER OF A PEER ACTION]...
import { readFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { parse } from 'yaml'
import { ACTION, inputVariables, runnerFor } from '../support/action.js'
import { COMMAND, ROOT, runProcess } from '../support/command.js'
import { createRepository, GIT_ENV, lines } from '../support/git.js'
import { startGitHub } from '../support/github/server.js'
import { TOKENS } from '../support/github/state.js'
import { workload } from './workload.js'

const LATENCY_MS = 100
const { values, positionals: peerFolders } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '5' } },
})

/** For whichever of these inputs a peer has: one path rule, which is the least that it can be asked to do. */
const PEER_INPUTS = {
  token: TOKENS.default,
  'repo-token': TOKENS.default,
  filters: "source: ['src/**']",
  requirements: "- { paths: ['src/**'], teams: [reviewers] }",
}
const PEER_FILES = { '.github/labeler.yml': "source: [{ changed-files: [{ any-glob-to-any-file: 'src/**' }] }]" }

function peer(folder) {
  const { inputs = {}, runs } = parse(readFileSync(join(folder, 'action.yml'), 'utf8'))
  const variables = Object.entries(inputs).map(([name, input]) => [
    `INPUT_${name.toUpperCase()}`,
    String(PEER_INPUTS[name] ?? input.default ?? ''),
  ])
  return {
    name: basename(folder),
    command: [process.execPath, [resolve(folder, runs.main)]],
    env: Object.fromEntries(variables),
  }
}

/** Each measure's median run, after one to warm the disk cache. They take turns, so a slow spell hits all alike. */
async function medians(measures) {
  const runs = measures.map(() => [])
  for (let round = 0; round <= Number(values.runs); round++) {
    for (const [index, measure] of measures.entries()) runs[index].push(await measure())
  }
  return runs.map((all) => all.slice(1).sort((a, b) => a.ms - b.ms)[Math.floor(Number(values.runs) / 2)])
}

async function timed(program, args, options) {
  const started = performance.now()
  const run = await runProcess(program, args, options)
  if (run.exit !== 0) throw new Error(`${args.join(' ')} failed:\n${run.stdout}${run.stderr}`)
  return { ...run, ms: performance.now() - started }
}

async function measureAction({ command, env }, files) {
  const github = await startGitHub(
    { files, reviews: ['rev-a', 'rev-b', 'rev-c'], targetFiles: PEER_FILES },
    { latency: LATENCY_MS },
  )
  github.intercept = ({ path }) => (path.startsWith('/orgs/') ? { json: [{ login: 'rev-a' }] } : undefined)
  const runner = runnerFor(github)
  const preload = `--require ${JSON.stringify(join(ROOT, '__tests__/bench/peak-memory.cjs'))}`
  const { ms, stderr } = await timed(...command, {
    cwd: runner.GITHUB_WORKSPACE,
    env: { ...runner, ...env, NODE_OPTIONS: preload },
  })
  github.close()
  const megabytes = Math.round(/peak-kilobytes=(\d+)/.exec(stderr)[1] / 1024)
  return { ms: Math.round(ms), requests: github.requests.length, 'at once': github.mostAtOnce, 'peak MB': megabytes }
}

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, ${LATENCY_MS} ms a request, median of ${values.runs}`,
)

const own = { name: 'review-tier', command: ['bash', ['-c', ACTION.runs.steps[0].run]], env: inputVariables({}) }
const inputs = { policy: 'preset: team', publish: 'status' }
const asGate = { ...own, name: 'review-tier, team and status', env: inputVariables(inputs) }
const rows = []
for (const count of [12, 250, 3000]) {
  const files = workload(count)
  const actions = [own, asGate, ...peerFolders.map(peer)]
  const results = await medians(actions.map((action) => () => measureAction(action, files)))
  rows.push(...results.map((result, index) => ({ files: count, action: actions[index].name, ...result })))
}
console.table(rows)

for (const count of [3000, 30_000]) {
  const { stdout } = await timed(process.execPath, [join(ROOT, '__tests__/bench/plan.js'), count])
  const [first, ...later] = JSON.parse(stdout)
  console.log(`planReview, ${count} files: ${later.sort((a, b) => a - b)[2]} ms (the first call ${first} ms)`)
}

const repository = createRepository({ 'README.md': 'Shop\n' })
repository.git('checkout', '--quiet', '-b', 'topic')
repository.commit('Add parts', Object.fromEntries(workload(11).map(({ filename }) => [filename, lines(20)])))
repository.write({ 'untracked.ts': lines(20) })
const [empty, plan] = await medians([
  () => timed(process.execPath, ['-e', '']),
  () => timed(process.execPath, [COMMAND, 'plan'], { cwd: repository.path, env: GIT_ENV }),
])
console.log(`local plan, 12 files: ${Math.round(plan.ms)} ms (an empty Node process ${Math.round(empty.ms)} ms)`)
