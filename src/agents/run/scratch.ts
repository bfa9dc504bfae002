// The temporary folder that holds a run's copies of the change.
import { mkdtemp, readdir, realpath, rm } from 'node:fs/promises'
import { hostname, tmpdir } from 'node:os'
import { join } from 'node:path'
import { digest } from '../../util/text.js'
import { isMapping } from '../../util/validation.js'

/** The process id follows. Containers may share a temporary folder, and an id means something only on its own host. */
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

/** A folder that cannot be removed, such as another user's, must not cost a run its reports. */
async function remove(folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined)
}

/** A run that is killed outright cannot tidy up, so the next one does. */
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
