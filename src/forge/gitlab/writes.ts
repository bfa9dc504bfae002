// Writes everything except notes: the status, labels, review requests and the gate's own approval.
import * as z from 'zod'
import type { Verdict } from '../../gate/model.js'
import { loginOf } from '../../policy/names.js'
import { hasCode, ReviewTierError } from '../../util/error.js'
import { clip } from '../../util/text.js'
import type { Purpose } from '../common.js'
import type { ReviewRequests, Status, StaleTest } from '../interface/forge.js'
import { TransientError } from '../retry.js'
import { ifPresent, projectPath, TO_READ, TO_WRITE, type Client } from './client.js'
import { readApprovals, readMergeRequest, readNotes, readReviewers } from './merge-request.js'
import { readOwnNotes, removeNote, setNote } from './notes.js'
import { findUser, readViewer } from './people.js'
import { isGateApprovalNote } from './reviews.js'

const STATES: Record<Verdict, string> = { pass: 'success', waiting: 'pending', blocked: 'failed', error: 'failed' }
const MAX_DESCRIPTION_LENGTH = 255

function refusal(message: string): ReviewTierError {
  return new ReviewTierError(message, { code: 'rejected' })
}

/** Adds the status to the head's pipeline. Otherwise GitLab would create a new one, which could hide a failed one. */
export async function writeStatus(
  client: Client,
  { commit, name, verdict, description, url }: Status,
  isStale?: StaleTest,
): Promise<void> {
  const { head_pipeline: pipeline, source_branch } = await readMergeRequest(client)
  if (pipeline && (pipeline.sha ?? commit) !== commit) {
    const problem = "No status was set, since the merge request's pipeline is not of its head commit"
    throw refusal(`${problem} and a new one could hide its failure. Run "review-tier check" as a job of that pipeline.`)
  }
  // The pipeline of a fork may belong to the fork.
  const project = pipeline?.project_id ? projectPath(pipeline.project_id) : client.project
  const body = {
    name,
    state: STATES[verdict],
    description: clip(description, MAX_DESCRIPTION_LENGTH),
    target_url: url,
    pipeline_id: pipeline?.id,
    ref: pipeline?.ref ?? source_branch,
  }
  const purpose = { to: 'set the commit status', needs: TO_WRITE }
  const write = async (): Promise<void> => {
    try {
      await client.send(purpose, { method: 'POST', path: `${project}/statuses/${commit}`, body })
    } catch (error) {
      if (!hasCode(error, 'rejected')) throw error
      if (/another update|conflict|\b409\b/i.test(error.message)) throw new TransientError(error.message)
      const isPendingAlready = verdict === 'waiting' && error.message.includes('Cannot transition status')
      if (!isPendingAlready) throw error
    }
  }
  // Setting the same status twice does no harm, so a retry need not look for the first.
  await client.retries.retryWrite(write, () => Promise.resolve(false), isStale)
}

export async function hasPassed(client: Client, { commit, name }: Status): Promise<boolean> {
  const purpose = { to: 'read the commit status', needs: TO_READ }
  const path = `${client.project}/repository/commits/${commit}/statuses`
  const statuses = await ifPresent(client.list(purpose, path, z.object({ status: z.string() }), { name }))
  return statuses?.some(({ status }) => status === STATES.pass) ?? false
}

/** Updates the merge request. A plain retry is safe, since sending the same update twice does no harm. */
async function update(client: Client, purpose: Purpose, body: object): Promise<void> {
  await client.retries.retry(() => client.send(purpose, { method: 'PUT', path: client.mergeRequest, body }))
}

export async function changeLabels(client: Client, labels: { add: string[]; remove: string[] }): Promise<void> {
  const present = (await readMergeRequest(client)).labels ?? []
  const add = labels.add.filter((label) => !present.includes(label))
  const remove = present.filter((label) => labels.remove.includes(label.toLowerCase()))
  if (add.length + remove.length === 0) return
  await update(
    client,
    { to: 'set the labels', needs: TO_WRITE },
    { add_labels: add.join(), remove_labels: remove.join() },
  )
}

async function readReviewerNames(client: Client): Promise<string[]> {
  return (await readReviewers(client)).map(({ user }) => `@${user.username.toLowerCase()}`)
}

/** The REST API cannot ask a reviewer again, so every reviewer counts as pending, even after their review. */
export async function readReviewRequests(client: Client): Promise<ReviewRequests> {
  const [pending, notes] = await Promise.all([readReviewerNames(client), readNotes(client)])
  const past = notes.flatMap(({ system, body, created_at }) => {
    const asked = system ? /^requested review from (.*?)(removed review request|$)/.exec(body)?.[1] : undefined
    const names = asked?.toLowerCase().match(/@[\w.-]+/g) ?? []
    return names.map((reviewer) => ({ reviewer, requestedAt: created_at }))
  })
  return { pending, past }
}

export async function requestReviews(client: Client, people: string[]): Promise<void> {
  const ids: number[] = []
  for (const login of people.flatMap((person) => loginOf(person) ?? [])) {
    const user = await findUser(client, login)
    if (user) ids.push(user.id)
  }
  if (ids.length > 0) {
    // This list replaces the reviewers. The existing ones go first, since the Free plan may keep only one.
    const present = (await readReviewers(client)).map(({ user }) => user.id)
    await update(client, { to: 'request reviews', needs: TO_WRITE }, { reviewer_ids: [...present, ...ids] })
  }
  const asked = await readReviewerNames(client)
  const left = people.filter((person) => !asked.includes(person))
  if (left.length === 0) return
  const reason =
    'GitLab takes no group as a reviewer, nobody who cannot see the project, and on the Free plan one person'
  throw refusal(`Could not request a review from ${left.join(', ')}: ${reason}. Ask them by hand.`)
}

const APPROVING = { to: 'approve the merge request', needs: `${TO_WRITE}, and an account that may approve it` }
const WITHDRAWING = { to: 'withdraw its approval', needs: `${TO_WRITE}. Revoke the approval by hand meanwhile` }

async function hasApproved(client: Client): Promise<boolean> {
  const [viewer, approvals] = await Promise.all([readViewer(client), readApprovals(client)])
  return approvals.some(({ user }) => user.id === viewer.id)
}

/** Removes the note last. Without it, a run that posts no approvals would treat this approval as a reviewer's. */
export async function withdrawApproval(client: Client): Promise<void> {
  await client.retries.retry(async () => {
    await ifPresent(client.send(WITHDRAWING, { method: 'POST', path: `${client.mergeRequest}/unapprove` }))
    if (await hasApproved(client))
      throw refusal('GitLab did not withdraw the approval of review-tier. Revoke it by hand.')
    for (const note of (await readOwnNotes(client)).filter(isGateApprovalNote)) await removeNote(client, note)
  })
}

async function sendApproval(client: Client, commit: string): Promise<void> {
  const { detailed_merge_status: status } = await readMergeRequest(client)
  if (status === 'checking' || status === 'approvals_syncing') {
    throw new TransientError('Could not approve the merge request, since GitLab is still checking it. Run this again.')
  }
  await client.send(APPROVING, { method: 'POST', path: `${client.mergeRequest}/approve`, body: { sha: commit } })
}

/** An approval has no text, so `body` goes into a note. The note comes first, as it marks the approval as ours. */
export async function approve(client: Client, commit: string, body: string, isStale?: StaleTest): Promise<void> {
  // GitLab refuses a second approval from the same account.
  if (await hasApproved(client)) await withdrawApproval(client)
  const [marker = body] = body.split('\n')
  await setNote(client, marker, body)
  try {
    await client.retries.retryWrite(
      () => sendApproval(client, commit),
      () => hasApproved(client),
      isStale,
    )
  } catch (error) {
    if (!hasCode(error, 'forbidden', 'rejected')) throw error
    // Another run may have approved first.
    if (await hasApproved(client)) return
    await withdrawApproval(client)
    // GitLab returns 401 for a valid token whose account may not approve.
    throw error.code === 'forbidden' ? refusal(`Could not ${APPROVING.to}. The token needs ${APPROVING.needs}.`) : error
  }
}
