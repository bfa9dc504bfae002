// This folder writes a result to the forge: the status, approval, comment, labels, review requests and records.
//
// Runs can overlap, and no forge offers a lock. So after writing, a run reads the pull request again and starts over
// if it has changed. This ensures that the run that writes last has seen the latest state.
import type { Forge, ForgeSnapshot, Outline, PullRequestState, StaleTest, Status } from '../forge/interface/forge.js'
import { keptChanging, type ForgeEvaluation } from '../load/evaluate.js'
import { withErrors } from '../load/evidence.js'
import { TIERS } from '../policy/names.js'
import type { Failure, Result } from '../render/result.js'
import { renderComment, renderFailure } from '../render/summary.js'
import { hasCode, messageOf, ReviewTierError } from '../util/error.js'
import { present } from '../util/lists.js'
import { approvalChanges, approvalChangesAfterError, giveApproval, type ApprovalChanges } from './approval.js'
import type { Channel } from './channels.js'
import { draftReview, postReview, reportsToRecord, splitReview, type ReviewDraft } from './records.js'
import { publishRequests } from './requests.js'
import { statusFor, waitForLowerLayers, type StatusOptions } from './status.js'

/** The most attempts that one run makes. Each write, by this run or an overlapping one, can cause one restart. */
const MAX_STARTS = 8

const COMMENT_MARKER = '<!-- review-tier:summary -->'
const SECURITY_LABEL = 'lens:security'
const OWN_LABELS = [...TIERS.map((tier) => `tier:${tier}`), SECURITY_LABEL]
/** A person removes this label after following up. The gate never removes it, and never adds it to a closed change. */
const OVERRIDE_LABEL = 'review:overridden'

export interface PublishOptions extends StatusOptions {
  channels: Channel[]
  /** What the user previewed and chose. No other review is posted, and failing to post this one is an error. */
  chosen?: { draft?: ReviewDraft }
  /** Writes the status even if it is unchanged, because the existing one may have been set by another account. */
  rewritesStatus?: boolean
  /** The pull request's state according to the event. It is used only if the pull request cannot be read at all. */
  fallbackState?: Partial<PullRequestState>
}

export interface Published {
  result: Result | Failure
  /** The exception that caused an error result, if there was one. */
  thrown?: unknown
}

export function failureOf(error: unknown): Failure {
  const isExplained = error instanceof ReviewTierError
  const message = isExplained ? error.message : `Unexpected error, please report it: ${messageOf(error)}`
  return { plan: null, gate: { verdict: 'error', error: message }, warnings: [] }
}

/** Whether the forge refused the request, as it does a fork's token. A retry would not help, so the verdict is kept. */
function isRefusal(error: unknown): error is ReviewTierError {
  return hasCode(error, 'forbidden', 'not-found', 'rejected')
}

function stalePassError({ name }: Status, refusal: ReviewTierError): ReviewTierError {
  const problem = `The status ${name} is green, though this change no longer passes, and it could not be taken back.`
  const remedy = 'Do not merge on it. Push a new commit, which has no status yet.'
  return new ReviewTierError(`${problem} ${remedy} ${refusal.message}`, { code: refusal.code })
}

function labelsFor({ result: { plan, gate }, snapshot }: ForgeEvaluation): { add: string[]; remove: string[] } {
  const isOverridden = gate.override !== undefined && snapshot.state.isOpen
  const add = present([`tier:${plan.tier}`, plan.security && SECURITY_LABEL, isOverridden && OVERRIDE_LABEL])
  return { add, remove: OWN_LABELS.filter((label) => !add.includes(label)) }
}

function hasUnrecordedReports({ gate }: Result): boolean {
  return gate.reports.some(({ recorded }) => !recorded)
}

class Publisher {
  private readonly warnings = new Set<string>()
  /** The ids of the reports that this run has tried to record, so that it tries each only once. */
  private readonly triedReports = new Set<string>()
  private hasTriedDraft = false
  private latest?: ForgeEvaluation

  constructor(
    private readonly forge: Forge,
    private readonly options: PublishOptions,
  ) {}

  async run(evaluate: () => Promise<ForgeEvaluation>): Promise<Published> {
    let published: Published
    try {
      published = { result: await this.publishVerdict(evaluate) }
    } catch (error) {
      published = { result: await this.publishError(error), thrown: error }
    }
    if (this.latest) await this.publishAdvice(this.latest)
    const { result } = published
    return { ...published, result: { ...result, warnings: [...result.warnings, ...this.warnings] } }
  }

  private async publishVerdict(evaluate: () => Promise<ForgeEvaluation>): Promise<Result> {
    for (let starts = 0; starts < MAX_STARTS; starts++) {
      const evaluation = await evaluate()
      this.latest = evaluation
      // Posting a record changes the pull request, so evaluate again to get a verdict that includes the record.
      if (await this.recordReports(evaluation)) continue

      const { result, snapshot } = evaluation
      const status = await this.statusToWrite(result, snapshot.state, snapshot)
      const approval = this.wants('approval') ? approvalChanges(result, snapshot, this.options) : undefined
      const decidesMerge = status !== undefined || approval !== undefined
      // Look before each try to write a pass, so that a stale one is not published even briefly. Other verdicts are safe.
      const allowsMerge = status?.verdict === 'pass' || approval?.toGive !== undefined
      const look = { sawChange: false }
      const isStale: StaleTest = async () => (look.sawChange ||= allowsMerge && (await snapshot.hasChanged()))
      if (await isStale()) continue
      if (status) await this.writeStatus(status, isStale)
      if (approval && !look.sawChange) await this.writeApproval(approval, isStale)
      if (look.sawChange) continue
      const hasCommented = await this.writeComment(renderComment(result))

      const hasWritten = decidesMerge || hasCommented
      if (!hasWritten || !(await snapshot.hasChanged())) return result
    }
    throw keptChanging(this.forge.traits)
  }

  /** Publishes an error so that it replaces any earlier pass, even if the pull request was never read. */
  private async publishError(error: unknown): Promise<Result | Failure> {
    const failure = failureOf(error)
    const earlier = this.latest?.result
    const result = earlier ? { ...earlier, gate: withErrors(earlier.gate, [failure.gate.error]) } : failure

    const outline = await this.readOutlineAfterError(error)
    await this.attempt('status', async () => {
      const status = await this.statusToWrite(result, outline?.state ?? this.options.fallbackState ?? {})
      if (status) await this.writeStatus(status)
    })
    if (outline) {
      await this.attempt('approval', () => this.writeApproval(approvalChangesAfterError(outline, this.options)))
    }
    await this.writeComment(result.plan ? renderComment(result) : renderFailure(failure.gate.error))
    return result
  }

  /** Reads the state again, because the error may have come before the first read or after this run approved. */
  private async readOutlineAfterError(error: unknown): Promise<Outline | undefined> {
    const known = this.latest?.snapshot
    const isNeeded = this.wants('approval') || (this.wants('status') && !known)
    if (!isNeeded || hasCode(error, 'rate-limited')) return known
    return this.forge.readOutline().catch(() => known)
  }

  /** Publishes the labels and review requests. They do not affect merging, so a failure is only a warning. */
  private async publishAdvice(evaluation: ForgeEvaluation): Promise<void> {
    await this.attempt('labels', () => this.forge.changeLabels(labelsFor(evaluation)))
    await this.attempt('requests', () => publishRequests(this.forge, evaluation))
    if (!this.wants('findings') && hasUnrecordedReports(evaluation.result)) {
      this.warnings.add('The reports are not recorded, so later runs will forget them. Add "findings" to publish.')
    }
  }

  /** Returns whether it tried to post. Failing to record a blocking report is an error, as later runs would pass. */
  private async recordReports(evaluation: ForgeEvaluation): Promise<boolean> {
    if (!this.wants('findings')) return false
    const { chosen } = this.options
    const draft = chosen ? chosen.draft : await this.draftOrFallBack(evaluation)
    if (!draft || this.hasTriedDraft) return false
    this.hasTriedDraft = chosen !== undefined

    const postErrors: unknown[] = []
    for (const review of splitReview(draft, evaluation.result)) {
      for (const { record } of review.reports) this.triedReports.add(record.id)
      try {
        await postReview(this.forge, evaluation.result, review)
      } catch (error) {
        if (chosen) throw error
        const holdsChangeBack = review.reports.some((report) => report.holdsChangeBack)
        if (holdsChangeBack && !hasCode(error, 'forbidden')) postErrors.push(error)
        else this.warnings.add(messageOf(error))
      }
    }
    if (postErrors.length > 0) throw postErrors[0]
    return true
  }

  /** If the existing comments cannot be read, findings go in the review's body to avoid duplicate inline comments. */
  private async draftOrFallBack(evaluation: ForgeEvaluation): Promise<ReviewDraft | undefined> {
    const reports = reportsToRecord(evaluation).filter(({ record }) => !this.triedReports.has(record.id))
    try {
      return await draftReview(evaluation, reports, () => this.forge.readLineComments())
    } catch (error) {
      this.warnings.add(messageOf(error))
      return draftReview(evaluation, reports)
    }
  }

  private async statusToWrite(
    result: Result | Failure,
    state: Partial<PullRequestState>,
    snapshot?: ForgeSnapshot,
  ): Promise<Status | undefined> {
    const own = this.wants('status') ? statusFor(result, state, this.options) : undefined
    if (!own) return undefined
    const status = snapshot ? await waitForLowerLayers(own, snapshot, this.options) : own
    const comparison = await this.forge.compareStatus(status)
    // A status from a run that read the pull request later wins, unless this run has reports that are not recorded.
    const hasExtraReports = result.plan !== null && hasUnrecordedReports(result)
    const defersToLaterRun = comparison === 'from-later-reading' && !hasExtraReports
    const isUpToDate = comparison === 'same' && !this.options.rewritesStatus
    return isUpToDate || defersToLaterRun ? undefined : status
  }

  /** A refusal is only a warning, unless it leaves a stale pass in place. Other failures might too, so they throw. */
  private async writeStatus(status: Status, isStale?: StaleTest): Promise<void> {
    try {
      await this.forge.writeStatus(status, isStale)
    } catch (error) {
      if (!isRefusal(error)) throw error
      if (status.verdict !== 'pass' && (await this.forge.hasPassed(status))) throw stalePassError(status, error)
      this.warnings.add(messageOf(error))
    }
  }

  /** Failing to approve is a warning. Failing to withdraw an approval is an error, because it would allow a merge. */
  private async writeApproval({ toWithdraw, reason, toGive }: ApprovalChanges, isStale?: StaleTest): Promise<void> {
    for (const { id } of toWithdraw) await this.forge.dismissReview(id, reason)
    if (toGive) await this.attempt('approval', () => giveApproval(this.forge, toGive, this.options, isStale))
  }

  private async writeComment(body: string): Promise<boolean> {
    return (await this.attempt('comment', () => this.forge.setComment(COMMENT_MARKER, body))) ?? false
  }

  /** Calls `write` only if the channel is enabled, and turns a failure into a warning. */
  private async attempt<T>(channel: Channel, write: () => Promise<T>): Promise<T | undefined> {
    if (!this.wants(channel)) return undefined
    try {
      return await write()
    } catch (error) {
      this.warnings.add(messageOf(error))
      return undefined
    }
  }

  private wants(channel: Channel): boolean {
    return this.options.channels.includes(channel)
  }
}

/** `evaluate` must read the pull request from `forge` on every call. Errors are published and returned, not thrown. */
export function evaluateAndPublish(
  forge: Forge,
  evaluate: () => Promise<ForgeEvaluation>,
  options: PublishOptions,
): Promise<Published> {
  return new Publisher(forge, options).run(evaluate)
}
