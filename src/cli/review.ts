import type { ForgeSnapshot } from '../change/forge.js'
import type { Snapshot } from '../change/source.js'
import { readReportFiles } from '../commands/report-files.js'
import { decide } from '../gate/gate.js'
import { lastReportOf } from '../gate/model.js'
import { resultJson, type Result } from '../gate/result.js'
import { judgeChange, type JudgeOptions, type Judgement, type SourceOf } from '../pipeline/review.js'
import { savedText } from '../pipeline/saved.js'
import { renderBrief } from '../render/brief/brief.js'
import { blocks } from '../render/markdown.js'
import { oneLine } from '../render/plain.js'
import { findingsText, gateText, guideText, planText } from '../render/terminal.js'
import { ReviewTierError } from '../util/error.js'
import { readUserFile } from '../util/files.js'
import { decodeText } from '../util/text.js'
import { writeUserFile } from '../util/write-file.js'
import { writeArtifacts } from './artifacts.js'
import type { Subcommand } from './command.js'
import { addChangeFlags, addPublishFlags, addReportFlag, addResultFlags, type ReviewFlags } from './flags.js'
import { readPolicyFlag } from './local-policy.js'
import { paint, print, printAside, printJson } from './output.js'
import { openTarget, type Target } from './target.js'

const LARGEST_DESIGN_DOC_MEBIBYTES = 1

export async function readDesignDoc({ designDoc }: ReviewFlags): Promise<string | undefined> {
  if (designDoc === undefined) return undefined
  return decodeText(await readUserFile(designDoc, 'design doc', LARGEST_DESIGN_DOC_MEBIBYTES))
}

export async function judgeOptionsFor({ readStored }: Target, flags: ReviewFlags): Promise<JudgeOptions> {
  const { policy, report = [], label: labels, intent, designDoc } = flags
  // A design doc can keep a tier up and is named in briefs, so it must exist.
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

function unrecordedPassWarnings({ result, input }: Judgement): string[] {
  const { number } = input.change
  if (number === undefined || !input.local || result.gate.verdict !== 'pass') return []
  if (decide({ ...input, local: undefined }).gate.verdict === 'pass') return []
  const problem = 'This pass rests on reports that are stored only in this clone.'
  const command = `review-tier check --pr ${number} --publish`
  return [
    `${problem} The ${result.terms.changeNoun}'s own check does not count them until "${command}" has recorded them.`,
  ]
}

async function judgeAndSave<Read extends Snapshot>(
  source: SourceOf<Read>,
  options: JudgeOptions,
  flags: ReviewFlags,
): Promise<Judgement<Read>> {
  const judgement = await judgeChange(source, options)
  if (!flags.publish) judgement.result.warnings.push(...unrecordedPassWarnings(judgement))
  if (flags.save !== undefined) writeUserFile(flags.save, savedText(judgement))
  writeArtifacts(flags, judgement.result)
  for (const warning of judgement.result.warnings) printAside(`warning: ${oneLine(warning)}`)
  return judgement
}

/** Judges a change as `check` does, stored reports included. It prints only the warnings. */
export async function judgeTarget(target: Target, flags: ReviewFlags): Promise<Judgement> {
  return judgeAndSave(target.source, await judgeOptionsFor(target, flags), flags)
}

/** A plan or a brief does not need the verdict, unless the user has handed in reports for it to reflect. */
function tolerateGateError({ gate }: Result, { report }: ReviewFlags): void {
  if (gate.error === undefined) return
  if (report) throw new ReviewTierError(gate.error)
  printAside(`warning: ${gate.error}`)
}

function shellWord(word: string): string {
  return /^[\w./:@=,+-]+$/.test(word) ? word : `'${oneLine(word).replaceAll("'", "'\\''")}'`
}

/** The command that prints a brief for the same change. */
function briefCommand(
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

export const PLAN: Subcommand<ReviewFlags> = {
  declare(command) {
    command
      .summary('print the tier, its reasons and whom to dispatch (the default)')
      .description('Prints the review that a change needs, why, and whom to dispatch.')
    addChangeFlags(command)
    addReportFlag(command)
    addResultFlags(command)
  },

  async run(targets, flags) {
    const { result } = await judgeTarget(await openTarget(targets, flags), flags)
    tolerateGateError(result, flags)
    if (flags.json) printJson(resultJson(result))
    else print(blocks([planText(result, paint, briefCommand(targets, flags)), guideText(result, paint)]))
    return true
  },
}

function printCheck(result: Result, targets: string[], flags: ReviewFlags): void {
  const { error } = result.gate
  if (flags.json) printJson(resultJson(result))
  if (error !== undefined) throw new ReviewTierError(error)
  if (!flags.json) {
    const plan = planText(result, paint, briefCommand(targets, flags))
    print(blocks([gateText(result, paint), findingsText(result, paint), guideText(result, paint), plan]))
  }
}

export const NOTHING_TO_PUBLISH_ON = '--publish posts reports on a pull request. Give --pr or its URL'

/** Judges, prints and publishes as `check` does. */
export async function check(
  target: Target,
  options: JudgeOptions,
  targets: string[],
  flags: ReviewFlags,
): Promise<Judgement> {
  const { source, forge } = target
  if (!forge || !flags.publish) {
    const judgement = await judgeAndSave(source, options, flags)
    printCheck(judgement.result, targets, flags)
    return judgement
  }
  const { checkAndPublish } = await import('./publish.js')
  const judgeAndPrint = async (): Promise<Judgement<ForgeSnapshot>> => {
    const judgement = await judgeAndSave(forge, options, flags)
    printCheck(judgement.result, targets, flags)
    return judgement
  }
  return checkAndPublish(forge, judgeAndPrint, options, flags.yes === true)
}

export const CHECK: Subcommand<ReviewFlags> = {
  declare(command) {
    command
      .summary('print the verdict and the plan')
      .description(
        'Prints whether the reviews are in, what to read, and the plan. Exits 0 on a pass, 1 if waiting or blocked, 2 on an error.',
      )
    addChangeFlags(command)
    addReportFlag(command)
    addResultFlags(command)
    addPublishFlags(command)
  },

  async run(targets, flags) {
    const target = await openTarget(targets, flags)
    const hasSomethingToPost = flags.report ?? (target.store?.exists || target.source.terms.commandPostsSummary)
    if (flags.publish && !(target.forge && hasSomethingToPost)) {
      throw new ReviewTierError(`${NOTHING_TO_PUBLISH_ON}, and --report unless "review-tier run" has stored them.`)
    }
    const { result } = await check(target, await judgeOptionsFor(target, flags), targets, flags)
    return result.gate.verdict === 'pass'
  },
}

/** Git knows uncommitted work by its digest only in the copies that `run` makes, so here no command can compare with it. */
function withWorkingCommands(result: Result, lens: string, { store }: Target): Result {
  const lastReview = lastReportOf(lens.toLowerCase(), result.gate)
  if (!lastReview || !store?.findSnapshot(lastReview.commit)) return result
  return { ...result, change: { ...result.change, diffSinceCommand: undefined } }
}

export const BRIEF: Subcommand<ReviewFlags> = {
  declare(command) {
    command
      .summary("print the instructions for one lens's reviewer")
      .description("Prints the instructions for one lens's reviewer. Hand the answer to check with --report.")
      .argument('<lens>', 'such as code; "review-tier plan" lists those to dispatch')
    addChangeFlags(command)
    addReportFlag(command)
  },

  async run([lens = '', ...targets], flags) {
    const target = await openTarget(targets, flags)
    const { result } = await judgeTarget(target, flags)
    tolerateGateError(result, flags)
    print(renderBrief(withWorkingCommands(result, lens, target), lens))
    return true
  },
}
