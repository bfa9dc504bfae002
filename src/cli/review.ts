import { existsSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { isAbsolute, parse, relative, sep } from 'node:path'
import type { Snapshot } from '../change/source.js'
import { readReportFiles } from '../commands/report-files.js'
import type { Result } from '../gate/result.js'
import { resultJson } from '../gate/result.js'
import { openRepository } from '../git/repository.js'
import { readPolicy } from '../pipeline/policy.js'
import { judgeChange, type Judgement, type SourceOf } from '../pipeline/review.js'
import { savedText } from '../pipeline/saved.js'
import type { Policy } from '../policy/policy.js'
import { renderBrief } from '../render/brief/brief.js'
import { blocks } from '../render/markdown.js'
import { oneLine } from '../render/plain.js'
import { findingsText, gateText, planText } from '../render/terminal.js'
import { messageOf, ReviewTierError } from '../util/error.js'
import { readUserFile } from '../util/files.js'
import { readArguments, type Command } from './command.js'
import { paint, print, printAside, printJson } from './output.js'
import { openTarget, type TargetFlags } from './target.js'
import { BRIEF_USAGE, CHECK_USAGE, PLAN_USAGE } from './usage.js'

const FLAGS = {
  base: { type: 'string' },
  uncommitted: { type: 'boolean' },
  pr: { type: 'string' },
  from: { type: 'string' },
  policy: { type: 'string' },
  report: { type: 'string', multiple: true },
  save: { type: 'string' },
} as const
const SWITCH = { type: 'boolean' } as const

interface Flags extends TargetFlags {
  policy?: string
  report?: string[]
  save?: string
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
    report = args[index - 1] === '--report' ? arg : undefined
    return arg
  })
}

/** A file's path from the top of the repository, by which `review-gate` guards it. One outside keeps its name. */
async function nameInRepository(path: string): Promise<string> {
  const top = await openRepository(process.cwd()).then(
    ({ cwd }) => cwd,
    () => undefined,
  )
  const inside = top === undefined ? '..' : relative(top, path)
  return inside.startsWith('..') || isAbsolute(inside) ? path : inside.replaceAll(sep, '/')
}

/** The policy that `--policy` names, if it was given. */
export async function readPolicyFlag(path: string | undefined): Promise<Policy | undefined> {
  if (path === undefined) return undefined
  return readPolicy(await readUserFile(path, 'policy', 1), await nameInRepository(path))
}

async function review<Read extends Snapshot>(source: SourceOf<Read>, flags: Flags): Promise<Judgement<Read>> {
  const { report = [], save } = flags
  const policy = await readPolicyFlag(flags.policy)
  const judgement = await judgeChange(source, { policy, reports: await readReportFiles(report) })
  if (save !== undefined) {
    await writeFile(save, savedText(judgement)).catch((error: unknown) => {
      throw new ReviewTierError(
        `Could not save to ${save}: ${messageOf(error)}. Name a file in a folder that you can write to.`,
      )
    })
  }
  for (const warning of judgement.result.warnings) printAside(`warning: ${oneLine(warning)}`)
  return judgement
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
    const { values, positionals } = readArguments(withEveryReport(args), { ...FLAGS, json: SWITCH })
    const { source } = await openTarget(positionals, values)
    const { result } = await review(source, values)
    tolerateGateError(result, values)
    if (values.json) printJson(resultJson(result))
    else print(planText(result, paint, briefCommand(positionals, values)))
    return true
  },
}

/** Prints the whole result, and tells whether it is a pass. */
function printCheck(result: Result, targets: string[], flags: Flags & { json?: boolean }): boolean {
  const { error, verdict } = result.gate
  if (flags.json) printJson(resultJson(result))
  if (error !== undefined) throw new ReviewTierError(error)
  if (!flags.json) {
    const plan = planText(result, paint, briefCommand(targets, flags))
    print(blocks([plan, findingsText(result, paint), gateText(result, paint)]))
  }
  return verdict === 'pass'
}

export const CHECK: Command = {
  usage: CHECK_USAGE,
  async run(args) {
    const { values, positionals } = readArguments(withEveryReport(args), {
      ...FLAGS,
      json: SWITCH,
      publish: SWITCH,
      yes: SWITCH,
    })
    const { source, forge } = await openTarget(positionals, values)
    if (!values.publish) return printCheck((await review(source, values)).result, positionals, values)

    if (!forge || !values.report) {
      throw new ReviewTierError('--publish posts reports on a pull request. Give --pr or its URL, and --report.')
    }
    const judgement = await review(forge, values)
    const passes = printCheck(judgement.result, positionals, values)
    const { publishFindings } = await import('./publish.js')
    await publishFindings(forge, judgement, values.yes === true)
    return passes
  },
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
    const { source } = await openTarget(targets, values)
    const { result } = await review(source, values)
    tolerateGateError(result, values)
    print(renderBrief(result, lens))
    return true
  },
}
