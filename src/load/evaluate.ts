// `load/` reads a change, its policy and its evidence through a `Source`, and passes them to the planner and the gate.
// This file runs those steps in order for every entry point.
import { parseReport, type Report, type ReportFile } from '../agents/report/report.js'
import { isAttributesFile } from '../diff/attributes.js'
import type { Change } from '../diff/change.js'
import type { ForgeSnapshot } from '../forge/interface/forge.js'
import type { BothSides, Files, Snapshot, Source } from '../forge/interface/source.js'
import type { ForgeTraits } from '../forge/interface/traits.js'
import { barsByName } from '../gate/approvals/contributors.js'
import type { Originals } from '../gate/credit/originals.js'
import type { Evidence } from '../gate/evidence.js'
import type { GateInput, LocalReviews } from '../gate/model.js'
import { movedFileWarnings } from '../plan/moved-files.js'
import { planChange } from '../plan/plan.js'
import { defaultPolicy, instructionPaths, type Policy } from '../policy/policy.js'
import { identityOf, settingsOf, subjectOfChange, type Instructions, type Result } from '../render/result.js'
import { ReviewTierError } from '../util/error.js'
import { present } from '../util/lists.js'
import { decodeText } from '../util/text.js'
import { withContentsRead } from './contents.js'
import { evaluateWithCredit } from './credit.js'
import { withErrors, type GateWithEvidence } from './evidence.js'
import type { SharedFiles } from './extends.js'
import { withClosedIssues } from './issues.js'
import { readLaterCommits } from './own-work.js'
import { codeOwnersIn, codeOwnersWarnings } from './owners-file.js'
import { locatePolicy, type PolicyChoice } from './policy-location.js'
import { guardOwnPolicy, policyInForce, readPolicyInputs, type PolicyInputs } from './policy.js'
import { classifyAhead, whileWaiting } from './work-ahead.js'

const MAX_ATTEMPTS = 3

export interface ReviewOptions extends PolicyChoice {
  reports?: ReportFile[]
  /** The design doc to use instead of one that the change links to or edits. */
  designDoc?: string
}

/** The reviews and earlier diffs that the local store has for a change. */
export interface Stored extends LocalReviews, Pick<Evidence, 'earlierDiffs'> {
  warnings: string[]
}

export interface EvaluateOptions extends ReviewOptions {
  /** Labels to add to those that the change has. */
  labels?: string[]
  /** What the change is meant to do. Rules read it as part of the description. */
  intent?: string
  /** The lenses whose briefs will be rendered even if they are not due. */
  briefs?: string[]
  /** Only the CLI has a local store. The action and the library use only what is on the forge. */
  readStored?: (change: Change, policy: Policy) => Promise<Stored | undefined>
}

/** A result together with the data that it was computed from, which publishing and saving need. */
export interface Evaluation<Read extends Snapshot = Snapshot> extends Pick<GateWithEvidence, 'agents' | 'whyBarred'> {
  result: Result
  input: GateInput
  originals?: Originals
  snapshot: Read
  files: BothSides<Files>
  sharedFiles: SharedFiles
}

export type ForgeEvaluation = Evaluation<ForgeSnapshot>

/** A source that returns a subtype of `Snapshot`, as a forge does. */
export type SourceOf<Read extends Snapshot> = Omit<Source, 'read'> & {
  read(...parameters: Parameters<Source['read']>): Promise<Read>
}

export function keptChanging({ changeNoun }: ForgeTraits): ReviewTierError {
  const message = `The ${changeNoun} kept changing while it was read. Run this again once it is quiet.`
  return new ReviewTierError(message, { code: 'kept-changing' })
}

async function readChangeAndFiles<Read extends Snapshot>(
  source: SourceOf<Read>,
  choice: PolicyChoice,
): Promise<PolicyInputs & { snapshot: Read }> {
  const location = locatePolicy(choice, source.traits)
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const snapshot = await whileWaiting(source.read(location.paths, classifyAhead), defaultPolicy)
    const policyInputs = await readPolicyInputs(source, snapshot, location)
    if (!(await snapshot.hasHeadMoved?.())) return { snapshot, ...policyInputs }
  }
  throw keptChanging(source.traits)
}

function attributesIn(files: Files): Record<string, string> {
  const attributeFiles = [...files].filter(([path]) => isAttributesFile(path))
  return Object.fromEntries(attributeFiles.map(([path, content]) => [path, decodeText(content)]))
}

function instructionsIn(files: Files, policy: Policy): Instructions[] {
  return instructionPaths(policy.lenses.values())
    .filter((path) => files.has(path))
    .map((path) => ({ path, text: decodeText(files.get(path) ?? '') }))
}

/** Collects errors instead of throwing, so that the valid reports are still recorded and need not be paid for again. */
function parseReports(
  files: ReportFile[],
  { policy, change }: Pick<GateInput, 'policy' | 'change'>,
): { reports: Report[]; errors: string[] } {
  const reports: Report[] = []
  const errors: string[] = []
  for (const file of files) {
    try {
      reports.push(parseReport(file, [...policy.lenses.keys()], change))
    } catch (error) {
      if (!(error instanceof ReviewTierError)) throw error
      errors.push(error.message)
    }
  }
  return { reports, errors }
}

function missingBriefWarnings(policy: Policy, files: Files): string[] {
  return [...policy.lenses].flatMap(([lens, { brief }]) =>
    brief === undefined || files.has(brief)
      ? []
      : `The ${lens} lens's brief file, ${brief}, is not on the target branch. Add it, or correct the policy.`,
  )
}

/** Throws a `ReviewTierError` if no plan can be made. After a later error, returns the plan with verdict `error`. */
export async function evaluateChange<Read extends Snapshot>(
  source: SourceOf<Read>,
  options: EvaluateOptions,
): Promise<Evaluation<Read>> {
  const { snapshot, files, sharedFiles, policies, feedback } = await readChangeAndFiles(source, options)
  const { policy, proposed, brokenPolicy, imposed } = policyInForce(policies)
  const designDoc = options.designDoc ?? snapshot.change.designDoc
  const codeOwners = codeOwnersIn(files.target, policy, snapshot)
  const laterCommits = await readLaterCommits(source, snapshot, policy)
  const read = { ...(await withContentsRead(snapshot, source.traits)), ...(laterCommits && { laterCommits }) }
  const labels = [...read.labels, ...(options.labels ?? [])]
  const { intent = read.intent } = options
  const description = present([options.intent, read.description]).join('\n\n')
  const change = { ...read, attributes: attributesIn(files.target), codeOwners, designDoc, labels, description, intent }
  const plan = planChange(change, policy, [...imposed, ...guardOwnPolicy(snapshot, policy, source.traits)])

  const { reports, errors } = parseReports(options.reports ?? [], { policy, change })
  const stored = await options.readStored?.(change, policy)
  const earlierDiffs = { ...snapshot.evidence.earlierDiffs, ...stored?.earlierDiffs }
  const evidence = { ...snapshot.evidence, earlierDiffs, feedback }
  const known = { change, policy, plan, evidence, reports, local: stored, brokenPolicy }
  const { gate, warnings, input, originals, agents, whyBarred } = await evaluateWithCredit(source, snapshot, known)

  const result: Result = {
    subject: subjectOfChange(change),
    policy: { ...identityOf(policy), ...(policies.isBorrowed && { fromDefaultBranch: true }) },
    plan,
    gate: withErrors(gate, errors),
    warnings: [
      ...warnings,
      ...(snapshot.warnings ?? []),
      ...(stored?.warnings ?? []),
      ...present([barsByName(change, policy) && source.traits.contributorsWarning]),
      ...movedFileWarnings(change.files, proposed ?? policy),
      ...missingBriefWarnings(policy, files.target),
      ...codeOwnersWarnings(codeOwners),
    ],
    change,
    settings: settingsOf(policy),
    instructions: instructionsIn(files.target, policy),
    terms: source.traits,
  }
  const withIssues = await withClosedIssues(result, source, options.briefs)
  return { result: withIssues, input, agents, whyBarred, originals, snapshot, files, sharedFiles }
}
