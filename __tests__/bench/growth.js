// Usage: node growth.js. Prints the CPU time of each workload at two sizes. Linear growth is a factor of ten or less.
import { evaluateGate, parsePolicy, planReview } from '../../dist/lib/index.js'

const RUNS = 3
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n))
const changed = (path) => ({ path, status: 'modified', additions: 1, deletions: 0, patch: '@@ -0,0 +1 @@\n+one' })

/** Prepares a plan in which the attributes must mark every file as generated. */
function planWith(attributes, paths) {
  const files = paths.map(changed)
  return () => {
    const { lines } = planReview({ files, attributes })
    if (lines !== 0) throw new Error(`${lines} lines were not taken for generated.`)
  }
}

function oneAttributesFile(patternOf, pathOf) {
  return (scale) => {
    const lines = times(1000 * scale, (n) => `${patternOf(n)} linguist-generated\n`)
    const paths = times(300 * scale, (n) => pathOf(n * 3))
    return planWith({ '.gitattributes': lines.join('') }, paths)
  }
}

function nestedAttributesFiles(scale) {
  const directories = times(300 * scale, (n) => `packages/part${n}`)
  const text = '* text=auto\n*.png binary\nout/** linguist-generated\n'
  const attributes = Object.fromEntries(directories.map((directory) => [`${directory}/.gitattributes`, text]))
  return planWith(
    attributes,
    directories.map((directory) => `${directory}/out/index.js`),
  )
}

/** Every lens is required, and must end up filled. `approversOf` gives the policy's list for one lens. */
function lensesAndApprovers(approversOf) {
  return (scale) => {
    const count = 100 * scale
    const names = times(count, (n) => `lens${n}`)
    const lenses = Object.fromEntries(names.map((name, n) => [name, { approvers: approversOf(n, count) }]))
    const policy = parsePolicy(JSON.stringify({ lenses, tiers: { inline: { require: names } } }))
    const headCommit = 'a'.repeat(40)
    const approval = { state: 'approved', commit: headCommit, canPush: true, submittedAt: '2026-01-01T00:00:00Z' }
    const reviews = times(count, (n) => ({ ...approval, author: `rev${n}` }))
    return () => {
      const { verdict } = evaluateGate({ files: [changed('a.ts')], author: 'dev-a', headCommit }, { reviews }, policy)
      if (verdict !== 'pass') throw new Error(`The verdict was ${verdict}.`)
    }
  }
}

/** Each file has an owner of its own, so each owner has to be chosen. */
function ownersToChoose(scale) {
  const count = 300 * scale
  const codeOwners = { text: times(count, (n) => `/part${n}/ @owner${n}`).join('\n') }
  const files = times(count, (n) => changed(`part${n}/a.ts`))
  const policy = parsePolicy('{ preset: none, lenses: { code: { approvers: codeowners } } }')
  return () => planReview({ files, codeOwners }, policy)
}

const modelPath = (n) => `sdk/area${n % 50}/models/model${n}.ts`

/** Each takes a scale, and returns the work to time. */
const WORKLOADS = {
  'attributes, literal paths': oneAttributesFile(modelPath, modelPath),
  'attributes, dir/**': oneAttributesFile(
    (n) => `sdk/client${n}/**`,
    (n) => `sdk/client${n}/src/index.ts`,
  ),
  'attributes, *.ext': oneAttributesFile(
    (n) => `*.kind${n}`,
    (n) => `data/table.kind${n}`,
  ),
  'attributes, nested files': nestedAttributesFiles,
  'code owners to choose from': ownersToChoose,
  'lenses, any writer': lensesAndApprovers(() => ['writers']),
  'lenses, two named approvers': lensesAndApprovers((n, count) => [`@rev${n}`, `@rev${(n + 1) % count}`]),
}

function leastMilliseconds(work) {
  const spent = times(RUNS, () => {
    const before = process.cpuUsage()
    work()
    const { user, system } = process.cpuUsage(before)
    return (user + system) / 1000
  })
  return Math.min(...spent)
}

for (const [name, prepare] of Object.entries(WORKLOADS)) {
  const [small, large] = [1, 10].map((scale) => leastMilliseconds(prepare(scale)))
  console.log(
    `${name}: ${small.toFixed(0)} ms at 1×, ${large.toFixed(0)} ms at 10×, factor ${(large / small).toFixed(1)}`,
  )
}
