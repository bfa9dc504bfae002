import * as z from 'zod'
import type { Comparison } from '../../change/evidence.js'
import { compareDiffs, patchOf, sizeOf } from '../../change/file.js'
import type { Change, ChangedFile } from '../../change/model.js'
import { sum } from '../../util/lists.js'
import { PAGE_SIZE, type Client } from './client.js'
import { isFault, type Purpose } from './faults.js'
import type { Pull } from './pull.js'

const MOST_LISTED_FILES = 3000
const MOST_COMPARED_FILES = 300
const EMPTY_BLOB = 'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391'

const STATUSES: Record<string, ChangedFile['status']> = {
  added: 'added',
  copied: 'added',
  removed: 'removed',
  renamed: 'renamed',
}

const fileSchema = z
  .object({
    filename: z.string().min(1),
    previous_filename: z.string().nullish(),
    status: z.string(),
    additions: z.int().nonnegative(),
    deletions: z.int().nonnegative(),
    patch: z.string().nullish(),
    sha: z.string().nullish(),
  })
  .transform(({ filename, previous_filename: previous, status, additions, deletions, patch, sha }) => {
    const file: ChangedFile = {
      path: filename,
      previousPath: (status === 'renamed' && previous) || undefined,
      status: STATUSES[status] ?? 'modified',
      additions,
      deletions,
      patch: patch ?? (sha === EMPTY_BLOB && deletions === 0 ? '' : undefined),
      blob: sha ?? undefined,
    }
    if (patchOf(file).lines.length < sizeOf(file)) file.patchWithheld = true
    return file
  })

function listing(number: number): [Purpose, string] {
  return [{ to: `list the files of pull request ${number}`, needs: '"pull-requests: read"' }, `/pulls/${number}/files`]
}

export async function readFiles(client: Client, number: number, expected: number): Promise<ChangedFile[]> {
  const files = await client.list(...listing(number), z.array(fileSchema), expected, MOST_LISTED_FILES)
  // A page served twice must not stand in for one that is missing.
  return [...new Map(files.map((file) => [`${file.status} ${file.path}`, file])).values()]
}

/** What an event said of a pull request, some time before the run. */
export interface Announced {
  head: string
  baseBranch: string
}

/**
 * Starts on the first page of files before the pull request itself is read, which saves a small one a round trip.
 * The function returned gives the files only if all says that they are the whole list of the head that was then read:
 * the event saw that head earlier, the totals agree, and no file links to another commit.
 */
export function readFilesEarly(
  client: Client,
  number: number,
  announced: Announced,
): (pull: Pull) => Promise<ChangedFile[] | undefined> {
  const linkSchema = z.object({ status: z.string(), contents_url: z.string().nullish() })
  const schema = z
    .array(z.unknown())
    .transform((page) => ({ files: page, links: page }))
    .pipe(z.object({ files: z.array(fileSchema), links: z.array(linkSchema) }))
  const page = client.get(...listing(number), { per_page: PAGE_SIZE, page: 1 }, schema)
  // A fault surfaces below, once the head that an error status goes on is known.
  page.catch(() => undefined)
  return async ({ head, baseBranch, fileCount, lines }) => {
    const { files, links } = await page
    const isOfHead = links.every(({ status, contents_url: url }) => status === 'removed' || !url || url.endsWith(head))
    const isWhole = files.length === fileCount && sum(files, sizeOf) === lines
    return isOfHead && isWhole && head === announced.head && baseBranch === announced.baseBranch ? files : undefined
  }
}

/** Compares the change's diff at an earlier commit with today's. An outage is an error, not a stale approval. */
export async function compareWith(client: Client, commit: string, change: Change): Promise<Comparison> {
  if (change.files.length + change.unlisted.files >= MOST_COMPARED_FILES) return 'unknown'
  const purpose = { to: `compare the change with commit ${commit.slice(0, 7)}`, needs: '"contents: read"' }
  try {
    const parameters = { base: change.baseCommit, commit, per_page: 1 }
    const { files } = await client.get(
      purpose,
      '/compare/{base}...{commit}',
      parameters,
      z.object({ files: z.array(fileSchema) }),
    )
    return change.unlisted.files > 0 ? 'unknown' : compareDiffs(files, change.files)
  } catch (error) {
    if (isFault(error, 'missing', 'invalid')) return 'unknown'
    throw error
  }
}
