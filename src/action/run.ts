// This folder is the GitHub Action. It reads the inputs and the event, evaluates pull requests and reports the results.
// This file imports only what the first requests need. The planner and the renderer load while those are in flight.
import { Client, type Connection } from '../forge/github/client.js'
import { locatePolicy } from '../load/policy-location.js'
import { connect, openForge } from './connect.js'
import { readEvent, type EventDetails } from './event.js'
import { readInputs, type Inputs } from './inputs.js'
import { worstOf, type ActionOutcome } from './outcome.js'

async function findNumbers(connection: Connection, event: EventDetails, inputs: Inputs): Promise<number[]> {
  const client = new Client(connection)
  try {
    return await event.findNumbers(client)
  } catch (error) {
    const { publishOutage } = await import('./pull-request.js')
    await publishOutage(error, client, event, inputs)
    throw error
  }
}

async function runOnEvent(connection: Connection, inputs: Inputs, given?: number): Promise<ActionOutcome | undefined> {
  const event = readEvent(given)
  const runs: ActionOutcome[] = []
  for (const number of await findNumbers(connection, event, inputs)) {
    const forge = openForge(number, connection, inputs, event.announced)
    // An agent works for minutes before the gate reads the pull request, so an early reading would be stale.
    if (inputs.agent === undefined && inputs.errors.length === 0) {
      forge.readAhead(locatePolicy({ policyFile: inputs.policyFile }, forge.traits).paths)
    }
    const { runOnStack } = await import('./pull-request.js')
    runs.push(await runOnStack(number, connection, event, inputs, forge))
  }
  // A `workflow_run` event may match several pull requests of one branch. All are published, and the worst returned.
  return worstOf(runs)
}

async function runOnAllOpen(connection: Connection, inputs: Inputs): Promise<ActionOutcome | undefined> {
  const { evaluateOpenPullRequests } = await import('./open.js')
  const { runOnStack } = await import('./pull-request.js')
  return evaluateOpenPullRequests(connection, inputs, (number) =>
    runOnStack(number, connection, {}, { ...inputs, waitMinutes: 0 }),
  )
}

/** Returns undefined if no pull request is open, or none has the commit of a `status` or `check_run` event as its head. */
export async function runAction(): Promise<ActionOutcome | undefined> {
  try {
    const inputs = readInputs()
    const connection = connect(inputs)
    if (inputs.pullRequest === 'open') return await runOnAllOpen(connection, inputs)
    return await runOnEvent(connection, inputs, inputs.pullRequest)
  } catch (error) {
    const { failureOf } = await import('../publish/publish.js')
    return { result: failureOf(error) }
  }
}
