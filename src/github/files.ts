import * as z from 'zod'
import type { Comparison } from '../change/evidence.js'
import { compareDiffs, patchOf, sizeOf } from '../change/file.js'
import type { Change, ChangedFile } from '../change/model.js'
import type { Client } from './client.js'
import { isFault } from './faults.js'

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

export async function readFiles(client: Client, number: number, expected: number): Promise<ChangedFile[]> {
  const purpose = { to: `list the files of pull request ${number}`, needs: '"pull-requests: read"' }
  const files = await client.list(purpose, `/pulls/${number}/files`, z.array(fileSchema), expected, MOST_LISTED_FILES)
  // A page served twice must not stand in for one that is missing.
  return [...new Map(files.map((file) => [`${file.status} ${file.path}`, file])).values()]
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
