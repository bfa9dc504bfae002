import { printAside } from './output.js'

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** Lets the work end its agents and tidy up, and then dies of the signal, so that a calling script stops as well. */
export async function untilInterrupted<T>(work: (signal: AbortSignal) => Promise<T>, lastWords: string): Promise<T> {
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
      printAside(lastWords)
      process.kill(process.pid, String(interruption.signal.reason))
    }
  }
}
