import { printToStderr } from './output.js'

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** On a signal, lets `work` stop its agents and clean up, then re-raises it so that a calling script stops too. */
export async function untilInterrupted<T>(work: (signal: AbortSignal) => Promise<T>, exitMessage: string): Promise<T> {
  const interruption = new AbortController()
  const interrupt = (name: NodeJS.Signals): void => {
    interruption.abort(name)
  }
  for (const name of ENDING_SIGNALS) process.on(name, interrupt)
  try {
    return await work(interruption.signal)
  } finally {
    for (const name of ENDING_SIGNALS) process.off(name, interrupt)
    if (interruption.signal.aborted) {
      printToStderr(exitMessage)
      process.kill(process.pid, String(interruption.signal.reason))
    }
  }
}
