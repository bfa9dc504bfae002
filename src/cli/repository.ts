import type { Progress } from '../git/history.js'
import { openRepository, readCurrentFiles, type Repository } from '../git/repository.js'
import { DEFAULT_POLICY_PATHS } from '../policy/names.js'
import { ReviewTierError } from '../util/error.js'
import { readUserFile } from '../util/files.js'
import { decodeText, formatNumber } from '../util/text.js'

const CLEAR_LINE = '\r\u001b[K'

export interface PolicyFile {
  path: string
  text: string
}

export function openHere(command: string, positionals: string[]): Promise<Repository> {
  const [extra] = positionals
  if (extra !== undefined) throw new ReviewTierError(`${command} takes only flags, but got "${extra}". See --help.`)
  return openRepository(process.cwd())
}

export async function readNamedPolicy(path: string): Promise<PolicyFile> {
  return { path, text: decodeText(await readUserFile(path, 'policy', 1)) }
}

/** The file that the user named, else the repository's own, if it has one. */
export async function findPolicy(repository: Repository, named?: string): Promise<PolicyFile | undefined> {
  if (named !== undefined) return readNamedPolicy(named)
  const [found] = await readCurrentFiles(repository, DEFAULT_POLICY_PATHS)
  return found && { path: found[0], text: decodeText(found[1]) }
}

/** Shows one line of progress on a terminal while the work lasts, and nothing anywhere else. */
export async function withProgress<T>(work: (progress: Progress) => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return work(() => undefined)
  let shownAt = 0
  try {
    return await work((step, done, total) => {
      if (Date.now() - shownAt < 100) return
      shownAt = Date.now()
      process.stderr.write(`${CLEAR_LINE}${step}: ${formatNumber(done)} of ${formatNumber(total)}`)
    })
  } finally {
    process.stderr.write(CLEAR_LINE)
  }
}
