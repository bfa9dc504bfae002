// Reads the workflow's event to find which pull requests a run should evaluate.
import { context } from '@actions/github'
import * as z from 'zod'
import { PAGE_SIZE, type Client } from '../forge/github/client.js'
import type { Announced } from '../forge/github/diff.js'
import { findPullRequests, findPullRequestsAt } from '../forge/github/open-pull-requests.js'
import type { PullRequestState } from '../forge/interface/forge.js'
import { ReviewTierError } from '../util/error.js'
import { validate } from '../util/validation.js'

const QUEUE_BRANCH = /gh-readonly-queue\/(.+)\/pr-(\d+)-[0-9a-f]+$/

const refSchema = z.object({ ref: z.string().optional(), sha: z.string().optional() }).optional()

const listedPullSchema = z.object({
  number: z.int(),
  head: z.object({ sha: z.string() }),
  base: z.object({ ref: z.string(), repo: z.object({ id: z.int() }) }),
})

const payloadSchema = z.object({
  repository: z.object({ id: z.int().optional(), default_branch: z.string().optional() }).optional(),
  pull_request: z
    .object({
      number: z.int(),
      state: z.string().optional(),
      changed_files: z.int().optional(),
      head: refSchema,
      base: refSchema,
      stack: z.object({ base: refSchema }).nullish(),
    })
    .optional(),
  issue: z.object({ number: z.int(), pull_request: z.unknown().optional() }).optional(),
  /** The commit of a `status` event. */
  sha: z.string().optional(),
  check_run: z.object({ head_sha: z.string() }).optional(),
  merge_group: z.object({ head_sha: z.string(), head_ref: z.string() }).optional(),
  workflow_run: z
    .object({
      event: z.string().optional(),
      head_sha: z.string(),
      head_branch: z.string().nullable(),
      head_repository: z.object({ full_name: z.string() }).nullable(),
      pull_requests: z.array(listedPullSchema).catch([]),
    })
    .optional(),
})
type Payload = z.output<typeof payloadSchema>

/** What the event says about the pull request. It may be out of date, because a re-run replays the old event. */
export interface EventDetails {
  /** Returns the pull request numbers. It calls the API only if the event names a branch or a commit but no pull request. */
  findNumbers(client: Client): Promise<number[]>
  /** Lets the first page of files be fetched early. Absent if the event says that the files need several pages. */
  announced?: Announced
  queueCommit?: string
  fallbackState: Partial<PullRequestState>
}

interface QueueEntry {
  commit: string
  target: string
  number: number
}

/** Parses a merge queue's branch name. Anyone can fake one, so a `workflow_run` counts only if a queue started it. */
function queueEntryIn({ merge_group: group, workflow_run: run }: Payload): QueueEntry | undefined {
  const relayed = run?.event === 'merge_group' ? run : undefined
  const commit = group?.head_sha ?? relayed?.head_sha
  const [, target, number] = QUEUE_BRANCH.exec(group?.head_ref ?? relayed?.head_branch ?? '') ?? []
  return commit && target ? { commit, target, number: Number(number) } : undefined
}

/** A run lists no fork's pull request, but may list those of other repositories, or of a branch with the same name. */
function pullsOfRun({ workflow_run: run, repository }: Payload): z.output<typeof listedPullSchema>[] {
  return (run?.pull_requests ?? []).filter(
    ({ head, base }) => head.sha === run?.head_sha && base.repo.id === repository?.id,
  )
}

async function numbersIn(payload: Payload, client: Client): Promise<number[]> {
  const { pull_request: pull, issue, workflow_run: run } = payload
  if (pull) return [pull.number]
  if (issue?.pull_request) return [issue.number]
  if (issue) {
    const remedy = 'Give the job "if: github.event.issue.pull_request".'
    throw new ReviewTierError(`This event is about an issue, not a pull request. ${remedy}`)
  }
  const queued = queueEntryIn(payload)
  if (queued) return [queued.number]
  const listed = pullsOfRun(payload).map(({ number }) => number)
  if (listed.length > 0) return listed
  if (run?.head_branch) {
    const owner = run.head_repository?.full_name.split('/')[0]
    return findPullRequests(client, { branch: run.head_branch, commit: run.head_sha, owner })
  }
  const checked = payload.check_run?.head_sha ?? payload.sha
  if (checked !== undefined) return findPullRequestsAt(client, checked)
  const remedy = 'Set the pull-request input to its number.'
  throw new ReviewTierError(`This ${context.eventName || 'unnamed'} event names no pull request. ${remedy}`)
}

function announcedIn(pull: Payload['pull_request']): Announced | undefined {
  const head = pull?.head?.sha
  const baseBranch = pull?.base?.ref
  const fitsOnePage = (pull?.changed_files ?? 0) <= PAGE_SIZE
  return head && baseBranch && fitsOnePage ? { head, baseBranch } : undefined
}

/** `given` is the number from the `pull-request` input. It takes precedence over the number in the event. */
export function readEvent(given: number | undefined): EventDetails {
  const payload = validate(payloadSchema, context.payload, 'The event could not be read')
  const { workflow_run: run, repository } = payload
  const ifSelected = <T extends { number: number }>(named: T | undefined): T | undefined =>
    given === undefined || given === named?.number ? named : undefined
  const pull = ifSelected(payload.pull_request)
  const [ofRun, ...others] = pullsOfRun(payload)
  const queued = ifSelected(queueEntryIn(payload))
  return {
    findNumbers: async (client) => (given === undefined ? numbersIn(payload, client) : [given]),
    announced: announcedIn(pull ?? (given === undefined && others.length === 0 ? ofRun : undefined)),
    queueCommit: queued?.commit,
    fallbackState: {
      head: pull?.head?.sha ?? run?.head_sha ?? payload.check_run?.head_sha ?? payload.sha,
      target: pull?.stack?.base?.ref ?? pull?.base?.ref ?? queued?.target,
      defaultBranch: repository?.default_branch,
      isOpen: pull?.state !== 'closed',
    },
  }
}
