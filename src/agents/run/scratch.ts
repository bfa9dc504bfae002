// The temporary folder that holds a run's copies of the change.
import { mkdtemp, readdir, realpath, rm } from 'node:fs/promises'
import { hostname, tmpdir } from 'node:os'
import { join } from 'node:path'
import { digest } from '../../util/text.js'
import { isMapping } from '../../util/validation.js'

/** The process id follows this prefix. It is unique only on one host, and containers may share a temporary folder. */
const PREFIX = `review-tier-run-${digest(hostname()).slice(0, 8)}-`

function hasEnded(processId: number): boolean {
  try {
    // The signal 0 only asks whether the process exists.
    process.kill(processId, 0)
    return false
  } catch (error) {
    return isMapping(error) && error.code === 'ESRCH'
  }
}

/** Ignores errors, as when the folder is another user's, so that a failed cleanup does not lose the run's reports. */
async function remove(folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined)
}

/** Removes the folders of earlier runs that were killed before they could clean up. */
async function removeAbandoned(parent: string): Promise<void> {
  for (const name of await readdir(parent)) {
    if (name.startsWith(PREFIX) && hasEnded(parseInt(name.slice(PREFIX.length)))) await remove(join(parent, name))
  }
}

export async function withScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const parent = await realpath(tmpdir())
  await removeAbandoned(parent)
  const folder = await mkdtemp(join(parent, `${PREFIX}${process.pid}-`))
  try {
    return await work(folder)
  } finally {
    await remove(folder)
  }
}
