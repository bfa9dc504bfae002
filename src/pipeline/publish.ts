import { GitHubError, isFault } from '../forge/github/faults.js'
import { publishComment } from '../forge/github/publish/comment.js'
import { draftRecords, postRecord } from '../forge/github/publish/findings.js'
import { publishLabels } from '../forge/github/publish/labels.js'
import { publishRequests } from '../forge/github/publish/requests.js'
import { defaultStatusName, needsWriting, writeStatus, type Status } from '../forge/github/publish/status.js'
import { keptChanging, MOST_READINGS, type PullRequest } from '../forge/github/source.js'
import type { Result } from '../gate/model.js'
import { PLAIN } from '../render/format.js'
import { headline } from '../render/gate-words.js'
import { renderComment, renderFailure } from '../render/summary.js'
import { messageOf, ReviewTierError } from '../util/error.js'

export const CHANNELS = ['status', 'comment', 'labels', 'requests', 'findings'] as const
export type Channel = (typeof CHANNELS)[number]

export interface Publishing {
  channels: Channel[]
  runUrl: string
  statusName?: string
  /** The merge group's commit, which then takes the status in place of the head. */
  queueCommit?: string
  /** What the event says, used only if the pull request cannot be read at all. */
  hint: { head?: string; target?: string; defaultBranch?: string }
}

/** A run that could not make a plan. */
export interface Failure {
  plan: null
  gate: { verdict: 'error'; error: string }
  warnings: string[]
}

export type Outcome = Result | Failure

export function failure(error: unknown, earlier?: Outcome): Outcome {
  const message =
    error instanceof ReviewTierError ? error.message : `Unexpected fault, please report it: ${messageOf(error)}`
  const gate = { verdict: 'error', error: message } as const
  return earlier?.plan ? { ...earlier, gate: { ...earlier.gate, ...gate } } : { plan: null, gate, warnings: [] }
}

function statusOf(
  pull: PullRequest,
  outcome: Outcome,
  { hint, queueCommit, statusName, runUrl }: Publishing,
): Status | undefined {
  const { head, target, defaultBranch } = pull.last?.pull ?? hint
  const commit = queueCommit ?? head
  const { verdict, error } = outcome.gate
  if (commit === undefined) return undefined
  return {
    commit,
    name: statusName ?? defaultStatusName(target, defaultBranch),
    // Nothing can approve a queued commit, so a pending status would only stall the queue.
    verdict: verdict === 'waiting' && queueCommit ? 'blocked' : verdict,
    description:
      outcome.plan && error === undefined
        ? `${headline(outcome, PLAIN)} (${outcome.plan.tier})`
        : (error ?? '').replace(/\s+/g, ' '),
    runUrl,
    asOf: pull.last?.at ?? 0,
  }
}

/**
 * False if the pull request changed under this run, which must then judge again. Looking before the write keeps a
 * slow run from undoing a newer one. Looking after it covers a newer run that found nothing to write.
 */
async function publishStatus(
  pull: PullRequest,
  outcome: Outcome,
  publishing: Publishing,
  warnings: Set<string>,
): Promise<boolean> {
  const status = publishing.channels.includes('status') ? statusOf(pull, outcome, publishing) : undefined
  if (!status) return true
  const isOutdated = async (): Promise<boolean> =>
    outcome.plan !== null &&
    outcome.gate.verdict !== 'error' &&
    pull.hasChanged(outcome.gate.reports.map(({ id }) => id))
  if (!(await needsWriting(pull.client, status))) return true
  if (await isOutdated()) return false
  try {
    await writeStatus(pull.client, status)
  } catch (error) {
    // After an outage an outdated status may still stand, so only a refusal leaves the verdict alone.
    if (!isFault(error, 'refused', 'missing', 'invalid') && outcome.gate.verdict !== 'error') throw error
    const hint = isFault(error, 'refused')
      ? " On a fork's pull request the token is read-only: relay the run with workflow_run."
      : ''
    warnings.add(messageOf(error) + hint)
    return true
  }
  return !(await isOutdated())
}

/** Judges a pull request and writes what `publishing` asks for. It does not throw: a fault is an outcome. */
export async function judgeAndPublish(
  pull: PullRequest,
  judge: () => Promise<Result>,
  publishing: Publishing,
): Promise<Outcome> {
  const warnings = new Set<string>()
  const attempt = async (channel: Channel, write: () => Promise<unknown>): Promise<void> => {
    if (publishing.channels.includes(channel)) await write().catch((error: unknown) => warnings.add(messageOf(error)))
  }
  const record = async (result: Result): Promise<void> => {
    for (const draft of await draftRecords(pull, result))
      await attempt('findings', () => postRecord(pull, result, draft))
  }

  let outcome: Outcome | undefined
  try {
    for (let reading = 1; ; reading++) {
      const result = await judge()
      outcome = result
      // Before the status, so that a run which overlaps this one finds the records when it looks again.
      await attempt('findings', () => record(result))
      if (await publishStatus(pull, result, publishing, warnings)) break
      if (reading === MOST_READINGS) throw keptChanging(pull.number)
    }
  } catch (error) {
    outcome = failure(error, outcome)
    // An error in the inputs comes before any reading, and must still replace an earlier pass.
    if (!pull.last && !(error instanceof GitHubError)) await attempt('status', () => pull.look())
    await publishStatus(pull, outcome, publishing, warnings)
  }

  const final = outcome
  await attempt('comment', () =>
    publishComment(pull, final.plan ? renderComment(final) : renderFailure(final.gate.error)),
  )
  if (final.plan) {
    await attempt('labels', () => publishLabels(pull, final.plan))
    await attempt('requests', () => publishRequests(pull, final))
    if (!publishing.channels.includes('findings') && final.gate.reports.some(({ recorded }) => !recorded)) {
      warnings.add('The reports are not recorded, so later runs will forget them. Add "findings" to publish.')
    }
  }
  return { ...final, warnings: [...final.warnings, ...warnings] }
}
