import * as z from 'zod'
import type { Verdict } from '../../../gate/model.js'
import { clip } from '../../../util/text.js'
import type { Client } from '../client.js'
import { GitHubError } from '../faults.js'

const STATES: Record<Verdict, string> = { pass: 'success', waiting: 'pending', blocked: 'failure', error: 'error' }
const PURPOSE = { to: 'set the commit status', needs: '"statuses: write"' }

const statusSchema = z.object({
  context: z.string(),
  state: z.string(),
  description: z.string().nullish(),
  target_url: z.string().nullish(),
})

export interface Status {
  commit: string
  name: string
  verdict: Verdict
  description: string
  runUrl: string
  /** When the state behind this verdict was read, by GitHub's clock. It travels in the status's link. */
  asOf: number
}

/** Pull requests that share a commit share its statuses, so each target has a name of its own. */
export function defaultStatusName(target: string | undefined, defaultBranch: string | undefined): string {
  return target === undefined || target === defaultBranch ? 'review-tier/gate' : `review-tier/gate (${target})`
}

function fieldsOf({ name, verdict, description }: Status): z.output<typeof statusSchema> {
  // GitHub refuses characters outside the basic plane here.
  return {
    context: name,
    state: STATES[verdict],
    description: clip(description.replace(/[\u{10000}-\u{10FFFF}]/gu, '?'), 140),
  }
}

/** False if the commit has this status already, or one from a run that read the pull request later than this one. */
export async function needsWriting(client: Client, status: Status): Promise<boolean> {
  const schema = z.object({ statuses: z.array(statusSchema) }).transform(({ statuses }) => statuses)
  const statuses = await client.list(PURPOSE, `/commits/${status.commit}/status`, schema).catch((error: unknown) => {
    // Writing a status twice does less harm than leaving an outdated one.
    if (error instanceof GitHubError) return []
    throw error
  })
  const existing = statuses.find(({ context }) => context.toLowerCase() === status.name.toLowerCase())
  const theirs = Number(/[?&]as-of=(\d+)/.exec(existing?.target_url ?? '')?.[1])
  if (status.asOf > 0 && theirs > status.asOf && theirs <= client.serverTime) return false
  const { state, description } = fieldsOf(status)
  return existing?.state !== state || existing.description !== description
}

export async function writeStatus(client: Client, status: Status): Promise<void> {
  const fields = { ...fieldsOf(status), target_url: `${status.runUrl}?as-of=${status.asOf}` }
  let hasTried = false
  await client.persist(async () => {
    if (hasTried && !(await needsWriting(client, status))) return
    hasTried = true
    await client.send(PURPOSE, 'POST /statuses/{commit}', { commit: status.commit, ...fields })
  })
}
