// Words the commit status, which is what a branch's rule requires.
import type { ForgeSnapshot, PullRequestState, Status } from '../forge/interface/forge.js'
import { PLAIN } from '../render/format.js'
import type { Failure, Result } from '../render/result.js'
import { headline } from '../render/wording/verdict.js'

export const DEFAULT_STATUS_NAME = 'review-tier/gate'

export interface StatusOptions {
  statusName?: string
  /** Where the status links to. By default that is the pull request. */
  statusUrl?: string
  /** The merge group's commit, which then takes the status in place of the head. */
  queueCommit?: string
}

/** Pull requests that share a commit share its statuses, so each target has a name of its own. */
export function statusNameFor({ target, defaultBranch }: Partial<PullRequestState>, options: StatusOptions): string {
  if (options.statusName !== undefined) return options.statusName
  return target === undefined || target === defaultBranch ? DEFAULT_STATUS_NAME : `${DEFAULT_STATUS_NAME} (${target})`
}

function descriptionOf(result: Result | Failure): string {
  if (result.plan && result.gate.error === undefined) return `${headline(result, PLAIN)} (${result.plan.tier})`
  return (result.gate.error ?? '').replace(/\s+/g, ' ')
}

/** Undefined where no status is to be set. A closed pull request gets none, since an open one may share its head. */
export function statusFor(
  result: Result | Failure,
  state: Partial<PullRequestState>,
  options: StatusOptions,
): Status | undefined {
  const commit = options.queueCommit ?? state.head
  if (commit === undefined || state.isOpen === false) return undefined
  // Nothing can approve a queued commit, so a pending status would only stall the queue.
  const isStuckInQueue = result.gate.verdict === 'waiting' && options.queueCommit !== undefined
  return {
    commit,
    name: statusNameFor(state, options),
    verdict: isStuckInQueue ? 'blocked' : result.gate.verdict,
    description: descriptionOf(result),
    url: options.statusUrl ?? state.url,
    readAt: state.readAt ?? 0,
  }
}

/** A queue has an entry, with a status of its own, for each layer. */
export async function heldByLayersBelow(
  status: Status,
  snapshot: ForgeSnapshot,
  options: StatusOptions,
): Promise<Status> {
  if (status.verdict !== 'pass' || options.queueCommit !== undefined) return status
  if ((await snapshot.haveLayersBelowPassed?.(status.name)) ?? true) return status
  const description = 'This layer passes. Waiting for those below it to pass, and for it to be rebased on them'
  return { ...status, verdict: 'waiting', description }
}
