import pMap from 'p-map'

const DEFAULT_JOBS = 3
export const DEFAULT_TIMEOUT_MS: number = 20 * 60_000

/** The first error ends the other agents. It is thrown once they have gone, so that their folders can be removed. */
export async function sideBySide<Task, Outcome>(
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
