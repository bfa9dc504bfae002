// Reads a merge request and its lists, in GitLab's own format.
import * as z from 'zod'
import { timestamp } from '../../util/validation.js'
import { optionalText, type Purpose } from '../common.js'
import { TransientError } from '../retry.js'
import { TO_READ, type Client } from './client.js'
import { userSchema } from './people.js'

const diffRefsSchema = z.object({ base_sha: optionalText, start_sha: optionalText, head_sha: optionalText })

const mergeRequestSchema = z.object({
  title: z.string(),
  description: optionalText,
  state: z.string(),
  draft: z.boolean().nullish(),
  work_in_progress: z.boolean().nullish(),
  web_url: optionalText,
  author: userSchema.nullish(),
  labels: z.array(z.string()).nullish(),
  source_branch: optionalText,
  target_branch: z.string().min(1),
  source_project_id: z.int().nullish(),
  target_project_id: z.int().nullish(),
  sha: optionalText,
  diff_refs: diffRefsSchema.nullish(),
  /** The number of changed files, as text. It ends in a plus sign, as in "1000+", if GitLab stopped counting. */
  changes_count: z.coerce.string().nullish(),
  detailed_merge_status: optionalText,
  head_pipeline: z
    .object({ id: z.int(), sha: optionalText, ref: optionalText, project_id: z.int().nullish() })
    .nullish(),
})

export type MergeRequest = z.output<typeof mergeRequestSchema>

/** A merge request whose diff GitLab has finished computing. */
export interface PreparedMergeRequest extends MergeRequest {
  diff_refs: { base_sha: string; start_sha: string; head_sha: string }
}

export function readingMergeRequest({ address }: Client, part = ''): Purpose {
  return {
    to: `read ${part && `the ${part} of `}merge request ${address.number ?? ''} of ${address.repository}`,
    needs: TO_READ,
  }
}

export function readMergeRequest(client: Client): Promise<MergeRequest> {
  return client.get(readingMergeRequest(client), client.mergeRequest, mergeRequestSchema)
}

export function stillPreparing(): TransientError {
  return new TransientError("GitLab has not worked out the merge request's diff yet. Run this again in a moment.")
}

/** Retries until the diff is ready. Just after an opening or a push, GitLab has none, or that of the previous head. */
export function readPreparedMergeRequest(client: Client): Promise<PreparedMergeRequest> {
  return client.retries.retry(async () => {
    const mergeRequest = await readMergeRequest(client)
    const { base_sha, start_sha = base_sha, head_sha } = mergeRequest.diff_refs ?? {}
    if (!base_sha || !start_sha || !head_sha || head_sha !== (mergeRequest.sha ?? head_sha)) throw stillPreparing()
    return { ...mergeRequest, diff_refs: { base_sha, start_sha, head_sha } }
  })
}

export const versionSchema = z.object({
  id: z.int(),
  head_commit_sha: optionalText,
  /** The tip of the target branch when the version was created. */
  start_commit_sha: optionalText,
  created_at: timestamp,
  state: optionalText,
  /** The number of changed files, in the same format as `changes_count`. */
  real_size: z.coerce.string().nullish(),
})

/** GitLab's term for the state of a merge request after one push. */
export type Version = z.output<typeof versionSchema>

/** Returns the merge request's versions, newest first. */
export async function readVersions(client: Client): Promise<Version[]> {
  const versions = await client.list(
    readingMergeRequest(client, 'versions'),
    `${client.mergeRequest}/versions`,
    versionSchema,
  )
  return versions.sort((a, b) => b.id - a.id)
}

export const noteSchema = z.object({
  id: z.int(),
  body: z.string(),
  author: userSchema.nullish(),
  /** Whether GitLab generated the note to log an action by its author, such as an approval. */
  system: z.boolean().nullish(),
  type: optionalText,
  created_at: timestamp,
  updated_at: timestamp.nullish(),
})
export type Note = z.output<typeof noteSchema>

/** Returns the notes oldest first. In that order, a note that is added during paging does not shift the pages. */
export async function readNotes(client: Client): Promise<Note[]> {
  const order = { order_by: 'created_at', sort: 'asc' }
  const notes = await client.list(
    readingMergeRequest(client, 'notes'),
    `${client.mergeRequest}/notes`,
    noteSchema,
    order,
  )
  return notes.sort((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at) || a.id - b.id)
}

const approvalSchema = z.object({ user: userSchema, approved_at: timestamp.nullish() })
export type Approval = z.output<typeof approvalSchema>

export async function readApprovals(client: Client): Promise<Approval[]> {
  const schema = z.object({ approved_by: z.array(approvalSchema) })
  const reply = await client.get(readingMergeRequest(client, 'approvals'), `${client.mergeRequest}/approvals`, schema)
  return reply.approved_by
}

const reviewerSchema = z.object({ user: userSchema, state: optionalText })
export type Reviewer = z.output<typeof reviewerSchema>

export function readReviewers(client: Client): Promise<Reviewer[]> {
  return client.list(readingMergeRequest(client, 'reviewers'), `${client.mergeRequest}/reviewers`, reviewerSchema)
}
