// Lists the files that a pull request changes, now or at an earlier commit.
import * as z from 'zod'
import type { Change, ChangedFile } from '../../diff/change.js'
import { sizeOf } from '../../diff/file.js'
import { patchOf } from '../../diff/patch.js'
import { hasCode } from '../../util/error.js'
import { sum } from '../../util/lists.js'
import { EMPTY_BLOB, type Purpose } from '../common.js'
import { PAGE_SIZE, type Client } from './client.js'

const MAX_LISTED_FILES = 3000
const MAX_COMPARED_FILES = 300

const STATUSES: Record<string, ChangedFile['status']> = {
  added: 'added',
  copied: 'added',
  removed: 'removed',
  renamed: 'renamed',
}

const listedFilesSchema = z.array(
  z.object({
    filename: z.string().min(1),
    previous_filename: z.string().nullish(),
    status: z.string(),
    additions: z.int().nonnegative(),
    deletions: z.int().nonnegative(),
    patch: z.string().nullish(),
    sha: z.string().nullish(),
    contents_url: z.string().nullish(),
  }),
)
type ListedFile = z.output<typeof listedFilesSchema>[number]

function asChangedFile(listed: ListedFile): ChangedFile {
  const { filename, previous_filename: previous, status, additions, deletions, patch, sha } = listed
  const isEmpty = sha === EMPTY_BLOB && deletions === 0
  const file: ChangedFile = {
    path: filename,
    previousPath: status === 'renamed' && previous ? previous : undefined,
    status: STATUSES[status] ?? 'modified',
    additions,
    deletions,
    patch: patch ?? (isEmpty ? '' : undefined),
    blob: sha ?? undefined,
  }
  if (patchOf(file).lines.length < sizeOf(file)) file.patchWithheld = true
  return file
}

function listingFiles(number: number): Purpose {
  return { to: `list the files of pull request ${number}`, needs: '"pull-requests: read"' }
}

export async function listFiles(
  client: Client,
  number: number,
  expected: number,
  onPage?: (files: ChangedFile[]) => void,
): Promise<ChangedFile[]> {
  const pageSchema = listedFilesSchema.transform((listed) => {
    const page = listed.map(asChangedFile)
    if (expected > PAGE_SIZE) onPage?.(page)
    return page
  })
  const files = await client.list(
    listingFiles(number),
    `/pulls/${number}/files`,
    pageSchema,
    expected,
    MAX_LISTED_FILES,
  )
  // Remove duplicates, so that a page that was served twice cannot hide a missing one.
  return [...new Map(files.map((file) => [`${file.status} ${file.path}`, file])).values()]
}

/** GitHub's totals for a pull request, which show whether its list of files is complete. */
interface Totals {
  fileCount: number
  lines: number
}

/** The head and base of a pull request according to the event, which may be stale by the time of the run. */
export interface Announced {
  head: string
  baseBranch: string
}

/**
 * Requests the first page of files before the pull request itself is read, which saves a round trip for a small one.
 * The returned function returns those files only if they are certainly the complete list for the head that was read:
 * the event named the same head and base, the totals match, and no file links to another commit.
 */
export function listFilesEarly(
  client: Client,
  number: number,
  announced: Announced,
): (pull: Announced & Totals) => Promise<ChangedFile[] | undefined> {
  const parameters = { per_page: PAGE_SIZE, page: 1 }
  const firstPage = client.get(listingFiles(number), `/pulls/${number}/files`, parameters, listedFilesSchema)
  // The returned function throws any failure. Until it is called, Node must not report an unhandled rejection.
  firstPage.catch(() => undefined)

  return async ({ head, baseBranch, fileCount, lines }) => {
    const listed = await firstPage
    const files = listed.map(asChangedFile)
    const isAsAnnounced = head === announced.head && baseBranch === announced.baseBranch
    const isWhole = files.length === fileCount && sum(files, sizeOf) === lines
    const isOfHead = listed.every(({ status, contents_url: url }) => status === 'removed' || !url || url.endsWith(head))
    return isAsAnnounced && isWhole && isOfHead ? files : undefined
  }
}

/** Compares the listed files with the pull request's totals, to count what GitHub left out of the list. */
export function withUnlisted(
  listed: ChangedFile[],
  pull: Totals & Pick<Change, 'commits'> & { commitCount: number },
): Pick<Change, 'files' | 'unlisted'> {
  const unlisted = {
    files: Math.max(0, pull.fileCount - listed.length),
    lines: Math.max(0, pull.lines - sum(listed, sizeOf)),
    commits: Math.max(0, pull.commitCount - pull.commits.length),
  }
  if (unlisted.lines === 0) return { files: listed, unlisted }
  // Past a size limit for the whole diff, GitHub lists text files like binaries. Any of them may hold the lines.
  const files = listed.map((file) => (file.patch === undefined ? { ...file, patchWithheld: true } : file))
  return { files, unlisted }
}

/** Returns one commit's diff, or undefined if the commit is gone or has more files than GitHub returns at once. */
export async function listFilesOfCommit(client: Client, commit: string): Promise<ChangedFile[] | undefined> {
  const purpose = { to: `read commit ${commit.slice(0, 7)}`, needs: '"contents: read"' }
  return listComparedFiles(client, purpose, '/commits/{commit}', { commit })
}

/** Returns undefined if a commit is gone or the diff is too large. Throws on an outage, which means neither. */
export function compareCommits(client: Client, base: string, commit: string): Promise<ChangedFile[] | undefined> {
  const purpose = { to: `compare the change with commit ${commit.slice(0, 7)}`, needs: '"contents: read"' }
  return listComparedFiles(client, purpose, '/compare/{base}...{commit}', { base, commit, per_page: 1 })
}

export async function listFilesAt(client: Client, commit: string, change: Change): Promise<ChangedFile[] | undefined> {
  const { baseCommit, files, unlisted } = change
  if (baseCommit === undefined || unlisted.files > 0 || files.length >= MAX_COMPARED_FILES) return undefined
  return compareCommits(client, baseCommit, commit)
}

async function listComparedFiles(
  client: Client,
  purpose: Purpose,
  path: string,
  parameters: Record<string, unknown>,
): Promise<ChangedFile[] | undefined> {
  const schema = z.object({ files: listedFilesSchema })
  try {
    const { files } = await client.get(purpose, path, parameters, schema)
    return files.length < MAX_COMPARED_FILES ? files.map(asChangedFile) : undefined
  } catch (error) {
    if (hasCode(error, 'not-found', 'rejected')) return undefined
    throw error
  }
}
