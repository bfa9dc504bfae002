import { readReportFiles } from '../agents/run/report-files.js'
import type { Snapshot } from '../forge/interface/source.js'
import { evaluateGate } from '../gate/gate.js'
import { evaluateChange, type EvaluateOptions, type Evaluation, type SourceOf } from '../load/evaluate.js'
import { savedText } from '../load/saved.js'
import { oneLine } from '../render/plain.js'
import type { Result } from '../render/result.js'
import { ReviewTierError } from '../util/error.js'
import { readUserFile } from '../util/files.js'
import { decodeText } from '../util/text.js'
import { writeUserFile } from '../util/write-file.js'
import { writeArtifacts } from './artifacts.js'
import type { ReviewFlags } from './flags.js'
import { readPolicyFlag } from './local-policy.js'
import { printToStderr } from './output.js'
import type { Target } from './target.js'

const MAX_DESIGN_DOC_MEBIBYTES = 1

export async function readDesignDoc({ designDoc }: ReviewFlags): Promise<string | undefined> {
  if (designDoc === undefined) return undefined
  return decodeText(await readUserFile(designDoc, 'design doc', MAX_DESIGN_DOC_MEBIBYTES))
}

export async function evaluateOptionsFor({ readStored }: Target, flags: ReviewFlags): Promise<EvaluateOptions> {
  const { policy, report = [], label: labels, intent, designDoc } = flags
  // Check that the design doc exists, since it can affect the tier and briefs refer to it.
  await readDesignDoc(flags)
  return {
    policy: await readPolicyFlag(policy),
    reports: await readReportFiles(report),
    readStored,
    labels,
    intent,
    designDoc,
  }
}

/** Warns where the forge's verdict differs because it lacks the store's reports. With `asPublished`, the stricter one holds. */
async function compareWithForge(
  { result, input }: Evaluation,
  readForge: () => Promise<Evaluation>,
  { asPublished }: ReviewFlags,
): Promise<void> {
  const { number } = input.change
  const { verdict, failedCheck, findings } = result.gate
  if (number === undefined || !input.local || verdict === 'error' || failedCheck !== undefined) return
  const passesHere = verdict === 'pass'
  // The store also has diffs that the forge may lack, so only a second reading gives exactly the forge's verdict.
  const exact = asPublished && passesHere ? (await readForge()).result.gate : undefined
  const onForge = exact ?? evaluateGate({ ...input, local: undefined }).gate
  const command = `"review-tier check --pr ${number} --publish"`
  if (findings.some(({ id, blocking }) => blocking && input.local?.unpublishedOverrules?.includes(id))) {
    result.warnings.push(`What you overruled on this machine is not yet published. ${command} does that.`)
  }
  if (passesHere === (onForge.verdict === 'pass')) return
  const problem = `Reports that ${passesHere ? 'pass' : 'hold'} this change are stored only in this clone, and are not yet published.`
  result.warnings.push(
    `${problem} The ${result.terms.changeNoun}'s own check does not count them until ${command} has recorded them.`,
  )
  if (exact) result.gate = exact
}

export async function evaluateAndSave<Read extends Snapshot>(
  source: SourceOf<Read>,
  options: EvaluateOptions,
  flags: ReviewFlags,
): Promise<Evaluation<Read>> {
  const evaluation = await evaluateChange(source, options)
  const readForge = (): Promise<Evaluation> => evaluateChange(source, { ...options, readStored: undefined })
  if (!flags.publish) await compareWithForge(evaluation, readForge, flags)
  if (flags.save !== undefined) writeUserFile(flags.save, savedText(evaluation))
  writeArtifacts(flags, evaluation.result)
  for (const warning of evaluation.result.warnings) printToStderr(`warning: ${oneLine(warning)}`)
  return evaluation
}

/** Evaluates a change as `check` does, including stored reports. It prints only the warnings. */
export async function evaluateTarget(target: Target, flags: ReviewFlags, briefs?: string[]): Promise<Evaluation> {
  return evaluateAndSave(target.source, { ...(await evaluateOptionsFor(target, flags)), briefs }, flags)
}

/** Prints a gate error as a warning, since a plan or a brief needs no verdict. Throws if the user passed reports. */
export function tolerateGateError({ gate }: Result, { report }: ReviewFlags): void {
  if (gate.error === undefined) return
  if (report) throw new ReviewTierError(gate.error)
  printToStderr(`warning: ${gate.error}`)
}

function shellWord(word: string): string {
  return /^[\w./:@=,+-]+$/.test(word) ? word : `'${oneLine(word).replaceAll("'", "'\\''")}'`
}

/** Returns a function that builds the `review-tier brief` command for a lens of the same change. */
export function briefCommand(
  targets: string[],
  { base, uncommitted, pr, from, policy, designDoc, intent, label = [], report = [] }: ReviewFlags,
): (lens: string) => string {
  const flags = Object.entries({ base, pr, from, policy, 'design-doc': designDoc, intent, label }).flatMap(
    ([name, values = []]) => [values].flat().flatMap((value) => [`--${name}`, value]),
  )
  const words = [...targets, ...flags, ...(uncommitted ? ['--uncommitted'] : [])]
  return (lens) => {
    const reports = lens === 'verify' ? report.flatMap((file) => ['--report', file]) : []
    return ['review-tier', 'brief', lens, ...words, ...reports].map(shellWord).join(' ')
  }
}
