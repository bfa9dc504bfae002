import * as z from 'zod'
import { PAGE_SIZE, type Client } from '../forge/github/client.js'
import type { Announced } from '../forge/github/files.js'
import { findPullRequests } from '../forge/github/open.js'
import type { Publishing } from '../pipeline/publish.js'
import { ReviewTierError } from '../util/error.js'
import { readUserFile } from '../util/files.js'
import { parseJson, validate } from '../util/validation.js'
import type { Environment } from './inputs.js'

const ref = z.object({ ref: z.string().optional(), sha: z.string().optional() }).optional()

const payloadSchema = z.object({
  repository: z.object({ default_branch: z.string().optional() }).optional(),
  pull_request: z
    .object({
      number: z.int(),
      changed_files: z.int().optional(),
      head: ref,
      base: ref,
      stack: z.object({ base: ref }).nullish(),
    })
    .optional(),
  issue: z.object({ number: z.int(), pull_request: z.unknown().optional() }).optional(),
  merge_group: z.object({ head_sha: z.string(), head_ref: z.string(), base_ref: z.string() }).optional(),
  workflow_run: z
    .object({
      head_sha: z.string(),
      head_branch: z.string().nullable(),
      head_repository: z.object({ full_name: z.string() }).nullable(),
    })
    .optional(),
})
type Payload = z.output<typeof payloadSchema>

/** Which pull requests a run is about. The rest is only a hint, since a re-run replays an old event. */
export interface Subject extends Pick<Publishing, 'hint' | 'queueCommit'> {
  numbers: number[]
  /** Absent if the event says that the files will not fit one page. */
  announced?: Announced
}

async function numbersIn(payload: Payload, eventName: string, client: Client): Promise<number[]> {
  const { pull_request: pull, issue, merge_group: group, workflow_run: run } = payload
  if (pull) return [pull.number]
  if (issue?.pull_request) return [issue.number]
  if (issue) {
    throw new ReviewTierError(
      'This event is about an issue, not a pull request. Give the job "if: github.event.issue.pull_request".',
    )
  }
  const queued = /\/pr-(\d+)-[0-9a-f]+$/.exec(group?.head_ref ?? '')?.[1]
  if (queued) return [Number(queued)]
  if (run?.head_branch && run.head_repository) {
    const numbers = await findPullRequests(client, run.head_repository.full_name, run.head_branch)
    if (numbers.length > 0) return numbers
    throw new ReviewTierError(
      `No open pull request comes from ${run.head_branch}. If it is closed, nothing is needed. Otherwise set the pull-request input.`,
    )
  }
  throw new ReviewTierError(`This ${eventName} event names no pull request. Set the pull-request input to its number.`)
}

export async function readSubject(env: Environment, client: Client, given: number | undefined): Promise<Subject> {
  const problem = 'The event could not be read'
  const text = env.GITHUB_EVENT_PATH
    ? new TextDecoder().decode(await readUserFile(env.GITHUB_EVENT_PATH, 'event', 64))
    : '{}'
  const payload = validate(payloadSchema, parseJson(text, problem, 'Run the job again.'), problem)
  const { pull_request: pull, merge_group: group, repository } = payload
  const isOfEvent = given === undefined || given === pull?.number
  const [head, baseBranch] = isOfEvent ? [pull?.head?.sha, pull?.base?.ref] : []
  return {
    announced: head && baseBranch && (pull?.changed_files ?? 0) <= PAGE_SIZE ? { head, baseBranch } : undefined,
    numbers: given === undefined ? await numbersIn(payload, env.GITHUB_EVENT_NAME ?? 'unnamed', client) : [given],
    queueCommit: group?.head_sha,
    hint: {
      head: head ?? payload.workflow_run?.head_sha,
      target: pull?.stack?.base?.ref ?? pull?.base?.ref ?? group?.base_ref.replace('refs/heads/', ''),
      defaultBranch: repository?.default_branch,
    },
  }
}
