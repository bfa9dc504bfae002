import * as z from 'zod'
import type { Verdict } from '../../gate/model.js'
import { hasCode, ReviewTierError } from '../../util/error.js'
import { clip } from '../../util/text.js'
import type { Status, StatusComparison, StaleTest } from '../interface/forge.js'
import type { Client } from './client.js'

const STATES: Record<Verdict, string> = { pass: 'success', waiting: 'pending', blocked: 'failure', error: 'error' }
const MAX_DESCRIPTION_LENGTH = 140
const PURPOSE = {
  to: 'set the commit status',
  needs: `"statuses: write". On a fork's pull request it is read-only, so use the workflows that "review-tier init" writes`,
}

/** A status has no field for when the pull request was read, so that time is stored in this parameter of its link. */
const READ_AT_PARAMETER = 'as-of'

const statusSchema = z.object({
  context: z.string(),
  state: z.string(),
  description: z.string().nullish(),
  target_url: z.string().nullish(),
})
type GitHubStatus = z.output<typeof statusSchema>

type StatusAddress = Pick<Status, 'commit' | 'name'>

function asGitHubStatus({ name, verdict, description, url, readAt }: Status): GitHubStatus {
  const link = url === undefined ? undefined : new URL(url)
  link?.searchParams.set(READ_AT_PARAMETER, String(readAt))
  // GitHub rejects a description with characters outside Unicode's Basic Multilingual Plane, such as most emoji.
  const accepted = description.replace(/[\u{10000}-\u{10FFFF}]/gu, '?')
  return {
    context: name,
    state: STATES[verdict],
    description: clip(accepted, MAX_DESCRIPTION_LENGTH),
    target_url: link?.href,
  }
}

function readAtOf({ target_url: link }: GitHubStatus): number {
  return link && URL.canParse(link) ? Number(new URL(link).searchParams.get(READ_AT_PARAMETER)) : 0
}

async function findStatus(client: Client, { commit, name }: StatusAddress): Promise<GitHubStatus | undefined> {
  const schema = z.object({ statuses: z.array(statusSchema) }).transform(({ statuses }) => statuses)
  const statuses = await client.list(PURPOSE, `/commits/${commit}/status`, schema)
  return statuses.find(({ context }) => context.toLowerCase() === name.toLowerCase())
}

export async function hasPassed(client: Client, status: StatusAddress): Promise<boolean> {
  try {
    return (await findStatus(client, status))?.state === STATES.pass
  } catch (error) {
    if (hasCode(error, 'forbidden', 'not-found')) return false
    throw error
  }
}

export async function compareStatus(client: Client, status: Status): Promise<StatusComparison> {
  const existing = await findStatus(client, status).catch((error: unknown) => {
    // If the status cannot be read, write it anyway. A duplicate does less harm than a stale status.
    if (error instanceof ReviewTierError) return undefined
    throw error
  })
  if (!existing) return 'stale'
  const wanted = asGitHubStatus(status)
  if (existing.state === wanted.state && existing.description === wanted.description) return 'same'
  // Ignore a time in the future. It must be forged, and would stop every run from writing.
  const theirs = readAtOf(existing)
  const isLater = status.readAt > 0 && theirs > status.readAt && theirs <= client.serverTime
  return isLater ? 'from-later-reading' : 'stale'
}

export function writeStatus(client: Client, status: Status, isStale?: StaleTest): Promise<void> {
  return client.retries.retryWrite(
    () => client.send(PURPOSE, 'POST /statuses/{commit}', { commit: status.commit, ...asGitHubStatus(status) }),
    async () => (await compareStatus(client, status)) === 'same',
    isStale,
  )
}
