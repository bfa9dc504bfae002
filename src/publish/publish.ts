// Judges a pull request and writes the result to its forge.
//
// Runs overlap, and no forge offers a lock. So a run that has written looks at the pull request again, and starts
// over if it has changed. Whichever run writes last has then seen the last state.
import type { Forge, ForgeSnapshot, Outline, PullRequestState, Status } from '../forge/interface/forge.js'
import type { UnrecordedReport } from '../gate/findings/unrecorded.js'
import { keptChanging, type Evaluation } from '../load/evaluate.js'
import { withErrors } from '../load/evidence.js'
import { TIERS } from '../policy/names.js'
import type { Failure, Result } from '../render/result.js'
import { renderComment, renderFailure } from '../render/summary.js'
import { hasCode, messageOf, ReviewTierError } from '../util/error.js'
import { present } from '../util/lists.js'
import { approvalChanges, approvalChangesAfterError, giveApproval, type ApprovalChanges } from './approval.js'
import { draftRecords, postRecord, reportsToRecord, type RecordDraft } from './records.js'
import { publishRequests } from './requests.js'
import { heldByLayersBelow, statusFor, type StatusOptions } from './status.js'

export const CHANNELS = ['status', 'comment', 'labels', 'requests', 'findings', 'approval'] as const
export type Channel = (typeof CHANNELS)[number]

/** How often a run may start over. Each write, by this run or by one that overlaps it, can make it do so once. */
const MAX_STARTS = 8

const COMMENT_MARKER = '<!-- review-tier:summary -->'
const SECURITY_LABEL = 'lens:security'
const OWN_LABELS = [...TIERS.map((tier) => `tier:${tier}`), SECURITY_LABEL]
/** Whoever follows an override up removes this label. The gate never does, and never adds it to a closed change. */
const OVERRIDE_LABEL = 'review:overridden'

export interface PublishOptions extends StatusOptions {
  channels: Channel[]
  /** The records as a user has seen and chosen them. Only these are posted, and losing any is an error. */
  drafts?: RecordDraft[]
  /** Sets the status even if it reads the same, since the one that is there may be another account's. */
  rewritesStatus?: boolean
  /** What the event says of the pull request. It is used only if that cannot be read at all. */
  fallbackState?: Partial<PullRequestState>
}

export interface Published {
  result: Result | Failure
  /** What was thrown, if the result is an error for that reason. */
  thrown?: unknown
}

type ForgeEvaluation = Evaluation<ForgeSnapshot>

export function failureOf(error: unknown): Failure {
  const isExplained = error instanceof ReviewTierError
  const message = isExplained ? error.message : `Unexpected fault, please report it: ${messageOf(error)}`
  return { plan: null, gate: { verdict: 'error', error: message }, warnings: [] }
}

/** The forge said no, as it does to a fork's token. Running again would not help, so the verdict is left alone. */
function isRefusal(error: unknown): error is ReviewTierError {
  return hasCode(error, 'forbidden', 'not-found', 'rejected')
}

function staleGreen({ name }: Status, refusal: ReviewTierError): ReviewTierError {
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
      // A new record changes the pull request, so the verdict must come from a reading that includes it.
      if (await this.recordReports(evaluation)) continue

      const { result, snapshot } = evaluation
      const status = await this.statusToWrite(result, snapshot.state, snapshot)
      const approval = this.wants('approval') ? approvalChanges(result, snapshot, this.options) : undefined
      const decidesMerge = status !== undefined || approval !== undefined
      // Looking before the write keeps an outdated pass from standing even for a moment.
      if (decidesMerge && (await snapshot.hasChanged())) continue
      if (status) await this.writeStatus(status)
      if (approval) await this.writeApproval(approval)
      const hasCommented = await this.writeComment(renderComment(result))

      const hasWritten = decidesMerge || hasCommented
      if (!hasWritten || !(await snapshot.hasChanged())) return result
    }
    throw keptChanging(this.forge.traits)
  }

  /** An error must replace an earlier pass, even if it came before the pull request was read. */
  private async publishError(error: unknown): Promise<Result | Failure> {
    const failure = failureOf(error)
    const earlier = this.latest?.result
    const result = earlier ? { ...earlier, gate: withErrors(earlier.gate, [failure.gate.error]) } : failure

    const outline = await this.outlineAfter(error)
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

  /** The error may have come before anything was read, or after this run gave an approval, so this reads again. */
  private async outlineAfter(error: unknown): Promise<Outline | undefined> {
    const known = this.latest?.snapshot
    const isNeeded = this.wants('approval') || (this.wants('status') && !known)
    if (!isNeeded || hasCode(error, 'rate-limited')) return known
    return this.forge.readOutline().catch(() => known)
  }

  /** Publishes what does not decide a merge. A failure here is only a warning. */
  private async publishAdvice(evaluation: ForgeEvaluation): Promise<void> {
    await this.attempt('labels', () => this.forge.changeLabels(labelsFor(evaluation)))
    await this.attempt('requests', () => publishRequests(this.forge, evaluation))
    if (!this.wants('findings') && hasUnrecordedReports(evaluation.result)) {
      this.warnings.add('The reports are not recorded, so later runs will forget them. Add "findings" to publish.')
    }
  }

  /** Tells whether it posted anything. Losing a report that blocks is an error, since later runs would pass. */
  private async recordReports(evaluation: ForgeEvaluation): Promise<boolean> {
    if (!this.wants('findings')) return false
    const isUntried = ({ record }: UnrecordedReport): boolean => !this.triedReports.has(record.id)
    const chosen = this.options.drafts?.filter(isUntried)
    const drafts =
      chosen ?? (await this.draftOrFallBack(evaluation.result, reportsToRecord(evaluation).filter(isUntried)))

    const losses: unknown[] = []
    for (const draft of drafts) {
      this.triedReports.add(draft.record.id)
      try {
        await postRecord(this.forge, evaluation.result, draft)
      } catch (error) {
        if (chosen) throw error
        if (draft.holdsChangeBack && !hasCode(error, 'forbidden')) losses.push(error)
        else this.warnings.add(messageOf(error))
      }
    }
    if (losses.length > 0) throw losses[0]
    return drafts.length > 0
  }

  /** If the existing comments cannot be read, an inline comment might repeat one. So the findings go into the body. */
  private async draftOrFallBack(result: Result, reports: UnrecordedReport[]): Promise<RecordDraft[]> {
    try {
      return await draftRecords(this.forge, result, reports)
    } catch (error) {
      this.warnings.add(messageOf(error))
      return reports.map((report) => ({ ...report, inline: [] }))
    }
  }

  private async statusToWrite(
    result: Result | Failure,
    state: Partial<PullRequestState>,
    snapshot?: ForgeSnapshot,
  ): Promise<Status | undefined> {
    const own = this.wants('status') ? statusFor(result, state, this.options) : undefined
    if (!own) return undefined
    const status = snapshot ? await heldByLayersBelow(own, snapshot, this.options) : own
    const comparison = await this.forge.compareStatus(status)
    // A later reading knows all that this one does, except for reports that only this run has.
    const knowsMore = result.plan !== null && hasUnrecordedReports(result)
    const defersToLaterRun = comparison === 'from-later-reading' && !knowsMore
    const isUpToDate = comparison === 'same' && !this.options.rewritesStatus
    return isUpToDate || defersToLaterRun ? undefined : status
  }

  /** A refusal is a warning, unless it leaves an outdated pass standing. Any other failure may do that too. */
  private async writeStatus(status: Status): Promise<void> {
    try {
      await this.forge.writeStatus(status)
    } catch (error) {
      if (!isRefusal(error)) throw error
      if (status.verdict !== 'pass' && (await this.forge.hasPassed(status))) throw staleGreen(status, error)
      this.warnings.add(messageOf(error))
    }
  }

  /** An approval that cannot be given is a warning. One that cannot be withdrawn is an error, as it would let a merge through. */
  private async writeApproval({ toWithdraw, reason, toGive }: ApprovalChanges): Promise<void> {
    for (const { id } of toWithdraw) await this.forge.dismissReview(id, reason)
    if (toGive) await this.attempt('approval', () => giveApproval(this.forge, toGive, this.options))
  }

  private async writeComment(body: string): Promise<boolean> {
    return (await this.attempt('comment', () => this.forge.setComment(COMMENT_MARKER, body))) ?? false
  }

  /** Writes only if the channel is wanted, and turns a failure into a warning. */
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

/** `evaluate` reads the pull request from `forge` afresh each time. Nothing is thrown: a fault is published as an error. */
export function evaluateAndPublish(
  forge: Forge,
  evaluate: () => Promise<ForgeEvaluation>,
  options: PublishOptions,
): Promise<Published> {
  return new Publisher(forge, options).run(evaluate)
}
