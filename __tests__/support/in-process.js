// Runs the command and the action from the source, in Jest's own process. That is several times as quick as starting
// the bundle, so it suits every test that is not about signals, terminals, overlapping runs or the bundle itself.
import { observeAction } from './action.js'
import { commandOptions, withJson } from './command.js'

let isRunning = false

/** Jest gives each test file a copy of `process`, so only the working folder is changed for real. */
async function asProcess({ cwd, env }, work) {
  if (isRunning) throw new Error('Runs in one process cannot overlap. Start the bundle for one of them.')
  const output = { stdout: '', stderr: '' }
  const collector = (name) => ({ write: (text) => (output[name] += text) })
  const standIns = {
    env: { PATH: process.env.PATH, ...env },
    stdin: {},
    stdout: collector('stdout'),
    stderr: collector('stderr'),
    exitCode: 0,
  }
  const [originals, folder] = [Object.getOwnPropertyDescriptors(process), process.cwd()]
  process.chdir(cwd)
  isRunning = true
  try {
    for (const [name, value] of Object.entries(standIns)) {
      Object.defineProperty(process, name, { value, writable: true })
    }
    await work()
    return { exit: process.exitCode, ...output }
  } finally {
    for (const name of Object.keys(standIns)) Object.defineProperty(process, name, originals[name])
    process.chdir(folder)
    isRunning = false
  }
}

export async function reviewTierInProcess(args, options) {
  const run = await asProcess(commandOptions(options), async () => {
    const { main } = await import('../../src/cli/main.js')
    process.exitCode = await main(args)
  })
  return withJson(run, args)
}

async function startAction() {
  const { summary } = await import('@actions/core')
  const { context } = await import('@actions/github')
  const { announce } = await import('../../src/action/announce.js')
  const { runAction } = await import('../../src/action/run.js')
  // The toolkit reads the event and the summary's path only once.
  Object.assign(context, new context.constructor())
  summary._filePath = undefined
  await announce(await runAction())
}

export function runActionInProcess(github, options) {
  return observeAction(github, options, (surroundings) => asProcess(surroundings, startAction))
}
