// Usage: node __tests__/bench/owners.js REPOSITORY, which is the folder or the git directory of one with a CODEOWNERS.
// Prints how long the gate takes on 3,000 of its paths, with and without code owners.
import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { evaluateGate, parsePolicy } from '../../dist/lib/index.js'

const FILES = 3000
const RUNS = 5
const PLACES = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS']
const HEAD = 'a'.repeat(40)

const [repository, approvers] = process.argv.slice(2)
if (!repository) throw new Error('Name a repository: node __tests__/bench/owners.js REPOSITORY')

const git = (...args) => execFileSync('git', ['-C', repository, ...args], { encoding: 'utf8', maxBuffer: Infinity })
const tracked = git('ls-tree', '-r', '-z', '--name-only', '--full-tree', 'HEAD').split('\0').slice(0, -1)
const place = PLACES.find((path) => tracked.includes(path))
if (!place) throw new Error(`${repository} has no CODEOWNERS. Name a repository that has one.`)
const text = git('show', `HEAD:${place}`)

/** Evenly spread over the repository, so that they meet as many different lines as they can. */
const count = Math.min(FILES, tracked.length)
const paths = Array.from({ length: count }, (_, n) => tracked[Math.floor((n * tracked.length) / count)])

function judgeOnce() {
  // The built-in rules cost both sides the same, and their spread would hide the difference.
  const policy = parsePolicy(`{ preset: none, lenses: { code: { approvers: ${approvers} } } }`)
  const files = paths.map((path) => ({ path, additions: 1, deletions: 0 }))
  const review = {
    author: 'rev-a',
    state: 'approved',
    commit: HEAD,
    canPush: true,
    submittedAt: '2026-01-01T00:00:00Z',
  }
  const started = performance.now()
  const usedBefore = process.cpuUsage()
  const { seats } = evaluateGate({ files, headCommit: HEAD, codeOwners: { text } }, { reviews: [review] }, policy)
  const ms = performance.now() - started
  const { user, system } = process.cpuUsage(usedBefore)
  return { ms, cpuMs: (user + system) / 1000, groups: seats.flatMap((seat) => seat.waitingFiles ?? []).length }
}

/** Each run has a process of its own, so that it is as cold as the action's. They take turns, so a slow spell hits both. */
function compare() {
  const runWith = (entry) =>
    JSON.parse(execFileSync(process.execPath, [fileURLToPath(import.meta.url), repository, entry]))
  const runs = Array.from({ length: RUNS }, () => ({ without: runWith('writers'), owners: runWith('codeowners') }))
  const median = (side, measure) =>
    Math.round(runs.map((run) => run[side][measure]).sort((a, b) => a - b)[Math.floor(RUNS / 2)])
  console.log(`${place}: ${text.length} characters in ${text.split('\n').length} lines`)
  console.log(`${count} of ${tracked.length} paths, which wait for ${runs[0].owners.groups} sets of owners`)
  for (const [label, measure] of Object.entries({ 'Elapsed time': 'ms', 'Processor time': 'cpuMs' })) {
    const [without, owners] = [median('without', measure), median('owners', measure)]
    console.log(
      `${label}, median of ${RUNS}: owners add ${owners - without} ms (${without} ms without, ${owners} ms with)`,
    )
  }
}

if (approvers) console.log(JSON.stringify(judgeOnce()))
else compare()
