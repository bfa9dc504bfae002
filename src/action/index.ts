import { messageOf } from '../change/error.js'
import { oneLine, withoutLogCommands } from '../render/plain.js'
import { announce } from './announce.js'
import { runAction } from './run.js'

try {
  const run = await runAction(process.env)
  await announce(await import('@actions/core'), run, process.env)
} catch (error) {
  process.stdout.write(
    `::error::review-tier could not report its result: ${withoutLogCommands(oneLine(messageOf(error)))}\n`,
  )
  process.exitCode = 1
}
