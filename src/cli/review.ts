import { existsSync } from 'node:fs'
import { parse } from 'node:path'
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
import { findingsText, gateText, planText } from '../render/terminal.js'
import { ReviewTierError } from '../util/error.js'
import { ARTIFACT_FLAGS, saveFile, writeArtifacts, type ArtifactFlags } from './artifacts.js'
import { readArguments, type Command } from './command.js'
import { readPolicyFlag } from './local-policy.js'
import { paint, print, printAside, printJson } from './output.js'
import { openTarget, type Target, type TargetFlags } from './target.js'
import { BRIEF_USAGE, CHECK_USAGE, PLAN_USAGE } from './usage.js'

const CHANGE_FLAGS = {
  base: { type: 'string' },
  uncommitted: { type: 'boolean' },
  pr: { type: 'string' },
  from: { type: 'string' },
  policy: { type: 'string' },
  save: { type: 'string' },
} as const
const FLAGS = { ...CHANGE_FLAGS, report: { type: 'string', multiple: true } } as const
const SWITCH = { type: 'boolean' } as const
const RESULT_FLAGS = { ...ARTIFACT_FLAGS, json: SWITCH } as const
const PLAN_FLAGS = { ...FLAGS, ...RESULT_FLAGS } as const

/** What `check` and `run` both take. */
export const VERDICT_FLAGS = { ...CHANGE_FLAGS, ...RESULT_FLAGS, publish: SWITCH, yes: SWITCH } as const

interface Flags extends TargetFlags, ArtifactFlags {
  policy?: string
  report?: string[]
  save?: string
}

interface CheckFlags extends Flags {
  json?: boolean
  publish?: boolean
  yes?: boolean
}

/** Whether one pattern of a shell's could have given both names: `*.json`, `out/*` or `code.*`. */
function areAlike(report: string, other: string): boolean {
  const [one, two] = [parse(report), parse(other)]
  return one.ext === two.ext || (one.dir === two.dir && (one.dir !== '' || one.name === two.name))
}

/**
 * A shell turns `--report out/*.json` into one flag and many names. Taken for the target, the further names would
 * pass as a tiny change, so each gets a flag of its own. A file to review that looks like them goes before the flag.
 */
function withEveryReport(args: string[]): string[] {
  let report: string | undefined
  return args.flatMap((arg, index) => {
    if (report !== undefined && existsSync(arg) && areAlike(report, arg)) return ['--report', arg]
    report = args[index - 1] === '--report' ? arg : /^--report=(.+)/s.exec(arg)?.[1]
    return arg
  })
}

export async function judgeOptionsFor({ readStored }: Target, { policy, report = [] }: Flags): Promise<JudgeOptions> {
  return { policy: await readPolicyFlag(policy), reports: await readReportFiles(report), readStored }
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
  flags: CheckFlags,
): Promise<Judgement<Read>> {
  const judgement = await judgeChange(source, options)
  if (!flags.publish) judgement.result.warnings.push(...unrecordedPassWarnings(judgement))
  if (flags.save !== undefined) await saveFile(flags.save, savedText(judgement))
  await writeArtifacts(flags, judgement.result)
  for (const warning of judgement.result.warnings) printAside(`warning: ${oneLine(warning)}`)
  return judgement
}

/** Judges a change as `check` does, stored reports included. It prints only the warnings. */
export async function judgeTarget(target: Target, flags: Flags): Promise<Judgement> {
  return judgeAndSave(target.source, await judgeOptionsFor(target, flags), flags)
}

/** A plan or a brief does not need the verdict, unless the user has handed in reports for it to reflect. */
function tolerateGateError({ gate }: Result, { report }: Flags): void {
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
  { base, uncommitted, pr, from, policy, report = [] }: Flags,
): (lens: string) => string {
  const flags = Object.entries({ base, pr, from, policy }).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, value],
  )
  const words = [...targets, ...flags, ...(uncommitted ? ['--uncommitted'] : [])]
  return (lens) => {
    const reports = lens === 'verify' ? report.flatMap((file) => ['--report', file]) : []
    return ['review-tier', 'brief', lens, ...words, ...reports].map(shellWord).join(' ')
  }
}

export const PLAN: Command = {
  usage: PLAN_USAGE,
  async run(args) {
    const { values, positionals } = readArguments(withEveryReport(args), PLAN_FLAGS)
    const { result } = await judgeTarget(await openTarget(positionals, values), values)
    tolerateGateError(result, values)
    if (values.json) printJson(resultJson(result))
    else print(planText(result, paint, briefCommand(positionals, values)))
    return true
  },
}

function printCheck(result: Result, targets: string[], flags: CheckFlags): void {
  const { error } = result.gate
  if (flags.json) printJson(resultJson(result))
  if (error !== undefined) throw new ReviewTierError(error)
  if (!flags.json) {
    const plan = planText(result, paint, briefCommand(targets, flags))
    print(blocks([plan, findingsText(result, paint), gateText(result, paint)]))
  }
}

export const NOTHING_TO_PUBLISH_ON = '--publish posts reports on a pull request. Give --pr or its URL'

/** Judges, prints and publishes as `check` does. */
export async function check(
  target: Target,
  options: JudgeOptions,
  targets: string[],
  flags: CheckFlags,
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

export const CHECK: Command = {
  usage: CHECK_USAGE,
  async run(args) {
    const { values, positionals } = readArguments(withEveryReport(args), { ...FLAGS, ...VERDICT_FLAGS })
    const target = await openTarget(positionals, values)
    const hasSomethingToPost = values.report ?? (target.store?.exists || target.source.terms.commandPostsSummary)
    if (values.publish && !(target.forge && hasSomethingToPost)) {
      throw new ReviewTierError(`${NOTHING_TO_PUBLISH_ON}, and --report unless "review-tier run" has stored them.`)
    }
    const { result } = await check(target, await judgeOptionsFor(target, values), positionals, values)
    return result.gate.verdict === 'pass'
  },
}

/** Git knows uncommitted work by its digest only in the copies that `run` makes, so here no command can compare with it. */
async function withWorkingCommands(result: Result, lens: string, { store }: Target): Promise<Result> {
  const lastReview = lastReportOf(lens.toLowerCase(), result.gate)
  if (!lastReview || !(await store?.findSnapshot(result.change, lastReview.commit))) return result
  return { ...result, change: { ...result.change, diffSinceCommand: undefined } }
}

export const BRIEF: Command = {
  usage: BRIEF_USAGE,
  async run(args) {
    const { values, positionals } = readArguments(withEveryReport(args), FLAGS)
    const [lens, ...targets] = positionals
    if (lens === undefined)
      throw new ReviewTierError(
        'Name a lens, as in "review-tier brief code". "review-tier plan" lists those to dispatch.',
      )
    const target = await openTarget(targets, values)
    const { result } = await judgeTarget(target, values)
    tolerateGateError(result, values)
    print(renderBrief(await withWorkingCommands(result, lens, target), lens))
    return true
  },
}
