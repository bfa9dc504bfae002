// Builds the commit status that branch protection requires.
import type { ForgeSnapshot, PullRequestState, Status } from '../forge/interface/forge.js'
import { PLAIN } from '../render/format.js'
import type { Failure, Result } from '../render/result.js'
import { headline } from '../render/wording/verdict.js'

export const DEFAULT_STATUS_NAME = 'review-tier/gate'

export interface StatusOptions {
  statusName?: string
  /** Where the status links to. By default that is the pull request. */
  statusUrl?: string
  /** The merge group's commit. If it is given, the status is set on it instead of on the head commit. */
  queueCommit?: string
}

/** Each target branch gets its own status name, because pull requests with the same head commit share statuses. */
export function statusNameFor({ target, defaultBranch }: Partial<PullRequestState>, options: StatusOptions): string {
  if (options.statusName !== undefined) return options.statusName
  return target === undefined || target === defaultBranch ? DEFAULT_STATUS_NAME : `${DEFAULT_STATUS_NAME} (${target})`
}

function descriptionOf(result: Result | Failure): string {
  if (result.plan && result.gate.error === undefined) return `${headline(result, PLAIN)} (${result.plan.tier})`
  return (result.gate.error ?? '').replace(/\s+/g, ' ')
}

/** Returns undefined if the commit is unknown or the pull request is closed, since an open one may share its head. */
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

/** Turns a pass into "waiting" until the lower layers of the stack pass. A merge queue checks each layer itself. */
export async function waitForLowerLayers(
  status: Status,
  snapshot: ForgeSnapshot,
  options: StatusOptions,
): Promise<Status> {
  if (status.verdict !== 'pass' || options.queueCommit !== undefined) return status
  if ((await snapshot.haveLayersBelowPassed?.(status.name)) ?? true) return status
  const description = 'This layer passes. Waiting for those below it to pass, and for it to be rebased on them'
  return { ...status, verdict: 'waiting', description }
}
