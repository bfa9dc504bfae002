import { setTimeout as sleep } from 'node:timers/promises'
import { oneLine, withoutLogCommands } from '../render/plain.js'
import { messageOf } from '../util/error.js'
import { runAction } from './run.js'

const TIME_TO_CONNECT_MS = 40

try {
  // The toolkit takes about as long to load as a request does, so it loads while the first ones are under way.
  const [run, { announce }] = await Promise.all([
    runAction(process.env),
    sleep(TIME_TO_CONNECT_MS).then(() => import('./announce.js')),
  ])
  await announce(run, process.env)
} catch (error) {
  process.stdout.write(
    `::error::review-tier could not report its result: ${withoutLogCommands(oneLine(messageOf(error)))}\n`,
  )
  process.exitCode = 1
}
