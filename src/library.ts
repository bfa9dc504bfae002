// The library's functions that take arguments from a program. Its caller may have no types, so each is checked here.
import * as z from 'zod'
import * as brief from './agents/brief/brief.js'
import { parseReport, type ReportFile } from './agents/report/report.js'
import { changeSchema, type Change } from './diff/change.js'
import { parseCodeOwners } from './diff/code-owners.js'
import type { Forge } from './forge/interface/forge.js'
import type { Source } from './forge/interface/source.js'
import { DEFAULT_FORGE, FORGES } from './forge/registry.js'
import { evidenceSchema, type EvidenceInput } from './gate/evidence.js'
import * as gate from './gate/gate.js'
import type { Gate } from './gate/model.js'
import { evaluateChange, type ReviewOptions } from './load/evaluate.js'
import { planChange, type Plan } from './plan/plan.js'
import { checkPolicy, defaultPolicy, type Policy } from './policy/policy.js'
import { approvalMarker } from './publish/approval.js'
import { CHANNELS, type Channel } from './publish/channels.js'
import { evaluateAndPublish } from './publish/publish.js'
import type { Result } from './render/result.js'
import * as summary from './render/summary.js'
import { describeGate } from './render/wording/reasons.js'
import { ReviewTierError } from './util/error.js'
import { isMapping, validate } from './util/validation.js'

const codeOwnersSchema = z
  .object({
    /** Empty if the target branch has no such file. */
    text: z.string(),
    dialect: z.enum(FORGES.map(({ dialect }) => dialect.name)).optional(),
    /** For messages. */
    path: z.string().default('CODEOWNERS'),
  })
  .transform(({ text, dialect, path }) => {
    const forge = FORGES.find((one) => one.dialect.name === dialect) ?? DEFAULT_FORGE
    return parseCodeOwners(forge.dialect, path, text)
  })

const givenChangeSchema = changeSchema.extend({ codeOwners: codeOwnersSchema.optional() })

/** A change as a caller describes it. Only `files` is needed. */
export type ChangeInput = z.input<typeof givenChangeSchema>

const reportFilesSchema = z.array(
  z.object({
    name: z.string().default('A report'),
    content: z.custom<string | Uint8Array>(
      (content) => typeof content === 'string' || ArrayBuffer.isView(content),
      "must be the agent's answer, as text or bytes",
    ),
  }),
)

const reviewOptionsSchema = z.object({
  policyFile: z.string().min(1).optional(),
  reports: reportFilesSchema.optional(),
  designDoc: z.string().nullish(),
})

const publishOptionsSchema = z.object({
  publish: z.array(z.enum(CHANNELS)),
  statusName: z.string().min(1).optional(),
  statusUrl: z.url({ protocol: /^https?$/ }).optional(),
})

function readChange(change: ChangeInput): Change {
  return validate(givenChangeSchema, change, 'The change is not valid')
}

function checkSource(source: unknown): void {
  if (isMapping(source) && typeof source.read === 'function' && isMapping(source.traits)) return
  throw new ReviewTierError('The source must come from a function such as githubSource or gitSource.')
}

function isForge(source: Source): source is Forge {
  return 'writeStatus' in source
}

function readReviewOptions(options: ReviewOptions): ReviewOptions {
  const { designDoc, ...checked } = validate(reviewOptionsSchema, options, 'The options are not valid')
  if (options.policy !== undefined) checkPolicy(options.policy)
  return { ...checked, designDoc: designDoc ?? undefined, policy: options.policy }
}

function checkResult(result: unknown): void {
  const parts = ['policy', 'plan', 'gate', 'change', 'settings', 'terms']
  const isWhole = isMapping(result) && parts.every((part) => isMapping(result[part]))
  if (isWhole && isMapping(result.plan) && 'nonInert' in result.plan) return
  throw new ReviewTierError(
    "The result must be a whole one from this version's reviewChange or reviewAndPublish, or its JSON parsed.",
  )
}

/** Decides how much review a change needs. Pure: the same change and policy give the same plan. */
export function planReview(change: ChangeInput, policy: Policy = defaultPolicy()): Plan {
  return planChange(readChange(change), policy)
}

/**
 * Plans a change and evaluates its reviews and reports. Pure. Missing `evidence` never helps the change: an earlier
 * commit is stale, nobody is an admin, and an unknown team that affects the verdict is an `error`.
 */
export function evaluateGate(
  change: ChangeInput,
  evidence: EvidenceInput & { reports?: ReportFile[] } = {},
  policy: Policy = defaultPolicy(),
): Gate {
  const known = readChange(change)
  const plan = planChange(known, policy)
  const schema = evidenceSchema.extend({ reports: reportFilesSchema.default([]) })
  const { reports: files, ...facts } = validate(schema, evidence, 'The evidence is not valid')
  if (known.author === undefined && facts.reviews.length > 0) {
    throw new ReviewTierError("The change has no author, so the author's own approval would count. Give their login.")
  }
  const reports = files.map((file) => parseReport(file, [...policy.lenses.keys()], known))
  return describeGate(gate.evaluateGate({ change: known, policy, plan, evidence: facts, reports })).gate
}

/**
 * Reads a change, its policy and its evidence, and evaluates the gate. It writes nothing. Throws a `ReviewTierError` if
 * no plan can be made. After a later error, it returns the plan with the verdict `error`.
 */
export async function reviewChange(source: Source, options: ReviewOptions = {}): Promise<Result> {
  const reviewOptions = readReviewOptions(options)
  checkSource(source)
  const { result } = await evaluateChange(source.startRun?.() ?? source, reviewOptions)
  return result
}

export interface PublishOptions extends ReviewOptions {
  /** What to write, as the action's `publish` input names it. */
  publish: Channel[]
  statusName?: string
  /** Where the status links to. By default that is the pull request. */
  statusUrl?: string
}

/** Does what `reviewChange` does, and publishes as the action would. An error is published before it is thrown. */
export async function reviewAndPublish(source: Source, options: PublishOptions): Promise<Result> {
  const reviewOptions = readReviewOptions(options)
  const { publish: channels, ...status } = validate(publishOptionsSchema, options, 'The options are not valid')
  checkSource(source)
  if (!isForge(source)) throw new ReviewTierError('Only a pull request can be published on. Use reviewChange.')
  const forge = source.startRun(channels.includes('approval') ? approvalMarker(status) : undefined)
  const { result, thrown } = await evaluateAndPublish(forge, () => evaluateChange(forge, reviewOptions), {
    channels,
    ...status,
  })
  if (!result.plan) throw thrown
  return result
}

/** The job summary, in Markdown. */
export function renderSummary(result: Result): string {
  checkResult(result)
  return summary.renderSummary(result, brief.renderBrief)
}

/** The whole prompt for one lens's reviewer: Markdown, under 16 KB. That of `risk` holds the diff, in about 120 KB at most. */
export function renderBrief(result: Result, lens: string): string {
  checkResult(result)
  return brief.renderBrief(result, validate(z.string(), lens, 'The lens is not valid'))
}
