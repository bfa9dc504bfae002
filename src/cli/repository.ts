import * as z from 'zod'
import type { SharedContent, SharedFile } from '../change/source.js'
import type { Progress } from '../git/history.js'
import { openRepository, readCurrentFiles, type Repository } from '../git/repository.js'
import { loadWithExtends, ownFile, SharedFiles } from '../pipeline/extends.js'
import { GITLAB_POLICY_PATHS } from '../policy/names.js'
import { givenFile, type Policy, type PolicyFile } from '../policy/policy.js'
import { ReviewTierError } from '../util/error.js'
import { readUserFile } from '../util/files.js'
import { formatNumber } from '../util/text.js'

const CLEAR_LINE = '\r\u001b[K'
const DAY_MILLISECONDS = 24 * 60 * 60 * 1000
const DAYS_IN: Record<string, number> = { day: 1, week: 7, month: 30, year: 365 }

export function refuseTargets(command: string, [extra]: string[]): void {
  if (extra !== undefined) throw new ReviewTierError(`${command} takes only flags, but got "${extra}". See --help.`)
}

export function openHere(command: string, positionals: string[]): Promise<Repository> {
  refuseTargets(command, positionals)
  return openRepository(process.cwd())
}

/** Git and `Date` would each take almost any text for a date, and then cover nothing or everything without a word. */
export function readSince(text: string): Date {
  const [, count, unit = ''] = /^(\d{1,4})[ .](day|week|month|year)s?(?:[ .]ago)?$/.exec(text) ?? []
  if (count) return new Date(Date.now() - Number(count) * (DAYS_IN[unit] ?? 0) * DAY_MILLISECONDS)
  const [day] = text.split('T')
  if (z.iso.date().safeParse(day).success && !Number.isNaN(Date.parse(text))) return new Date(text)
  throw new ReviewTierError(`--since takes a date such as 2025-01-31 or "6 months ago", but got "${text}".`)
}

export async function readNamedPolicy(path: string): Promise<PolicyFile> {
  return givenFile(path, await readUserFile(path, 'policy', 1))
}

/** The file that the user named, else the repository's own, if it has one. */
export async function findPolicy(repository: Repository, named?: string): Promise<PolicyFile | undefined> {
  if (named !== undefined) return readNamedPolicy(named)
  const [found] = await readCurrentFiles(repository, GITLAB_POLICY_PATHS)
  return found && ownFile(...found)
}

/** The network code is loaded only for a policy that extends a file of another repository. */
export async function readSharedFile(file: SharedFile): Promise<SharedContent> {
  const { readSharedFileAsUser } = await import('./shared-file.js')
  return readSharedFileAsUser(file)
}

/** Reads the files that the policy extends from the working tree, and from other repositories. */
export function loadPolicy(repository: Repository, file: PolicyFile): Promise<Policy> {
  return loadWithExtends(file, {
    readOwnFiles: (paths) => readCurrentFiles(repository, paths),
    sharedFiles: new SharedFiles({ readSharedFile }),
    defaultPaths: GITLAB_POLICY_PATHS,
  })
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
