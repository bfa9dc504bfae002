// Lists the files that a merge request changes, now or in an earlier version.
import pMap from 'p-map'
import * as z from 'zod'
import { isBinaryFormat } from '../../classify/special-files.js'
import type { ChangedFile } from '../../diff/change.js'
import { withLineCounts } from '../../diff/patch.js'
import { hasCode, ReviewTierError } from '../../util/error.js'
import { EMPTY_BLOB, optionalText } from '../common.js'
import { ifPresent, type Client } from './client.js'
import { filePath } from './files.js'
import {
  readingMergeRequest,
  readVersions,
  stillPreparing,
  type PreparedMergeRequest,
  type Version,
} from './merge-request.js'
import { GITLAB_TRAITS } from './traits.js'

/** Older servers return HTTP 500 for a larger page. */
const FILES_PER_PAGE = 30
/** The limit on how many files without a patch get their blob ids read, which takes a request for each. */
const MAX_FILES_TO_IDENTIFY = 30

const flag = z.boolean().nullish()

const listedFileSchema = z.object({
  old_path: optionalText,
  new_path: z.string().min(1),
  a_mode: optionalText,
  b_mode: optionalText,
  new_file: flag,
  renamed_file: flag,
  deleted_file: flag,
  collapsed: flag,
  too_large: flag,
  diff: optionalText,
})
type ListedFile = z.output<typeof listedFileSchema>

interface CommitRange {
  base?: string
  head: string
}

export interface Diff {
  files: ChangedFile[]
  unlistedFiles: number
}

function statusOf({ new_file, deleted_file, renamed_file }: ListedFile): ChangedFile['status'] {
  if (new_file) return 'added'
  if (deleted_file) return 'removed'
  return renamed_file ? 'renamed' : 'modified'
}

function hunksIn({ diff = '', collapsed, too_large }: ListedFile): string | undefined {
  const start = diff.search(/^@@ /m)
  return start < 0 || collapsed || too_large ? undefined : diff.slice(start).replace(/\n$/, '')
}

/** Returns whether a rename or a change of mode could explain why the file is listed without a patch. */
function mayBeUnchanged(listed: ListedFile): boolean {
  const { a_mode, b_mode, diff } = listed
  const status = statusOf(listed)
  return !diff && (status === 'renamed' || (status === 'modified' && a_mode !== b_mode))
}

/** Before GitLab 18.4, no flag marks a withheld patch. Only blob ids then show whether a renamed file was edited. */
function needsComparing(listed: ListedFile): boolean {
  return mayBeUnchanged(listed) && listed.collapsed === undefined
}

/** The ids of a file's content before and after the change. Each is absent if it was not read. */
interface Blobs {
  before?: string
  after?: string
}

function asChangedFile(listed: ListedFile, { before, after }: Blobs = {}): ChangedFile {
  const status = statusOf(listed)
  const path = listed.new_path
  const named = { path, previousPath: status === 'renamed' ? listed.old_path : undefined, status }
  const patch = hunksIn(listed)
  if (patch !== undefined) return withLineCounts({ ...named, patch })

  const file = { ...named, additions: 0, deletions: 0, blob: after ?? before }
  const withheld = { ...file, patchWithheld: true, sizeWithheld: true }
  if (listed.diff?.startsWith('Binary files ') || (isBinaryFormat(path) && !mayBeUnchanged(listed))) return file
  if (listed.collapsed || listed.too_large) return withheld
  if (needsComparing(listed)) return before !== undefined && before === after ? { ...file, patch: '' } : withheld
  if (mayBeUnchanged(listed)) return { ...file, patch: '' }
  const isEmptyFile = status !== 'modified' && file.blob === EMPTY_BLOB
  return isEmptyFile ? { ...file, patch: '' } : withheld
}

async function readBlobId(client: Client, path: string, ref: string | undefined): Promise<string | undefined> {
  if (ref === undefined) return undefined
  const schema = z.object({ blob_id: z.string() })
  try {
    return (await client.getOnce(readingMergeRequest(client, 'files'), filePath(client.project, path), schema, { ref }))
      .blob_id
  } catch (error) {
    // The reply holds the whole file, which may be too large to arrive in time. That must not stop the run.
    if (error instanceof ReviewTierError) return undefined
    throw error
  }
}

async function readBlobs(client: Client, listed: ListedFile, { base, head }: CommitRange): Promise<Blobs> {
  const needsBefore = listed.deleted_file === true || needsComparing(listed)
  return {
    before: needsBefore ? await readBlobId(client, listed.old_path ?? listed.new_path, base) : undefined,
    after: listed.deleted_file ? undefined : await readBlobId(client, listed.new_path, head),
  }
}

/** Files without a patch get their blob id, which is needed to keep an approval current after a rebase. */
async function readFiles(client: Client, listed: ListedFile[], range: CommitRange): Promise<ChangedFile[]> {
  // Remove duplicates, so that a page that was served twice cannot hide a missing one.
  const distinct = [...new Map(listed.map((file) => [`${statusOf(file)} ${file.new_path}`, file])).values()]
  const toIdentify = new Set(distinct.filter((file) => hunksIn(file) === undefined).slice(0, MAX_FILES_TO_IDENTIFY))
  const read = async (file: ListedFile): Promise<ChangedFile> =>
    asChangedFile(file, toIdentify.has(file) ? await readBlobs(client, file, range) : undefined)
  return pMap(distinct, read, { concurrency: GITLAB_TRAITS.maxConcurrentRequests })
}

/** Counts the files that the list lacks. If GitLab stopped counting, as in "1000+", at least one is missing. */
function countUnlisted(files: ChangedFile[], counts: (string | null | undefined)[], state?: string): number {
  const hasOverflowed = counts.some((count) => count?.endsWith('+')) || state?.startsWith('overflow') === true
  const missing = counts.map((count) => (parseInt(count ?? '') || 0) - files.length)
  return Math.max(Number(hasOverflowed), ...missing)
}

export function listFiles(client: Client): Promise<ListedFile[]> {
  const path = `${client.mergeRequest}/diffs`
  return client.list(readingMergeRequest(client, 'diff'), path, listedFileSchema, { per_page: FILES_PER_PAGE })
}

/** Builds the diff, and checks the list of files against the counts of the merge request and of its version. */
export async function readDiff(
  client: Client,
  listed: ListedFile[],
  { diff_refs, changes_count }: PreparedMergeRequest,
  versions: Version[],
): Promise<Diff> {
  const version = versions.find(({ head_commit_sha }) => head_commit_sha === diff_refs.head_sha)
  const counts = [changes_count, version?.real_size]
  const isKnownEmpty = version?.state === 'empty' || diff_refs.base_sha === diff_refs.head_sha
  if (listed.length === 0 && !counts.some(Boolean) && !isKnownEmpty) throw stillPreparing()
  const files = await readFiles(client, listed, { base: diff_refs.base_sha, head: diff_refs.head_sha })
  return { files, unlistedFiles: countUnlisted(files, counts, version?.state) }
}

/** Returns one commit's diff, or undefined if the commit is gone. */
export async function readCommitDiff(client: Client, commit: string): Promise<ChangedFile[] | undefined> {
  const path = `${client.project}/repository/commits/${commit}/diff`
  try {
    const listed = await client.list(readingMergeRequest(client, 'commits'), path, listedFileSchema)
    return listed.map((file) => asChangedFile(file))
  } catch (error) {
    if (hasCode(error, 'not-found')) return undefined
    throw error
  }
}

/** Returns what `head` changed since it branched off `base`, or undefined if a commit is gone or GitLab timed out. */
export async function compareCommits(client: Client, base: string, head: string): Promise<ChangedFile[] | undefined> {
  const schema = z.object({ diffs: z.array(listedFileSchema), compare_timeout: flag })
  const path = `${client.project}/repository/compare`
  // GitLab answers 404 for a commit that it no longer has.
  const reply = await client
    .get(readingMergeRequest(client, 'commits'), path, schema, { from: base, to: head })
    .catch((error: unknown) => {
      if (!hasCode(error, 'not-found')) throw error
    })
  return reply && !reply.compare_timeout ? readFiles(client, reply.diffs, { head }) : undefined
}

/** Returns the diff of the version with this head, or undefined if it is gone or incomplete. Throws on an outage. */
export async function readDiffAt(client: Client, head: string): Promise<ChangedFile[] | undefined> {
  const version = (await readVersions(client)).find(({ head_commit_sha }) => head_commit_sha === head)
  // Once a merge request is merged, GitLab deletes the diffs of its old versions.
  if (!version || version.state === 'without_files') return undefined
  const schema = z.object({ base_commit_sha: optionalText, diffs: z.array(listedFileSchema) })
  const path = `${client.mergeRequest}/versions/${version.id}`
  const reply = await ifPresent(client.get(readingMergeRequest(client, 'earlier diff'), path, schema))
  if (!reply) return undefined
  const files = await readFiles(client, reply.diffs, { base: reply.base_commit_sha, head })
  return countUnlisted(files, [version.real_size], version.state) === 0 ? files : undefined
}
