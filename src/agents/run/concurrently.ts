import pMap from 'p-map'

const DEFAULT_JOBS = 3
export const DEFAULT_TIMEOUT_MS: number = 20 * 60_000

/** Runs tasks concurrently. The first error aborts the rest, and is thrown once they end, so that cleanup is safe. */
export async function runConcurrently<Task, Outcome>(
  tasks: Task[],
  work: (task: Task, signal: AbortSignal) => Promise<Outcome>,
  { jobs = DEFAULT_JOBS, signal: interruption }: { jobs?: number; signal: AbortSignal },
): Promise<Outcome[]> {
  const failure = new AbortController()
  const signal = AbortSignal.any([failure.signal, interruption])
  const workUnlessEnded = async (task: Task): Promise<Outcome[]> => {
    try {
      return signal.aborted ? [] : [await work(task, signal)]
    } catch (error) {
      if (!signal.aborted) failure.abort(error)
      return []
    }
  }
  const outcomes = await pMap(tasks, workUnlessEnded, { concurrency: jobs })
  failure.signal.throwIfAborted()
  return outcomes.flat()
}
